package dice

import (
	"slices"
	"strconv"

	"yesand/rules"
)

// Result is an expression and the faces that it rolled, from which all else
// follows.
type Result struct {
	Notation string `json:"notation"`
	Faces    []int  `json:"faces"`
}

// Shown is one die as a player reads it.
type Shown struct {
	Text    string
	Dropped bool
}

// Roll rolls the expression.
func (e Expression) Roll(src Source) (Result, error) {
	r := Result{Notation: e.String()}
	for _, t := range e {
		if t.Sides == 1 { // Nobody owns a d1, so it is not asked for.
			r.Faces = append(r.Faces, slices.Repeat([]int{1}, t.Count)...)
			continue
		}
		faces, err := src.Roll(t.throws(), t.Sides)
		if err != nil {
			return Result{}, err
		}
		r.Faces = append(r.Faces, faces...)
	}
	return r, nil
}

// Tally gives the total, and every die. An invalid result gives nothing.
func (r Result) Tally() (total int, dice []Shown) {
	total, dice, _ = r.tally()
	return total, dice
}

// Validate refuses faces that do not fit the notation.
func (r Result) Validate() error {
	_, _, err := r.tally()
	return err
}

func (r Result) tally() (total int, dice []Shown, err error) {
	e, err := Parse(r.Notation)
	script := Scripted(r.Faces...)
	for _, t := range e {
		faces, short := script.Roll(t.throws(), t.Sides)
		if short != nil {
			err = short
			break
		}
		sum, shown := t.read(faces)
		total, dice = total+sum*t.Times, append(dice, shown...)
	}
	if err != nil || script.Left() > 0 {
		return 0, nil, rules.Refusef("The faces of a roll do not fit its dice, %.40q.", r.Notation)
	}
	return total, dice, nil
}

func (t Term) read(faces []int) (sum int, shown []Shown) {
	if t.Count == 0 {
		return 1, nil
	}
	values, ranked := make([]int, t.Count), make([]int, t.Count)
	for i := range values {
		values[i], ranked[i] = faces[i], i
		text := strconv.Itoa(faces[i])
		switch t.Shape {
		case Fate:
			values[i], text = faces[i]-2, [...]string{"−", "0", "+"}[faces[i]-1]
		case D66:
			values[i] = 10*faces[2*i] + faces[2*i+1]
			text = strconv.Itoa(values[i])
		}
		shown = append(shown, Shown{Text: text})
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return t.Keep * (values[b] - values[a]) })
	for rank, i := range ranked {
		if shown[i].Dropped = t.Keep != 0 && rank >= max(t.Keep, -t.Keep); !shown[i].Dropped {
			sum += values[i]
		}
	}
	return sum, shown
}
