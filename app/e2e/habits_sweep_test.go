//go:build !js

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"yesand/app/e2e/drive"
)

// passing are the fields that keep no draft: a search, the faces of real dice,
// and a whole backup, which might not fit.
var passing = []string{"Search the journal", "d100", "d6", "Paste a backup’s text"}

// oneOffs are the stops that cannot be left and found again: an entry is deleted
// under its dialog, a correction ends the fight, storage is full, a campaign is
// rescued, and an invited hero has just been saved.
var oneOffs = []string{"gone", "last-one-out", "not-saved", "rescued", "send-to-gm"}

// TestTheHabitsHoldAtEveryStop plays each tour with every tap doubled. At each
// stop it types in every field, and leaves any dialog by Back and opens it again.
func TestTheHabitsHoldAtEveryStop(t *testing.T) {
	t.Parallel()
	for name, play := range tours {
		t.Run(name, func(t *testing.T) {
			tab := blank(t)
			tab.Inject(watchHabits)
			tab.Open("/")
			doubled := 0
			play(tab, func(stop string) {
				if slices.Contains(oneOffs, stop) {
					tab.Exec("habits.tap = null")
					return
				}
				tab.Exec("habits.follow()")
				before := typedTexts(tab)
				marked := markFields(t, tab, stop, before)
				backAndReopen(t, tab, stop)
				if got := typedTexts(tab); !maps.Equal(got, marked) {
					t.Errorf("%s: the fields hold %q, want %q", stop, got, marked)
				}
				typeTexts(tab, before)
				for _, fault := range drive.Eval[[]string](tab, "habits.faults.splice(0)") {
					t.Errorf("by %s: %s", stop, fault)
				}
				doubled += drive.Eval[int](tab, "habits.doubled")
			})
			if doubled == 0 {
				t.Error("no tap was doubled")
			}
		})
	}
}

// typedTexts gives what each field of the topmost layer holds, by its label.
func typedTexts(tab *drive.Tab) map[string]string {
	const script = "Object.fromEntries(habits.fields().map((field) => [drive.name(field), field.value]))"
	texts := drive.Eval[map[string]string](tab, script)
	maps.DeleteFunc(texts, func(label, _ string) bool { return slices.Contains(passing, label) })
	return texts
}

// typeTexts fills fields without a tap, so the focus and the scroll stay put. The
// app draws after each, since one field may follow another.
func typeTexts(tab *drive.Tab, texts map[string]string) {
	for _, label := range slices.Sorted(maps.Keys(texts)) {
		tab.Exec(drive.JS("habits.type(%s, %s)", label, texts[label]))
	}
}

// markFields adds a mark to each text, and checks that it is stored as a draft.
func markFields(t *testing.T, tab *drive.Tab, stop string, texts map[string]string) map[string]string {
	t.Helper()
	marks, marked := map[string]string{}, map[string]string{}
	for label, text := range texts {
		marks[label] = fmt.Sprintf("mark%dx", len(marks))
		marked[label] = text + marks[label]
	}
	typeTexts(tab, marked)
	const stored = `Object.entries(localStorage).some(([key, text]) => key.includes(":draft:") && text.includes(%s))`
	for label, mark := range marks {
		if !drive.Eval[bool](tab, drive.JS(stored, mark)) {
			t.Errorf("%s: what is typed in %q is not stored, want a draft that outlives a reload", stop, label)
		}
	}
	return marked
}

// opener is a tap that opened a dialog.
type opener struct {
	Name  string `json:"name"`
	Nth   int    `json:"nth"`
	Title string `json:"title"`
}

// backAndReopen closes the open dialogs by Back, and opens them again as the tour
// did.
func backAndReopen(t *testing.T, tab *drive.Tab, stop string) {
	t.Helper()
	trail := drive.Eval[[]opener](tab, "habits.trail")
	if len(trail) == 0 {
		return
	}
	title := func() string { return drive.Eval[string](tab, "habits.title()") }
	address := tab.Address()
	stored := drive.Eval[string](tab, storedCampaigns)
	for open := title(); open != ""; open = title() {
		tab.Back()
		if got := tab.Address(); got != address {
			t.Fatalf("%s: Back from %q went to %s, want to stay on %s", stop, open, got, address)
		}
		tab.Wait(drive.JS("habits.title() !== %s", open))
	}
	for _, step := range trail {
		tab.TapNth(step.Name, step.Nth)
		tab.Wait(drive.JS("habits.title() === %s", step.Title))
	}
	if got := drive.Eval[string](tab, storedCampaigns); got != stored {
		t.Errorf("%s: closing and opening changed the campaign\n got %.600s\nwant %.600s", stop, got, stored)
	}
}
