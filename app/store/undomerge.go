package store

import (
	"cmp"
	"maps"
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/rules"
)

// otherCopy is the head that a campaign had before its latest merge. Undoing the merge swaps the
// two heads, so it records no deletions, and the same copy can be merged again.
type otherCopy struct {
	Slot Slot `json:"slot"`
	// Later is set while the merge is undone, and this is the merged head.
	Later bool `json:"later,omitzero"`
	// At is where the merge stands in the campaign's undo history.
	At campaign.UndoCursor `json:"at,omitzero"`
}

// CanUndoMerge reports whether a merge is the last thing that was done to a game.
func (s *Store) CanUndoMerge(g *Game) bool {
	return s.atMerge(g) && !s.root.headAt(g.Slot()).Other.Later
}

// CanRedoMerge reports whether a merge is the next thing to redo in a game.
func (s *Store) CanRedoMerge(g *Game) bool {
	return s.atMerge(g) && s.root.headAt(g.Slot()).Other.Later
}

func (s *Store) atMerge(g *Game) bool {
	other := s.root.headAt(g.Slot()).Other
	return other.Slot != "" && other.At == g.Campaign.Local.Undo
}

// SwapMerged undoes or redoes the latest merge of some campaigns, all or none. Their drafts stay
// as they are.
func (s *Store) SwapMerged(ids ...rules.ID) error {
	s.Save()
	if err := cmp.Or(s.locked, s.failure); err != nil {
		return err
	}
	next := s.root.clone()
	for _, id := range ids {
		h := next.head(id)
		g, err := s.load(*h)
		if err != nil || !s.atMerge(g) {
			return engine.ErrOvertaken
		}
		if err := s.copyDrafts(g, h.Other.Slot); err != nil {
			return err
		}
		h.Slot, h.Other.Slot, h.Other.Later = h.Other.Slot, h.Slot, !h.Other.Later
	}
	if err := s.writeRoot(next); err != nil {
		return err
	}
	s.root = next
	s.Sync()
	return nil
}

// copyDrafts gives a slot that is not in use a game's drafts, in place of its own.
func (s *Store) copyDrafts(g *Game, to Slot) error {
	drafts := g.allDrafts()
	for _, name := range namesUnder(s.storage, to.drafts()) {
		s.storage.Remove(to.drafts() + name)
	}
	for _, name := range slices.Sorted(maps.Keys(drafts)) {
		if err := s.storage.Set(to.drafts()+string(name), pack(drafts[name])); err != nil {
			return err
		}
	}
	return nil
}

// outgrowMerge forgets a merge once a game's new steps leave no way to undo or redo it.
func (s *Store) outgrowMerge(g *Game) {
	h := *s.root.headAt(g.Slot())
	for _, place := range g.newSteps {
		from := g.steps[place].From
		if h.Other.Slot != "" && (h.Other.Later || from.Place == h.Other.At.Place && from != h.Other.At) {
			s.forgetMerge(h.ID)
			return
		}
	}
}

func (s *Store) forgetMerge(id rules.ID) {
	if s.root.head(id).Other.Slot != "" {
		s.amend(func(r *root) { r.dropOther(r.head(id)) })
	}
}

func (r *root) dropOther(h *head) {
	if h.Other.Slot != "" {
		r.Erasing, h.Other = append(r.Erasing, h.Other.Slot), otherCopy{}
	}
}

func (r *root) hasOtherCopies() bool {
	return slices.ContainsFunc(r.Heads, func(h head) bool { return h.Other.Slot != "" })
}

// dropOtherCopies makes room by forgetting every merge. The stored root is changed by itself,
// since what is unsaved may not fit yet.
func (s *Store) dropOtherCopies() {
	drop := func(r *root) {
		for i := range r.Heads {
			r.dropOther(&r.Heads[i])
		}
	}
	stored, _, err := unpackRoot(s.storedRoot)
	drop(&stored)
	if err == nil && s.writeRoot(stored) == nil {
		drop(&s.root)
		s.erase()
	}
}
