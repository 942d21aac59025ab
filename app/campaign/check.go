package campaign

import (
	"slices"

	"yesand/rules"
	"yesand/rules/yesno"
)

// RollD6 makes a YES/NO check that needs no character.
type RollD6 struct {
	Question string
	Net      yesno.Advantage
}

func (a RollD6) apply(t *turn) error {
	check, err := yesno.Roll(a.Net, t.dice)
	if err == nil {
		t.logRoll(Entry{Question: line(a.Question), Check: &check})
	}
	return err
}

// Attempt rolls from a character's sheet.
type Attempt struct {
	Who     rules.ID
	Attempt yesno.Attempt
}

func (a Attempt) apply(t *turn) error {
	c, err := t.character(a.Who)
	if err != nil {
		return err
	}
	check, events, err := c.Roll(a.Attempt, t.Options, t.dice)
	if err == nil {
		t.Active = c.ID
		t.logRoll(Entry{Check: &check, Events: events})
	}
	return err
}

// Droppers lists the heroes who could gain by spending a token on a roll: its
// own hero, or any hero against one of the GM's. A fight's rolls have their own
// pause for this.
func (s State) Droppers(e Entry) []yesno.Character {
	if e.Check == nil || e.Check.ID == "" || e.Deed != nil || !yesno.WorthDropping(e.Check.Outcome(), e.Check.Hero) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Characters), func(c yesno.Character) bool {
		return !c.CanSpend(s.Options) || e.Check.Hero && c.ID != e.Check.ID
	})
}

// Drop spends a hero's token to take the but or the and off the latest roll.
type Drop struct{ Who rules.ID }

func (a Drop) apply(t *turn) error {
	t.Latest.Twist = 0
	return t.amend(t.Latest.Entry, func(e *Entry) error {
		if _, can := Find(t.Droppers(*e), a.Who); !can {
			return yesno.ErrNothingToDrop
		}
		c, err := t.character(a.Who)
		if err != nil {
			return err
		}
		spent, err := c.Spend(yesno.OnDrop, t.Options)
		check := *e.Check
		check.Dropped = true
		e.Check, e.Events = &check, slices.Concat(e.Events, spent)
		return err
	})
}
