package store

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/rules"
)

// FirstName is the name of a campaign until the player gives it one.
const FirstName = "My story"

// Store is one tab's view of storage, with whatever it has yet to save. A
// failed write never stops play: see Failure.
type Store struct {
	storage Storage
	newID   func() rules.ID

	root       root
	storedRoot string
	rootRead   bool
	amendments []func(*root)
	// locked is why the root cannot be read. Nothing is written while it is set.
	locked error

	tables map[slot]*shelved
	// retired are the keys to remove once the root no longer names them.
	retired []string

	game *Game
	// waiting are games left with unsaved play.
	waiting []*Game
	// unreadable is why the campaign that should be open is not.
	unreadable error
	failure    error
	// opened counts the times the open game was replaced from outside its play.
	opened    int
	recovered bool
}

// Open reads the root and the current campaign's head. It writes nothing: a
// first visit's campaign is saved once something happens in it.
func Open(storage Storage, newID func() rules.ID) *Store {
	s := &Store{storage: storage, newID: newID, tables: map[slot]*shelved{}}
	s.readRoot()
	s.openCurrent()
	return s
}

// newName makes a key's name, short because the head lists every page's.
func (s *Store) newName() string {
	id := string(s.newID())
	return id[max(0, len(id)-10):]
}

// Game is the open campaign.
func (s *Store) Game() *Game { return s.game }

// Opened changes whenever the open game is replaced other than by its own
// play, which makes an undo history stale.
func (s *Store) Opened() int { return s.opened }

// Failure is why the latest save failed, or nil if all is saved.
func (s *Store) Failure() error { return s.failure }

// Locked is why the list of campaigns cannot be read: ErrDamaged, ErrNewer or
// nil. Nothing is written over it.
func (s *Store) Locked() error { return s.locked }

// Unreadable is why the campaign last played could not be opened, or nil.
func (s *Store) Unreadable() error { return s.unreadable }

// TakeRecovered reports, once, that unsaved play met another tab's save and
// became a campaign of its own.
func (s *Store) TakeRecovered() bool {
	was := s.recovered
	s.recovered = false
	return was
}

func (s *Store) openCurrent() {
	h := *s.root.head(s.root.Current)
	if h.ID == "" || h.Deleted {
		h = head{}
		if i := slices.IndexFunc(s.root.Heads, func(h head) bool { return !h.Deleted }); i >= 0 {
			h = s.root.Heads[i]
		}
	}
	s.openHead(h)
}

// openHead opens a campaign, or a blank one if that cannot be done.
func (s *Store) openHead(h head) {
	var g *Game
	var err error
	if h.ID != "" {
		g, err = s.load(h)
	}
	if g == nil {
		g = s.newGame(campaign.New(s.newID(), FirstName))
	}
	s.show(g)
	s.unreadable = err
}

func (s *Store) show(g *Game) {
	if s.game != nil && s.failure != nil && !slices.Contains(s.waiting, s.game) {
		s.waiting = append(s.waiting, s.game)
	}
	s.game, s.unreadable = g, nil
	s.opened++
}

func (s *Store) games() []*Game {
	if slices.Contains(s.waiting, s.game) {
		return s.waiting
	}
	return append(slices.Clip(s.waiting), s.game)
}

// load prefers a game in memory, which may be ahead of storage.
func (s *Store) load(h head) (*Game, error) {
	for _, g := range s.games() {
		if g != nil && g.Book.slot == h.Slot && (g.unsaved || !g.overtaken()) {
			return g, nil
		}
	}
	return s.readGame(h.Slot)
}

// enlist has the root name a game that was never saved.
func (s *Store) enlist(g *Game) {
	if g.stored != "" || s.root.head(g.Campaign.ID).ID != "" {
		return
	}
	g.unsaved = true
	h, open := head{ID: g.Campaign.ID, Slot: g.Book.slot}, g == s.game
	s.amend(func(r *root) {
		r.put(h)
		if open {
			r.Current = h.ID
		}
	})
}

// Sync follows what other tabs have written. Call it before each action.
func (s *Store) Sync() {
	rootChanged := s.readRoot()
	for _, g := range s.games() {
		moved := g.stored != "" && s.root.head(g.Campaign.ID).Slot != g.Book.slot
		if g.unsaved && s.locked == nil && (moved || g.overtaken()) {
			g.fork(s.newID(), "recovered")
			s.enlist(g)
			s.recovered = true
			s.opened++
		}
	}
	g, h := s.game, *s.root.head(s.game.Campaign.ID)
	switch {
	case g.unsaved, s.locked != nil:
	case g.stored == "":
		if rootChanged && len(s.root.Heads) > 0 {
			s.openCurrent()
		}
	case h.ID == "" || h.Deleted:
		s.openCurrent()
	case h.Slot != g.Book.slot || g.overtaken():
		s.openHead(h)
	}
}

// Follow is Sync for when storage says that it changed. It takes up other
// tabs' drafts too.
func (s *Store) Follow() {
	s.Sync()
	s.game.forgetDrafts()
}

// Commit takes the result of an action, an undo or a redo, and saves it. The
// caller has called Sync just before acting.
func (s *Store) Commit(c campaign.Campaign, edits []campaign.Edit) {
	g := s.game
	g.Campaign, g.unsaved = c, true
	for _, edit := range edits {
		g.Book.apply(edit)
	}
	s.enlist(g)
	s.failure = s.save()
}

// Save tries again to write whatever is unsaved.
func (s *Store) Save() {
	s.Sync()
	s.failure = s.save()
}

func (s *Store) save() error {
	if s.locked != nil {
		s.game.pin()
		return s.locked
	}
	var failure error
	for _, g := range s.games() {
		err := g.save()
		failure = cmp.Or(failure, err, g.saveDrafts(err == nil))
	}
	// The root must not name a head that is not there.
	if slices.ContainsFunc(s.games(), func(g *Game) bool { return g.unsaved && g.stored == "" }) {
		return failure
	}
	if failure = cmp.Or(failure, s.saveRoot()); failure == nil {
		s.waiting = nil
	}
	return failure
}
