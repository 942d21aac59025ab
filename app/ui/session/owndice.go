package session

import (
	"slices"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/dice"
)

// askFaces asks for the real dice that an action still needs, and then goes on
// with all the faces so far.
func (s *Session) askFaces(need dice.Need, order string, sofar []int, goOn func(faces []int)) {
	typed := ""
	take := func(faces []int, err error) {
		if !s.Refused(err) {
			goOn(slices.Concat(sofar, faces))
		}
	}
	hint := "Type the face."
	switch {
	case need.Sides == 3:
		hint = "Type each face. For Fate dice, type 1 for minus, 2 for blank and 3 for plus."
	case need.Count > 1:
		hint = "Type each face."
	case need.Sides == 100:
		hint = "Type the number. 00 counts as 100."
	case need.Sides == 10:
		hint = "Type the face. 0 counts as 10."
	}
	if len(sofar) > 0 {
		hint = "So far: " + rules.Join(sofar, ", ") + ". " + hint
	}
	s.Hush()
	s.Prompt(func() kit.Sheet {
		return kit.Sheet{Title: "Roll your dice", Body: kit.Form(
			func() { take(need.Read(typed)) },
			kit.P(need.Error()+" "+hint+" "+order),
			kit.Field{
				Label:   need.Die(),
				Value:   kit.Bind(&typed),
				Numeric: need.Count == 1 || need.Sides < 10,
				First:   true,
			}.Node().
				Class("large"),
			kit.Buttons(
				kit.Button("Roll for me", func() { take(s.Chance().Roll(need.Count, need.Sides)) }),
				kit.Submit("Use this roll"),
			),
		)}
	})
}
