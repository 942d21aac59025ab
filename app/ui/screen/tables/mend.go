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
func (e *editor) mending(read *readTable) *kit.Node {
	t, list := read.Table, kit.Stack()
	both := t
	both.Overlaps = true
	for _, f := range read.faults[:min(len(read.faults), faultsAtOnce)] {
		buttons := kit.Buttons()
		for _, i := range f.Rows {
			row := "row " + strconv.Itoa(i+1)
			button := kit.Button("Edit "+row, func() { e.editRow(read, i) })
			if f.Kind == table.Gap || f.Kind == table.Overlap {
				label := "Give " + rules.Span(f.From, f.To) + " to " + row + ", " + rules.Shorten(t.Rows[i].Text, 16)
				button = kit.Button(label, func() { e.mend(read, t.Mend(f, i)) })
			}
			buttons.Add(button)
		}
		buttons.Add(kit.If(f.Kind == table.Overlap, kit.Button("Keep both", func() { e.mend(read, both) })))
		list.Add(kit.Problem(f.Error()), buttons)
	}
	if more := len(read.faults) - faultsAtOnce; more > 0 {
		list.Add(kit.Hint(rules.Count(more, "more fault follows.", "more faults follow.")))
	}
	return list
}

// editRow opens the dialog that changes one row.
func (e *editor) editRow(read *readTable, i int) {
	s, t, row := e.s, read.Table, read.Table.Rows[i]
	editor := session.Editor{Title: "Row " + strconv.Itoa(i+1), Form: s.Drafts.Form(), Verb: "Save row"}
	field := func(name play.DraftName, saved string) play.Field[string] {
		return play.Declare(editor.Form, name.Of(rules.ID(strconv.Itoa(i))+"-"+e.original.ID), saved)
	}
	from, to := field("row-from", strconv.Itoa(row.From)), field("row-to", strconv.Itoa(row.To))
	text := field("row-text", row.Text)
	replace := func(rows ...table.Row) {
		mended := t
		mended.Rows = slices.Concat(t.Rows[:i], rows, t.Rows[i+1:])
		e.mend(read, mended)
		s.Finish(editor.Form)()
		s.AfterDraw(read.rows.button(i).FocusQuietly)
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
		replace()
		s.SayUndoable("Row deleted.", func() { e.mend(read, t) })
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
