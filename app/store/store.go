package store

import (
	"cmp"
	"errors"
	"slices"

	"yesand/app/archive"
	"yesand/app/picture"
	"yesand/app/reconcile"
	"yesand/rules"
	"yesand/rules/table"
)

// Store is one tab's view of storage, with whatever it has yet to save. A
// failed write never stops play: see Health.
type Store struct {
	storage historyGoesFirst
	newID   func() rules.ID

	root        root
	rootVersion int
	storedRoot  string
	rootRead    bool
	amendments  []func(*root)
	// locked is why the root cannot be read. Nothing is written while it is set.
	locked error

	tables     records[reconcile.Table]
	adventures records[reconcile.Adventure]
	listed     listedTables
	oldPages   []oldPage
	// listedHeads are those that List last read.
	listedHeads map[Slot]listedHead
	// shared are the campaigns and records as paired devices were last told of them.
	shared map[rules.ID]*sharedCopy
	// commits counts the times that this tab has changed a campaign.
	commits int
	// pagePictures has the hashes on each page that has been searched for them, by its key.
	pagePictures map[string][]picture.Hash

	game *Game
	// waiting are other games with unsaved play.
	waiting           []*Game
	unreadable        error
	failure           error
	merged, recovered bool
	// unsavedLink is one that storage has refused.
	unsavedLink *archive.Link
	// unsavedCards are the recent cards, while storage refuses them.
	unsavedCards table.Recent
	// unsavedReading is the same for the bookmarks.
	unsavedReading *archive.Reading
}

// Open reads the root and the current campaign's head. It writes nothing: a
// first visit's campaign is saved once something happens in it.
func Open(storage Storage, newID func() rules.ID) *Store {
	s := &Store{storage: historyGoesFirst{storage}, newID: newID}
	s.tables = recordsOf[reconcile.Table](s, tableKind)
	s.adventures = recordsOf[reconcile.Adventure](s, adventureKind)
	s.readRoot()
	s.openCurrent()
	return s
}

// newName makes a key's name, short because the head lists every page's.
func (s *Store) newName() string {
	id := string(s.newID())
	return id[max(0, len(id)-10):]
}

// Game is the open campaign. It is another once another tab has written to it.
func (s *Store) Game() *Game { return s.game }

// Health lists the problems with storage.
func (s *Store) Health() archive.StorageHealth {
	return archive.StorageHealth{
		Locked: s.locked, Failure: s.failure, Unreadable: s.unreadable, Merged: s.merged, Recovered: s.recovered,
	}
}

// Acknowledge says that the player has heard what became of unsaved play.
func (s *Store) Acknowledge() { s.merged, s.recovered = false, false }

// Used is how many characters are stored.
func (s *Store) Used() int { return s.storage.Used() }

// Commit saves what was applied to a game, which need not be the open one. The
// caller has called Sync just before.
func (s *Store) Commit(g *Game) {
	g.unsaved, g.heard = true, g.Campaign.LastCommands
	s.commits++
	s.wait(g)
	s.enlist(g)
	s.outgrowMerge(g)
	s.save()
}

// Save tries again to write whatever is unsaved.
func (s *Store) Save() {
	s.Sync()
	s.save()
}

func (s *Store) save() {
	s.failure = s.write()
	if errors.Is(s.failure, archive.ErrFull) && s.NeedsCleanup() {
		s.CleanUp()
		s.failure = s.write()
	}
	if errors.Is(s.failure, archive.ErrFull) && s.root.hasOtherCopies() {
		s.dropOtherCopies()
		s.failure = s.write()
	}
}

func (s *Store) write() error {
	if err := s.upgrade(); err != nil {
		s.game.pin()
		return err
	}
	var failure error
	for _, g := range s.games() {
		gameErr := s.saveGame(g)
		draftsErr := g.saveDrafts(gameErr == nil)
		failure = cmp.Or(failure, gameErr, draftsErr)
	}
	// The root must not name a head that is not there.
	if slices.ContainsFunc(s.games(), func(g *Game) bool { return g.unsaved && g.stored == "" }) {
		return failure
	}
	// The root is tried even after a failure, since a deletion in it makes room.
	rootErr := s.saveRoot()
	failure = cmp.Or(failure, rootErr)
	if failure == nil {
		s.waiting = nil
	}
	return failure
}

// wait keeps a game in memory until all its play is saved.
func (s *Store) wait(g *Game) {
	if !slices.Contains(s.waiting, g) {
		s.waiting = append(s.waiting, g)
	}
}

// games lists the open game and those that wait.
func (s *Store) games() []*Game {
	if s.game == nil || slices.Contains(s.waiting, s.game) {
		return s.waiting
	}
	return append(slices.Clip(s.waiting), s.game)
}

// oldPage is one that an edit has replaced.
type oldPage struct {
	at   Slot
	name string
}

// NeedsCleanup reports whether CleanUp has anything to do.
func (s *Store) NeedsCleanup() bool { return len(s.oldPages) > 0 || len(s.root.Erasing) > 0 }

// CleanUp removes what edits have replaced, and what a cut purge or restore left.
// Call it a moment after the edit: a tab that wrote in the same instant may
// have put back a head that still names the old page, which then stays.
func (s *Store) CleanUp() {
	s.readRoot()
	for _, p := range s.oldPages {
		named := func(at Slot) bool { return slices.Contains(s.namesIn(at), p.name) }
		if !named(p.at) && !slices.ContainsFunc(s.root.family(p.at), named) {
			s.storage.Remove(p.at.pages() + p.name)
		}
	}
	s.oldPages = nil
	s.erase()
}
