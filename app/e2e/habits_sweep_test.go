//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
)

//go:embed habits.js
var habitsFile string

var habitsJS = habitsFile + "habits.campaigns = () => " + storedCampaigns

// storedCampaigns gives the saved state and entries of every campaign, without drafts.
// The heads tell all, since a page never changes.
const storedCampaigns = `JSON.stringify(
	Object.entries(localStorage).filter(([key]) => key.startsWith("yesand:head:")).sort())`

// startEmpty are the fields that must keep no draft, and the sweep fails if they do: a
// search, the faces of one throw, and a whole backup, which storage might not hold twice.
var startEmpty = []string{"Search the journal", "d100", "d6", "Paste a backup’s text"}

// sweep checks, at the stops of one tour, the habits that hold on every screen.
type sweep struct {
	t   testing.TB
	tab *drive.Tab
	// restarted is a second profile, which starts the app afresh from what the tab has
	// stored. Reloading the tab itself would lose the tour's place.
	restarted *drive.Tab
	// forms are those that a restart has been tried on.
	forms   map[string]bool
	doubled int
}

// startSweep doubles each of the tab's taps, from its next page on.
func startSweep(t testing.TB, tab *drive.Tab) *sweep {
	tab.Inject(habitsJS)
	return &sweep{t: t, tab: tab, forms: map[string]bool{}}
}

// check types in every field, and wants the text back after a restart, and after any
// dialog is left by Back and opened again.
func (s *sweep) check(stop string) {
	s.tab.Exec("habits.follow()")
	before := typedTexts(s.tab)
	drafts := s.markFields(stop, before)
	s.tab.Exec("habits.followRenaming()")
	s.restart(stop, drafts)
	s.backAndReopen(stop)
	got := typedTexts(s.tab)
	for label, want := range drafts {
		if want != "" && got[label] != want {
			s.t.Errorf("%s: after Back, %q holds %q, want %q", stop, label, got[label], want)
		}
	}
	typeTexts(s.tab, before)
	for _, fault := range drive.Eval[[]string](s.tab, "habits.faults.splice(0)") {
		s.t.Errorf("by %s: %s", stop, fault)
	}
	s.doubled += drive.Eval[int](s.tab, "habits.doubled")
}

// typedTexts gives what each field of the topmost layer holds, by its label.
func typedTexts(tab *drive.Tab) map[string]string {
	const script = "Object.fromEntries(habits.fields().map((field) => [drive.name(field), field.value]))"
	return drive.Eval[map[string]string](tab, script)
}

// followers are the fields that a change to another rewrites, even after they are typed in.
var followers = []string{"Opening", "First question"}

// typeTexts fills fields without a tap, so the focus and the scroll stay put. The
// app draws after each, since one field may follow another. Those that do are filled last.
func typeTexts(tab *drive.Tab, texts map[string]string) {
	labels := slices.Sorted(maps.Keys(texts))
	followersLast := func(a, b string) int { return slices.Index(followers, a) - slices.Index(followers, b) }
	slices.SortStableFunc(labels, followersLast)
	for _, label := range labels {
		tab.Exec(drive.JS("habits.type(%s, %s)", label, texts[label]))
	}
}

// markFields adds a mark to each text, and checks which marks are stored. It gives what
// each field must hold after a restart.
func (s *sweep) markFields(stop string, texts map[string]string) (drafts map[string]string) {
	marks, marked := map[string]string{}, map[string]string{}
	for label, text := range texts {
		marks[label] = fmt.Sprintf("mark%dx", len(marks))
		marked[label] = text + marks[label]
	}
	typeTexts(s.tab, marked)
	const isStored = `Object.entries(habits.kept()).some(([key, text]) => key.includes(":draft:") && text.includes(%s))`
	if strings.HasPrefix(s.tab.Address(), "/adventure/edit") {
		return marked // It saves in the adventure itself, which the restart shows.
	}
	for label, mark := range marks {
		if !slices.Contains(startEmpty, label) {
			s.tab.Wait(drive.JS(isStored, mark)) // A form may store it with the app's next frame.
			continue
		}
		if drive.Eval[bool](s.tab, drive.JS(isStored, mark)) {
			s.t.Errorf("%s: got a stored draft of %q, want none", stop, label)
		}
		marked[label] = ""
	}
	return marked
}

// step is a tap, and the view or the dialog's title that it brought.
type step struct {
	Name  string `json:"name"`
	Nth   int    `json:"nth"`
	Shows string `json:"shows"`
}

// restart starts the app from the tab's storage, goes to the same fields, and wants the
// drafts in them. It does so at the tour's first stop at each form.
func (s *sweep) restart(stop string, drafts map[string]string) {
	place := drive.Eval[string](s.tab, "location.pathname + habits.title()")
	form := fmt.Sprint(place, slices.Sorted(maps.Keys(drafts)))
	if len(drafts) == 0 || s.forms[form] {
		return
	}
	s.forms[form] = true
	if s.restarted == nil {
		s.restarted = chromium.Profile(s.t, s.tab.Origin)
		s.restarted.Inject(habitsJS)
		// With no write log, one restart leaves nothing for the next.
		s.restarted.Inject("Object.defineProperty(window, 'indexedDB', { value: undefined })")
	}
	s.restarted.OpenWith(drive.Eval[map[string]string](s.tab, "habits.kept()"), s.tab.Address())

	s.findScreenAgain()
	openDialogs(s.restarted, drive.Eval[[]step](s.tab, "habits.trail"))
	s.restarted.Wait("habits.fields().length > 0") // A screen may first have something to load.
	got := typedTexts(s.restarted)
	for label, want := range drafts {
		if text, shown := got[label]; !shown || text != want {
			s.t.Errorf("%s: after a restart the fields hold %q, want %q in %q", stop, got, want, label)
		}
	}
}

// findScreenAgain takes the restarted app to the view that the tour has. It skips any tap
// that is not needed, since the app itself brings back some of the way.
func (s *sweep) findScreenAgain() {
	view := drive.Eval[string](s.tab, "habits.view()")
	for _, step := range drive.Eval[[]step](s.tab, "[...habits.chosenTabs(), ...habits.route]") {
		if drive.Eval[string](s.restarted, "habits.view()") != view && s.restarted.Has(step.Name) {
			s.restarted.TapNth(step.Name, step.Nth)
		}
	}
}

func openDialogs(tab *drive.Tab, trail []step) {
	for _, step := range trail {
		tab.TapNth(step.Name, step.Nth)
		tab.Wait(drive.JS("habits.title() === %s", step.Shows))
	}
}

// backAndReopen closes the open dialogs by Back, and opens them again as the tour did.
func (s *sweep) backAndReopen(stop string) {
	trail := drive.Eval[[]step](s.tab, "habits.trail")
	if len(trail) == 0 {
		return
	}
	stored := drive.Eval[string](s.tab, storedCampaigns)
	closeByBack(s.tab)
	openDialogs(s.tab, trail)
	if got := drive.Eval[string](s.tab, storedCampaigns); got != stored {
		s.t.Errorf("%s: closing and opening changed the campaign\n got %.600s\nwant %.600s", stop, got, stored)
	}
}

// closeByBack closes each open dialog by Back, which must keep the address and the campaigns.
func closeByBack(tab *drive.Tab) {
	title := func() string { return drive.Eval[string](tab, "habits.title()") }
	address := tab.Address()
	tab.Exec("habits.beforeBack = habits.campaigns()")
	for open := title(); open != ""; open = title() {
		if tab.Has(takeBack) { // Back must not close this one.
			tab.Tap(takeBack)
		} else {
			tab.Back()
		}
		tab.Wait(drive.JS("habits.title() !== %s && location.pathname + location.hash === %s", open, address))
	}
	tab.Wait("habits.campaigns() === habits.beforeBack")
}

// lookAtReport stops at a dialog that reports what has happened. No tap opens it again,
// so the tour goes on from where Back leaves it.
func lookAtReport(tab *drive.Tab, look func(string), stop string) {
	tab.Wait("habits.title()")
	tab.Exec("habits.forget()")
	look(stop)
	closeByBack(tab)
}
