package store

import (
	"bytes"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/picture"
	"yesand/rules"
)

// SharedPictures lists those that are named by whatever has a summary: the open story's first, and a story's
// newest first. It searches each page once, as text.
func (s *Store) SharedPictures(progress campaign.Progress) (hashes []picture.Hash) {
	s.Summaries()
	shared, ids := s.shared, []rules.ID{s.game.Campaign.ID}
	for _, h := range s.root.Heads {
		ids = append(ids, h.ID)
	}
	for _, ref := range s.root.Adventures {
		ids = append(ids, ref.ID)
	}
	for _, id := range ids {
		copied := shared[id]
		if copied == nil || copied.summary == nil {
			continue
		}
		if !copied.listed {
			copied.pictures, copied.listed = s.picturesOf(id, progress), true
		}
		hashes = append(hashes, copied.pictures...)
	}
	return archive.OnceEach(hashes)
}

func (s *Store) picturesOf(id rules.ID, progress campaign.Progress) []picture.Hash {
	if a, readable := s.Adventure(id); readable {
		return a.Pictures()
	}
	g, err := s.Find(id)
	if err != nil {
		return nil
	}
	b := g.Journal
	hashes := campaign.PicturesIn(b.tail.first(len(b.tail.lines)))
	hashes = append(hashes, campaign.PicturesIn(g.Campaign)...)
	if s.pagePictures == nil {
		s.pagePictures = map[string][]picture.Hash{}
	}
	for _, p := range slices.Backward(slices.Clone(b.pages)) {
		key := b.slot.pages() + p.Name
		if _, searched := s.pagePictures[key]; !searched {
			text, _, _ := unwrapCompressed(b.value(p)) // What cannot be read shows no picture either.
			s.pagePictures[key] = picturesOnPage(text)
			progress.Pause()
		}
		hashes = append(hashes, s.pagePictures[key]...)
	}
	return hashes
}

// picturesOnPage decodes only the entries that may name a picture.
func picturesOnPage(text []byte) (hashes []picture.Hash) {
	for line := range bytes.Lines(text) {
		if bytes.Contains(line, []byte("sha256")) {
			hashes = append(hashes, campaign.PicturesIn(format.ReadEntry(line, format.Version))...)
		}
	}
	return hashes
}
