package oracle

import (
	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/solo"
)

// table draws the nine rows with the odds that a tap would really have.
func (a *asker) table() *kit.Node {
	state := a.s.State()
	worst, best := "No, and", "Yes, and"
	if a.yesIsBad {
		worst, best = best, worst
	}
	scale := kit.Div("scale", kit.Span("", worst), kit.Span("", best))
	if a.ranges {
		scale = kit.Div("ranges")
		for _, o := range rules.Outcomes {
			scale.Add(kit.Span("", solo.Question{YesIsBad: a.yesIsBad}.Worded(o).Name()))
		}
	}
	rows := kit.Div("odds-rows",
		kit.Div("odds-head", kit.Tap(func() { a.ranges = !a.ranges }, kit.Text("Show ranges")).Pressed(a.ranges), scale, kit.Span("yes", "Yes")),
	).ClassIf(a.ranges, "numeric").Role("group").Label("Tap a row to roll")

	picked := state.Picked()
	question := func(l solo.Likelihood) solo.Question {
		return solo.Question{Tapped: l, YesIsBad: a.yesIsBad, Modifiers: picked}
	}
	marked, face := a.mark(question)
	for _, l := range solo.Likelihoods {
		q := question(l)
		row := kit.OddsRow{
			ID: kit.RowID(int(l)), Name: l.String(),
			Yes: q.YesPercent(state.Solo.Table), Rolled: l == marked, Roll: func() { a.ask(l) },
		}
		marker := 0.0
		if row.Rolled && face > 0 {
			marker = float64(face) - 0.5
		}
		if odds := q.Odds(state.Solo.Table); a.ranges {
			row.Picture = ranges(odds, marker)
		} else {
			row.Picture = kit.Bar(odds, marker)
		}
		rows.Add(row.Node())
	}
	return rows
}

// mark finds the row on display that has the odds of the latest roll, and where
// the d100 fell on it.
func (a *asker) mark(question func(solo.Likelihood) solo.Question) (marked solo.Likelihood, face int) {
	var rolled solo.Question
	switch e, _ := a.s.Latest(); {
	case e.Oracle != nil:
		rolled, face = e.Oracle.Question, e.Oracle.Face
	case e.Waiting():
		rolled = e.Odds.With(a.s.State().Picked())
	default:
		return 0, 0
	}
	for _, l := range solo.Likelihoods {
		if question(l).Row() == rolled.Row() && (marked == 0 || l == rolled.Tapped) {
			marked = l
		}
	}
	return marked, face
}

// ranges writes out the faces of each outcome.
func ranges(odds rules.Odds, marker float64) *kit.Node {
	n, from := kit.El("span").Class("ranges"), 1
	for _, o := range rules.Outcomes {
		to, span := from+odds[o]-1, "–"
		if to >= from {
			span = rules.Span(from, to)
		}
		n.Add(kit.Span("band-"+o.Slug(), " "+span).ClassIf(marker > float64(from-1) && marker < float64(to), "fell"))
		from = to + 1
	}
	return n
}
