package store

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/text"
)

// keySet is the keys that storage held at one moment.
type keySet map[string]bool

func (s *Store) keySet() keySet {
	keys := keySet{}
	for _, key := range s.storage.Keys() {
		keys[key] = true
	}
	return keys
}

// markMissing notes which of the journal's pages storage does not hold. It reads none.
func (b *PagedJournal) markMissing(keys keySet) {
	for _, p := range b.pages {
		if !keys[b.slot.pages()+p.Name] {
			p.missing, p.err = true, archive.ErrDamaged
		}
	}
}

// Missing is the number of entries on pages that are gone from storage.
func (b *PagedJournal) Missing() int {
	n := 0
	for _, p := range b.pages {
		if p.missing {
			n += p.Count
		}
	}
	return n
}

// Missing looks for every value of the campaigns and records outside the bin. It opens
// only the campaigns that lack one, and is quick enough for every start.
func (s *Store) Missing() (m archive.Missing) {
	keys := s.keySet()
	for _, h := range s.root.Heads {
		if h.Deleted || s.complete(h.Slot, keys) {
			continue
		}
		g, err := s.load(h)
		switch {
		case err != nil:
			m.Campaigns++
		case g.Journal.Missing() > 0:
			m.Gaps = append(
				m.Gaps,
				archive.Gap{
					Name:    text.Campaign(g.Campaign.State.Name),
					Missing: g.Journal.Missing(),
					Of:      g.Journal.Len(),
				},
			)
		}
	}
	m.Tables, m.Adventures = countOutsideBin(s.tables.missing(keys)), countOutsideBin(s.adventures.missing(keys))
	return m
}

func countOutsideBin(refs []recordRef) int {
	return len(slices.DeleteFunc(refs, func(ref recordRef) bool { return ref.Deleted }))
}

// complete reports whether a head is stored, with every page and bundle that it names.
// A head that is damaged names none.
func (s *Store) complete(at Slot, keys keySet) bool {
	value, found := s.storage.Get(at.head())
	body, _, err := unwrap(value)
	parts := lines(body)
	if err != nil || len(parts) < 2 {
		return found
	}
	_, index := cutLedger(parts[1])
	names, index := cutBundles(index)
	pages, _ := readIndex(index)
	for _, p := range pages {
		names = append(names, p.Name)
	}
	return !slices.ContainsFunc(names, func(name string) bool { return !keys[at.pages()+name] })
}

// ForgetMissing takes the campaigns and records of which nothing is left off the root.
func (s *Store) ForgetMissing() {
	s.Sync()
	keys, gone := s.keySet(), map[Slot]bool{}
	for _, h := range s.root.Heads {
		inMemory := slices.ContainsFunc(s.games(), func(g *Game) bool { return g.Slot() == h.Slot })
		gone[h.Slot] = !inMemory && len(h.Slot.keys(s.storage)) == 0
	}
	for _, ref := range slices.Concat(s.tables.missing(keys), s.adventures.missing(keys)) {
		gone[ref.Slot] = true
	}
	wasCurrent := s.unreadable != nil && gone[s.current().Slot]
	s.amend(func(r *root) {
		r.Heads = slices.DeleteFunc(r.Heads, func(h head) bool { return gone[h.Slot] })
		for _, kind := range recordKinds {
			*r.refs(kind) = slices.DeleteFunc(*r.refs(kind), func(ref recordRef) bool { return gone[ref.Slot] })
		}
	})
	if wasCurrent && s.game.Blank() {
		s.openCurrent()
	}
	s.Save()
}
