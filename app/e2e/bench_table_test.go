//go:build bench && !js

package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/relay"
)

// liveTable is a GM who hosts the release's sample, on a site that has the embedded relay.
type liveTable struct {
	lab
	gm   *drive.Tab
	link string
}

func (l lab) hosting(dir string, entries int) liveTable {
	site := relay.Beside(drive.Handler(l.b, dir), embeddedRelay(l.b), "")
	gm := l.installedFrom(drive.Serve(l.b, site).URL)
	restoreInto(gm, l.releaseBackup(entries))
	gm.Open("/party")
	return liveTable{l, gm, startTable(gm)}
}

// atDoor gives a new player who waits to be let in.
func (t liveTable) atDoor(name string) *drive.Tab {
	guest := t.installedFrom(t.gm.Origin)
	guest.Open(t.link)
	buildAtDoor(guest, name)
	awaitStanding(live.Waiting, guest)
	return guest
}

// seat gives a new player who has the whole story, and the oracle's rows in sight.
func (t liveTable) seat(name string) *drive.Tab {
	player := t.atDoor(name)
	letIn(t.gm, player)
	player.Wait("bench.hasWholeStory()")
	player.Tap("Play", "Ask")
	return player
}

func BenchmarkOwnResult(b *testing.B) {
	l := newLab(b)
	mara := l.hosting(drive.Dist, 200).seat("Mara")
	alone := l.playing(drive.Dist, l.releaseBackup(200))
	alone.Open("/")
	var seated, local samples
	for range 7 {
		slowly(mara, func() { seated.add(drive.Eval[[]float64](mara, timedRolls)...) })
		slowly(alone, func() { local.add(drive.Eval[[]float64](alone, timedRolls)...) })
	}
	report("A seat’s own result", "A local tap", seated, local)
}

// onlooker is a seat on which another's results are timed.
type onlooker struct {
	roller, tab *drive.Tab
	results     samples
}

func (t liveTable) onlooker() *onlooker {
	return &onlooker{roller: t.seat("Mara"), tab: t.seat("Brann")}
}

// round times four rolls. One more comes first and is left out, as with taps.
func (o *onlooker) round() {
	for i := range 5 {
		o.tab.Exec("bench.watchResult()")
		tapped := drive.Eval[float64](o.roller, `bench.rollOnce("Does Pell wait for me?")`)
		if shown := drive.Eval[float64](o.tab, "bench.resultShown"); i > 0 {
			o.results.add(shown - tapped)
		}
	}
}

func BenchmarkResultOnAnotherSeat(b *testing.B) {
	l := newLab(b)
	ours, release := l.hosting(drive.Dist, 200).onlooker(), l.hosting(l.releasePath("dist"), 200).onlooker()
	for range 7 {
		ours.round()
		release.round()
	}
	report("The result on another seat", theRelease, ours.results, release.results)
}

// wholeStory times a new seat from Let in until it has stored every entry.
func (t liveTable) wholeStory(name string) (took float64) {
	guest := t.atDoor(name)
	guest.Patience = 10 * time.Minute
	t.gm.Wait("drive.find('Let in*')")
	slowly(guest, func() {
		tapped := drive.Eval[float64](t.gm, "bench.clickAt(drive.find('Let in*'))")
		guest.Wait("bench.hasWholeStory()")
		took = drive.Eval[float64](guest, "bench.now()") - tapped
	})
	guest.Do(chromedp.Navigate("about:blank")) // A seat that stayed would slow the next round.
	return took
}

func BenchmarkWholeStory(b *testing.B) {
	l := newLab(b)
	ourTable, releaseTable := l.hosting(drive.Dist, 20_000), l.hosting(l.releasePath("dist"), 20_000)
	var ours, release samples
	for _, name := range []string{"Mara", "Brann", "Odo"} {
		ours.add(ourTable.wholeStory(name))
		release.add(releaseTable.wholeStory(name))
	}
	report("20,000 entries reaching a new seat", theRelease, ours, release)
}
