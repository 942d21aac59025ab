package store

import (
	"bytes"
	"slices"
	"strconv"

	"yesand/app/campaign"
)

// The head is written on every action, so its entries are bounded.
const (
	tailEntries = pageEntries + 10
	tailBytes   = 32 << 10
)

// tail is the newest entries, kept as the lines they are stored as. A save
// then encodes only what is new, and a start decodes only what is shown.
type tail struct{ lines []line }

type line struct {
	id    campaign.EntryID
	text  []byte
	entry *campaign.Entry
}

func readLine(text []byte) (line, error) {
	digits, _, _ := bytes.Cut(bytes.TrimPrefix(text, []byte(`{"id":`)), []byte{','})
	id, err := strconv.Atoi(string(digits))
	if err != nil {
		return line{}, ErrDamaged
	}
	return line{id: campaign.EntryID(id), text: text}, nil
}

func (t *tail) at(i int) (campaign.Entry, bool) {
	l := &t.lines[i]
	if l.entry == nil {
		var e campaign.Entry
		if decode(l.text, &e) != nil {
			return campaign.Entry{}, false
		}
		l.entry = &e
	}
	return *l.entry, true
}

func (t *tail) index(id campaign.EntryID) int {
	for i, l := range slices.Backward(t.lines) {
		if l.id == id {
			return i
		}
	}
	return -1
}

// apply makes an edit at index i, or at the end if i is negative.
func (t *tail) apply(edit campaign.Edit, i int) {
	var added []line
	if edit.New != nil {
		added = []line{{id: edit.New.ID, text: ascii(encode(edit.New)), entry: edit.New}}
	}
	switch {
	case i < 0:
		t.lines = append(t.lines, added...)
	case edit.Old == nil:
		t.lines = slices.Insert(t.lines, i, added...)
	default:
		t.lines = slices.Replace(t.lines, i, i+1, added...)
	}
}

func (t *tail) first(n int) campaign.Entries {
	entries := make(campaign.Entries, 0, n)
	for i := range n {
		if e, ok := t.at(i); ok {
			entries = append(entries, e)
		}
	}
	return entries
}

// overflow removes and returns the entries that are due to be sealed.
func (t *tail) overflow() campaign.Entries {
	size := 0
	for _, l := range t.lines {
		size += len(l.text)
	}
	if len(t.lines) <= tailEntries && size <= tailBytes {
		return nil
	}
	n := 0
	for ; n < len(t.lines) && (len(t.lines)-n > tailEntries+1-pageEntries || size > tailBytes/4); n++ {
		size -= len(t.lines[n].text)
	}
	due := t.first(n)
	t.lines = slices.Clone(t.lines[n:])
	return due
}
