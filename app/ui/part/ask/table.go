package ask

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/rules"
	"yesand/rules/solo"
)

// Table draws the nine rows with the odds that a tap would really have.
func (a *Asker) Table() *kit.Node {
	state, bad, asked := a.s.State(), a.bad(), a.s.Drafts.Get(play.QuestionDraft) != ""
	worst, best := "No, and", "Yes, and"
	if bad {
		worst, best = best, worst
	}
	scale := kit.Div("scale", kit.Span("", worst), kit.Span("", best))
	if a.ranges {
		scale = kit.Div("ranges")
		for _, o := range rules.Outcomes {
			scale.Add(kit.Span("", solo.Question{YesIsBad: bad}.Worded(o).Name()))
		}
	}
	rows := kit.Div(
		"odds-rows",
		kit.Div(
			"odds-head",
			kit.Tap(func() { a.ranges = !a.ranges }, kit.Text("Show ranges")).Pressed(a.ranges),
			scale,
			kit.Span("yes", "Yes"),
		),
	).ClassIf(a.ranges, "numeric").Role("group").Label("Tap a row to roll")

	picked := state.Picked()
	question := func(l solo.Likelihood) solo.Question {
		return solo.Question{Tapped: l, YesIsBad: bad, Modifiers: picked}
	}
	marked, face := a.mark(question)
	for _, l := range solo.Likelihoods {
		q := question(l)
		row := odds.Row{
			ID: odds.RowID(int(l)), Name: l.String(),
			Odds: q.Odds(state.Solo.Table), Ranges: a.ranges,
			Yes: q.YesPercent(state.Solo.Table), Rolled: l == marked, Roll: func() { a.Ask(l) }, Once: asked,
		}
		if row.Rolled {
			row.At = float64(face) - 0.5
		}
		rows.Add(row.Node())
	}
	return rows
}

// mark finds the row on display that has the odds of the latest roll, and where
// the d100 fell on it. There is none once other modifiers have redrawn the rows.
func (a *Asker) mark(question func(solo.Likelihood) solo.Question) (marked solo.Likelihood, face int) {
	var rolled solo.Question
	picked := a.s.State().Picked()
	e, _ := a.s.Latest()
	switch oracle, asked := e.Body.(campaign.Oracle); {
	case asked && (picked == nil || slices.Equal(picked, oracle.Modifiers)):
		rolled, face = oracle.Question, oracle.Face
	case e.Waiting():
		rolled = e.Body.(campaign.Odds).With(picked)
	default:
		return 0, 0
	}
	row := rolled.Row()
	// The rows now read the other way round, so the same answer is on the mirror.
	if rolled.YesIsBad != a.bad() {
		row, face = row.Mirror(), (101-face)%101
	}
	for _, l := range solo.Likelihoods {
		if question(l).Row() == row && (marked == 0 || l == rolled.Tapped) {
			marked = l
		}
	}
	return marked, face
}
