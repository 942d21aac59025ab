package tables

import (
	"strconv"

	"yesand/app/exchange/tablefile"
	"yesand/app/ui/kit"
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
		add := kit.Button("Add a row for "+rules.Span(f.From, f.To), func() { e.addRow(read, f) })
		buttons.Add(kit.If(f.Kind == table.Gap, add))
		buttons.Add(kit.If(f.Kind == table.Overlap, kit.Button("Keep both", func() { e.mend(read, both) })))
		list.Add(kit.Problem(f.Error()), buttons)
	}
	if more := len(read.faults) - faultsAtOnce; more > 0 {
		list.Add(kit.Hint(rules.Count(more, "more fault follows.", "more faults follow.")))
	}
	return list
}

// bareDice offers to have the dice that the rows name rolled with them.
func (e *editor) bareDice(read *readTable) *kit.Node {
	named := read.bareDice
	brace := kit.Button("Roll those too", func() { e.mend(read, tablefile.BraceDice(read.Table)) })
	return kit.If(named != "", kit.Stack(kit.Hint("Dice in a row, such as "+named+", stay as written."), brace))
}
