package rules

import (
	"slices"
	"strconv"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/solo"
)

// ownLikelihoods is an empty slot for a campaign that has the standard table.
func ownLikelihoods(own solo.Table) *kit.Node {
	if own == solo.Standard() {
		return nil
	}
	return kit.Fold("This campaign’s table", likelihoods("This campaign’s ranges", own, solo.Likelihoods[:]))
}

// printedLikelihoods shows only the rows that differ from the standard table.
func printedLikelihoods() *kit.Node {
	differing := slices.DeleteFunc(slices.Clone(solo.Likelihoods[:]), func(l solo.Likelihood) bool {
		return solo.Printed().Row(l) == solo.Standard().Row(l)
	})
	return likelihoods("The printed ranges", solo.Printed(), differing)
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
