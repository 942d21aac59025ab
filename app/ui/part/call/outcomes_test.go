package call

import (
	"testing"

	"yesand/app/exchange/prose"
	"yesand/rules"
)

func TestTheNotesGiveTheLinesForWhatWasRolled(t *testing.T) {
	const notes = `Hear each plan.

### Cross

- **Yes, and:** A shell.
- **Yes:** Hop.
- no but: A ride.

### Cross at night

1. Yes: By the stars.

**Tiptoe:** any yes gets it.`
	for _, c := range []struct {
		question string
		rolled   []rules.Outcome
		want     string
	}{
		{"Cross", []rules.Outcome{rules.Yes}, "Yes: Hop."},
		{"Cross", []rules.Outcome{rules.NoBut, rules.YesAnd, rules.NoBut}, "Yes, and: A shell. no but: A ride."},
		{"Cross, with a rope", []rules.Outcome{rules.Yes}, "Yes: Hop."},
		{"Cross at night", []rules.Outcome{rules.Yes}, "Yes: By the stars."},
		{"Tiptoe", []rules.Outcome{rules.No}, "Tiptoe: any yes gets it."},
		{"Cross", []rules.Outcome{rules.No}, ""},
		{"Crossbow", []rules.Outcome{rules.Yes}, ""},
		{"", []rules.Outcome{rules.Yes}, ""},
		{"Tiptoe", nil, ""},
	} {
		if got := prose.Flat(outcomeLines(notes, c.question, c.rolled)); got != c.want {
			t.Errorf("%q, %v: got %q, want %q", c.question, c.rolled, got, c.want)
		}
	}
}
