//go:build bench && !js

package e2e

import (
	_ "embed"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"yesand/app/e2e/drive"
	"yesand/static/marathon"
	"yesand/static/relay"
)

//go:embed bench_live.js
var meterJS string

// restBetweenRolls lets a flourish end, and gives each roll a second of its own.
const restBetweenRolls = 1100 * time.Millisecond

func meteredSite(b *testing.B) string {
	return drive.Serve(b, relay.Beside(drive.Handler(b, drive.Dist), embeddedRelay(b), "")).URL
}

func meteredDevice(b *testing.B, origin, path string) *drive.Tab {
	tab := chromium.Profile(b, origin)
	tab.Inject(meterJS)
	tab.Open(path)
	return tab
}

// timedJoin seats a new player, and gives the time from "Let in" to their Play screen.
func timedJoin(b *testing.B, gm *drive.Tab, link, name string) (player *drive.Tab, took float64) {
	player = meteredDevice(b, gm.Origin, link)
	buildAtDoor(player, name)
	gm.Wait("drive.find('Let in*')")
	player.Exec("meter.shown = meter.when(() => document.querySelector('.hero-panel'))")
	start := drive.Eval[float64](gm, "meter.click('Let in*')")
	return player, drive.Eval[float64](player, "meter.shown") - start
}

// timedRoll gives the time from a tap until the roller shows its result, and until
// each of the others does.
func timedRoll(roller *drive.Tab, others ...*drive.Tab) (took []float64) {
	tabs := append([]*drive.Tab{roller}, others...)
	for _, tab := range tabs {
		tab.Exec("meter.expectRoll()")
	}
	start := drive.Eval[float64](roller, "meter.click('Dexterity*')")
	for _, tab := range tabs {
		took = append(took, drive.Eval[float64](tab, "meter.shown")-start)
	}
	return took
}

func BenchmarkLiveTap(b *testing.B) {
	gm := meteredDevice(b, meteredSite(b), "/party")
	link := startTable(gm)
	mara, _ := timedJoin(b, gm, link, "Mara")
	brann, _ := timedJoin(b, gm, link, "Brann")
	alone := meteredDevice(b, gm.Origin, "/characters")
	buildMara(alone, "Mara")
	alone.Tap("Play", "Hero")

	var locals, owns, others, trips []float64
	for range 25 {
		time.Sleep(restBetweenRolls / 2)
		locals = append(locals, timedRoll(alone)[0])
		time.Sleep(restBetweenRolls / 2)
		trips = append(trips, drive.Eval[float64](mara, "meter.roundTrip()"))
		took := timedRoll(mara, brann)
		owns, others = append(owns, took[0]), append(others, took[1])
	}
	fmt.Println("\n| ms | Local | Own | × local | Round trip | Another seat | Less two round trips, × local |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	row := func(name string, pick func([]float64) float64) {
		const warmUp, layout = 4, "| %s | %.1f | %.1f | %.2f | %.1f | %.1f | %.2f |\n"
		local, own := pick(locals[warmUp:]), pick(owns[warmUp:])
		other, trip := pick(others[warmUp:]), pick(trips[warmUp:])
		fmt.Printf(layout, name, local, own, own/local, trip, other, (other-2*trip)/local)
	}
	row("Median", median)
	row("Least", slices.Min)
}

func BenchmarkLiveLength(b *testing.B) {
	origin := meteredSite(b)
	fmt.Println("\n| Entries | Bytes for a roll | Joining, ms | The whole story, s |\n|--:|--:|--:|--:|")
	for _, entries := range []int{0, 200, 20_000} {
		gm := meteredDevice(b, origin, "/settings")
		if entries > 0 {
			restore(gm, marathon.Play(entries, uint64(entries)))
		}
		gm.Open("/party")
		player, joining := medianJoin(b, gm)
		story := storyTime(player)
		fmt.Printf("| %d | %.0f | %.0f | %.0f |\n", entries, rollBytes(player), joining, story.Seconds())
		player.Do(chromedp.Navigate("about:blank"))
		gm.Do(chromedp.Navigate("about:blank"))
	}
}

// medianJoin has five players join in turn. Only the last stays.
func medianJoin(b *testing.B, gm *drive.Tab) (last *drive.Tab, took float64) {
	link := startTable(gm)
	times := make([]float64, 5)
	for i := range times {
		if last != nil {
			last.Do(chromedp.Navigate("about:blank"))
		}
		last, times[i] = timedJoin(b, gm, link, fmt.Sprint("Player ", i))
	}
	return last, median(times)
}

// storyTime waits while a new seat fetches the older story, which it does in play.
func storyTime(player *drive.Tab) time.Duration {
	const quiet = 3 * time.Second
	start := time.Now()
	for !drive.Eval[bool](player, drive.JS("meter.now() - meter.heard > %s", quiet.Milliseconds())) {
		time.Sleep(200 * time.Millisecond)
	}
	return max(0, time.Since(start)-quiet)
}

// rollBytes is what a seat sends and receives for one roll.
func rollBytes(player *drive.Tab) float64 {
	var samples []float64
	for range 7 {
		player.Exec("meter.bytes = 0")
		timedRoll(player)
		time.Sleep(restBetweenRolls)
		samples = append(samples, drive.Eval[float64](player, "meter.bytes"))
	}
	return median(samples)
}
