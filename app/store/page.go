package store

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"

	"yesand/app/campaign"
)

const (
	// A page is sealed with pageEntries entries, or fewer if they pass pageBytes.
	pageEntries = 100
	pageBytes   = 48 << 10
	// maxInflated is above anything sealing can make, and stops a forged page.
	maxInflated = 8 << 20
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

// deflater is shared because each costs most of a megabyte to make.
var deflater *flate.Writer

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
	var packed bytes.Buffer
	if deflater == nil {
		deflater, _ = flate.NewWriter(nil, flate.DefaultCompression) // Fails only on a bad level.
	}
	deflater.Reset(&packed)
	_, _ = deflater.Write(text[:len(text)-1]) // A bytes.Buffer takes everything.
	_ = deflater.Close()
	p.value = wrap(base64.StdEncoding.AppendEncode(nil, packed.Bytes()))
	return p
}

func unseal(value string) (campaign.Entries, error) {
	body, err := unwrap(value)
	if err != nil {
		return nil, err
	}
	packed, err := base64.StdEncoding.AppendDecode(nil, body)
	if err != nil {
		return nil, ErrDamaged
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxInflated))
	if err != nil {
		return nil, ErrDamaged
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
