package campaign

import (
	"slices"

	"yesand/rules"
	"yesand/rules/fight"
)

// Pack counts the fighters of the actor's kind whose turns come one after another
// from now.
func (f Fight) Pack() (n int) {
	if !f.On() || f.Waiting() {
		return 0
	}
	for _, x := range f.Fighters {
		if x.Acted || x.Out() {
			continue
		}
		if !x.Like(*f.Actor()) {
			break
		}
		n++
	}
	return n
}

// ActTogether has a pack attack, one after another, with the suggested targets and
// effects. It stops at a result that a hero could do something about.
type ActTogether struct {
	Line string `json:"line,omitzero"`
}

func (a ActTogether) apply(t *turn) error {
	f, pack := &t.Fight, t.Fight.Pack()
	if pack < 2 {
		return rules.Refusal("It is not the turn of several like fighters.")
	}
	for ; pack > 0 && f.Pack() > 0; pack-- {
		if err := (Act{Plan: f.Suggest(fight.Attack, t.Options), Line: a.Line}).apply(t); err != nil {
			return err
		}
		if a.Line = ""; f.CanQuickstep(t.Options) || f.Dropper(t.Options) != nil {
			return nil
		}
		events, err := f.Apply(t.Options)
		if err != nil {
			return err
		}
		events, round := splitRound(events)
		logged := t.edits[len(t.edits)-1].New
		logged.Events = slices.Concat(logged.Events, events)
		t.report(round)
	}
	return nil
}
