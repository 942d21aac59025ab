package tables

import (
	"strconv"
	"strings"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// rowsAtOnce is how many rows are drawn before the player asks for more.
const rowsAtOnce = 120

// rows draws a table's rows, a batch at a time.
type rows struct {
	extra int
	// spread is that of dice, kept because it can take a while to work out.
	dice   string
	spread dice.Spread
}

// node marks the row that covers hit, and lets rows be edited if edit is set.
func (r *rows) node(t table.Table, hit *int, edit func(row int)) *kit.Node {
	if r.dice != t.Dice {
		r.dice = t.Dice
		r.spread, _ = t.Spread() // Dice that cannot be read give no odds.
	}
	body := kit.El("tbody")
	for i, row := range t.Rows[:min(len(t.Rows), rowsAtOnce+r.extra)] {
		span := kit.Text(rules.Span(row.From, row.To))
		if edit != nil {
			span = kit.Tap(func() { edit(i) }, span, kit.Span("unseen", ", edit row "+strconv.Itoa(i+1))).
				Class("button")
		}
		body.Add(kit.El(
			"tr",
			kit.El("th", span).
				Attr("scope", "row"),
			kit.Tag("td", odds(r.spread.Chance(row.From, row.To))),
			kit.Tag("td", row.Text).Attr("dir", "auto"),
		).Attr("data-from", strconv.Itoa(row.From)).Attr("data-to", strconv.Itoa(row.To)).ClassIf(hit != nil && row.From <= *hit && *hit <= row.To, "hit"))
	}
	head := kit.El(
		"tr",
		kit.Each(
			[]string{t.Dice, "Odds", "Result"},
			func(name string) *kit.Node { return kit.Tag("th", name).Attr("scope", "col") },
		)...)
	hidden := len(t.Rows) - rowsAtOnce - r.extra
	return kit.Div(
		"card stack rows",
		kit.El("table", kit.El("thead", head), body),
		kit.If(
			hidden > 0,
			kit.Button("Show more of the "+rules.Thousands(len(t.Rows))+" rows", func() { r.extra += 4 * rowsAtOnce }),
		),
	)
}

func odds(chance float64) string {
	if chance > 0 && chance < 0.0005 {
		return "<0.1%"
	}
	return strings.TrimSuffix(strconv.FormatFloat(100*chance, 'f', 1, 64), ".0") + "%"
}
