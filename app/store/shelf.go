package store

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
)

// Listing is a campaign on the shelf.
type Listing struct {
	ID      rules.ID
	Name    string
	Entries int
	Deleted bool
	// Err is why it cannot be opened, if it cannot.
	Err error
}

// List reads every campaign's head.
func (s *Store) List() []Listing {
	var list []Listing
	for _, h := range s.heads() {
		l := Listing{ID: h.ID, Name: "Unreadable campaign", Deleted: h.Deleted}
		g, err := s.load(h)
		if l.Err = err; err == nil {
			l.Name, l.Entries = g.Campaign.State.Name, g.Book.Len()
		}
		list = append(list, l)
	}
	return list
}

// heads lists the campaigns, with the open one even if it is yet to be saved.
func (s *Store) heads() []head {
	if s.Holds(s.game.Campaign.ID) {
		return s.root.Heads
	}
	return append(slices.Clip(s.root.Heads), head{ID: s.game.Campaign.ID, Slot: s.game.Book.slot})
}

// Holds reports whether a campaign with this id is on the shelf.
func (s *Store) Holds(id rules.ID) bool { return s.root.head(id).ID != "" }

// Create starts a campaign and opens it.
func (s *Store) Create(name string) error {
	c := campaign.New(s.newID(), strings.TrimSpace(name))
	if err := c.Validate(); err != nil {
		return err
	}
	s.Adopt(campaign.Whole{Campaign: c})
	return nil
}

// Adopt puts a campaign with a new id on the shelf and opens it, even if it
// cannot be saved yet.
func (s *Store) Adopt(w campaign.Whole) {
	g := s.newGame(w.Campaign)
	g.Book.fill(w.Entries, nil)
	s.Sync()
	s.show(g)
	s.enlist(g)
	s.Save()
}

// Switch opens another campaign, taking it out of the bin if it is there.
func (s *Store) Switch(id rules.ID) error {
	s.Sync()
	if !s.Holds(id) {
		return campaign.ErrGone
	}
	g, err := s.load(*s.root.head(id))
	if err != nil {
		return rules.Refusef("That campaign cannot be opened. %v", err)
	}
	s.show(g)
	s.amend(func(r *root) { r.Current, r.head(id).Deleted = id, false })
	s.Save()
	return nil
}

// Delete puts a campaign in the bin, where it stays until it is purged.
func (s *Store) Delete(id rules.ID) {
	s.Sync()
	s.amend(func(r *root) { r.head(id).Deleted = true })
	if id == s.game.Campaign.ID || s.unreadable != nil && id == s.root.Current {
		s.openCurrent()
	}
	s.Save()
}

// Purge removes a campaign in the bin for good. It works when storage is too
// full for anything else, as it only makes the root shorter.
func (s *Store) Purge(id rules.ID) error {
	s.Sync()
	h := *s.root.head(id)
	if !h.Deleted {
		return campaign.ErrGone
	}
	drop := func(r *root) {
		r.Heads = slices.DeleteFunc(r.Heads, func(other head) bool { return other.ID == id })
	}
	if stored := (root{}); unpack(s.storedRoot, &stored) == nil {
		drop(&stored)
		value := pack(stored)
		if err := s.storage.Set(rootKey, value); err != nil {
			return err
		}
		s.storedRoot = value
	}
	s.amend(drop)
	s.waiting = slices.DeleteFunc(s.waiting, func(g *Game) bool { return g.Campaign.ID == id })
	erase(s.storage, h.Slot)
	s.Save()
	return nil
}
