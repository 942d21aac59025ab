package store

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/text"
)

// listedHead is what List last made of a stored head. Decoding dozens of heads is slow enough to be
// felt, and the shelf lists them after every tap.
type listedHead struct {
	head    head
	stored  string
	listing archive.Listing
}

// List lists every campaign, from its head. It decodes only those that have changed since last time.
func (s *Store) List() []archive.Listing {
	var list []archive.Listing
	keys, listed := s.keySet(), map[Slot]listedHead{}
	for _, h := range s.heads() {
		inMemory := slices.ContainsFunc(s.games(), func(g *Game) bool { return g.Slot() == h.Slot })
		if inMemory || !s.complete(h.Slot, keys) {
			list = append(list, s.listing(h))
			continue
		}
		stored, _ := s.storage.Get(h.Slot.head())
		known := s.listedHeads[h.Slot]
		if known.stored != stored || known.head != h || known.listing.Err != nil {
			known = listedHead{head: h, stored: stored, listing: s.listing(h)}
		}
		listed[h.Slot] = known
		list = append(list, known.listing)
	}
	s.listedHeads = listed
	return list
}

// Listing is that of the open campaign.
func (s *Store) Listing() archive.Listing {
	h := *s.root.headAt(s.game.Slot())
	return listingOf(h, s.game)
}

func (s *Store) listing(h head) archive.Listing {
	g, err := s.load(h)
	if err != nil {
		return archive.Listing{ID: h.ID, Name: text.T("Unreadable story"), Bin: h.Bin, Err: err}
	}
	return listingOf(h, g)
}

func listingOf(h head, g *Game) archive.Listing {
	state := &g.Campaign.State
	last, _ := g.Journal.At(g.Journal.Len() - 1)
	return archive.Listing{
		ID: g.Campaign.ID, Name: text.Campaign(state.Name), Look: state.Look(), Cover: state.Cover,
		Scene: state.Scene.Number, Played: last.At, Ending: state.Arc.Ending, Prequel: state.Prequel,
		Entries: g.Journal.Len() - g.Journal.Missing(), Missing: g.Journal.Missing(),
		Bin: h.Bin, Expires: h.Expires, Replaced: h.Replaced, Apart: h.Apart,
		BackedUp: h.At, SinceBackup: int(g.Campaign.LastEntry - h.BackedUp),
	}
}
