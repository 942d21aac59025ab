//go:build bench && !js

package e2e

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"yesand/app/e2e/drive"
)

// The benchmarks print the rows of docs/performance.md, and judge nothing. What they
// compare takes turns, so that a slow spell of the machine falls on both sides.

//go:embed bench.js
var benchJS string

// samples are times in milliseconds.
type samples []float64

func (s *samples) add(times ...float64) { *s = append(*s, times...) }

func (s samples) median() float64 { return slices.Sorted(slices.Values(s))[len(s)/2] }

// report prints a figure as the ratio of two medians.
func report(figure, against string, measured, base samples) {
	const row = "| %s | %s | %.2f× | %.0f / %.0f |\n"
	fmt.Printf(row, figure, against, measured.median()/base.median(), measured.median(), base.median())
}

// lab is a browser that serves one benchmark.
type lab struct {
	b       *testing.B
	browser *drive.Browser
}

func newLab(b *testing.B) lab { return lab{b, drive.StartWhole(b)} }

// serve gives the origin of a built site.
func (l lab) serve(dir string) string { return drive.Serve(l.b, drive.Handler(l.b, dir)).URL }

// profile gives a new player's tab, with nothing loaded yet.
func (l lab) profile(origin string) *drive.Tab {
	tab := l.browser.Profile(l.b, origin)
	tab.Inject(benchJS)
	return tab
}

// installed gives a tab in which a built site is ready to start offline.
func (l lab) installed(dir string) *drive.Tab { return l.installedFrom(l.serve(dir)) }

func (l lab) installedFrom(origin string) *drive.Tab {
	tab := l.profile(origin)
	tab.Open("/")
	tab.Installed()
	return tab
}

// playing is installed, with a backup restored.
func (l lab) playing(dir string, backup []byte) *drive.Tab {
	tab := l.installed(dir)
	restoreInto(tab, backup)
	return tab
}

func restoreInto(tab *drive.Tab, backup []byte) {
	tab.Open("/settings")
	tab.Upload("Restore a backup", "backup.json", backup)
	tab.Tap("Restore")
	tab.Wait("!drive.find('Restore') && !document.querySelector('progress')")
}

// releasePath names a file of the previous release, which make bench builds.
func (l lab) releasePath(name string) string {
	release := os.Getenv("RELEASE")
	if release == "" {
		l.b.Fatalf("got no RELEASE to compare with, want to be run by make bench BENCH=%s", l.b.Name())
	}
	return filepath.Join(drive.Project, ".cache", release, name)
}

// releaseBackup is the release's backup of a campaign with a number of entries.
func (l lab) releaseBackup(entries int) []byte {
	backup, err := os.ReadFile(l.releasePath(fmt.Sprint(entries, ".json")))
	if err != nil {
		l.b.Fatal(err)
	}
	return backup
}

// slowly does something at a quarter of the machine's speed, which stands for a phone.
func slowly(tab *drive.Tab, do func()) {
	drive.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	do()
	drive.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
}

// timeWork runs statements in the page, and times them until a condition holds.
func timeWork(tab *drive.Tab, start, finished string) (took float64) {
	slowly(tab, func() { took = drive.Eval[float64](tab, "bench.work(() => {"+start+"}, () => "+finished+")") })
	return took
}

// player is a game whose starts and taps are timed.
type player struct {
	tab          *drive.Tab
	starts, taps samples
}

// timedRolls asks a question that names a person, since names are looked up and linked.
const timedRolls = `bench.rolls("Does Pell wait for me?")`

// round times one start, and then the taps that a script makes.
func (p *player) round(taps string) {
	slowly(p.tab, func() {
		p.tab.Open("/")
		p.starts.add(drive.Eval[float64](p.tab, "bench.ready"))
		p.taps.add(drive.Eval[[]float64](p.tab, taps)...)
	})
}
