//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

const namedInStory = "article .prose a.named"

func TestKeptNamesAreTappableAndTheProseIsUntouched(t *testing.T) {
	const line = "I cannot bear the cold spell. Pell refuses, and Ann calls him the Ferryman."
	tab := visit(t, "/")
	track(tab, "Person", "Ann")
	track(tab, "Person", "Old Pell")
	tab.Tap("Journal")
	write(tab, line)
	tab.Lists(namedInStory, "Pell", "Ann")

	tab.Tap("Pell", "Edit")
	tab.Fill("Other names", "Ferryman")
	tab.Fill("What you know", "Collects secrets.")
	tab.Tap("Save", "Close")
	tab.Lists(namedInStory, "Pell", "Ann", "Ferryman")
	tab.Tap("Play", "Ferryman")
	tab.See("dialog", "Old Pell", "Collects secrets.", "Last seen in scene 1", "1 MENTION")
	tab.Lists("dialog mark", "Pell", "Ferryman")
	tab.Tap("Scene 1*")
	tab.See("h1", "Journal")
	tab.Wait("drive.inView(document.querySelector('article .prose'))")
	tab.TapNth("Edit entry", -1)
	tab.Holds("Text", line)
}

func TestSelectedTextCanBeKept(t *testing.T) {
	tab := visit(t, "/")
	tab.Tap("Write")
	write(tab, "We ride for Gallows Ford at dusk.")
	tab.Select("article", "Gallows Ford")
	tab.Tap("Keep as a place")
	tab.Lists(namedInStory, "Gallows Ford")
	tab.Count(".offer", 0)
	tab.Tap("Gallows Ford")
	tab.See("dialog", "Place")
}

func TestANameTypedAfterAnAtCanBeKeptOrCompleted(t *testing.T) {
	const field = "What happens next?"
	tab := visit(t, "/")
	tab.Tap("Write")
	tab.Fill(field, "At the gate stands @Ines Harrow")
	tab.Tap("Keep as a person")
	tab.Holds(field, "At the gate stands Ines Harrow")
	tab.Press(".")
	tab.Holds(field, "At the gate stands Ines Harrow.")
	tab.Tap("Add")
	tab.Lists(namedInStory, "Ines Harrow")

	tab.Fill(field, "I pay @Har")
	tab.TapNth("Ines Harrow", drive.Eval[int](tab, "drive.all('Ines Harrow').findIndex((e) => e.closest('.offer'))"))
	tab.Holds(field, "I pay Ines Harrow")
	tab.Fill(field, "Write to ines@example.org")
	tab.Count(".offer", 0)
}

func TestNamingSomeoneInAQuestionOffersTheirModifiers(t *testing.T) {
	const chip = "Owes me +1 · Old Pell"
	tab := withOwnDice(t, "Play")
	track(tab, "Person", "Old Pell")
	tab.Tap("Old Pell*", "+ Modifier")
	tab.Fill("What helps or hinders?", "Owes me")
	tab.Tap("Save modifier", "Close", "Play")
	startScene(tab, "The landing")
	startScene(tab, "The far shore")
	tab.Fill("Question", "Does the spell hold?")
	wantNoControl(t, tab, chip)
	tab.Fill("Question", "Does Pell wait for me?")
	tab.Wait(drive.JS("drive.inView(drive.find(%s))", chip))
	tab.Tap(chip, "Likely*")
	tab.Roll("d100", "50")
	tab.See("#result", "Very Likely")
}
