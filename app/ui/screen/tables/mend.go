package tables

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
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
				buttons.Add(kit.Button("Edit row "+row, func() { e.editRow(t, i) }))
			}
		}
		list.Add(kit.Problem(f.Error()), buttons)
	}
	if more := len(e.faults) - faultsAtOnce; more > 0 {
		list.Add(kit.Hint(rules.Count(more, "more fault follows.", "more faults follow.")))
	}
	return list
}

// editRow opens the dialog that changes one row.
func (e *editor) editRow(t table.Table, i int) {
	s, row := e.s, t.Rows[i]
	editor := session.Editor{Title: "Row " + strconv.Itoa(i+1), Form: s.Drafts.Form(), Verb: "Save row"}
	field := func(name play.DraftName, saved string) play.Field[string] {
		return play.Declare(editor.Form, name.Of(rules.ID(strconv.Itoa(i))+"-"+t.ID), saved)
	}
	from, to := field("row-from", strconv.Itoa(row.From)), field("row-to", strconv.Itoa(row.To))
	text := field("row-text", row.Text)
	replace := func(rows ...table.Row) {
		t.Rows = slices.Concat(t.Rows[:i], rows, t.Rows[i+1:])
		e.rewrite(t)
		s.Finish(editor.Form)()
	}
	editor.Save = func() {
		low, badLow := strconv.Atoi(strings.TrimSpace(from.Get()))
		high, badHigh := strconv.Atoi(strings.TrimSpace(to.Get()))
		if badLow != nil || badHigh != nil || high < low {
			s.Refused(rules.Refusal("A row runs from one whole number up to another."))
			return
		}
		replace(table.Row{From: low, To: high, Text: table.Line(text.Get())})
	}
	remove := func() {
		before := e.source().text
		replace()
		s.SayUndoable("Row deleted.", func() { e.setText(before) })
	}
	s.Open(func() kit.Sheet {
		editor.Others = []*kit.Node{kit.Danger("Delete row", remove)}
		return s.Edit(editor,
			kit.Inline(
				kit.Field{Label: "From", Value: session.Bind(from), Numeric: true}.Node(),
				kit.Field{Label: "To", Value: session.Bind(to), Numeric: true}.Node(),
			),
			kit.Field{Label: "Row text", Value: session.Bind(text)}.Node(),
		)
	})
}
