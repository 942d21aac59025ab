//go:build !js

package e2e

import (
	"strings"
	"testing"

	"yesand/app/e2e/drive"
)

const lighthouseText = `# The Dark Lighthouse

## The harbour
> The lamp is **out**, and the boats are still at sea.

Old Pell saw who took the key.

## The sea cave
> The tide has left the cave shining.

The crabs will trade the key for *anything* shinier.
`

func pasteLighthouse(tab *drive.Tab, look func(string)) {
	tab.Tap("Paste Markdown")
	tab.Fill("Markdown", lighthouseText)
	look("paste")
	tab.Tap("See the parts")
	tab.See("dialog", "The sea cave", "1 passage")
	look("pasted")
	tab.Tap("Add to the adventure")
}

// furnishPart gives the open part a person, a handout, a roll and a fight.
func furnishPart(tab *drive.Tab, look func(string)) {
	tab.Tap("+ Person or place")
	tab.Fill("Name", "Old Pell")
	tab.Fill("What the players learn", "A ferryman.")
	tab.Tap("Done", "Old Pell*")
	look("person")
	tab.Tap("Done", "+ Handout")
	tab.Fill("Title of the handout", "The keeper’s map")
	tab.Upload("Add a picture", "map.png", asPNG(coastline(600, 400, 1)))
	tab.See("dialog", "Remove the picture")
	tab.Tap("Done", "The keeper’s map*")
	look("handout")
	tab.Tap("Done", "+ Roll")
	tab.Fill("What it is for", "Cross the wet rocks")
	tab.Tap("Dexterity", "Everyone", "Done", "Cross the wet rocks*")
	look("roll")
	tab.Tap("Done", "+ Fight")
	tab.Fill("Or type one in", "Minion × 3")
	tapAndWeigh := func(name string) {
		tab.Tap(name)
		tab.See("dialog .estimate", "simulated")
	}
	tapAndWeigh("Add enemy")
	tapAndWeigh("+ Old Pell")
	tab.Tap("Done")
	tab.See("main", "Minion × 3")
	tapAndWeigh("Minion*")
	tab.Tap("Old Pell*")
	look("enemy")
	tab.Tap("Lower Health", "Done")
	tab.See("dialog .estimate", "simulated")
	look("fight")
	tab.Tap("Done")
}

func prepareTour(tab *drive.Tab, look func(string)) {
	tab.Open("/adventure/edit")
	look("new")
	pasteLighthouse(tab, look)
	tab.Tap("One of my heroes")
	look("no-heroes")
	tab.Tap("Close", "Build a hero")
	tab.Fill("Name", "Isolde")
	tab.Tap("Surprise me")
	look("builder")
	tab.Tap("Save character", "Isolde*")
	look("hero")
	tab.Tap("Done", "Genre and rules*")
	look("rules")
	tab.Tap("Genre and rules*", "Reorder")
	look("reorder")
	tab.Tap("Stop reordering", "Copy or delete The harbour")
	look("part-menu")
	tab.Tap("Close", "2 The sea cave*")
	look("part")
	furnishPart(tab, look)
	look("furnished")
	tab.Tap("Add a part")
	look("empty-part")
	tab.Tap("+ Person or place")
	look("cast")
}

func TestAnAdventureIsPreparedAndNothingTypedIsLost(t *testing.T) {
	unseen := func(string) {}
	tab := visit(t, "/adventure")
	tab.Tap("Prepare your own*")
	tab.Fill("Pitch", "The boats cannot find home.")
	tab.Reload()
	tab.Holds("Pitch", "The boats cannot find home.")
	pasteLighthouse(tab, unseen)
	tab.Holds("Title", "The Dark Lighthouse")

	tab.Tap("Build a hero")
	tab.Fill("Name", "Isolde")
	tab.Reload()
	tab.Tap("Surprise me", "Save character", "Isolde*", "Edit the sheet")
	tab.Fill("Name", "Isolde Reed")
	tab.Tap("Save character", "Surprise me")
	tab.See("main", "Isolde Reed")
	tab.Count("main .item .emblem", 2)

	tab.Tap("2 The sea cave*")
	tab.See(".veiled em", "anything")
	furnishPart(tab, unseen)
	tab.Back()
	tab.Tap("Copy or delete The sea cave", "Copy this part", "Reorder", "Move The harbour down", "Stop reordering")
	tab.Tap("Copy or delete The harbour", "Delete this part")
	tab.Miss(".split", "The harbour")
	tab.Tap("Undo")
	tab.Reload()
	tab.Tap("2 The harbour*", "Next part")
	tab.See("main", "The sea cave (copy)", "Old Pell", "The keeper’s map", "Cross the wet rocks", "Minion × 3")

	tooLong := strings.Repeat("a", 101)
	tab.Fill("Title of the part", tooLong)
	tab.Reload()
	tab.Holds("Title of the part", tooLong)
	tab.See("main", "This text is not in the adventure yet.")
	tab.Fill("Title of the part", "The lamp room")

	other := tab.Sibling()
	other.Open(tab.Address())
	other.Tap("Edit Private notes")
	other.Fill("Private notes", "The keeper is asleep.")
	tab.Holds("Private notes", "The keeper is asleep.")
	other.Tap("Copy or delete The lamp room", "Delete this part")
	tab.See("main", "This part has been deleted.")
	tab.Fill("Title of the part", "The lamp")
	tab.Tap("All parts", "Done")
	tab.See("main", "The lamp", "The keeper is asleep.", "Cross the wet rocks")
}

func TestADeletedPartWaitsInRecentlyDeleted(t *testing.T) {
	tab := visit(t, "/adventure/edit")
	pasteLighthouse(tab, func(string) {})
	editor := tab.Address()
	tab.Tap("Copy or delete The harbour", "Delete this part", "Add a part")
	tab.Fill("Text to read aloud", "Oops")
	tab.Fill("Text to read aloud", "")
	tab.Open("/deleted")
	tab.See(".item.deleted", "From the adventure The Dark Lighthouse")
	tab.Count(".item.deleted", 1)
	tab.Tap("Bring back The harbour")
	tab.Open(editor)
	tab.Tap("1 The harbour*")
	tab.Holds("Private notes", "Old Pell saw who took the key.")
}

func TestMuchPreparationEarnsAReminder(t *testing.T) {
	tab := visit(t, "/adventure/edit")
	tab.Fill("Title", "Salt")
	tab.Tap("Add a part")
	tab.Fill("Text to read aloud", strings.Repeat("Gulls wheel. ", 250))
	tab.Count(".banner", 0)
	tab.Tap("All parts")
	tab.See(".banner", "No backup holds your latest work on “Salt”.")
	backsUp(t, tab, "Back up now")
	tab.Count(".banner", 0)
}
