package campaign

import (
	"cmp"

	"yesand/rules"
	"yesand/rules/solo"
)

// Odds is a d10 rolled for the Likelihood. While it is the latest roll and has
// no Decision, it waits for the player to go on, walk away or note it.
type Odds struct {
	D10      solo.D10 `json:"d10"`
	YesIsBad bool     `json:"yesIsBad,omitempty"`
	// Resumed odds were noted earlier, so their d10 is past redoing.
	Resumed  bool     `json:"resumed,omitempty"`
	Decision Decision `json:"decision,omitempty"`
}

// Decision is what the player did on seeing the odds, other than go on.
type Decision string

// The decisions.
const (
	WalkedAway    Decision = "walked-away"
	NotedForLater Decision = "noted"
)

// ErrNoOdds refuses a decision when no d10 is waiting for one.
const ErrNoOdds rules.Refusal = "No odds are waiting. Roll the d10 first."

// With is the question that these odds make under the given modifiers.
func (o Odds) With(modifiers []solo.Modifier) solo.Question {
	return solo.Question{D10: o.D10, YesIsBad: o.YesIsBad, Modifiers: modifiers}
}

// Validate refuses an impossible d10 or an unknown decision.
func (o Odds) Validate() error {
	if o.Decision != "" && o.Decision != WalkedAway && o.Decision != NotedForLater {
		return rules.Refusef("%.40q is not a decision about odds.", o.Decision)
	}
	return o.D10.Validate()
}

// Waiting reports whether the entry is odds with no decision yet.
func (e Entry) Waiting() bool {
	odds, is := e.Body.(Odds)
	return is && odds.Decision == ""
}

// Noted is a roll kept for later. It outlives the scene.
type Noted struct {
	ID       rules.ID `json:"id"`
	Question string   `json:"question,omitempty"`
	Odds     Odds     `json:"odds"`
}

// Key is the noted roll's id.
func (n Noted) Key() rules.ID { return n.ID }

// Validate refuses illegal odds or an overlong question.
func (n Noted) Validate() error {
	return cmp.Or(n.Odds.Validate(), rules.CheckLength("A question", n.Question, rules.MaxQuestion))
}

// RollOdds rolls the d10 for the Likelihood.
type RollOdds struct {
	Question string `json:"question,omitzero"`
	YesIsBad bool   `json:"yesIsBad,omitzero"`
}

func (a RollOdds) apply(t *turn) error {
	d10, err := solo.RollD10(t.dice, t.Solo.PlainReroll)
	if err != nil {
		return err
	}
	t.logRoll(Entry{Question: line(a.Question), Body: Odds{D10: d10, YesIsBad: a.YesIsBad}})
	return nil
}

func (t *turn) waitingOdds() (Entry, Odds, error) {
	e, _ := t.entry(t.Latest.Entry)
	if odds, _ := e.Body.(Odds); e.Waiting() {
		return e, odds, nil
	}
	return Entry{}, Odds{}, ErrNoOdds
}

// answerOdds logs the roll that follows waiting odds. The two make one entry,
// unless something was written between them.
func (t *turn) answerOdds(odds Entry, roll solo.Roll) {
	answer := Entry{Question: odds.Question, Body: Oracle{roll}}
	if t.world.Journal.After(odds.ID) == 0 {
		answer.Note, answer.Struck = odds.Note, odds.Struck
		t.erase(odds)
	}
	t.logRoll(answer)
}

// FlipOdds switches whether yes is bad for the waiting odds.
type FlipOdds struct{}

func (FlipOdds) apply(t *turn) error {
	waiting, odds, err := t.waitingOdds()
	if err != nil {
		return err
	}
	return t.amend(waiting.ID, func(e *Entry) error {
		odds.YesIsBad = !odds.YesIsBad
		e.Body = odds
		return nil
	})
}

// GoOn rolls the d100 on the waiting odds.
type GoOn struct{}

func (GoOn) apply(t *turn) error {
	e, odds, err := t.waitingOdds()
	if err != nil {
		return err
	}
	roll, err := odds.With(t.takePicked()).Roll(t.Solo.Table, t.dice)
	if err != nil {
		return err
	}
	t.answerOdds(e, roll)
	return nil
}

// Decide walks away from the waiting odds, or notes them for later. Either is
// free. Question names a roll that had no question when it was made.
type Decide struct {
	Decision Decision `json:"decision,omitzero"`
	Question string   `json:"question,omitzero"`
}

func (a Decide) apply(t *turn) error {
	waiting, odds, err := t.waitingOdds()
	if err != nil {
		return err
	}
	return t.amend(waiting.ID, func(e *Entry) error {
		e.Question = cmp.Or(e.Question, line(a.Question))
		if a.Decision == NotedForLater {
			t.Noted = append(t.Noted, Noted{ID: t.id(""), Question: e.Question, Odds: odds})
		}
		odds.Decision = a.Decision
		e.Body = odds
		return nil
	})
}

// Resume takes a noted roll up again under the modifiers now in force: at once
// if Roll is set, and otherwise as waiting odds.
type Resume struct {
	ID   rules.ID `json:"id,omitzero"`
	Roll bool     `json:"roll,omitzero"`
}

func (a Resume) apply(t *turn) error {
	noted, _ := Find(t.Noted, a.ID)
	if err := remove(&t.Noted, a.ID); err != nil {
		return err
	}
	if !a.Roll {
		noted.Odds.Resumed = true
		t.logRoll(Entry{Question: noted.Question, Body: noted.Odds})
		return nil
	}
	roll, err := noted.Odds.With(t.takePicked()).Roll(t.Solo.Table, t.dice)
	if err != nil {
		return err
	}
	t.logRoll(Entry{Question: noted.Question, Body: Oracle{roll}})
	return nil
}

// DropNoted forgets a noted roll.
type DropNoted struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a DropNoted) apply(t *turn) error { return remove(&t.Noted, a.ID) }
