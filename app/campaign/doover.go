package campaign

import (
	"slices"

	"yesand/rules"
	"yesand/rules/solo"
)

// ErrNoDoOver refuses a Do-Over of anything but the latest RPGSolo die.
const ErrNoDoOver rules.Refusal = "A Do-Over needs a fresh RPGSolo roll: a d10, a d100 or a choice."

// Struck is a result that a Do-Over replaced. One field is set.
type Struck struct {
	D10    *solo.D10    `json:"d10,omitempty"`
	Oracle *solo.Roll   `json:"oracle,omitempty"`
	Choice *solo.Choice `json:"choice,omitempty"`
}

// Validate refuses anything but one legal result.
func (s Struck) Validate() error {
	parts := part(part(part(nil, s.D10), s.Oracle), s.Choice)
	if len(parts) != 1 {
		return rules.Refusal("A struck-out result must be one roll.")
	}
	return parts[0].Validate()
}

// CanDoOver reports whether a Do-Over applies to the entry, were it the latest.
func (e Entry) CanDoOver() bool { return e.Oracle != nil || e.Choice != nil || e.Waiting() }

// doOver spends a Do-Over and strikes out the latest result for another.
func (t *turn) doOver(replace func(*Entry) error) error {
	if e, err := t.entry(t.Latest.Entry); err != nil || !e.CanDoOver() {
		return ErrNoDoOver
	}
	var err error
	if t.DoOvers, err = t.DoOvers.Spend(); err != nil {
		return err
	}
	t.Latest = Latest{Entry: t.Latest.Entry, Seq: t.revision}
	return t.amend(t.Latest.Entry, func(e *Entry) error {
		struck := Struck{Oracle: e.Oracle, Choice: e.Choice}
		if e.Odds != nil {
			struck.D10 = &e.Odds.D10
		}
		e.Struck = slices.Concat(e.Struck, []Struck{struck})
		err := replace(e)
		e.Reused = t.dice.reused
		return err
	})
}

// Reroll is a Do-Over that redoes the latest die. The new result stands.
type Reroll struct{}

func (Reroll) apply(t *turn) error {
	return t.doOver(func(e *Entry) error {
		switch {
		case e.Oracle != nil:
			roll, err := e.Oracle.Roll(t.Solo.Table, t.dice)
			e.Oracle = &roll
			return err
		case e.Choice != nil:
			choice, err := e.Choice.Roll(t.Solo.Table, t.Solo.SecretFourth, t.dice)
			e.Choice = &choice
			return err
		case e.Odds.Resumed:
			return ErrNoDoOver
		}
		d10, err := solo.RollD10(t.dice, t.Solo.PlainReroll)
		e.Odds = &Odds{D10: d10, YesIsBad: e.Odds.YesIsBad}
		return err
	})
}

// PickOutcome is a Do-Over that settles the latest question outright.
type PickOutcome struct{ Outcome rules.Outcome }

func (a PickOutcome) apply(t *turn) error {
	if odds, err := t.waitingOdds(); err == nil {
		t.DoOvers, err = t.DoOvers.Spend()
		t.answerOdds(odds, odds.Odds.With(t.takePicked()).Pick(a.Outcome))
		return err
	}
	return t.doOver(func(e *Entry) error {
		if e.Oracle == nil {
			return ErrNoDoOver
		}
		e.Oracle = new(e.Oracle.Pick(a.Outcome))
		return nil
	})
}

// PickOption is a Do-Over that settles the latest choice outright.
type PickOption struct{ Option solo.Option }

func (a PickOption) apply(t *turn) error {
	return t.doOver(func(e *Entry) error {
		if e.Choice == nil {
			return ErrNoDoOver
		}
		e.Choice = new(e.Choice.Pick(a.Option))
		return nil
	})
}

// SetDoOvers changes the counts by hand, and logs the change.
type SetDoOvers struct{ DoOvers solo.DoOvers }

func (a SetDoOvers) apply(t *turn) error {
	for _, count := range []Count{
		{Of: DoOversPerScene, From: t.DoOvers.PerScene, To: a.DoOvers.PerScene},
		{Of: DoOversLeft, From: t.DoOvers.Left, To: a.DoOvers.Left},
	} {
		if count.From != count.To {
			t.log(Entry{Count: &count})
		}
	}
	t.DoOvers = a.DoOvers
	return nil
}
