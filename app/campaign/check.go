package campaign

import (
	"yesand/rules"
	"yesand/rules/yesno"
)

// Check is a roll of YES/NO's d6s.
type Check struct{ yesno.Check }

// RollD6 makes a YES/NO check that needs no character.
type RollD6 struct {
	Question string          `json:"question,omitzero"`
	Net      yesno.Advantage `json:"net,omitzero"`
}

func (a RollD6) apply(t *turn) error {
	check, err := yesno.Roll(a.Net, t.dice)
	if err != nil {
		return err
	}
	t.logRoll(Entry{Question: line(a.Question), Body: Check{check}})
	return nil
}

// Attempt rolls from a character's sheet.
type Attempt struct {
	Who     rules.ID      `json:"who,omitzero"`
	Attempt yesno.Attempt `json:"attempt,omitzero"`
}

func (a Attempt) apply(t *turn) error {
	c, err := t.character(a.Who)
	if err != nil {
		return err
	}
	a.Attempt.Edges = nil // Only a fight gives them.
	check, events, err := c.Roll(a.Attempt, t.Options, t.dice)
	if err != nil {
		return err
	}
	t.Active = c.ID
	t.logRoll(Entry{Body: Check{check}, Events: events})
	return nil
}
