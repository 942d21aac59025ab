package campaign

import (
	"cmp"
	"time"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/solo"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// EntryID numbers a campaign's entries in the order they were made. A small
// number, unlike a UUID, costs next to nothing in a compressed page.
type EntryID int

// Moment is a time in seconds since 1970.
type Moment int64

// lastMoment is the end of the year 9999.
const lastMoment Moment = 253_402_300_799

// Time gives the moment on the player's clock.
func (m Moment) Time() time.Time { return time.Unix(int64(m), 0) }

// Entry is one thing in the journal. It holds facts; package tell words them.
type Entry struct {
	ID EntryID `json:"id"`
	At Moment  `json:"at"`

	// Exactly one of these is set, unless the entry is only Events or a Deed.
	Prose  string       `json:"prose,omitempty"`
	Scene  *Scene       `json:"scene,omitempty"`
	Odds   *Odds        `json:"odds,omitempty"`
	Oracle *solo.Roll   `json:"oracle,omitempty"`
	Choice *solo.Choice `json:"choice,omitempty"`
	Count  *Count       `json:"count,omitempty"`
	Check  *yesno.Check `json:"check,omitempty"`
	Dice   *dice.Result `json:"dice,omitempty"`
	Draw   *table.Draw  `json:"draw,omitempty"`
	Beat   *Beat        `json:"beat,omitempty"`

	// Events are what happened to characters.
	Events []yesno.Event `json:"events,omitempty"`
	// Bout is the fight that the entry belongs to, and Deed the action taken in it.
	Bout Bout  `json:"fight,omitzero"`
	Deed *Deed `json:"deed,omitempty"`

	// Question is what the player asked before rolling.
	Question string `json:"question,omitempty"`
	// Note is the player's own reading or annotation.
	Note string `json:"note,omitempty"`
	// Struck are the results that Do-Overs replaced, oldest first.
	Struck []Struck `json:"struck,omitempty"`
	// Inserted marks an entry put in before another, whose date is out of order.
	Inserted bool `json:"inserted,omitempty"`
	// Reused says that the dice are those of an undone roll.
	Reused bool `json:"reused,omitempty"`
}

// IsStory reports whether the entry is the player's writing and not a roll or
// bookkeeping.
func (e Entry) IsStory() bool { return e.Prose != "" || e.Scene != nil }

// parts lists the kinds of entry that e claims to be.
func (e Entry) parts() []rules.Validator {
	var parts []rules.Validator
	if e.Prose != "" {
		parts = append(parts, prose(e.Prose))
	}
	parts = part(parts, e.Scene)
	parts = part(parts, e.Odds)
	parts = part(parts, e.Oracle)
	parts = part(parts, e.Choice)
	parts = part(parts, e.Count)
	parts = part(parts, e.Check)
	parts = part(parts, e.Dice)
	parts = part(parts, e.Draw)
	parts = part(parts, e.Beat)
	return parts
}

func part[T rules.Validator](parts []rules.Validator, p *T) []rules.Validator {
	if p == nil {
		return parts
	}
	return append(parts, *p)
}

// Validate refuses an entry that play could not have made.
func (e Entry) Validate() error {
	parts := e.parts()
	if len(parts) > 1 || len(parts) == 0 && len(e.Events) == 0 && e.Deed == nil {
		return rules.Refusef("An entry must be one kind of thing, not %d.", len(parts))
	}
	if e.At < 0 || e.At > lastMoment {
		return rules.Refusal("An entry has an impossible date.")
	}
	return cmp.Or(
		rules.CheckRange("An entry’s id", int(e.ID), 1, maxCounter),
		rules.CheckEach(part(parts, e.Deed)),
		e.Bout.Validate(),
		checkEvents(e.Events),
		rules.CheckLength("A question", e.Question, rules.MaxQuestion),
		rules.CheckLength("A note", e.Note, rules.MaxProse),
		rules.CheckEach(e.Struck),
	)
}

// Count records a number that was changed by hand.
type Count struct {
	Of   Counter `json:"of"`
	Name string  `json:"name,omitempty"`
	From int     `json:"from"`
	To   int     `json:"to"`
}

// Counter is a kind of number that can be changed by hand.
type Counter string

// The counters.
const (
	DoOversLeft     Counter = "do-overs"
	DoOversPerScene Counter = "do-overs-a-scene"
)

// Validate refuses an unknown counter.
func (c Count) Validate() error {
	if c.Of != DoOversLeft && c.Of != DoOversPerScene {
		return rules.Refusef("%.40q is not something that is counted.", c.Of)
	}
	return rules.CheckLength("A name", c.Name, rules.MaxName)
}
