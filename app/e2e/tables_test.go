//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

const previewRows = `[...document.querySelectorAll("tr[data-from]")].map(r => r.dataset.from + "-" + r.dataset.to + " " + r.lastChild.textContent).join("; ")`

func TestTableFilesArePreviewedAndMendedBeforeSaving(t *testing.T) {
	tab := visit(t, "/tables")
	tab.Tap("New table")
	for name, c := range map[string][2]string{
		"arms.csv":  {"result;weight\r\n\xc9cu;3\r\nDague;1\r\n;\r\n", "1-3 Écu; 4-4 Dague"},
		"road.txt":  {"01–60 Mud, and\r\nmore mud\r\n61–00\r\nA <b>toll</b>\r\n", "1-60 Mud, and more mud; 61-100 A <b>toll</b>"},
		"sign.json": {`{"formula":"1d2","results":[{"range":[1,2],"description":"<p>Moths &amp; rain</p>"}]}`, "1-2 Moths & rain"},
	} {
		tab.Upload("Table file", name, []byte(c[0]))
		tab.Wait(drive.JS(previewRows+" === %s", c[1]))
	}
	tab.Upload("Table file", "huge.txt", make([]byte, 8<<20+1))
	tab.See(alert, "the limit is 8 MB")

	tab.Fill("Rows", "d6 Winds\n1-2 North\n4-5 South\n5-6 {Winds}")
	tab.See(alert, "no row covers 3", "5 is in two rows", "calls itself")
	tab.Tap("Give 3 to row 1*", "Give 5 to row 3*", "5-6*")
	tab.Fill("Row text", "{d1} gale")
	tab.Tap("Save row")
	tab.Wait(`document.activeElement.textContent === "5-6, edit row 3"`)
	tab.Tap("Save table")
	tab.See("h1", "Winds")
	tab.See("tbody", "1-3 50% North 4 16.7% South 5-6 33.3% {d1} gale")
}

func TestATableRollsItsDiceAndTravels(t *testing.T) {
	tab := withOwnDice(t, "Play")
	for _, text := range []string{"d2 Weather\n1 fog\n2 hail", "2d6 Loot\n2-6 {2d6} coins in the {Weather}\n7-12 =Dust"} {
		tab.Tap("More", "Random tables*", "New table")
		tab.Fill("Rows", text)
		tab.Tap("Save table")
	}
	rows := drive.Eval[string](tab, previewRows)
	tab.Tap("More", "Stories*", "New story")
	tab.Fill("Story name", "Another")
	tab.Tap("Create", "More", "Random tables*", "Loot*")
	tab.Roll("d6", "1 3")
	tab.Roll("d6", "6 5")
	tab.Roll("d2", "2")
	tab.Result("", "1 3")
	tab.See("#result", "11 coins in the hail")

	tab.Tap("Rows and odds of Loot", "Table menu")
	name, csv := tab.Download("Export CSV")
	tab.Tap("Table menu", "Share by link")
	friend := chromium.Profile(t, tab.Origin)
	friend.Open(tab.Value("Link"))
	friend.See("main", "{Weather} is neither")
	friend.Tap("Add to my tables", "Table menu", "Delete", "Recently deleted", "Bring back Loot")
	friend.Tap("More", "Random tables*", "New table")
	friend.Upload("Table file", name, csv)
	friend.Wait(drive.JS(previewRows+" === %s", rows))
	friend.Tap("Save table")
	friend.See(alert, "already have a table called “Loot”")

	tab.Tap("Close", "More", "Settings*")
	if a := backsUp(t, tab, "Back up everything"); len(a.Tables) != 2 {
		t.Errorf("the backup has %d tables", len(a.Tables))
	}
}

func TestSparksDiceAndTwistsAreLoggedAndCanBeUndone(t *testing.T) {
	tab := withOwnDice(t, "Play")
	tab.Tap("Spark", "Idea")
	tab.See("#result", "Idea", " · ")
	tab.Tap("Trouble", "Ask", "50/50*")
	tab.Roll("d100", "55")
	tab.Tap("Twist")
	tab.See("#result", "Yes, but…")
	tab.See("#result .twist", "…")
	tab.Tap("Spark", "Dice")
	tab.Fill("Dice notation", "4d6 + ?")
	tab.Tap("Roll")
	tab.Wait("document.querySelector('mark')?.textContent === '?'")
	tab.Fill("Dice notation", "4D6 KH3")
	tab.Tap("Roll")
	tab.Roll("d6", "2615")
	tab.See("#result", "13", "2 6 (1) 5")
	tab.Tap("Journal")
	tab.Count("article", 5)
	tab.Tap("Undo", "Undo")
	tab.Count("article", 3)
}

func TestABooksTableGetsAMissingRowAndItsDiceRolledAndRollsAgain(t *testing.T) {
	tab := withOwnDice(t, "Play")
	tab.Tap("More", "Random tables*", "New table")
	tab.Fill("Rows", "d6 Road\n1-2 1d4 wolves by a two-\nwheeled cart\n5-6 Fog")
	tab.Tap("Add a row for 3-4")
	tab.Fill("Row text", "Owlbear")
	tab.Tap("Save row", "Roll those too")
	tab.Wait(drive.JS(previewRows+" === %s", "1-2 {1d4} wolves by a two-wheeled cart; 3-4 Owlbear; 5-6 Fog"))
	tab.Miss("main", "Roll those too")
	tab.Tap("Save table", "Play", "Spark", "Random tables", "Road*")
	tab.Roll("d6", "3")
	tab.See("#result", "Owlbear")
	tab.Tap("Another")
	tab.Roll("d6", "6")
	tab.See("#result", "Fog")
}
