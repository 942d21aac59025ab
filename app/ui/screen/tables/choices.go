package tables

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// choices asks which reading is meant, where the text has several.
func (e *editor) choices() app.UI {
	r := &e.reading
	if len(r.Choices) < 2 {
		return kit.Nothing()
	}
	picked := r.of.hints.Choice
	if picked >= len(r.Choices) {
		picked = 0
	}
	var options []app.UI
	for i, name := range r.Choices {
		pick := func() { e.details.Change(func(d *details) { d.Hints.Choice = i }) }
		options = append(options, kit.Option(name, r.samples[i], pick).Pressed(i == picked))
	}
	label := text.T("It can be read in more than one way")
	return kit.Captioned(label, kit.Group("list", label, options...))
}

// samples describes each reading by its size and a roll.
func samples(readings []table.Library) (all []string) {
	for _, tables := range readings {
		all = append(all, sample(tables, readings))
	}
	return all
}

// sample rolls the tables in which a reading differs from the others. The dice are seeded, so that
// the sample holds still while the player types.
func sample(tables table.Library, readings []table.Library) string {
	const mostTables, longest = 3, 60
	common := func(t table.Table) bool {
		lacks := func(other table.Library) bool { return !slices.ContainsFunc(other, t.Same) }
		return !slices.ContainsFunc(readings, lacks)
	}
	own := slices.DeleteFunc(slices.Clone(tables), common)
	if len(own) == 0 {
		own = tables
	}
	if len(own) == 0 {
		return ""
	}
	if last := own[len(own)-1]; len(own) > 1 && len(last.Rows) == 1 { // It joins the others.
		own = table.Library{last}
	}
	source := dice.Seeded(1)
	var rolls []string
	for _, t := range own[:min(len(own), mostTables)] {
		drawn, err := tables.Roll(t, source)
		if err != nil { // A table that needs mending may have no row for the roll.
			drawn.Text = t.Rows[0].Text
		}
		rolls = append(rolls, text.Quoted(rules.Shorten(drawn.Text, longest)))
	}
	extent := tableCount(len(tables))
	if len(tables) == 1 {
		extent = size(tables[0].Dice, len(tables[0].Rows))
	}
	return text.Dotted(extent, text.T("Sample roll: %s", text.And(rolls)))
}
