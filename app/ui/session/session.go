// Package session is what all screens share in one tab: the open campaign, the
// path by which a tap becomes a saved change, and the dialog and messages.
package session

import (
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// Host is the shell, as a session needs it.
type Host interface {
	// Redraw draws the page again after something other than a tap.
	Redraw()
	// Go moves to another screen.
	Go(href string)
}

// Session is one tab's game.
type Session struct {
	Store *store.Store
	Host  Host
	// Chance is fair dice, for whatever is random but is not a roll.
	Chance dice.Source

	// Binned are the tables deleted in this visit, which can still be recovered.
	Binned table.Library
	// Work is the latest backup, restore or export.
	Work *Job

	history campaign.History
	opened  int
	// persisted is set once the browser has been asked to keep our storage.
	persisted bool
	holding   bool

	messages
	dialogs
	afterDraw []func()
}

// NewID makes an id for something new.
func NewID() rules.ID { return rules.ID(uuid.NewString()) }

// New opens the game that storage holds.
func New(storage store.Storage) *Session {
	s := &Session{Store: store.Open(storage, NewID), Chance: dice.Fair()}
	s.opened = s.Store.Opened()
	return s
}

// State is the open campaign's state.
func (s *Session) State() *campaign.State { return &s.Store.Game().Campaign.State }

// Book is the open campaign's journal.
func (s *Session) Book() *store.Book { return s.Store.Game().Book }

// Latest is the latest roll.
func (s *Session) Latest() (campaign.Entry, bool) { return s.Book().Entry(s.State().Latest.Entry) }

// Do applies an action and saves it, then calls each of then. If the action is
// refused the player is told why, and then is not called. With real dice it
// returns at once and finishes when the faces are in.
func (s *Session) Do(a campaign.Action, then ...func()) {
	s.try(a, "", nil, then)
}

// DoFor is Do for a roll of one die for each of several, whom it names in order
// when it asks for real dice.
func (s *Session) DoFor(names []string, a campaign.Action, then ...func()) {
	s.try(a, "In this order: "+strings.Join(names, ", ")+".", nil, then)
}

// Tap makes a button's handler of Do.
func (s *Session) Tap(a campaign.Action, then ...func()) func() {
	return func() { s.Do(a, then...) }
}

func (s *Session) try(a campaign.Action, order string, faces []int, then []func()) {
	s.sync()
	w := campaign.World{Dice: s.Chance, Chance: s.Chance, Now: time.Now(), NewID: NewID, Journal: s.Book()}
	if w.OwnDice = s.Store.Settings().OwnDice; w.OwnDice {
		w.Dice = dice.Scripted(faces...)
	}
	next, change, err := s.Store.Game().Campaign.Do(a, w)
	if need, short := errors.AsType[dice.Need](err); short {
		s.askFaces(need, order, faces, func(faces []int) { s.try(a, order, faces, then) })
		return
	}
	if s.prompt.close(); s.Refused(err) {
		return
	}
	if next.State.Latest.Seq == next.Revision && s.Store.Settings().Vibrate {
		browser.Vibrate()
	}
	s.history.Record(change)
	s.commit(next, change.Edits)
	for _, next := range then {
		next()
	}
}

func (s *Session) commit(next campaign.Campaign, edits []campaign.Edit) {
	s.Store.Commit(next, edits)
	s.Hush()
	if !s.persisted {
		s.persisted = true
		browser.Persist()
	}
	s.holdUnsaved()
}

// sync follows other tabs.
func (s *Session) sync() {
	s.Store.Sync()
	s.Settle()
}

// Settle takes note of what the store has done by itself. The shell calls it
// before each drawing.
func (s *Session) Settle() {
	if s.opened != s.Store.Opened() {
		s.opened, s.history = s.Store.Opened(), campaign.History{}
	}
	if s.Store.TakeRecovered() {
		s.Recovered = true
	}
	s.holdUnsaved()
}

func (s *Session) holdUnsaved() {
	if failing := s.Store.Failure() != nil; failing || s.holding {
		s.holding = failing
		browser.HoldUnsaved(s.Store.Unsaved())
	}
}

// AfterDraw runs do once the page shows the present state. Focus and scrolling
// belong there, since the page changes only after a handler has returned.
func (s *Session) AfterDraw(do func()) { s.afterDraw = append(s.afterDraw, do) }

// Drawn runs what AfterDraw queued.
func (s *Session) Drawn() {
	queue := s.afterDraw
	s.afterDraw = nil
	for _, do := range queue {
		do()
	}
}
