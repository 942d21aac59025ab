package table_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"yesand/rules/dice"
	"yesand/rules/table"
)

func one(name, text string) table.Table { return table.List(name, []string{text}) }

func TestARollAnswersItsCalls(t *testing.T) {
	loot := table.Table{
		Name: "Loot",
		Dice: "2d6",
		Rows: []table.Row{{2, 6, "{2d6} coins in { weather }, {sic} {}"}, {7, 12, "Dust"}},
	}
	library := table.Library{table.List("Weather", []string{"fog", "hail"})}
	script := dice.Scripted(1, 5, 6, 6, 2)
	draw, err := library.Roll(loot, script)
	const want = "{Loot {2d6 [1 5]} 12 coins in hail, {sic} {}}"
	if err != nil || script.Left() > 0 || fmt.Sprint(draw) != want {
		t.Errorf("got %v, %v, with %d dice left; want %s, with none", draw, err, script.Left(), want)
	}
}

func TestCallsPastTheLimitsAreRefusedBeforeAnyDieIsRolled(t *testing.T) {
	chain := func(n int) (l table.Library) {
		for i := range n {
			l = append(l, one(fmt.Sprint("T", i), fmt.Sprintf("{T%d}", i+1)))
		}
		return append(l, one(fmt.Sprint("T", n), "End"))
	}
	for want, library := range map[string]table.Library{
		"calls itself, so a roll might never end: A → A": {table.List("A", []string{"Safe", "{a}"})},
		"A → B → A":                 {one("A", "{B}"), one("B", "{A}")},
		"at most 10 deep":           chain(11),
		"at most 1,000 times":       {one("A", strings.Repeat("{B}", 40)), one("B", strings.Repeat("{d6}", 25))},
		"can have at most 1,000 di": {one("A", "{2000d6}")},
	} {
		if _, err := library.Roll(library[0], dice.Scripted()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	for _, library := range []table.Library{chain(10), {one("A", strings.Repeat("{d6}", 1000))}} {
		if _, err := library.Roll(library[0], dice.Seeded(1)); err != nil {
			t.Errorf("at the limit: got %v, want a roll", err)
		}
	}
}

func TestMendingEveryFaultLeavesOneRowForEachTotal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tab := table.Table{Name: "T", Dice: "d12"}
		for range rapid.IntRange(1, 6).Draw(t, "rows") {
			from := rapid.IntRange(1, 12).Draw(t, "from")
			tab.Rows = append(tab.Rows, table.Row{From: from, To: rapid.IntRange(from, 12).Draw(t, "to"), Text: "x"})
		}
		for faults, _ := tab.Faults(); len(faults) > 0; faults, _ = tab.Faults() {
			tab = tab.Mend(faults[0], rapid.SampledFrom(faults[0].Rows).Draw(t, "winner"))
		}
		var covered [13]int
		for _, row := range tab.Rows {
			for total := row.From; total <= row.To; total++ {
				covered[total]++
			}
		}
		if covered != [13]int{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1} {
			t.Fatalf("%v: got %v rows for the totals 1 to 12, want one each", tab.Rows, covered[1:])
		}
	})
}
