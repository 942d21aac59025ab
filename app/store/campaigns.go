package store

import (
	"cmp"
	"errors"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
)

// heads lists the campaigns, with the open one even if it is yet to be saved.
func (s *Store) heads() []head {
	if s.root.headAt(s.game.Slot()).ID != "" {
		return s.root.Heads
	}
	return append(slices.Clip(s.root.Heads), head{ID: s.game.Campaign.ID, Slot: s.game.Slot()})
}

// Holds reports whether a campaign with this id is stored.
func (s *Store) Holds(id rules.ID) bool { return s.root.head(id).ID != "" }

// InBin reports whether a campaign is in the bin.
func (s *Store) InBin(id rules.ID) bool { return s.root.head(id).Deleted }

// Find gives the game of a campaign, without opening it.
func (s *Store) Find(id rules.ID) (*Game, error) {
	if id == s.game.Campaign.ID {
		return s.game, nil
	}
	if !s.Holds(id) {
		return nil, engine.ErrGone
	}
	g, err := s.load(*s.root.head(id))
	if err != nil {
		return nil, rules.Refuse("store.cannotOpen", err)
	}
	return g, nil
}

// FindAgain is Find for a game that was found before, which it gives back unless storage has a newer one.
func (s *Store) FindAgain(g *Game) (*Game, error) {
	id := g.Campaign.ID
	if id != s.game.Campaign.ID && s.root.head(id).Slot == g.Slot() && !g.overtaken() {
		return g, nil
	}
	return s.Find(id)
}

// taken gives a test of whether a campaign outside the bin, other than one, has a name.
func (s *Store) taken(except rules.ID) func(name string) bool {
	var names []string
	for _, h := range s.root.Heads {
		if !h.Deleted && h.ID != except {
			names = append(names, s.listing(h).Name)
		}
	}
	return func(name string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return archive.SameName(name, other) })
	}
}

// FreeName gives a name for a campaign that no other outside the bin has, as
// archive.FreeName does. The id is empty for a campaign that is yet to be made.
func (s *Store) FreeName(id rules.ID, name, mark string) string {
	return archive.FreeName(name, mark, s.taken(id))
}

// markedName is FreeName for a copy, which is marked even if the name is free.
func (s *Store) markedName(name, mark string) string {
	taken := s.taken("")
	return archive.FreeName(name, mark, func(other string) bool { return other == text.Campaign(name) || taken(other) })
}

// AddAndOpen adds a campaign with a new id and opens it, even if it cannot be saved
// yet. It is numbered if another has its name.
func (s *Store) AddAndOpen(w campaign.Snapshot) {
	s.Sync()
	w.Campaign.State.Name = s.FreeName("", w.Campaign.State.Name, "")
	g := s.newGame(w.Campaign, Slot(s.newName()))
	g.Journal.fill(w.Entries, nil)
	s.show(g)
	s.Commit(g)
}

// Switch opens another campaign.
func (s *Store) Switch(id rules.ID) error {
	s.Sync()
	g, err := s.Find(id)
	if err != nil || s.root.head(id).Deleted {
		return cmp.Or[error](err, engine.ErrGone)
	}
	s.show(g)
	s.amend(func(r *root) { r.Current = id })
	s.Save()
	return nil
}

// Delete puts a campaign in the bin, where it stays until it expires or is purged.
func (s *Store) Delete(id rules.ID, now journal.UnixTime) {
	s.Sync()
	wasCurrent := id == s.game.Campaign.ID || s.unreadable != nil && id == s.current().ID
	s.amend(func(r *root) { r.head(id).set(r.head(id).Move(true, now), now) })
	if wasCurrent {
		s.openCurrent()
	}
	s.Save()
}

// MoveOut removes a campaign from this device alone: no other will take it for a deletion.
func (s *Store) MoveOut(id rules.ID, now journal.UnixTime) error {
	s.Delete(id, now)
	s.amend(func(r *root) { r.head(id).Moved = 0 })
	return s.Purge(id)
}

// Recover takes a campaign out of the bin. It is opened only if nothing else is.
func (s *Store) Recover(id rules.ID, now journal.UnixTime) {
	s.Sync()
	open := s.game.Campaign.ID
	s.amend(func(r *root) {
		h := r.head(id)
		h.set(h.Move(false, now), now)
		h.Replaced, r.Current = false, open
	})
	if s.game.Blank() {
		s.openCurrent()
	}
	s.Save()
}

// Purge removes a campaign in the bin for good. It works when storage is too
// full for anything else.
func (s *Store) Purge(id rules.ID) error {
	s.Sync()
	h := *s.root.head(id)
	if !h.Deleted {
		return engine.ErrGone
	}
	tombstone := archive.Tombstone{ID: id, Moved: h.Moved, Seen: s.seenBy(h)}
	if h.Apart {
		tombstone.Moved = 0 // Other devices keep their copies.
	}
	drop := func(r *root) {
		r.bury(tombstone)
		r.Heads = slices.DeleteFunc(r.Heads, func(other head) bool { return other.ID == id })
		r.Erasing = append(r.Erasing, h.Slot)
	}
	// The stored root is changed by itself, since what is unsaved may not fit yet.
	if stored, _, err := unpackRoot(s.storedRoot); err == nil {
		drop(&stored)
		if err := s.writeRoot(stored); errors.Is(err, archive.ErrFull) {
			for _, key := range h.Slot.keys(s.storage) {
				s.storage.Remove(key)
			}
		}
	}
	s.forgetTable(id)
	s.amend(drop)
	s.waiting = slices.DeleteFunc(s.waiting, func(g *Game) bool { return g.Slot() == h.Slot })
	s.erase()
	s.Save()
	return nil
}
