package rules

import (
	"slices"
	"strconv"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/solo"
)

func rpgSolo(own solo.Table) *kit.Node {
	var yours *kit.Node
	if own != solo.Standard() {
		yours = kit.Fold("This campaign’s table", likelihoods("This campaign’s ranges", own, solo.Likelihoods[:]))
	}
	differing := slices.DeleteFunc(slices.Clone(solo.Likelihoods[:]), func(l solo.Likelihood) bool {
		return solo.Printed().Row(l) == solo.Standard().Row(l)
	})
	return kit.Section(
		"RPGSolo",
		kit.P("You play alone, and a d100 stands in for the GM. High is good."),
		steps(
			"*Ask* about something you try, look for or expect.",
			"*Find the Likelihood* with a d10. Each 10 adds 1 and rolls again. [House] Or tap the row that feels right.",
			"*Count your modifiers*, a row for each point. Add them all before keeping the total within 1 to 9.",
			"*Decide.* Go on, walk away at no cost, or note the roll for another time. [Ruling] A noted roll keeps its whole d10 total, outlasts the scene, and takes the modifiers of the day you return to it.",
			"*Roll the d100* on that row. Outcome modifiers then move the answer a step for each point, even if you think of them afterwards.",
			"*Tell what happens*, now or a few questions later.",
		),
		likelihoods("The Likelihood table", solo.Standard(), solo.Likelihoods[:]),
		yours,
		kit.Tag("h3", "When yes is bad"),
		rule(
			"For a question like “Am I spotted?”, pick *Yes is bad*. A low roll still goes against you, so the words swap: the table’s No, and becomes “Yes, and… (worse for you)”. The row you tap is still the chance of a yes, and helpful modifiers still help.",
		),
		kit.Tag("h3", "Either / or"),
		rule(
			"*Two options:* a d10 gives the first on 1-5 and the second on 6-10. *Three:* 1-3, 4-6 and 7-9, where the middle can also mean neither or both; a 10 rolls again, or is a secret fourth option if you choose. *By degree:* [Ruling] a d100 on 50/50 runs from wholly the first to wholly the second. No modifier applies.",
		),
		kit.Tag("h3", "Do-Overs"),
		rule(
			"You have "+strconv.Itoa(
				solo.DefaultDoOvers().PerScene,
			)+" in each scene unless you set another number. One buys a new roll of the latest die, which you must keep, or the answer of your choice. Undo is only for slips: the next roll shows the same faces.",
		),
		kit.Tag("h3", "Errata"),
		rule(
			"[Ruling] RPGSolo prints each row as percentages and as ranges, and twice they disagree. Its Unlikely ranges hold 85 twice and stray from their percentages; its Sure Thing ranges skip 10. Our copy of 50/50 also ends at 90. We go by the percentages, which total 100 and mirror their partner rows. This is our reading and no official fix. Settings offers the printed ranges, mended only where they must be:",
		),
		likelihoods("The printed ranges", solo.Printed(), differing),
	)
}

func likelihoods(caption string, table solo.Table, shown []solo.Likelihood) *kit.Node {
	head := []string{"Likelihood"}
	for _, o := range rules.Outcomes {
		head = append(head, o.Name())
	}
	var rows [][]string
	for _, l := range shown {
		row := []string{strconv.Itoa(int(l)) + " " + l.String()}
		for _, o := range rules.Outcomes {
			span := "–"
			if from, to := table.Range(l, o); to >= from {
				span = rules.Span(from, to)
			}
			row = append(row, span)
		}
		rows = append(rows, row)
	}
	return kit.Grid(caption, head, rows...).Class("figures")
}
