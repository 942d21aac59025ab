package store

import (
	"strconv"
	"strings"

	"yesand/app/archive"
	"yesand/app/journal"
)

// writeIndex lists pages as "name,count,low,high,digest", with spaces between. Years
// of play make hundreds, and JSON would take long enough over them to slow the
// start.
func writeIndex(pages []*page) []byte {
	index := []byte{}
	for i, p := range pages {
		if i > 0 {
			index = append(index, ' ')
		}
		index = append(index, p.Name...)
		for _, n := range [...]int{p.Count, int(p.Low), int(p.High), int(p.Digest)} {
			index = strconv.AppendInt(append(index, ','), int64(n), 10)
		}
	}
	return index
}

func readIndex(index []byte) ([]*page, error) {
	var pages []*page
	for item := range strings.FieldsSeq(string(index)) {
		name, rest, _ := strings.Cut(item, ",")
		var numbers [4]int
		for i := range numbers {
			var digits string
			digits, rest, _ = strings.Cut(rest, ",")
			numbers[i], _ = strconv.Atoi(digits) // Zero on failure, which only a digest may be.
		}
		if min(numbers[0], numbers[1], numbers[2]) < 1 || numbers[0] > pageEntries {
			return nil, archive.ErrDamaged
		}
		low, high, digest := journal.EntryID(numbers[1]), journal.EntryID(numbers[2]), journal.Digest(numbers[3])
		pages = append(pages, &page{Name: name, Count: numbers[0], Low: low, High: high, Digest: digest})
	}
	return pages, nil
}
