package store

import (
	"slices"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
)

// Sync follows what other tabs have written. Call it before each command.
func (s *Store) Sync() {
	rootChanged := s.readRoot()
	if s.locked != nil {
		return
	}
	for _, g := range slices.Clone(s.games()) {
		gone := g.stored != "" && s.root.headAt(g.Slot()).ID == ""
		if !g.unsaved || !gone && !g.overtaken() {
			continue
		}
		if merged := s.mergeUnsaved(g); merged {
			s.merged = true
			continue
		}
		id, apart := s.newID(), s.IsApart(g.Campaign.ID)
		g.fork(id, s.markedName(g.Campaign.State.Name, text.T("recovered // after a name")))
		s.enlist(g)
		s.amend(func(r *root) { r.head(id).Apart = apart })
		s.recovered = true
	}
	g := s.game
	switch h := *s.root.headAt(g.Slot()); {
	case g.unsaved:
	case g.Blank() && g.overtaken():
		s.open(head{ID: h.ID, Slot: g.Slot()})
	case g.Blank():
		if rootChanged && s.current().ID != "" {
			s.openCurrent()
		}
	case h.Replaced || h.ID == "" && s.root.head(g.Campaign.ID).ID != "":
		s.open(*s.root.head(g.Campaign.ID))
	case h.Deleted, h.ID == "" && (rootChanged || g.overtaken()):
		s.openCurrent()
	case g.overtaken() || h.ID != "" && h.ID != g.Campaign.ID:
		s.open(h)
	}
}

// current is the campaign last played, or else any that is not in the bin.
func (s *Store) current() head {
	if h := *s.root.head(s.root.Current); h.ID != "" && !h.Deleted {
		return h
	}
	return *s.root.find(func(h head) bool { return !h.Deleted })
}

func (s *Store) openCurrent() {
	if s.current().ID == "" && s.locked == nil && s.storedRoot != "" {
		s.FindOrphans()
	}
	s.open(s.current())
}

// open opens a campaign, or a blank one if that cannot be done.
func (s *Store) open(h head) {
	var g *Game
	var err error
	if h.Slot != "" {
		g, err = s.load(h)
	}
	if g == nil {
		name := s.FreeName("", "", "")
		g = s.newGame(campaign.New(s.newID(), name), s.blankSlot())
	}
	s.show(g)
	s.unreadable = err
}

// blankSlot is the same in every tab, so that two which start at once start one
// campaign.
func (s *Store) blankSlot() Slot {
	for n := 0; ; n++ {
		at := Slot("first-" + strconv.Itoa(n))
		_, stored := s.storage.Get(at.head())
		inHand := slices.ContainsFunc(s.games(), func(g *Game) bool { return g.Slot() == at && g.unsaved })
		if !stored && !inHand && !s.root.names(at) {
			return at
		}
	}
}

func (s *Store) show(g *Game) {
	old := s.game
	again := old != nil && old != g && old.Slot().Family() == g.Slot().Family() && !g.Blank()
	if again {
		g.Journal.succeed(old.Journal)
	}
	if again && old.Slot() == g.Slot() {
		g.drafts = old.drafts
	} else if old != nil && s.failure != nil {
		s.wait(old)
	}
	s.game, s.unreadable = g, nil
}

// load prefers a game in memory, which may be ahead of storage.
func (s *Store) load(h head) (*Game, error) {
	i := slices.IndexFunc(s.games(), func(g *Game) bool { return g.Slot() == h.Slot && (g.unsaved || !g.overtaken()) })
	var g *Game
	var err error
	if i >= 0 {
		g = s.games()[i]
	} else if g, err = s.readGame(h.Slot); err != nil {
		return nil, err
	}
	if h.ID != "" {
		g.Campaign.ID = h.ID
	}
	return g, nil
}

// At gives the game in a slot's family, without opening it.
func (s *Store) At(at Slot) (*Game, error) {
	if h := *s.root.find(func(h head) bool { return h.Slot.Family() == at.Family() }); h.ID != "" {
		return s.load(h)
	}
	if at != s.game.Slot() {
		return nil, engine.ErrGone
	}
	return s.load(head{Slot: at})
}

// enlist has the root name a game that it does not name yet.
func (s *Store) enlist(g *Game) {
	if s.root.headAt(g.Slot()).ID != "" {
		return
	}
	g.unsaved = true
	h, open := head{ID: g.Campaign.ID, Slot: g.Slot()}, g == s.game
	s.amend(func(r *root) {
		if r.headAt(h.Slot).ID == "" {
			r.Heads = append(r.Heads, h)
		}
		if open {
			r.Current = r.headAt(h.Slot).ID
		}
	})
}
