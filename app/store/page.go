package store

import (
	"yesand/app/campaign"
)

const (
	// A page is sealed with pageEntries entries, or fewer if they pass pageBytes.
	pageEntries = 100
	pageBytes   = 48 << 10
)

// page is a sealed run of entries. It never changes: an edit makes a new one.
type page struct {
	Name  string
	Count int
	// Low and High bound its ids, so that a lookup opens few pages.
	Low  campaign.EntryID
	High campaign.EntryID

	// value is held in memory while storage cannot be relied on for it.
	value string
	fresh bool
	// entries is set while the page is in its book's cache, and err once it
	// has proved unreadable.
	entries campaign.Entries
	err     error
	// original is the page that a snapshot's is a copy of.
	original *page
}

// seal packs the first entries into a page, as many as fit.
func seal(name string, entries campaign.Entries) *page {
	p := &page{Name: name, Low: entries[0].ID, fresh: true}
	var text []byte
	for _, e := range entries[:min(len(entries), pageEntries)] {
		if len(text) > pageBytes {
			break
		}
		text = append(append(text, encode(e)...), '\n')
		p.Count, p.Low, p.High = p.Count+1, min(p.Low, e.ID), max(p.High, e.ID)
	}
	p.value = deflate(text[:len(text)-1])
	return p
}

func unseal(value string) (campaign.Entries, error) {
	text, err := inflate(value)
	if err != nil {
		return nil, err
	}
	return decodeEntries(lines(text))
}

func decodeEntries(lines [][]byte) (campaign.Entries, error) {
	entries := make(campaign.Entries, len(lines))
	for i, line := range lines {
		if err := decode(line, &entries[i]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}
