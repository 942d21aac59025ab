package tablefile_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"yesand/app/exchange/tablefile"
	"yesand/rules/table"
)

func readFile(name string, data []byte) (tablefile.Reading, error) {
	text, _, err := tablefile.Text(data)
	if err != nil {
		return tablefile.Reading{}, err
	}
	return tablefile.Read(text, tablefile.Hints{FileName: name})
}

// describe gives "name dice: from-to text; …", or the first fault after a !.
func describe(r tablefile.Reading, err error) string {
	if err == nil {
		err = r.Table.CheckRows()
	}
	if err != nil {
		return "! " + err.Error()
	}
	var rows []string
	for _, row := range r.Table.Rows {
		rows = append(rows, fmt.Sprintf("%d-%d %s", row.From, row.To, row.Text))
	}
	return strings.TrimSpace(r.Table.Name+" "+r.Table.Dice) + ": " + strings.Join(rows, "; ")
}

// Each form is a text, its reading, and part of the note that it must bring.
var forms = [][3]string{
	{"Mist\nSleet\n\n2 herons on a post\n", "d3: 1-1 Mist; 2-2 Sleet; 3-3 2 herons on a post"},
	{"Bread, stale\nCheese, hard; green\n", "d2: 1-1 Bread, stale; 2-2 Cheese, hard; green"},
	{"10,000 bees\n2,500 coins\n", "d2: 1-1 10,000 bees; 2-2 2,500 coins"},
	{"2d6 wolves\n{Weather} again\n\"Halt!\"\n", `d3: 1-1 2d6 wolves; 2-2 {Weather} again; 3-3 "Halt!"`},
	{"7 sisters\n3 keys\n2 moons\n", "d3: 1-1 7 sisters; 2-2 3 keys; 3-3 2 moons", "kept as text"},
	{"Skies\n\nMist\nSleet\n", "Skies d2: 1-1 Mist; 2-2 Sleet", "title"},
	{"Moods (2d2)\nLow\nEven\nHigh\n", "Moods 2d2: 2-2 Low; 3-3 Even; 4-4 High"},
	{"# Metals\n* Tin ^3\n* Iron\n* Lead ^0\n", "Metals d4: 1-3 Tin; 4-4 Iron", "weight of 0"},
	{"d3 Cellar noises\n\n1. Drip\n2) 40 rats\n3 - Café\n", "Cellar noises d3: 1-1 Drip; 2-2 40 rats; 3-3 Café"},
	{"1. Ash\n1. Elm\n", "d2: 1-1 Ash; 2-2 Elm"},
	{
		"Finds\nd% Result\n01—30 A purse with\n12 coins in it\n31 – 99\nA boot\n00 A crown\n",
		"Finds d100: 1-30 A purse with 12 coins in it; 31-99 A boot; 100-100 A crown",
		"joined",
	},
	{"1 to 8 Calm\n9-0 Gale\n", "d10: 1-8 Calm; 9-10 Gale"},
	{"00-49 Heads\n50-99 Tails\n", "d100-1: 0-49 Heads; 50-99 Tails", "d100-1"},
	{"2-6 Cold\n7 Mild\n8-12 Hot\n", "2d6: 2-6 Cold; 7-7 Mild; 8-12 Hot", "2d6"},
	{"11-36 Near\n41-66 Far\n", "d66: 11-36 Near; 41-66 Far", "d66"},
	{"d20\n1-14 Nothing\n15+ Something\n", "d20: 1-14 Nothing; 15-20 Something"},
	{
		"### Welcome\n\n| **2d4** | Mood |\n|---|---|\n| 2-4 | Cold \\| curt |\n| **5–8** | Warm<br>and loud |\n\n^welcome\n",
		"Welcome 2d4: 2-4 Cold | curt; 5-8 Warm and loud",
		"below the table",
	},
	{"| Loot |\n|--|\n| Rope |\n| Salt |\n", "d2: 1-1 Rope; 2-2 Salt"},
	{"d4|Who|d4|Who\n1|Ann|3|Cy\n2|Bo|4|Di\n", "d4: 1-1 Ann; 2-2 Bo; 3-3 Cy; 4-4 Di"},
	{"Min,Max,Item\n1,2,\"Net, torn\"\n3,4,Oar, split\n", "d4: 1-2 Net, torn; 3-4 Oar, split"},
	{"1\t2\tNet\n3\t6\tOar\n", "d6: 1-2 Net; 3-6 Oar"},
	{
		"sep=;\nArmes;;\nText;Weight;Page\nDague;1,5;12\nÉcu;0,5;13\n;;\nTotal;2;\n",
		"Armes d4: 1-3 Dague; 4-4 Écu",
		"“Page”",
	},
	{"Owl,3\nFox,1\n", "d4: 1-3 Owl; 4-4 Fox", "weights"},
	{"Chance,Beast\n75%,Owl\n25%,Fox\n", "d100: 1-75 Owl; 76-100 Fox"},
	{"5|Hut\n15|Mill\n20|Fort\n", "d20: 1-5 Hut; 6-15 Mill; 16-20 Fort", "top of its range"},
	{
		`{"name":"Signs","formula":"2d2","results":[{"range":[4,4],"name":"Moths","description":"<p>[[/r 1d4]] of</p><p><b>them</b> &lt;3</p>"},
		{"range":[2,3],"text":"@UUID[Item.x]{Salt} &amp; iron"}]}`,
		"Signs 2d2: 2-3 Salt & iron; 4-4 Moths: {1d4} of them <3",
	},

	{"```csv\nFrom,To,Result\n1,2,Net\n```\n", "d2: 1-2 Net"},
	{"```json\n// saved\n" + `{"results":[{"range":["1",2.0],"text":"Net"}]}` + "\n```", "d2: 1-2 Net"},

	{"1-2 Up\n5-6 Down\n", "! Between rows 1 and 2, no row covers 3-4."},
	{"1 A\n2 B\n4 D\n", "! Between rows 2 and 3, no row covers 3."},
	{"1-3 Up\n3-6 Down\n", "! 3 is in two rows: row 1 and row 2."},
	{"d4\n1-4 Up\n5-6 Down\n", "! Row 2 can never come up: the dice do not roll 5-6."},
	{"1-3 Up\n6-4 Down\n", "! On line 2 the range runs backwards, from 6 to 4."},
	{"3,Owl\n1,Fox\n3,Elk\n", "! Between rows 1 and 2, no row covers 2.", "unclear"},
	{
		"Roll,Result\n03-Jan,Up\n06-Apr,Down\n",
		"! On line 2, “03-Jan” looks like a date. A spreadsheet has changed the range: format that column as text, and type it again.",
	},
	{"Result,Weight\nOwl,2\nElk,1\nFox,lots\n", "! On line 4, “lots” is not a weight."},
	{"Result,Weight\nOwl,high\nFox,low\n", "! On line 2, “high” is not a weight."},
	{"Result,Weight\nOwl,3.00E+00\nFox,1.00E+00\n", "d4: 1-3 Owl; 4-4 Fox"},
	{"# A\n- x\n# B\n- y\n", "! Another heading or table starts on line 3. Bring in one table at a time."},
	{`{"name":"Signs","results":[{"ra`, "! This JSON is cut short or damaged."},
	{"1-20000 Vast\n", "! The table’s dice, “d20000”, cannot be read. A die can have at most 10,000 sides."},
	{strings.Repeat("row\n", 10_001), "! A table can have at most 10,000 rows."},
	{"\n \n", "! There are no rows here yet."},
}

func TestEveryFormInEveryEncodingAndLineEnd(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF8BOM,
		charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, form := range forms {
		for _, e := range encodings {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				data, _ := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(form[0], "\n", lineEnd)))
				r, err := readFile("table.txt", data)
				notes := strings.Join(r.Notes, " ")
				got := describe(r, err)
				if got != form[1] || !strings.Contains(notes, form[2]) || form[2] == "" && notes != "" {
					t.Errorf("%.60q\n got %s (%s)\nwant %s (%s)", data, got, notes, form[1], form[2])
				}
			}
		}
	}
}

func TestColumnsReadAlikeHoweverASpreadsheetSavesThem(t *testing.T) {
	const want = "d6: 1-3 Net, torn; 4-5 Oar; 6-6 Écu"
	for _, sheet := range [][][]string{
		{{"Range_Start", "Range_End", "Result"}, {"1", "3", "Net, torn"}, {"4", "5", "Oar"}, {"6", "6", "Écu"}},
		{{"result", "weight"}, {"Net, torn", "3"}, {"Oar", "2.0"}, {"Écu", " 1 "}},
		{{"Result", "d6"}, {"Net, torn", "1-3"}, {"Oar", "'4-5"}, {"Écu", "6"}},
		{{"3", "Net, torn"}, {"5", "Oar"}, {"6", "Écu"}},
	} {
		blank := make([]string, len(sheet[0]))
		title := append([]string{"Flotsam"}, blank[1:]...)
		for _, separator := range ",;\t|" {
			for name, records := range map[string][][]string{
				"":         sheet,
				"Flotsam ": append([][]string{title, blank}, sheet...),
				" ":        {sheet[0], blank, sheet[1], {}, sheet[2], blank, sheet[len(sheet)-1]},
			} {
				if name == " " && len(sheet) == 3 {
					records = records[:6]
				}
				var text strings.Builder
				w := csv.NewWriter(&text)
				w.Comma = separator
				_ = w.WriteAll(records)
				got := describe(readFile("table.csv", []byte(text.String())))
				if want := strings.TrimLeft(name, " ") + want; got != want {
					t.Errorf("%q\n got %s\nwant %s", text.String(), got, want)
				}
			}
		}
	}
}

func TestExportThenImportGivesTheSameTable(t *testing.T) {
	awkward := rapid.OneOf(
		rapid.StringN(1, 12, -1),
		rapid.StringOfN(rapid.RuneFrom([]rune("12d6-+=@'\",;|\\#*^ <br>")), 1, 8, -1),
		rapid.SampledFrom([]string{"Result", "Total", "1-3", "d6 Weather", "=SUM(A1)", "sep=;", `{"a`, "To"}),
	)
	line := rapid.Map(awkward, table.Line).Filter(func(s string) bool { return s != "" })
	rapid.Check(t, func(t *rapid.T) {
		want := table.Table{
			Name: line.Draw(t, "name"),
			Dice: rapid.SampledFrom([]string{"d1", "d4", "2d6", "d66", "d66 flat", "4dF", "d10-1", "d8+d12", "d100"}).
				Draw(t, "dice"),
		}
		spread, _ := want.Spread()
		for totals := spread.Totals(); len(totals) > 0; {
			n := rapid.IntRange(1, len(totals)).Draw(t, "width")
			want.Rows, totals = append(
				want.Rows,
				table.Row{From: totals[0], To: totals[n-1], Text: line.Draw(t, "text")},
			), totals[n:]
		}
		if want.Validate() != nil {
			t.Skip("the name has braces")
		}
		for name, data := range map[string][]byte{"t.md": tablefile.Markdown(want), "t.csv": tablefile.CSV(want)} {
			if got, err := readFile(name, data); err != nil || !got.Table.Same(want) {
				t.Fatalf("%s\n got %+v, %v\nwant %+v", data, got.Table, err, want)
			}
		}
	})
}

func TestCellsNeverBecomeFormulas(t *testing.T) {
	data := tablefile.CSV(table.List("=cmd()", []string{"+1 sword", "-2", "@home", "=1+1"}))
	records, _ := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).ReadAll()
	const want = "[['=cmd()  ] [From (d4) To Result] [1 1 '+1 sword] [2 2 '-2] [3 3 '@home] [4 4 '=1+1]]"
	if got := fmt.Sprint(records); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		if len(form[0]) < 1000 {
			f.Add([]byte(form[0]), false)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, spreadsheet bool) {
		r, err := readFile(map[bool]string{true: "t.csv", false: "t.txt"}[spreadsheet], data)
		if r.Table.Name = "Name"; err != nil || r.Table.Validate() != nil {
			return
		}
		if again, err := readFile("t.md", tablefile.Markdown(r.Table)); err != nil || !again.Table.Same(r.Table) {
			t.Fatalf("written and read again\n got %+v, %v\nwant %+v", again.Table, err, r.Table)
		}
	})
}
