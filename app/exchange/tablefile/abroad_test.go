package tablefile_test

import (
	"slices"
	"strings"
	"testing"
)

const seasons = "| W4 | Lenz | Herbst |\n|-|-|-|\n|1|Tau|Laub|\n|2|Klee|Reif|\n|3|Wind|Pilz|\n|4|Saat|Most|\n"

const rollsOrText = "Numbers are rolls / Numbers are part of the text"

// Each has a file's name, its text, its tables, and the choices that it must bring and no others.
var abroad = []struct{ name, text, want, asks string }{
	{text: "W6 Laune\n1 bis 4: Müde\n5 oder 6: Wach\n", want: "Laune d6: 1-4 Müde; 5-6 Wach"},
	{text: "1.–3. Sumu\n4. Räntä\n", want: "d4: 1-3 Sumu; 4-4 Räntä"},
	{text: "Sää (1n4)\nSumu\nRäntä\nPouta\nHalla\n", want: "Sää d4: 1-1 Sumu; 2-2 Räntä; 3-3 Pouta; 4-4 Halla"},
	{text: "к4 Небо\n1-3 Туман\n4 Град\n", want: "Небо d4: 1-3 Туман; 4-4 Град"},
	{text: "1.- Lobo\n2.-Oso\n3.- 20 ratas\n", want: "d3: 1-1 Lobo; 2-2 Oso; 3-3 20 ratas"},
	{text: "1- Faca\n2- Corda\n3- 10 velas\n4- Sal\n", want: "d4: 1-1 Faca; 2-2 Corda; 3-3 10 velas; 4-4 Sal"},
	{text: "De 1 à 3\u00a0: Brume\n4 et 5\u00a0: Pluie\n6\u00a0: Gel\n", want: "d6: 1-3 Brume; 4-5 Pluie; 6-6 Gel"},
	{text: "⚀ → Ja\n⚁ → Nein\n", want: "d2: 1-1 Ja; 2-2 Nein"},
	{text: "1 +1 Mut\n2 -1 Mut\n3 -2 Mut\n", want: "d3: 1-1 +1 Mut; 2-2 -1 Mut; 3-3 -2 Mut"},
	{text: "|Ｄ４|天気|\n|-|-|\n|１〜３|雨|\n|４|雪|\n", want: "d4: 1-3 雨; 4-4 雪"},
	{
		text: "|2d6|Trato|\n|-|-|\n|Menos de 6|Frío|\n|6 a 9|Seco|\n|10 o más|Cálido|\n",
		want: "2d6: 2-5 Frío; 6-9 Seco; 10-12 Cálido",
	},
	{text: "|2W6|Ruf|\n|-|-|\n|bis 7|Übel|\n|ab 8|Gut|\n", want: "2d6: 2-7 Übel; 8-12 Gut"},
	{text: "|Resultado|Efecto|\n|-|-|\n|1-3|Nada|\n|4|Caída|\n", want: "d4: 1-3 Nada; 4-4 Caída"},
	{text: "|2W6|Fund|\n|-|-|\n|11-36|Moos|\n|41-66|Erz|\n", want: "d66: 11-36 Moos; 41-66 Erz"},
	{
		text: "|d4|d4|Nom|\n|-|-|-|\n|1-2|1-3|Anne|\n||4|Luc|\n|3-4|1-4|Zoé|\n",
		want: "d44: 11-13 Anne; 14-14 Luc; 21-23 Anne; 24-24 Luc; 31-34 Zoé; 41-44 Zoé",
	},
	{name: "a.csv", text: "Ergebnis;Bis;Von\nMoos;3;1\nErz;4;4\n", want: "d4: 1-3 Moos; 4-4 Erz"},
	{name: "a.csv", text: "Résultat;Poids;État\nSel;3;vu\nMiel;1;vu\n", want: "d4: 1-3 Sel; 4-4 Miel"},
	{
		text: "  W4  Ort       Preis\n----- -------- -----\n 1-3  Alter     2-5\n      Hof\n\n  4   Turm      9\n\nEnde.\n",
		want: "d4: 1-3 Alter Hof · 2-5; 4-4 Turm · 9",
	},
	{text: "+--+---+\n|d2|Cor|\n+==+===+\n|1|Azul|\n+--+---+\n|2|Rubi|\n", want: "d2: 1-1 Azul; 2-2 Rubi"},
	{text: "W2 & Tier \\\\\n1 & Igel \\\\ \\hline\n2 & Eule \\\\\n", want: "d2: 1-1 Igel; 2-2 Eule"},
	{text: `{"Sää":{"1-3":"Sumu","4":"Halla"}}`, want: "Sää d4: 1-3 Sumu; 4-4 Halla"},
	{text: `[{"wurf":"1-3","fund":"Moos"},{"wurf":4,"fund":"Erz"}]`, want: "d4: 1-3 Moos; 4-4 Erz"},
	{
		text: `{"name":"Kit","results":[{"type":"pack","documentCollection":"x.portable-gear","text":"Rope"}]}`,
		want: "Kit d1: 1-1 Rope",
	},
	{
		text: `{"a":{"_id":"x/a","name":"Sign","rows":[{"text":"Old [sort](id:x/b)","oracle_rolls":[{"oracle":"x/b"}]},` +
			`{"text":"Many","oracle_rolls":[{"oracle":"x/b","number_of_rolls":2}]}]},` +
			`"b":{"_id":"x/b","name":"Kind","rows":[{"text":"Ash"}]}}`,
		want: "Sign d2: 1-1 Old {Kind}; 2-2 Many · {2 different Kind} / Kind d1: 1-1 Ash",
	},
	{text: "1 ...... Épée\n2-4 .... Arc\n", want: "d4: 1-1 Épée; 2-4 Arc"},
	{text: "1= Sol\n2-4→Nada\n", want: "d4: 1-1 Sol; 2-4 Nada"},
	{text: "1 a\u0300 3 Sel\n4 Miel\n", want: "d4: 1-3 Sel; 4-4 Miel"},
	{name: "a.csv", text: "Jet;Objet\n1 a\u0300 3;Sel\n4;Miel\n", want: "d4: 1-3 Sel; 4-4 Miel"},
	{text: "|d6|Ort|\n|-|-|\n|1º|Hof|\n|2/3/4|See|\n|5-6+|Turm|\n", want: "d6: 1-1 Hof; 2-4 See; 5-6 Turm"},
	{
		text: "|d4|Paso|\n|-|-|\n|1 (pifia)|Caes|\n|2-3|Nada|\n|Raro||\n|4|Oro|\n",
		want: "d4: 1-1 (pifia) · Caes; 2-3 Nada; 4-4 Oro",
	},
	{text: "1. Bâti en\n1204.\n2. Vide\n", want: "d2: 1-1 Bâti en 1204.; 2-2 Vide"},
	{text: "Clima (d6): 1-4 sol, 5 niebla, 6 nieve", want: "Clima d6: 1-4 sol; 5-5 niebla; 6-6 nieve"},
	{text: "Clima:", want: "d1: 1-1 Clima:"},
	{text: "|d2|Result|\n|-|-|\n|1|1|\n|2|2+|\n", want: "d2: 1-1 1; 2-2 2+"},
	{text: "Rang (d4) : 1 à 3, bas ; 4, haut", want: "Rang d4: 1-3 bas; 4-4 haut"},
	{
		text: "{| class=\"wikitable\"\n|+ Wetter\n! W4 !! Tag\n|-\n| align=\"left\" | 1–3 || [[Nebel|Dunst]]\n|-\n| 4\n| ''Föhn''\n|}\n",
		want: "Wetter d4: 1-3 Dunst; 4-4 Föhn",
	},
	{
		text: "[table][tr][td]1-3[/td][td][b]Moos[/b][/td][/tr][tr][td]4[/td][td]Erz[/td][/tr][/table]",
		want: "d4: 1-3 Moos; 4-4 Erz",
	},
	{text: ".Sää\n|===\n|d4 |Tulos\n\n|1-3\n|Sumu\n\n|4\n|Halla\n|===\n", want: "Sää d4: 1-3 Sumu; 4-4 Halla"},
	{
		text: "\\begin{tabular}{cl}\n\\toprule\nW2 & Tier \\\\\n1--2 & \\emph{Igel} \\\\\n\\end{tabular}\n",
		want: "d2: 1-2 Igel",
	},
	{text: "<h2>Cor</h2>\n<ol>\n<li>Azul</li>\n<li>Rubi</li>\n</ol>\n", want: "Cor d2: 1-1 Azul; 2-2 Rubi"},
	{text: "<ul>\n<li><b>Azul</b></li>\n<li>Rubi</li>\n</ul>\n", want: "d2: 1-1 Azul; 2-2 Rubi"},
	{text: "1. A <b>toll</b>\n2. Mud\n", want: "d2: 1-1 A <b>toll</b>; 2-2 Mud"},

	{text: "Nebel (1-3)\nSonne (4)\n", want: "d4: 1-3 Nebel; 4-4 Sonne", asks: rollsOrText},
	{text: "Bei einer 1: Regen\nBei 2-4: Nebel\n", want: "d4: 1-1 Regen; 2-4 Nebel", asks: rollsOrText},
	{
		text: "Sol 75%\nNeve 25%\n",
		want: "d100: 1-75 Sol; 76-100 Neve",
		asks: "Numbers are weights / Numbers are part of the text",
	},
	{
		text: "W4 Tag Nacht\n1-3 Reh Eule\n4 Magd Geist\n",
		want: "Tag Nacht d4: 1-3 Reh Eule; 4-4 Magd Geist",
		asks: "Columns are one row / A table for each column / Roll each column and join them",
	},
	{
		text: "D2 Nom D4 Métier\n1 Anne la Rousse 1-3 Garde\n2 Luc 4 Moine\n",
		want: "Nom d2: 1-1 Anne la Rousse; 2-2 Luc / Métier d4: 1-3 Garde; 4-4 Moine",
		asks: "A table for each column / Roll each column and join them",
	},
	{
		name: "a.csv", text: "nimi\nAino\nEero\nOnni\n",
		want: "nimi d3: 1-1 Aino; 2-2 Eero; 3-3 Onni",
		asks: "First line is the name / Each line is a row",
	},
	{
		name: "a.csv", text: "Kylä\n\nNimi\nAino\nEero\n",
		want: "Kylä d2: 1-1 Aino; 2-2 Eero",
		asks: "First line is the name / Each line is a row",
	},
	{
		text: seasons,
		want: "Lenz d4: 1-1 Tau; 2-2 Klee; 3-3 Wind; 4-4 Saat / Herbst d4: 1-1 Laub; 2-2 Reif; 3-3 Pilz; 4-4 Most",
		asks: "A table for each column / Columns are one row / Roll each column and join them",
	},
	{
		text: "1   Ana   Pastora\n2   Rui   Moleiro\n",
		want: "d2: 1-1 Ana · Pastora; 2-2 Rui · Moleiro",
		asks: "Columns are one row / A table for each column / Roll each column and join them",
	},
	{
		text: "|d4+Cha|Accueil|\n|-|-|\n|1-3|Froid|\n|4|Poli|\n|5+|Ravi|\n",
		want: "d5: 1-3 Froid; 4-4 Poli; 5-5 Ravi",
		asks: "Every row can come up / Only the rows that the dice reach",
	},
	{
		text: "1. 1-4 Sol\n2. 5-6 Chuva\n",
		want: "d6: 1-4 Sol; 5-6 Chuva",
		asks: rollsOrText,
	},
}

func TestTablesInManyLanguagesAskOnlyWhereTwoReadingsFit(t *testing.T) {
	for _, c := range abroad {
		doc, err := read(c.name, c.text, 0)
		var tables []string
		for _, r := range doc.Tables {
			tables = append(tables, describe(r, nil))
		}
		got, asks := strings.Join(tables, " / "), strings.Join(doc.Choices, " / ")
		if err != nil || got != c.want || asks != c.asks {
			t.Errorf("%q\n got %s (%s), %v\nwant %s (%s)", c.text, got, asks, err, c.want, c.asks)
		}
	}
}

func TestEachChoiceGivesTheReadingThatItShows(t *testing.T) {
	for _, c := range abroad {
		first, _ := read(c.name, c.text, 0)
		for i, shown := range first.Readings {
			doc, err := read(c.name, c.text, i)
			if err != nil || !slices.Equal(doc.Choices, first.Choices) || !doc.Tables[0].Table.Same(shown[0]) {
				t.Errorf("%q, choice %d: got %v, %v; want %v", c.text, i, doc.Tables, err, shown)
			}
		}
	}
}

func TestAFoundryTableWithoutReplacementIsADeck(t *testing.T) {
	for replacement, want := range map[string]bool{"false": true, "true": false} {
		got, err := readFile("", []byte(`{"replacement":`+replacement+`,"results":[{"text":"Ace"}]}`))
		if err != nil || got.Table.Deck != want {
			t.Errorf("replacement %s: got deck %t, %v; want %t", replacement, got.Table.Deck, err, want)
		}
	}
}
