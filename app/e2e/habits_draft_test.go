//go:build !js

package e2e

import (
	"strings"
	"testing"

	"yesand/app/e2e/drive"
)

// editor is a form that has a Cancel.
type editor struct {
	// taps lead to it from any screen.
	taps  []string
	field string
	// dialog is set if it is one, and not a screen.
	dialog bool
}

var editors = []editor{
	{[]string{"Play", "Scene 1*"}, "Scene title (optional)", true},
	{[]string{"Play", "Ask", "Add a modifier"}, "What helps or hinders?", true},
	{[]string{"Play", "More about this roll"}, "What it means", true},
	{[]string{"Play", "Spark", "Either / or"}, "First option", true},
	{[]string{"Heroes", "Edit"}, "Name", false},
	{[]string{"Heroes", "+ New"}, "Concept", false},
	{[]string{"Heroes", "+ Modifier"}, "What helps or hinders?", true},
	{[]string{"Heroes", "Party", "Call for a roll"}, "What for? (optional)", true},
	{[]string{"Heroes", "Party", "Recap"}, "The recap", true},
	{[]string{"Heroes", "Party", "Prepare"}, "Name of the encounter", false},
	{[]string{"World", "Old Pell*", "Edit"}, "Called", true},
	{[]string{"World", "Old Pell*", "Retire"}, "How did it end?", true},
	{[]string{"Journal", "Edit entry"}, "Scene title", true},
	{[]string{"More", "Stories*", "New story"}, "Story name", true},
	{[]string{"More", "Stories*", "Deal me a story"}, "Title", false},
	{[]string{"More", "Random tables*", "New table"}, "Table name", false},
	{[]string{"More", "Settings*", "Own percentages", "Likely*"}, "Yes %", true},
}

func (e editor) String() string { return strings.Join(e.taps, " > ") }

// leave goes away with neither Save nor Cancel.
func (e editor) leave(tab *drive.Tab) {
	for e.dialog && tab.Has("Close") {
		tab.Tap("Close")
	}
}

func TestEveryEditorKeepsItsDraftUntilCancel(t *testing.T) {
	tab := dealtStory(t)
	tab.Tap("Likely*")
	track(tab, "Person", "Old Pell")
	stored := drive.Eval[string](tab, storedCampaigns)

	saved := map[string]string{}
	for _, e := range editors {
		tab.Tap(e.taps...)
		saved[e.String()] = tab.Value(e.field)
		tab.Fill(e.field, e.String())
		e.leave(tab)
	}

	tab.Reload()
	for _, e := range editors {
		tab.Tap(e.taps...)
		tab.Holds(e.field, e.String())
		tab.See("body", "Your unsaved draft is back.")
		tab.Tap("Cancel")
		e.leave(tab)
	}

	tab.Reload()
	for _, e := range editors {
		tab.Tap(e.taps...)
		got, want := tab.Value(e.field), saved[e.String()]
		dealtAfresh := e.field == "Title" && got != e.String()
		if got != want && !dealtAfresh {
			t.Errorf("%v: after Cancel %q holds %q, want %q", e, e.field, got, want)
		}
		tab.Miss("body", "draft is back")
		e.leave(tab)
	}
	if got := drive.Eval[string](tab, storedCampaigns); got != stored {
		t.Errorf("cancelled edits changed the campaign\n got %s\nwant %s", got, stored)
	}
}

// track adds a thread, a person, a place or a clock to the world.
func track(tab *drive.Tab, kind, name string) {
	tab.Tap("World")
	tab.Fill("Find or add", name)
	tab.Tap("Add " + strings.ToLower(kind))
}

func TestYesIsBadStaysWithItsQuestion(t *testing.T) {
	tab := visit(t, "/")
	tab.Fill("Question", "Am I seen?")
	tab.Tap("Yes is bad news", "Journal")
	tab.Reload()
	tab.Tap("Play")
	tab.Holds("Question", "Am I seen?")
	tab.See("main", "Your draft is back")
	if !tab.Pressed("Yes is bad news") {
		t.Error("Yes is bad news is off beside its question, want it on")
	}
	tab.Tap("Likely*")
	if tab.Pressed("Yes is bad news") {
		t.Error("Yes is bad news is on after its roll, want it off")
	}
}

func TestAModifierForAPersonKeepsTheirNewNameAndWaitsToBePicked(t *testing.T) {
	tab := visit(t, "/")
	track(tab, "Person", "Pell")
	tab.Tap("Pell*", "+ Modifier")
	tab.Fill("What helps or hinders?", "Owes me")
	tab.Tap("Save modifier", "Edit")
	tab.Fill("Called", "Old Pell")
	tab.Tap("Save", "Close", "Play")
	tab.Fill("Question", "Does Old Pell help?")
	if tab.Pressed("Owes me +1 · Old Pell") {
		t.Error("a person's new modifier is picked for the next roll, want it off")
	}
}

func TestATableDraftIsKeptWholeAndApartFromOthers(t *testing.T) {
	tab := visit(t, "/tables")
	draft := map[string]string{"Rows": "2-6 Fog\n7-12 Rain", "Table name": "Weather", "Its dice": "2d6"}
	tab.Tap("New table")
	for label, text := range draft {
		tab.Fill(label, text)
	}
	tab.Back()
	tab.Tap("Rows and odds of*", "Table menu", "Make my own version")
	tab.Fill("Rows", "Something else")
	tab.Open("/tables")
	tab.Tap("New table")
	for label, text := range draft {
		tab.Holds(label, text)
	}

	tab.Tap("Save table", "Table menu", "Edit")
	rows := tab.Value("Rows")
	tab.Fill("Rows", "Cancelled")
	tab.Tap("Cancel", "Table menu", "Edit")
	tab.Holds("Rows", rows)
}

func TestTheWriteTabShowsThatItHoldsADraft(t *testing.T) {
	const mark = `getComputedStyle(drive.find("Write"), "::after").content.includes("•")`
	tab := dealtStory(t)
	tab.Wait("!" + mark)
	tab.Tap("Write")
	tab.Fill("What happens next?", "The lock is")
	tab.Reload()
	tab.Wait(mark)
}
