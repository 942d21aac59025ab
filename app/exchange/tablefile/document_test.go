package tablefile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"yesand/app/exchange/tablefile"
	"yesand/rules/table"
)

func read(name, text string, choice int) (tablefile.Document, error) {
	return tablefile.ReadAll(text, tablefile.Hints{FileName: name, Choice: choice}, func() {})
}

const chapter = `# The Fen

Fen Lore is licensed under CC BY 4.0.

## Day

- Travel takes a watch.
- Rest takes two.

### Sights

| d2 | Sight |
|---|---|
| 1 | Reeds |
| 2 | ` + "`dice: [[Fen#^night]]`" + ` |

| Level | Bonus |
|---|---|
| 1 | +2 |
| 2 | +3 |

## Night

### Sights

| d2 | Sight |
|---|---|
| 1-2 | Lights |
^night

### Sounds (d2)

1. Frogs
2. Oars
`

const datasworn = `{"title":"Fen Lore","authors":[{"name":"A. Reed"}],"license":"CC BY 4.0","oracles":{
"a":{"name":"Folk","oracle_type":"table_shared_rolls","contents":{
 "a":{"name":"Name","dice":"1d2","rows":[{"roll":{"min":1,"max":2},"text":"Osk"},{"roll":null,"text":"Ulf"}]},
 "b":{"name":"Job","dice":"1d2","rows":[{"min":1,"max":2,"text":"[Reeve](id:x/y)","text2":"__Old__"}]}}},
"b":{"name":"Boats","contents":{"a":{"name":"Name","dice":"1d2","rows":[{"min":1,"max":2,"text":"Teal"}]}}}}}`

const pack = `{"_id":"b","name":"Old","results":[{"text":"Dust"}]}
{"_id":"a","name":"Hoard","results":[{"type":2,"collection":"x.y","resultId":"b","text":"Stones","range":[1,1]},
{"type":"text","description":"@UUID[RollTable.a]{Hoard} twice, or @UUID[RollTable.z]{Maps}","range":[2,2]}]}
{"_id":"b","name":"Gems","results":[{"text":"Jet","weight":3},{"text":"Opal","weight":1}]}`

// Each has a file's name, its text, the label of a choice, its tables, and part of a note.
var documents = []struct{ name, text, choice, want, note string }{
	{
		text: `{"name":"Loot","results":[{"text":"[[/r 1d6x6]] gems, [[2d4r1[gold] + 1]] rings"},` +
			`{"text":"[[/r {1d8,1d6}kh]] wolves"},{"text":"[[/r 1d6xo]] eels"}]}`,
		want: "Loot d3: 1-1 {1d6!=6} gems, {2d4ro=1 + 1} rings; 2-2 {{1d8,1d6}kh} wolves; 3-3 1d6xo eels",
		note: "“1d6xo” cannot be made here",
	},
	{
		text: "1 {2d6 x 1,000} coins\n2 {d4 x 1,000} gems\n",
		want: "d2: 1-1 {2d6 x 1,000} coins; 2-2 {d4 x 1,000} gems",
	},
	{text: "{2d6 x 1,000} coins\n{d4 x 1,000} gems\n", want: "d2: 1-1 {2d6 x 1,000} coins; 2-2 {d4 x 1,000} gems"},
	{text: "1 {{d8,d6}kh1} rats\n2 {{4d6}kh1} eels\n", want: "d2: 1-1 {{d8,d6}kh1} rats; 2-2 {{4d6}kh1} eels"},
	{text: "- `dice: 1d6r3` eels\n- `dice: 2d6kh1` rats\n", want: "d2: 1-1 1d6r3 eels; 2-2 {2d6kh1} rats"},
	{text: "１～３　雨\n４．３人の盗賊\n", want: "d4: 1-3 雨; 4-4 ３人の盗賊"},
	{text: "1 – 3 • Fog\n4 • Sun\n", want: "d4: 1-3 Fog; 4-4 Sun"},
	{
		text: "boats\nPunt,3\n{rafts},1\n\nrafts\nLog\nReed\n\noars\nAsh,1\nElm,2\nOak,1\n",
		want: "boats d4: 1-3 Punt; 4-4 {rafts} / rafts d2: 1-1 Log; 2-2 Reed / oars d4: 1-1 Ash; 2-3 Elm; 4-4 Oak",
	},
	{
		text: "Land,Roll,Met\nFen,1,Eel\nFen,2,Hern\nTor,1-3,Goat\nTor,4,Kite\n",
		want: "Fen d2: 1-1 Eel; 2-2 Hern / Tor d4: 1-3 Goat; 4-4 Kite",
	},
	{
		text: "Kind,Roll,Met\nLow,1,Eel\nLow,2,Hern\nHigh,3,Goat\nHigh,4,Kite\n",
		want: "d4: 1-1 Low · Eel; 2-2 Low · Hern; 3-3 High · Goat; 4-4 High · Kite",
	},
	{
		text: "Land,Weight,Met\nFen,1,Eel\nFen,1,Hern\nTor,1,Goat\nTor,1,Kite\n",
		want: "d4: 1-1 Fen · Eel; 2-2 Fen · Hern; 3-3 Tor · Goat; 4-4 Tor · Kite",
		note: "into groups",
	},
	{
		text:   "Land,Weight,Met\nFen,1,Eel\nFen,1,Hern\nTor,1,Goat\nTor,3,Kite\n",
		choice: "Each group is a table",
		want:   "Fen d2: 1-1 Eel; 2-2 Hern / Tor d4: 1-1 Goat; 2-4 Kite",
	},
	{
		text: "Chance,Met\n.25,Eel\n.75,Hern\n1,Pike\n",
		want: "d100: 1-25 Eel; 26-75 Hern; 76-100 Pike",
	},
	{
		text: "|Grit|Coin|Trade|\n|-|-|-|\n|1|1|Cook|\n||2|Maid|\n|2|1|Monk|\n|2|2|Spy|\n",
		want: "d22: 11-11 Cook; 12-12 Maid; 21-21 Monk; 22-22 Spy",
		note: "two dice",
	},
	{
		text: "# Sky\n|d4|Over|\n|-|-|\n|1-2|Fog|\n# Sky, continued\n||Over|\n|-|-|\n|3-4|Sun|\n",
		want: "Sky d4: 1-2 Fog; 3-4 Sun",
		note: "take up the count",
	},
	{text: "|`dice: 1d2+1d3`|Sky|\n|-|-|\n|2-3|Fog|\n|4-5|Sun|\n", want: "d2+d3: 2-3 Fog; 4-5 Sun"},
	{text: "|d6+Luck|Sky|\n|-|-|\n|<=1|Fog|\n|>=2|Sun|\n", want: "d6: 1-1 Fog; 2-6 Sun"},
	{text: "|d2|Sky|\n|-|-|\n|1-2|Fog|\n# Later\nWords.\n", want: "d2: 1-2 Fog"},
	{text: "- `dice: 2d4|avg` (`2d4`) eels\n- `dice: 1d6` (`raw`)\n", want: "d2: 1-1 {2d4} eels; 2-2 {1d6} (raw)"},
	{
		text: "## Ale\n* **Size**: 1\n\n```json\n" + `{"name":"Ale","results":[{"text":"Flat"}]}` + "\n```\n",
		want: "Ale d1: 1-1 Flat",
		note: "Size: 1",
	},
	{
		text: "about\n  {import:footer}\nmood\n  glum ^[luck < 2]\n  merry\n",
		want: "mood d2: 1-1 glum; 2-2 merry",
		note: "worked out in code",
	},
	{
		text: "# Hex\n**Range:** Near\n**Lasts:** A day\n\nRoll for its mark.\n\n1. Horns\n2. A tail\n",
		want: "Hex d2: 1-1 Horns; 2-2 A tail",
		note: "name no dice",
	},
	{
		text: "# Folk\n**Elf:** tall\n**Imp:** small\n",
		want: "Folk d2: 1-1 Elf: tall; 2-2 Imp: small",
		note: "Check that each is meant",
	},
	{
		text: "# Feast\nRoll 1d4 and add your fame.\n\n1. Crusts\n2. Soup\n3. Eel\n4. Pie\n5. Swan\n",
		want: "Feast d5: 1-1 Crusts; 2-2 Soup; 3-3 Eel; 4-4 Pie; 5-5 Swan",
		note: "run past d4",
	},
	{text: "Traps\n3d6 fire damage.\nd4 Trap\n1-3 Pit\n4 Dart\n", want: "Traps d4: 1-3 Pit; 4-4 Dart"},
	{
		text: "# Sky\nRoll 2d2 each dawn.\n\n|d2|Wind|Rain|\n|-|-|-|\n|1|Calm|Dry|\n|2|Gale|Wet|\n",
		want: "Wind d2: 1-1 Calm; 2-2 Gale / Rain d2: 1-1 Dry; 2-2 Wet",
	},
	{text: "# A\n- x\n# B\n- y\n", want: "A d1: 1-1 x / B d1: 1-1 y"},
	{text: "Sky:\nFog\nSun\n\nSea:\nCalm\nWild\n", want: "Sky d2: 1-1 Fog; 2-2 Sun / Sea d2: 1-1 Calm; 2-2 Wild"},
	{text: "Sky\n1 Fog\n2 Sun\nSky\n1 Hail\n2 Dew\n", want: "Sky d2: 1-1 Fog; 2-2 Sun / Sky (2) d2: 1-1 Hail; 2-2 Dew"},
	{text: "Inns\nThe Hog\nThe Eel\n", want: "d3: 1-1 Inns; 2-2 The Hog; 3-3 The Eel"},
	{
		text:   "Inns\nHog\nEel\nOx\nJay\n",
		choice: "First line is the name",
		want:   "Inns d4: 1-1 Hog; 2-2 Eel; 3-3 Ox; 4-4 Jay",
	},
	{
		text:   "Sky\nFog\nSun\n\nSea\nCalm\nWild\n",
		choice: "Each group is a table",
		want:   "Sky d2: 1-1 Fog; 2-2 Sun / Sea d2: 1-1 Calm; 2-2 Wild",
	},
	{name: "t.csv", text: "First, Last\nAnn, Lee\nBo,\n", want: "First d2: 1-1 Ann; 2-2 Bo / Last d1: 1-1 Lee"},
	{
		text:   "|d2|First|Last|\n|-|-|-|\n|1-2|Ann|Lee|\n",
		choice: "Roll each column and join them",
		want:   "First d2: 1-2 Ann / Last d2: 1-2 Lee / All columns d1: 1-1 {First} {Last}",
	},
	{
		text: "|Beast|Day|Night|\n|-|-|-|\n|Hare|1-3|—|\n|Fox|4|1-2|\n|Owl|—|3-4|\n",
		want: "Day d4: 1-3 Hare; 4-4 Fox / Night d4: 1-2 Fox; 3-4 Owl",
	},
	{
		text: "# Wares\n|d4|1-3|4|\n|-|-|-|\n|1-4|Salt|Silk|\n",
		want: "Wares 1-3 d4: 1-4 Salt / Wares 4 d4: 1-4 Silk / Wares d4: 1-3 {Wares 1-3}; 4-4 {Wares 4}",
		note: "two steps",
	},
	{
		text: chapter,
		want: "Day: Sights d2: 1-1 Reeds; 2-2 {Night: Sights} / Night: Sights d2: 1-2 Lights / " +
			"Sounds d2: 1-1 Frogs; 2-2 Oars",
		note: "name no dice: “Day” and “Sights”",
	},
	{
		text: datasworn,
		want: "Folk: Name d2: 1-2 Osk / Job d2: 1-2 Reeve · Old / Boats: Name d2: 1-2 Teal",
		note: "“Ulf”",
	},
	{text: pack, want: "Hoard d2: 1-1 {Gems}; 2-2 Hoard twice, or {Maps} / Gems d4: 1-3 Jet; 4-4 Opal", note: "“Old”"},
	{
		text: "catch\n  {1-6} {wet|dry} [fish] [x = y]\nfish\n  eel^2\n  pike\n",
		want: "catch d1: 1-1 {d6} {catch choice} {fish} [x = y] / catch choice d2: 1-1 wet; 2-2 dry / " +
			"fish d3: 1-2 eel; 3-3 pike",
		note: "[x = y]",
	},
	{text: "# A\n1-2 Up\n4-3 Down\n# B\n1-2 Out\n", want: "B d2: 1-2 Out", note: "“A” is left out"},
}

func TestEveryTableOfADocument(t *testing.T) {
	for _, c := range documents {
		doc, err := read(c.name, c.text, 0)
		if c.choice != "" {
			doc, err = read(c.name, c.text, slices.Index(doc.Choices, c.choice))
		}
		var tables []string
		notes := doc.Notes
		for _, r := range doc.Tables {
			tables, notes = append(tables, describe(r, nil)), append(notes, r.Notes...)
		}
		got := strings.Join(tables, " / ")
		if err != nil || got != c.want || !strings.Contains(strings.Join(notes, " "), c.note) {
			t.Errorf("%.60q\n got %s %q, %v\nwant %s (%s)", c.text, got, notes, err, c.want, c.note)
		}
	}
}

func TestADocumentKeepsItsNameAndCredit(t *testing.T) {
	for text, want := range map[string]string{
		chapter:   "The Fen / Fen Lore is licensed under CC BY 4.0.",
		datasworn: "Fen Lore / Fen Lore · A. Reed · CC BY 4.0",
	} {
		doc, err := read("", text, 0)
		if got := doc.Name + " / " + doc.Credit; got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

// long gives a text of each form, with a number of rows.
func long(rows int) map[string]string {
	each := func(format string) string {
		var text strings.Builder
		for n := 1; n <= rows; n++ {
			fmt.Fprintf(&text, format, n)
		}
		return text.String()
	}
	return map[string]string{
		"plain":     each("Row %d\n"),
		"numbered":  each("%d. Row\n"),
		"bullets":   "# Name\n" + each("- Row %d\n"),
		"pipes":     "|Roll|Result|\n|-|-|\n" + each("|%d|A *row*|\n"),
		"CSV":       "Roll,Result\n" + each("%d,Row\n"),
		"Perchance": "name\n" + each("  row %d\n"),
		"JSON":      `{"entries":[` + strings.TrimSuffix(each(`"Row %d",`), ",") + "]}",
	}
}

func TestTheLongestTableIsReadInSteps(t *testing.T) {
	for form, text := range long(table.MaxRows) {
		steps := 0
		doc, err := tablefile.ReadAll(text, tablefile.Hints{}, func() { steps++ })
		if err != nil || len(doc.Tables[0].Table.Rows) != table.MaxRows || steps < 100 {
			t.Errorf("%s: got %v after %d steps; want every row, in 100 or more", form, err, steps)
		}
	}
}

func TestTooManyRowsAreRefusedWithLittleWork(t *testing.T) {
	for rows, most := range map[int]int{table.MaxRows + 1: 1000, 200_000: 60} {
		for form, text := range long(rows) {
			steps := 0
			_, err := tablefile.ReadAll(text, tablefile.Hints{}, func() { steps++ })
			if !errors.Is(err, table.ErrTooManyRows) || steps > most {
				t.Errorf("%s, %d rows: got %v after %d steps; want a refusal within %d", form, rows, err, steps, most)
			}
		}
	}
}

func FuzzReadAll(f *testing.F) {
	for _, form := range forms {
		if len(form[0]) < 1000 {
			f.Add([]byte(form[0]), false, 0)
		}
	}
	for _, c := range documents {
		f.Add([]byte(c.text), c.name != "", 1)
	}
	for _, c := range abroad {
		f.Add([]byte(c.text), c.name != "", 0)
	}
	f.Fuzz(func(t *testing.T, data []byte, spreadsheet bool, choice int) {
		text, _, _ := tablefile.Text(data)
		doc, _ := read(map[bool]string{true: "t.csv", false: "t.txt"}[spreadsheet], text, choice)
		var before table.Library
		for _, r := range doc.Tables {
			if _, taken := before.Find(r.Table.Name); taken {
				t.Fatalf("got two tables named %q, want a name for each", r.Table.Name)
			}
			before = append(before, r.Table)
			if r.Table.Name = "Name"; r.Table.Validate() != nil {
				continue
			}
			if err := checkWritten(r.Table); err != nil {
				t.Fatal(err)
			}
		}
	})
}
