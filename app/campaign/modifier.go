package campaign

import (
	"cmp"
	"slices"

	"yesand/rules"
	"yesand/rules/solo"
)

// Modifier is an RPGSolo modifier that the player keeps at hand.
type Modifier struct {
	ID rules.ID `json:"id"`
	solo.Modifier
	Owner Owner `json:"owner,omitzero"`
	// Picked modifiers apply to the next roll, then switch off unless Pinned.
	Picked bool `json:"picked,omitempty"`
	Pinned bool `json:"pinned,omitempty"`
}

// Key is the modifier's id.
func (m Modifier) Key() rules.ID { return m.ID }

// Validate refuses an illegal modifier or an overlong owner.
func (m Modifier) Validate() error {
	return cmp.Or(m.Modifier.Validate(), rules.CheckLength("An owner’s name", m.Owner.Name, rules.MaxName))
}

// Picked lists the modifiers that the next roll will take.
func (s State) Picked() []solo.Modifier {
	var picked []solo.Modifier
	for _, m := range s.Modifiers {
		if m.Picked {
			picked = append(picked, m.Modifier)
		}
	}
	return picked
}

// takePicked hands the picked modifiers to a roll.
func (t *turn) takePicked() []solo.Modifier {
	picked := t.Picked()
	for i, m := range t.Modifiers {
		t.Modifiers[i].Picked = m.Picked && m.Pinned
	}
	return picked
}

// SaveModifier adds a modifier, or replaces the one with its id.
type SaveModifier struct{ Modifier Modifier }

func (a SaveModifier) apply(t *turn) error {
	m := a.Modifier
	m.ID, m.Name, m.Owner.Name = t.id(m.ID), line(m.Name), line(m.Owner.Name)
	m.Owner = t.knownOwner(m.Owner)
	t.Modifiers = put(t.Modifiers, m)
	return nil
}

// DeleteModifier removes a modifier. Old rolls keep their copies.
type DeleteModifier struct{ ID rules.ID }

func (a DeleteModifier) apply(t *turn) error { return remove(&t.Modifiers, a.ID) }

// PickModifier switches a modifier on or off for the next roll.
type PickModifier struct {
	ID     rules.ID
	Picked bool
}

func (a PickModifier) apply(t *turn) error {
	m, err := find(t.Modifiers, a.ID)
	if err == nil {
		m.Picked = a.Picked
	}
	return err
}

// ErrCannotShift refuses an outcome modifier where none applies.
const ErrCannotShift rules.Refusal = "Only an outcome modifier can follow a roll, and only a rolled d100 takes one."

// Shifts lists the outcome modifiers that could be on a roll: the player's own,
// a plain step either way, and any others that it already has.
func (s State) Shifts(r solo.Roll) []solo.Modifier {
	var all, shifts []solo.Modifier
	for _, m := range s.Modifiers {
		all = append(all, m.Modifier)
	}
	all = append(
		all,
		solo.Modifier{Name: "Worse", Size: -1, Kind: solo.OnOutcome},
		solo.Modifier{Name: "Better", Size: 1, Kind: solo.OnOutcome},
	)
	for _, m := range append(all, r.Modifiers...) {
		if m.Kind == solo.OnOutcome && !slices.Contains(shifts, m) {
			shifts = append(shifts, m)
		}
	}
	return shifts
}

// ShiftOutcome adds an outcome modifier to the latest roll, or takes it off.
type ShiftOutcome struct {
	Modifier solo.Modifier
	Off      bool
}

func (a ShiftOutcome) apply(t *turn) error {
	t.Latest.Twist = 0
	return t.amend(t.Latest.Entry, func(e *Entry) error {
		if e.Oracle == nil || e.Oracle.Picked() || a.Modifier.Kind != solo.OnOutcome {
			return ErrCannotShift
		}
		roll := *e.Oracle
		if !a.Off {
			roll.Modifiers = slices.Concat(roll.Modifiers, []solo.Modifier{a.Modifier})
		} else if i := slices.Index(roll.Modifiers, a.Modifier); i >= 0 {
			roll.Modifiers = slices.Concat(roll.Modifiers[:i], roll.Modifiers[i+1:])
		}
		e.Oracle = &roll
		return nil
	})
}
