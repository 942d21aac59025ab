package campaign

import (
	"slices"

	"yesand/rules/dice"
)

// Die is a face and the size of the die that showed it.
type Die struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
}

// Throw is all the dice of one action.
type Throw []Die

// Validate refuses faces that their dice cannot show.
func (t Throw) Validate() error {
	for _, die := range t {
		if err := dice.CheckFaces([]int{die.Face}, die.Sides); err != nil {
			return err
		}
	}
	return nil
}

// tray is the dice.Source of one action. Undo is for slips and is no free
// Do-Over, so the tray first claims an undone throw with the same kind of die,
// and shows those faces again. What is left of that throw is dropped.
type tray struct {
	source  dice.Source
	own     bool
	held    []Throw
	claimed Throw
	reused  bool
	thrown  Throw
}

func (t *tray) Roll(count, sides int) ([]int, error) {
	if t.own {
		return t.source.Roll(count, sides)
	}
	fits := func(d Die) bool { return d.Sides == sides }
	if !t.reused {
		t.claim(fits)
	}
	var faces []int
	for len(faces) < count {
		i := slices.IndexFunc(t.claimed, fits)
		if i < 0 {
			break
		}
		faces = append(faces, t.claimed[i].Face)
		t.claimed = slices.Delete(t.claimed, i, i+1)
	}
	fresh, err := t.source.Roll(count-len(faces), sides)
	if err != nil {
		return nil, err
	}
	faces = append(faces, fresh...)
	for _, face := range faces {
		t.thrown = append(t.thrown, Die{Sides: sides, Face: face})
	}
	return faces, nil
}

func (t *tray) claim(fits func(Die) bool) {
	i := slices.IndexFunc(t.held, func(throw Throw) bool { return slices.ContainsFunc(throw, fits) })
	if i >= 0 {
		t.claimed, t.reused = slices.Clone(t.held[i]), true
		t.held = slices.Concat(t.held[:i], t.held[i+1:])
	}
}
