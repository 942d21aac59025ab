package tablefile_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"yesand/app/exchange/tablefile"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// checkWritten reads a table back from each form that it can be written in.
func checkWritten(want table.Table) error {
	for name, data := range map[string][]byte{"t.md": tablefile.Markdown(want), "t.csv": tablefile.CSV(want)} {
		if got, err := readFile(name, data); err != nil || !got.Table.Same(want) {
			return fmt.Errorf("%s\n got %+v, %w\nwant %+v", data, got.Table, err, want)
		}
	}
	text := tablefile.Editable(want)
	got, err := readFile("", []byte(text))
	got.Table.Name, got.Table.Overlaps = want.Name, want.Overlaps
	if err != nil || !got.Table.Same(want) {
		return fmt.Errorf("%s\n got %+v, %w\nwant %+v", text, got.Table, err, want)
	}
	return nil
}

func TestExportThenImportGivesTheSameTable(t *testing.T) {
	awkward := rapid.OneOf(
		rapid.StringN(1, 12, -1),
		rapid.StringOfN(rapid.RuneFrom([]rune("12d6-+=@'\",;|\\#*^ <br>[]`_&{}")), 1, 8, -1),
		rapid.SampledFrom([]string{"Result", "Total", "1-3", "d6 Weather", "=SUM(A1)", "sep=;", `{"a`, "To", "2", "—"}),
		rapid.SampledFrom([]string{"**a** [[b]]", "`dice: 1d4`", "&amp;", "<table></table>", "// a", "[a](b)", "```"}),
	)
	line := rapid.Map(awkward, table.Line).Filter(func(s string) bool { return s != "" })
	notations := []string{"d1", "d4", "2d6", "d66", "d66 flat", "4dF", "d10-1", "d8+d12", "d100", "d44"}
	notations = append(notations, dice.DigitDice(3, 6), dice.DigitDice(2, 4))
	rapid.Check(t, func(t *rapid.T) {
		want := table.Table{
			Name:     line.Draw(t, "name"),
			Dice:     rapid.SampledFrom(notations).Draw(t, "dice"),
			Overlaps: rapid.Bool().Draw(t, "overlaps"),
		}
		spread, _ := want.Spread()
		for totals := spread.Totals(); len(totals) > 0; {
			n := rapid.IntRange(1, len(totals)).Draw(t, "width")
			want.Rows = append(want.Rows, table.Row{From: totals[0], To: totals[n-1], Text: line.Draw(t, "text")})
			if want.Overlaps && len(want.Rows) < 5 {
				n = rapid.IntRange(0, n).Draw(t, "next")
			}
			totals = totals[n:]
		}
		if want.Validate() != nil {
			t.Skip("the name has braces")
		}
		if err := checkWritten(want); err != nil {
			t.Fatal(err)
		}
	})
}

func TestExportsKeepTheCredit(t *testing.T) {
	saved := table.List("Birds", []string{"Owl", "Jay"})
	saved.Credit = "Fen *Lore*, by A. Reed"
	for name, data := range map[string][]byte{"t.md": tablefile.Markdown(saved), "t.csv": tablefile.CSV(saved)} {
		text, _, _ := tablefile.Text(data)
		doc, err := tablefile.ReadAll(text, tablefile.Hints{FileName: name}, func() {})
		if err != nil || doc.Credit != saved.Credit || doc.Notes != nil {
			t.Errorf("%s: got %q, notes %q, %v; want %q", name, doc.Credit, doc.Notes, err, saved.Credit)
		}
	}
}

func TestCellsNeverBecomeFormulas(t *testing.T) {
	data := tablefile.CSV(table.List("=cmd()", []string{"+1 sword", "-2", "@home", "=1+1"}))
	records, _ := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	const want = "[['=cmd()  ] [From (d4) To Result] [1 1 '+1 sword] [2 2 '-2] [3 3 '@home] [4 4 '=1+1]]"
	if got := fmt.Sprint(records); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}
