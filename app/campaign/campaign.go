// Package campaign is a game in progress. Every change takes one path: an
// Action is checked, calls the rules, and yields a new Campaign and the
// journal edits that go with it. What makes a campaign valid is decided here.
package campaign

import (
	"cmp"
	"time"

	"yesand/rules"
	"yesand/rules/dice"
)

// Campaign is everything about a game but its journal. It is a value: actions
// return a new one and never alter the old.
type Campaign struct {
	ID    rules.ID `json:"id"`
	State State    `json:"state"`

	// The rest only moves forward, whatever is undone.

	// Revision counts changes, undos included.
	Revision int `json:"revision"`
	// LastEntry is the highest entry id given out.
	LastEntry EntryID `json:"lastEntry"`
	// Held are the dice of undone rolls, which the next rolls must reuse.
	Held []Throw `json:"held,omitempty"`
}

// New starts a campaign by the default rules.
func New(id rules.ID, name string) Campaign {
	return Campaign{ID: id, State: newState(name)}
}

// World is what an action may consult besides the campaign.
type World struct {
	Dice dice.Source
	// OwnDice says that Dice are real ones typed in. An undo then corrects a
	// typing slip, so their faces are not held.
	OwnDice bool
	// Chance is for what is random but is no roll at the table.
	Chance  dice.Source
	Now     time.Time
	NewID   func() rules.ID
	Journal Journal
}

// Action is something a player does.
type Action interface {
	apply(*turn) error
}

// Do applies an action. On an error, which is a sentence for the player or a
// dice.Need, nothing has changed.
func (c Campaign) Do(a Action, w World) (Campaign, Change, error) {
	t := newTurn(c, w)
	if err := a.apply(t); err != nil {
		return c, Change{}, err
	}
	if err := t.finish(); err != nil {
		return c, Change{}, err
	}
	next := Campaign{ID: c.ID, State: t.State, Revision: t.revision, LastEntry: t.lastEntry, Held: t.dice.held}
	return next, Change{before: c.State, after: t.State, thrown: t.dice.thrown, Edits: t.edits}, nil
}

// maxCounter bounds counters read from outside, far from overflow.
const maxCounter = 1_000_000_000

// Validate refuses a campaign that play could not have made.
func (c Campaign) Validate() error {
	return cmp.Or(
		c.ID.Validate(),
		c.State.Validate(),
		rules.CheckRange("The revision", c.Revision, 0, maxCounter),
		rules.CheckRange("The last entry’s id", int(c.LastEntry), 0, maxCounter),
		rules.CheckEach(c.Held),
	)
}
