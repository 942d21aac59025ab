package store

import (
	"fmt"
	"hash/crc32"

	"yesand/app/archive"
)

// Link reads what the device remembers of its linked file. It is in no backup.
func (s *Store) Link() (link archive.Link) {
	if s.unsavedLink != nil {
		return *s.unsavedLink
	}
	value, found := s.storage.Get(linkKey)
	if !found {
		return link
	}
	if _, err := unpack(value, &link); err != nil {
		return archive.Link{}
	}
	return link
}

// SetLink stores that. While storage refuses, it is kept in memory.
func (s *Store) SetLink(link archive.Link) {
	s.unsavedLink = nil
	if link == (archive.Link{}) {
		s.storage.Remove(linkKey)
	} else if err := s.storage.Set(linkKey, pack(link)); err != nil {
		s.unsavedLink = &link
	}
}

// Fingerprint is the device's, unsaved play included. It reads every campaign's head.
func (s *Store) Fingerprint() archive.Fingerprint {
	sum := crc32.NewIEEE()
	add := func(parts ...any) { _, _ = fmt.Fprintln(sum, parts...) } // A checksum takes any write.
	for _, h := range s.root.Heads {
		head, _ := s.storage.Get(h.Slot.head())
		add(h.ID, h.Bin, head[:min(len(head), envelopeSize)])
	}
	for _, g := range s.games() {
		if g.unsaved {
			add(g.Campaign.ID, g.Campaign.Revision)
		}
	}
	for _, ref := range s.root.allRefs() {
		add(ref.ID, ref.Slot, ref.Bin)
	}
	add(s.root.Settings)
	return archive.Fingerprint(sum.Sum32())
}
