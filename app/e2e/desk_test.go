//go:build !js

package e2e

import (
	"os"
	"testing"

	"yesand/app/adventure"
	"yesand/app/e2e/drive"
	"yesand/app/exchange/adventurefile"
)

// The sample adventure's first passage, as a control names it.
const showFirstPassage = "Show: It is nearly supper time*"

// takeBack leads from a screen that was lent to the players back to the desk.
const takeBack = "I am the GM: show my notes"

func deskTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Run a game", "Run the sample adventure")
	tab.See("h2", "The harbour")
	look("desk")
	tab.Tap("Meet them")
	look("meet-heroes")
	tab.Exec("habits.forget()")
	tab.Tap("Close")
	lookAtReport(tab, look, "hand-back")
	tab.Tap("Biscuit", showFirstPassage)
	lookAtReport(tab, look, "passage")
	tab.Tap("Bring in Old Pell", "Show The keeper’s map")
	lookAtReport(tab, look, "handout")
	tab.Tap("All parts")
	look("all-parts")
	tab.Tap("3 The sea cave*")
	look("read-ahead")
	tab.Tap("Go there")
	tab.See(".cue", "Easy")
	look("desk-cave")
	tab.Tap("Let them roll: Talk the crabs round")
	tab.Wait("habits.title()")
	tab.Exec("habits.forget()") // This dialog opens on a change to the story, and makes more.
	tab.Tap("Roll for Bo")
	lookAtReport(tab, look, "passed-round")
	look("desk-called")
	tab.Tap("Put the call away")
	keepSecret(tab, "Note", "# Later\n> A bell rings under the water.\n\nIt is the seal.")
	look("loose-notes")
}

func TestANewGMRunsTheSampleAdventureOnOnePhone(t *testing.T) {
	const secret, aside = "as a night light", "Gets every name slightly wrong"
	tab := visit(t, "/")
	tab.Tap("Run a game", "Run the sample adventure")
	tab.See(".part-tip", "What do you do?")
	tab.See("[role=note]", secret)
	tab.Tap("Meet them")
	tab.See("dialog", "The harbour dog")
	tab.Tap("Plays: Biscuit", "Close", takeBack, "Juno", "Read aloud", showFirstPassage)
	tab.See("dialog", "the lighthouse is dark")
	tab.Miss("dialog", secret)
	tab.Tap("Close", takeBack, "Bring in Old Pell", "Show The keeper’s map")
	tab.Wait("document.querySelector('dialog img')?.naturalWidth > 0")

	tab.Tap("Close", takeBack, "Next: The wet rocks", "Call Cross the wet rocks")
	tab.Lists(".call-answer > .detail", "Wren", "Bo")
	tab.See(".call-outcomes", ":")
	tab.Miss(".call-outcomes", "Hear each plan")
	keep(t, "desk-roll.png", tab.Screenshot())

	tab.Tap("Next: The sea cave", "Let them roll: Talk the crabs round", "Roll for Bo")
	tab.Count("dialog .call-answer > strong", 1)
	tab.Tap("Close", takeBack, "Start The crab tussle")
	tab.Tap("Your note")
	tab.See("main", "Crabs pinch")
	tab.Tap("Fight menu", "End the fight*", "Back to the adventure")
	keep(t, "desk-after-fight.png", tab.Screenshot())
	tab.Reload()
	tab.See(".part-run", "The sea cave", "Fought")

	keepSecret(tab, "Note", "# Later\n> A bell rings under the water.\n\nIt is "+marker+".")
	tab.Miss(".loose-note", "#")
	tab.Tap("Reveal", "All parts", "Go there: The boats come home", "Read aloud", "End this story", "The end")
	tab.See("main", "The End")

	story := unzipped(t, []byte(exported(tab, "Markdown")))
	wantIn(t, "the story", story, "nearly supper time", "Old Pell", "A bell rings", "The crab tussle", "hot soup")
	wantNotIn(t, "the story", story, secret, aside, marker, "Captain Clack", "Crabs pinch")
}

func TestEveryPartOfTheEveningAdventureIsRunOnOnePhone(t *testing.T) {
	file, err := os.ReadFile("../../web/languages/en/adventures/nine-days-dry.json")
	if err != nil {
		t.Fatal(err)
	}
	evening, err := adventurefile.Read(string(file))
	if err != nil {
		t.Fatal(err)
	}
	tab := visit(t, "/adventure")
	tab.Tap("Run " + evening.Title)
	for i, part := range evening.Parts {
		if i > 0 {
			goOn(tab, evening, i)
		}
		tab.Tap("Read aloud")
		for _, member := range evening.CastOf(part) {
			tab.Tap("Bring in " + member.Name)
		}
		for _, handout := range part.Handouts {
			tab.Tap("Show "+handout.Title, "Close", takeBack)
		}
		for _, roll := range part.Rolls {
			tab.Tap("Let them roll: "+roll.Question, "Roll for "+evening.Heroes[0].Name)
			tab.Tap("Close", takeBack, "Put the call away")
		}
		keep(t, "desk-"+string(part.ID)+".png", tab.Screenshot())
		for _, fight := range part.Fights {
			tab.Tap("Start "+fight.Name, "Fight menu", "End the fight*", "Back to the adventure")
		}
	}
	tab.Tap("End this story", "The end")
	tab.See("main", "The End")

	story := unzipped(t, []byte(exported(tab, "Markdown")))
	for _, part := range evening.Parts {
		wantIn(t, "the story", story, part.Title)
	}
}

func TestAPlayerWhoClosesWhatTheyWereShownDoesNotLandOnTheNotes(t *testing.T) {
	tab := visit(t, "/adventure")
	tab.Tap("Run the sample adventure")
	guarded := func() {
		t.Helper()
		tab.See("dialog[open].full", "Hand the device back to the GM")
		tab.Wait("!document.querySelector('[role=note]').checkVisibility({visibilityProperty: true})")
	}
	lend := func(tap string) {
		tab.Tap(tap)
		tab.Count("dialog[open].full", 1)
		for range 3 {
			tab.Back()
			guarded()
		}
		for range 3 {
			tab.Press("Escape")
			guarded()
		}
		tab.Exec("document.querySelector('dialog[open]').close()") // As a phone's Back does when it is repeated.
		guarded()
		keep(t, "hand-back.png", tab.Screenshot())
		tab.Tap(takeBack)
		tab.Count("dialog[open]", 0)
	}
	lend("Meet them")
	lend(showFirstPassage)
	lend("Show The keeper’s map")
	tab.Tap("Next: The wet rocks")
	lend("Let them roll: Cross the wet rocks")

	tab.Tap("Meet them")
	tab.Reload()
	tab.See("main", "Hand the device back to the GM")
	tab.Wait("!document.querySelector('[role=note]')")
	keep(t, "hand-back-reloaded.png", tab.Screenshot())
	tab.Tap(takeBack)
	tab.Reload()
	tab.Wait("document.querySelector('[role=note]')")
}

// goOn leads to a part from the one before it.
func goOn(gm *drive.Tab, a adventure.Adventure, to int) {
	if len(a.WaysOn(to-1)) > 1 {
		gm.Tap("Next: they choose", a.Parts[to].Title)
	} else {
		gm.Tap("Next: " + a.Parts[to].Title)
	}
}

func TestNextOffersEachWayAtAFork(t *testing.T) {
	tab := visit(t, "/adventure")
	tab.Tap("Run Nine Days Dry", "Next: An hour in Patience", "Next: The dry creek", "Next: they choose")
	tab.Lists("dialog .option .name", "The Bright Penny", "The orchard", "The gatehouse")
	tab.Tap("The orchard", "Next: they choose", "The Bright Penny", "Next: they choose")
	tab.Lists("dialog .option", "The orchard Played", "The gatehouse")
	keep(t, "fork.png", tab.Screenshot())
	tab.Tap("The gatehouse", "Next: Dawn on the dam")
}

func TestAGMPreparesAWayBackFromTheLastPart(t *testing.T) {
	tab := visit(t, "/adventure/edit")
	pasteLighthouse(tab, func(string) {})
	tab.Tap("2 The sea cave*", "Where it leads", "The harbour")
	keep(t, "leads-to.png", tab.Screenshot())
	tab.Tap("All parts", "Done")
	tab.Open("/adventure")
	tab.Tap("Run The Dark Lighthouse", "Next: The sea cave", "Next: The harbour")
	tab.See("main", "Part 1 of 2")
}
