package tablefile_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"yesand/app/exchange/tablefile"
	"yesand/app/text"
	"yesand/rules/dice"
)

// readFile reads a file of one table, with the document's notes among its own.
func readFile(name string, data []byte) (tablefile.Reading, error) {
	text, _, err := tablefile.Text(data)
	if err != nil {
		return tablefile.Reading{}, err
	}
	doc, err := tablefile.ReadAll(text, tablefile.Hints{FileName: name}, func() {})
	if err != nil {
		return tablefile.Reading{}, err
	}
	if len(doc.Tables) != 1 {
		return tablefile.Reading{}, fmt.Errorf("there are %d tables", len(doc.Tables))
	}
	only := doc.Tables[0]
	only.Notes = append(only.Notes, doc.Notes...)
	return only, nil
}

// describe gives "name dice: from-to text; …", or the first fault after a !.
func describe(r tablefile.Reading, err error) string {
	if err == nil {
		err = r.Table.CheckRows()
	}
	if err != nil {
		return "! " + text.Error(err)
	}
	var rows []string
	for _, row := range r.Table.Rows {
		rows = append(rows, fmt.Sprintf("%d-%d %s", row.From, row.To, row.Text))
	}
	return strings.TrimSpace(r.Table.Name+" "+dice.Name(r.Table.Dice)) + ": " + strings.Join(rows, "; ")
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
		"### Welcome\n\n| **2d4** | Mood |\n|---|---|\n| 2-4 | Cold \\| curt |\n| **5–8** | Warm<br>and loud |\n\n^welcome\n\nAdd 1 at night.\n",
		"Welcome 2d4: 2-4 Cold | curt; 5-8 Warm and loud",
		"“Add 1 at night.”",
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

	{"No\nPerhaps\nYes\n", "d3: 1-1 No; 2-2 Perhaps; 3-3 Yes"},
	{"No, and\nNo\nYes, but\n", "d3: 1-1 No, and; 2-2 No; 3-3 Yes, but"},
	{"A dart does 1d2 harm\nMud\nWasps\n", "d3: 1-1 A dart does 1d2 harm; 2-2 Mud; 3-3 Wasps"},
	{"1d2 rats\nMud\nWasps\n", "d3: 1-1 1d2 rats; 2-2 Mud; 3-3 Wasps"},
	{"1d4 rats\nMud\n2 owls\nFog\n3 elves\n", "d5: 1-1 1d4 rats; 2-2 Mud; 3-3 2 owls; 4-4 Fog; 5-5 3 elves"},
	{"10-foot pole\nSack\n50-foot rope\n", "d3: 1-1 10-foot pole; 2-2 Sack; 3-3 50-foot rope"},
	{"Ash, Elm, Oak\n", "d3: 1-1 Ash; 2-2 Elm; 3-3 Oak", "commas"},
	{"1 - 20 nails\n2 - Tar\n3 - 12 pegs\n", "d3: 1-1 20 nails; 2-2 Tar; 3-3 12 pegs"},
	{"1-Ash\n2-Elm\n", "d2: 1-1 Ash; 2-2 Elm"},
	{"100 Finds\n1. Comb\n2. Key\n\nThe end\n", "100 Finds d2: 1-1 Comb; 2-2 Key", "“The end”"},
	{"d2\n1 A\nb\nc\nd\n2 E\nf\ng\n", "d2: 1-1 A b c d; 2-2 E f g", "joined"},
	{"1 Ash 3 Oak\n2 Elm 4 Yew\n", "d4: 1-1 Ash; 2-2 Elm; 3-3 Oak; 4-4 Yew", "side by side"},
	{"1 Ash 2 Elm\n3 Oak 4 Yew\n", "d4: 1-1 Ash; 2-2 Elm; 3-3 Oak; 4-4 Yew", "side by side"},
	{"1. Gain 3 gold\n2. Gain 4 gold\n", "d2: 1-1 Gain 3 gold; 2-2 Gain 4 gold"},
	{"d66\n11,12 Fog\n13-66 Sun\n", "d66: 11-12 Fog; 13-66 Sun"},
	{"1, 3: Odd\n2, 4: Even\n", "d4: 1-1 Odd; 2-2 Even; 3-3 Odd; 4-4 Even"},
	{"11-24 Near\n31-44 Far\n", "d44: 11-24 Near; 31-44 Far", "d44"},
	{"d888 Marks\n111-488 Ring\n511-888 Cross\n", "Marks d888: 111-488 Ring; 511-888 Cross"},
	{"1-1 A\n1-2 B\n2-1 C\n2-2 D\n", "d22: 11-11 A; 12-12 B; 21-21 C; 22-22 D"},
	{"2d4\n3 or less: Flee\n4-6: Wait\n7+: Charge\n", "2d4: 2-3 Flee; 4-6 Wait; 7-8 Charge"},
	{"6- Fail\n7-9 Cost\n10+ Win\n", "2d6: 2-6 Fail; 7-9 Cost; 10-12 Win", "2d6"},
	{"1-2\tAsh\n3\tElm\n4 Oak\n", "d4: 1-2 Ash; 3-3 Elm; 4-4 Oak"},
	{"1;So\n2;No, alas\n3;Wait\n", "d3: 1-1 So; 2-2 No, alas; 3-3 Wait"},
	{"From,To,Result\n1,2,3 nails\n3,4,5 pegs\n", "d4: 1-2 3 nails; 3-4 5 pegs"},
	{"Roll,Result\n1E+00,Net\n2E+00,Oar\n", "d2: 1-1 Net; 2-2 Oar"},
	{"from,to,description,result,tags\n1,2,Torn,Net,a\n", "d2: 1-2 Net · Torn", "“tags”"},
	{"Owl\nFox\ntable_type: meaning-table\n", "d2: 1-1 Owl; 2-2 Fox", "table_type"},
	{"---\ntags: [a]\n---\n# Birds\n- Owl\n  - barn\n- Jay\n", "Birds d2: 1-1 Owl barn; 2-2 Jay", "joined"},
	{"| d2 | |\n|-|-|\n| 1 | Owl |\n| 2 || Jay |\n", "d2: 1-1 Owl; 2-2 Jay"},
	{"| | |\n|-|-|\n| **d2** | **Bird** |\n| **1** | Owl |\n| **2** | Jay |\n", "d2: 1-1 Owl; 2-2 Jay"},
	{"|Birds||||\n|-|-|-|-|\n|1|Owl|3|Tit|\n|2|Jay|4|Kite|\n", "d4: 1-1 Owl; 2-2 Jay; 3-3 Tit; 4-4 Kite"},
	{"| Hat | |\n|-|-|\n| 1-3 | 4 |\n| Cap | Helm |\n", "Hat d4: 1-3 Cap; 4-4 Helm"},
	{"|d2|CP|SP|\n|-|-|-|\n|1|30|–|\n|2|–|4|\n", "d2: 1-1 CP: 30; 2-2 SP: 4", "joined"},
	{
		"|d2|Find|\n|-|-|\n|1|_A_ [map](m.md) of [[Places/Fen|the fen]]|\n|2|`dice: 1d6` gems, 2d6*5 or 3d6*5 gp|\n",
		"d2: 1-1 A map of the fen; 2-2 {1d6} gems, 2d6*5 or 3d6*5 gp",
	},
	{"<table><tr><th>d2</th><th>Bird</th></tr>\n<tr><td>1-2</td><td><i>Owl</i></td></tr></table>", "d2: 1-2 Owl"},
	{`{"id":"x","name":"Moods","entries":["Glum","Spry"]}`, "Moods d2: 1-1 Glum; 2-2 Spry"},
	{`{"displayName":"Moods","entries":[{"range":[1,4],"result":"Glum"}]}`, "Moods d4: 1-4 Glum"},
	{
		`{"formula":"1d4","results":[{"range":[1,3],"text":"Rain"},{"range":[3,4],"text":"Wind"}]}`,
		"d4: 1-3 Rain; 3-4 Wind",
		"overlap",
	},
	{"output\n\t[fish]\nfish\n\teel^1/2\n\tpike // big\n", "fish d3: 1-1 eel; 2-3 pike", "“output”"},

	{"01-50 Up\n51-92 Down\n", "! Next to row 2, no row covers 93-100.", "d100"},
	{"oracles:\n  tide:\n    name: Tide\n", "! " + text.Error(tablefile.ErrYAML)},
	{"1-2 Up\n5-6 Down\n", "! Between rows 1 and 2, no row covers 3-4."},
	{"1 A\n2 B\n4 D\n", "! Between rows 2 and 3, no row covers 3."},
	{"1-3 Up\n3-6 Down\n", "! 3 is in two rows: row 1 and row 2."},
	{"d4\n1-4 Up\n5-6 Down\n", "d6: 1-4 Up; 5-6 Down", "run past d4"},
	{"1-3 Up\n6-4 Down\n", "! On line 2 the range runs backwards, from 6 to 4."},
	{"3,Owl\n1,Fox\n3,Elk\n", "! Between rows 1 and 2, no row covers 2.", "unclear"},
	{
		"Roll,Result\n03-Jan,Up\n06-Apr,Down\n",
		"! On line 2, “03-Jan” looks like a date. A spreadsheet has changed the range: format that column as text, and type it again.",
	},
	{"Result,Weight\nOwl,2\nElk,1\nFox,lots\n", "! On line 4, “lots” is not a weight."},
	{"Result,Weight\nOwl,high\nFox,low\n", "! On line 2, “high” is not a weight."},
	{"Result,Weight\nOwl,3.00E+00\nFox,1.00E+00\n", "d4: 1-3 Owl; 4-4 Fox"},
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
