//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"yesand/app/e2e/drive"
)

// These tests show that the checks which the others rely on can fail.

// recorder is a test that notes its failures, and does not fail.
type recorder struct {
	testing.TB
	failures []string
}

func (r *recorder) Error(args ...any)                 { r.failures = append(r.failures, fmt.Sprint(args...)) }
func (r *recorder) Errorf(format string, args ...any) { r.Error(fmt.Sprintf(format, args...)) }

func (r *recorder) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	runtime.Goexit()
}

// trial is a check on a page of its own.
type trial struct {
	name, body string
	check      func(t testing.TB, tab *drive.Tab)
	// want is part of the check's complaint, or "" if it must pass.
	want string
}

func runTrials(t *testing.T, trials ...trial) {
	t.Parallel()
	for _, trial := range trials {
		test := &recorder{}
		t.Run(trial.name, func(t *testing.T) {
			test.TB = t
			page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				_, _ = fmt.Fprint(w, "<!doctype html><html data-ready><body>", trial.body)
			})
			tab := chromium.Profile(test, drive.Serve(t, page).URL)
			tab.Open("/")
			if trial.want != "" {
				tab.Patience = time.Second
			}
			done := make(chan struct{})
			go func() {
				defer close(done)
				trial.check(test, tab)
			}()
			<-done
		})
		got := strings.Join(test.failures, "\n")
		if test.TB != nil && ((got == "") != (trial.want == "") || !strings.Contains(got, trial.want)) {
			t.Errorf("%s: got the failures %q, want %q", trial.name, got, trial.want)
		}
	}
}

func TestAnAbsenceCannotBeShownWithAStaleSelector(t *testing.T) {
	const body = `<style>@layer all { .new, .unused { color: red } }</style><p class="new">Secret</p>`
	miss := func(selector, text string) func(testing.TB, *drive.Tab) {
		return func(_ testing.TB, tab *drive.Tab) { tab.Miss(selector, text) }
	}
	countNone := func(selector string) func(testing.TB, *drive.Tab) {
		return func(_ testing.TB, tab *drive.Tab) { tab.Count(selector, 0) }
	}
	runTrials(t,
		trial{"a text that is not there", body, miss(".new", "Other"), ""},
		trial{"a text under a renamed class", body, miss(".old", "Secret"), "never true"},
		trial{"none of a known class", body, countNone(".unused"), ""},
		trial{"none of a renamed class", body, countNone(".old"), "no style names .old"},
	)
}

func TestAnExpectedFaultIsExcusedOnce(t *testing.T) {
	logging := func(errors ...string) func(testing.TB, *drive.Tab) {
		return func(_ testing.TB, tab *drive.Tab) {
			tab.Expect("404")
			tab.Expect("the end") // The test waits for it, and so for all before it.
			tab.Exec(drive.JS("for (const text of %s) console.error(text)", append(errors, "the end")))
		}
	}
	runTrials(t,
		trial{"once", "", logging("404 first"), ""},
		trial{"twice", "", logging("404 first", "404 second"), "404 second"},
		trial{"never", "", logging(), `got no fault with ["404"]`},
	)
}

func TestTheLayoutCheckSeesIntoEveryContainer(t *testing.T) {
	const style = `<style>
		div { white-space: nowrap } p { flex: none; width: 900px } .chip { flex: none; width: 20px }
		.strip { display: flex; overflow-x: auto } .list { overflow-y: auto } .titles { overflow: hidden; width: 20px }
	</style>`
	check := func(t testing.TB, tab *drive.Tab) { checkLayout(t, tab, "the page") }
	runTrials(t,
		trial{"a long strip", style + `<div class="strip"><p>Chips</p></div>`, check, ""},
		trial{"a wide box", style + `<div class="faces"><p>Dice</p></div>`, check, "sticks out"},
		trial{"a list that scrolls both ways", style + `<div class="list"><p>Row</p></div>`, check, "too narrow"},
		trial{"a small chip", style + `<div class="strip"><b class="chip">Lockpicks</b></div>`, check, "too narrow"},
		trial{"a cut title", style + `<div class="titles">The Last Ferry</div>`, check, "cut off"},
		trial{
			"a strip whose start cannot be reached",
			style + `<div class="strip" style="justify-content: center"><p>Chips</p></div>`, check, "sticks out",
		},
	)
}

func TestTheSweepWantsADraftBackAfterARestart(t *testing.T) {
	const stores = `<input type="text" id="field" aria-label="Name"><script>
		window.yesand = {};
		field.oninput = () => (localStorage["yesand:draft:name"] = field.value);
	</script>`
	const restores = `<script>field.value = localStorage["yesand:draft:name"] ?? ""</script>`
	check := func(t testing.TB, tab *drive.Tab) {
		habits := startSweep(t, tab)
		tab.Reload()
		habits.check("the page")
	}
	search := strings.Replace(stores+restores, "Name", searchField, 1)
	runTrials(t,
		trial{"a draft that comes back", stores + restores, check, ""},
		trial{"a draft that is only stored", stores, check, "after a restart"},
		trial{"a search that comes back", search, check, "want none"},
	)
}
