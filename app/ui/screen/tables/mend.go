package tables

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/table"
)

// faultsAtOnce is how many faults are offered for mending at a time.
const faultsAtOnce = 3

// mending names the faults, each with the taps that would mend it.
func (e *editor) mending(t table.Table) *kit.Node {
	list := kit.Stack()
	for _, f := range e.faults[:min(len(e.faults), faultsAtOnce)] {
		buttons := kit.Buttons()
		for _, i := range f.Rows {
			row := strconv.Itoa(i + 1)
			if f.Kind == table.Gap || f.Kind == table.Overlap {
				buttons.Add(
					kit.Button(
						"Give "+rules.Span(f.From, f.To)+" to row "+row+", "+rules.Shorten(t.Rows[i].Text, 16),
						func() { e.rewrite(t.Mend(f, i)) },
					),
				)
			} else {
				buttons.Add(kit.Button("Edit row "+row, func() { e.s.Open(e.editRow(t, i)) }))
			}
		}
		list.Add(kit.Problem(f.Error()), buttons)
	}
	if more := len(e.faults) - faultsAtOnce; more > 0 {
		list.Add(kit.Hint(rules.Count(more, "more fault follows.", "more faults follow.")))
	}
	return list
}

func (e *editor) editRow(t table.Table, i int) kit.Dialog {
	from, to, text := strconv.Itoa(t.Rows[i].From), strconv.Itoa(t.Rows[i].To), t.Rows[i].Text
	replace := func(rows ...table.Row) {
		t.Rows = slices.Concat(t.Rows[:i], rows, t.Rows[i+1:])
		e.rewrite(t)
		e.s.Close()
	}
	save := func() {
		low, badLow := strconv.Atoi(strings.TrimSpace(from))
		high, badHigh := strconv.Atoi(strings.TrimSpace(to))
		if badLow != nil || badHigh != nil || high < low {
			e.s.Refused(rules.Refusal("A row runs from one whole number up to another."))
			return
		}
		replace(table.Row{From: low, To: high, Text: table.Line(text)})
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: "Row " + strconv.Itoa(i+1), Body: kit.Form(
			save,
			kit.Div(
				"inline",
				kit.Field{Label: "From", Value: kit.Bind(&from), Numeric: true}.Node(),
				kit.Field{Label: "To", Value: kit.Bind(&to), Numeric: true}.Node(),
			),
			kit.Field{Label: "Row text", Value: kit.Bind(&text)}.Node(),
			kit.Buttons(kit.Danger("Delete row", func() { replace() }), kit.Submit("Save row")),
		)}
	}
}
