package engine

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// RollD6 makes a YES/NO check that needs no character.
type RollD6 struct {
	Question string          `json:"question,omitzero"`
	Net      yesno.Advantage `json:"net,omitzero"`
}

func (a RollD6) apply(t *transaction) error {
	check, err := yesno.Roll(a.Net, t.dice)
	if err != nil {
		return err
	}
	t.logRoll(journal.Entry{Question: strings.TrimSpace(a.Question), Body: journal.Check{Check: check}})
	return nil
}

// Attempt rolls from a character's sheet.
type Attempt struct {
	Who     rules.ID      `json:"who,omitzero"`
	Attempt yesno.Attempt `json:"attempt,omitzero"`
}

func (a Attempt) apply(t *transaction) error {
	e, err := t.attempt(a.Who, a.Attempt)
	if err != nil {
		return err
	}
	t.activate(a.Who)
	t.logRoll(e)
	return nil
}

// attempt rolls from a sheet, and gives the entry to log.
func (t *transaction) attempt(who rules.ID, a yesno.Attempt) (journal.Entry, error) {
	c, err := t.character(who)
	if err != nil {
		return journal.Entry{}, err
	}
	a.Edges = t.Edges(who)
	if x := t.fighter(who); x != nil {
		x.SpendEdges()
	}
	check, events, err := c.Roll(a, t.Options, t.dice)
	return journal.Entry{Body: journal.Check{Check: check}, Events: events}, err
}

// CallRoll asks heroes for a roll. All roll at once, but for those who are left to
// do it themselves.
type CallRoll struct {
	Question   string        `json:"question,omitzero"`
	Attempt    yesno.Attempt `json:"attempt,omitzero"`
	Secret     bool          `json:"secret,omitzero"`
	Who        []rules.ID    `json:"who,omitzero"`
	Themselves []rules.ID    `json:"themselves,omitzero"`
}

// IsSecret reports whether the call would be secret, and so rolled at once for everyone.
func (a CallRoll) IsSecret(s campaign.State) bool {
	return a.Secret || s.SecretRoll || redact.NamesSecret(s, a.Question)
}

func (a CallRoll) apply(t *transaction) error {
	if len(a.Who) == 0 {
		return rules.Refuse("engine.noRoller")
	}
	asked := yesno.Attempt{
		Stat: a.Attempt.Stat, Skill: a.Attempt.Skill, Situation: a.Attempt.Situation,
		Perception: a.Attempt.Perception, Waived: a.Attempt.Waived,
	}
	t.Call = campaign.Call{Question: strings.TrimSpace(a.Question), Attempt: asked}
	t.Call.Secret = a.IsSecret(t.State)
	for _, who := range a.Who {
		if c, found := campaign.Find(t.Characters, who); !found || c.GM {
			return ErrGone
		}
		t.Call.Answers = append(t.Call.Answers, campaign.Answer{Who: who})
	}
	for _, who := range a.Who {
		if t.Call.Secret || !slices.Contains(a.Themselves, who) {
			if err := (AnswerCall{Who: who}).apply(t); err != nil {
				return err
			}
		}
	}
	return nil
}

// AnswerCall makes a hero's roll for the call, with whatever they bring to it.
type AnswerCall struct {
	Who     rules.ID      `json:"who,omitzero"`
	Attempt yesno.Attempt `json:"attempt,omitzero"`
}

func (a AnswerCall) apply(t *transaction) error {
	if !t.Call.Awaits(a.Who) {
		return rules.Refuse("engine.callOver")
	}
	hero, _ := t.Character(a.Who)
	e, err := t.attempt(a.Who, t.Call.With(a.Attempt))
	if err != nil {
		return namingRoller(err, hero.Name)
	}
	e.Question, e.Secret = t.Call.Question, t.Call.Secret
	t.usedSecret = t.usedSecret || t.Call.Secret
	e = t.logRoll(e)
	t.Call.Secret = t.usedSecret
	t.Call.Record(campaign.Answer{Who: a.Who, Check: e.Body.(journal.Check).Check, Entry: e.ID})
	return nil
}

// EndCall puts the call away.
type EndCall struct{}

func (EndCall) apply(t *transaction) error {
	t.Call = campaign.Call{}
	return nil
}

// EarnToken gives a character a Story Token for something that the players judge, such as good
// roleplay.
type EarnToken struct {
	Who rules.ID    `json:"who,omitzero"`
	Why yesno.Cause `json:"why,omitzero"`
}

func (a EarnToken) apply(t *transaction) error {
	if !slices.Contains(yesno.Merits[:], a.Why) {
		return rules.Refuse("engine.badCause", string(a.Why))
	}
	if err := t.Options.Require(yesno.Tokens); err != nil {
		return err
	}
	earn := func(c *yesno.Character) []yesno.Event { return c.Earn(a.Why) }
	return t.affect(a.Who, earn)
}

func (t *transaction) spend(who rules.ID, on yesno.Cause) error {
	c, err := t.character(who)
	if err != nil {
		return err
	}
	events, err := c.Spend(on, t.Options)
	t.report(events)
	return err
}

// BuyDetail spends a Story Token on a helpful detail, and writes it down.
type BuyDetail struct {
	Who  rules.ID `json:"who,omitzero"`
	Text string   `json:"text,omitzero"`
}

func (a BuyDetail) apply(t *transaction) error {
	if err := t.spend(a.Who, yesno.OnDetail); err != nil {
		return err
	}
	return Write{Text: a.Text}.apply(t)
}

// BuyAction spends a Story Token on an extra action.
type BuyAction struct {
	Who rules.ID `json:"who,omitzero"`
}

func (a BuyAction) apply(t *transaction) error {
	if t.fighter(a.Who) == nil {
		return t.spend(a.Who, yesno.OnExtraAction)
	}
	return t.changeFight(func(f *fight.Fight) ([]yesno.Event, error) { return f.BuyAction(a.Who, t.Options) })
}

// Drop spends a hero's token to take the but or the and off a roll: see LatestFor.
type Drop struct {
	Who rules.ID `json:"who,omitzero"`
}

func (a Drop) apply(t *transaction) error {
	check, can := t.TokenTarget(t.env.Journal, a.Who)
	if !can {
		return yesno.ErrNothingToDrop
	}
	c, err := t.character(a.Who)
	if err != nil {
		return err
	}
	spent, err := c.Spend(yesno.OnDrop, t.Options)
	if err != nil {
		return err
	}
	check.Dropped = true
	roll := t.LatestFor(a.Who)
	if roll == t.Latest.Entry {
		t.dropTwist()
	}
	if t.Call.AnsweredBy(roll) {
		t.Call.Record(campaign.Answer{Who: check.ID, Check: check, Entry: roll})
	}
	return t.amend(roll, func(e *journal.Entry) error {
		e.Body, e.Events = journal.Check{Check: check}, slices.Concat(e.Events, spent)
		return nil
	})
}
