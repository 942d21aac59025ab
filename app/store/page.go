package store

import (
	"bytes"
	"cmp"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
)

const (
	// A page is sealed with pageEntries entries, or fewer if they pass pageBytes.
	pageEntries = 100
	pageBytes   = 48 << 10
	// entriesAtOnce are read between a job's pauses.
	entriesAtOnce = 20
)

// page is a sealed run of entries. It never changes: an edit makes a new one.
type page struct {
	Name  string
	Count int
	// Low and High bound its ids, so that a lookup opens few pages.
	Low  journal.EntryID
	High journal.EntryID
	// Digest is that of its entries, so that a merge need not read it. Version 2 stored none.
	Digest journal.Digest

	// value is held in memory while storage cannot be relied on for it.
	value string
	fresh bool
	// entries is set while the page is in its journal's cache, and err once the page has proved
	// unreadable.
	entries journal.Entries
	err     error
	// missing says that storage had no such key when the journal was opened.
	missing bool
	// In a snapshot, original is the page that this one copies, and held gives its stored value.
	original *page
	held     func() string
}

// seal packs the first entries into a page, as many as fit.
func seal(name string, entries journal.Entries, progress campaign.Progress) *page {
	p := &page{Name: name, High: 1, fresh: true}
	text := bytes.NewBuffer(make([]byte, 0, pageBytes))
	for _, e := range entries[:min(len(entries), pageEntries)] {
		if text.Len() > pageBytes {
			break
		}
		format.WriteJSON(text, format.SaveEntry(e))
		text.WriteByte('\n')
		p.Count++
		if e.ID != 0 {
			p.Low, p.High = min(cmp.Or(p.Low, e.ID), e.ID), max(p.High, e.ID)
		}
	}
	p.Low, p.Digest = max(p.Low, 1), entries[:p.Count].Digest()
	p.value = wrapCompressed(text.Bytes()[:text.Len()-1], progress)
	return p
}

// unseal reads a page. Of a damaged one it gives what comes before the damage,
// with the error.
func unseal(value string, progress campaign.Progress) (entries journal.Entries, err error) {
	text, version, err := unwrapCompressed(value)
	if len(text) == 0 {
		return nil, err
	}
	entries = make(journal.Entries, 0, pageEntries)
	for i, line := range lines(text) {
		if i%entriesAtOnce == 0 {
			progress.Pause()
		}
		entries = append(entries, format.ReadEntry(line, version))
	}
	return entries, err
}
