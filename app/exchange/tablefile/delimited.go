package tablefile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"yesand/rules/table"
)

// thousandsPattern finds a comma that is part of a number, as in "10,000 bees".
var thousandsPattern = pattern(`\d,\d{3}\s`)

// delimited finds the separator under which the text makes the most sense as
// columns. In a spreadsheet's file, a single column counts too.
func delimited(text string, spreadsheet bool) (best []record, found bool) {
	separators := "\t|;,"
	if rest, hinted := strings.CutPrefix(
		text,
		"sep=",
	); hinted && len(rest) > 1 && rest[1] == '\n' &&
		strings.Contains(separators, rest[:1]) {
		separators, text = rest[:1], rest[1:]
	}
	score := 0
	for _, separator := range separators {
		if !strings.ContainsRune(text, separator) && (separator != ',' || !spreadsheet) {
			continue
		}
		records := split(text, separator)
		data, narrow, headed := 0, 0, 0
		for _, rec := range records {
			switch {
			case rec.isData() && (separator != ',' || !thousandsPattern().MatchString(strings.Join(rec.raw, ","))):
				data++
			case data == 0 && rec.isHeader():
				headed = len(
					records,
				) + len(
					slices.DeleteFunc(rec.filled(), func(cell string) bool { return headerRole(cell) == unknown }),
				)
			case len(rec.filled()) == 1 && (spreadsheet || len(rec.cells) > 1):
				narrow++
			}
		}
		s := 0
		if headed > 0 && (data > 0 || spreadsheet || len(records) > 2) || data > 0 && 2*data >= len(records) {
			s = 2 + data + headed
		} else if narrow == len(records) && (strings.ContainsRune(text, separator) || strings.Contains(text, `"`)) {
			s = 1
		}
		if s > score {
			best, score = records, s
		}
	}
	return best, score > 0
}

func split(text string, separator rune) (records []record) {
	// A quote that never closes would swallow every later line, so a text that is
	// not well-formed CSV is split a line at a time.
	if records, ok := splitCSV(text, separator, 0); ok {
		return records
	}
	for i, l := range strings.Split(text, "\n") {
		one, ok := splitCSV(l, separator, i)
		if !ok {
			one = newRecord(i+1, strings.Split(l, string(separator)), separator)
		}
		records = append(records, one...)
	}
	return records
}

func splitCSV(text string, separator rune, skipped int) (records []record, ok bool) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord = separator, -1
	for {
		cells, err := r.Read()
		if err != nil {
			return records, errors.Is(err, io.EOF)
		}
		at, _ := r.FieldPos(0)
		records = append(records, newRecord(skipped+at, cells, separator)...)
	}
}

// newRecord gives a record, or none for a blank line.
func newRecord(at int, raw []string, separator rune) []record {
	rec := record{at: at, raw: raw, separator: string(separator)}
	for _, cell := range raw {
		rec.cells = append(rec.cells, unguard(table.Line(cell)))
	}
	if len(rec.filled()) == 0 {
		return nil
	}
	return []record{rec}
}
