//go:build bench && !js

package e2e

import (
	_ "embed"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"

	"yesand/app/e2e/drive"
	"yesand/app/exchange/backup"
	"yesand/static/marathon"
	"yesand/static/site"
)

// These print Markdown for docs/performance.md, and judge nothing.

//go:embed bench.js
var benchJS string

func slow(tab *drive.Tab, rate float64) {
	drive.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

func installed(b *testing.B, dir string) *drive.Tab {
	tab := chromium.Profile(b, drive.Serve(b, drive.Handler(b, dir)).URL)
	tab.Inject(benchJS)
	tab.Open("/")
	tab.Installed()
	return tab
}

func withEntries(b *testing.B, n int) *drive.Tab {
	tab := installed(b, drive.Dist)
	tab.Open("/settings")
	restore(tab, marathon.Play(n, uint64(n)))
	return tab
}

func floor(b *testing.B) *drive.Tab {
	dir := b.TempDir()
	files, err := site.Gather(drive.Project, site.Floor)
	if err == nil {
		err = files.AddPage("/", "Floor", "<div></div>")
	}
	if err == nil {
		err = files.Write(dir)
	}
	if err != nil {
		b.Fatal(err)
	}
	return installed(b, dir)
}

func BenchmarkStartTapAndKeystroke(b *testing.B) {
	tabs := []*drive.Tab{floor(b), installed(b, drive.Dist), withEntries(b, 20_000)}
	var starts, pages, reads, runs, paints, taps, layouts, keys [3][]float64
	repeat := func(tab *drive.Tab, call string) []float64 {
		// The pause lets the flourish end. The first two are left out, as code is still being compiled.
		return drive.Eval[[]float64](tab, `(async () => {
			const all = [];
			for (let i = 0; i < 8; i++) {
				await bench.pause(300);
				all.push(await `+call+`);
			}
			return all.slice(2).flat();
		})()`)
	}
	// The three take turns, so that a slow spell of the machine falls on all.
	for range 7 {
		for i, tab := range tabs {
			slow(tab, 4)
			tab.Open("/")
			starts[i] = append(starts[i], drive.Eval[float64](tab, "bench.ready"))
			pages[i] = append(pages[i], drive.Eval[float64](tab, "bench.sought"))
			reads[i] = append(reads[i], drive.Eval[float64](tab, "bench.compiled - bench.sought"))
			runs[i] = append(runs[i], drive.Eval[float64](tab, "bench.ready - bench.compiled"))
			paints[i] = append(paints[i], drive.Eval[float64](tab, "bench.painted"))
			for times := range slices.Chunk(repeat(tab, "bench.tap('row-5')"), 2) {
				taps[i], layouts[i] = append(taps[i], times[0]), append(layouts[i], times[1])
			}
			if i > 0 {
				tab.Tap("Journal")
				keys[i] = append(keys[i], repeat(tab, "bench.key('writer')")...)
			}
			if slow(tab, 1); i == 1 {
				tab.Exec("localStorage.clear()")
			}
		}
	}
	fmt.Println(
		"\n| Median, ms | Floor | Empty campaign | × floor | 20,000 entries | × empty |\n|---|--:|--:|--:|--:|--:|",
	)
	row := func(name string, s [3][]float64) {
		empty, long, base, ratio := median(s[1]), median(s[2]), "", ""
		if s[0] != nil {
			base, ratio = fmt.Sprintf("%.1f", median(s[0])), fmt.Sprintf("%.2f", empty/median(s[0]))
		}
		fmt.Printf("| %s | %s | %.1f | %s | %.1f | %.2f |\n", name, base, empty, ratio, long, long/empty)
	}
	row("Installed start to ready", starts)
	row("The same, to the next paint", paints)
	row("Of a start: the page and its script", pages)
	row("Of a start: reading and checking the wasm", reads)
	row("Of a start: running it", runs)
	row("Tap to result, saved", taps)
	row("The same, with the browser's layout", layouts)
	row("Keystroke, draft saved", keys)
}

func BenchmarkLongWork(b *testing.B) {
	const (
		offer = `yesand.download = () => window.saved = true;
			window.chosen = new DataTransfer();
			chosen.items.add(new File([%s], "backup.json"))`
		choose = `const field = drive.find("Restore a backup");
			field.files = chosen.files;
			field.dispatchEvent(new Event("change"))`
		seek = `search.value = %s;
			search.dispatchEvent(new Event("input"));
			window.firstHit = null;
			const began = performance.now();
			const watch = setInterval(() => {
				if (document.querySelector(".hit")) firstHit ??= performance.now() - began;
				if (firstHit) clearInterval(watch);
			}, 5)`
		found = "document.querySelector('.searching')?.textContent.includes('found')"
	)
	file := backup.Write(marathon.Play(20_000, 20_000), nil)
	tab := installed(b, drive.Dist)
	var names []string
	times, pauses := map[string][]float64{}, map[string][]float64{}
	note := func(name string, time, pause float64) {
		if times[name] == nil {
			names = append(names, name)
		}
		times[name], pauses[name] = append(times[name], time), append(pauses[name], pause)
	}
	work := func(name, start, finished string) {
		slow(tab, 4)
		figures := drive.Eval[[2]float64](tab, "bench.work(() => {"+start+"}, () => "+finished+")")
		slow(tab, 1)
		note(name, figures[0], figures[1])
	}
	for range 3 {
		tab.Exec("localStorage.clear()")
		tab.Open("/settings")
		tab.Exec(drive.JS(offer, string(file)))
		work("Reading a backup", choose, "drive.find('Restore')")
		work("Restoring it", "drive.find('Restore').click()", "!drive.find('Restore')")
		work("Backing up", "drive.find('Back up everything').click()", "window.saved")
		for _, sought := range []string{"zoe lantern", "likely"} {
			tab.Open("/journal")
			tab.Tap("Search")
			work("Searching for “"+sought+"”", drive.JS(seek, sought), found)
			note("The first hit for “"+sought+"”", drive.Eval[float64](tab, "firstHit ?? -1"), 0)
		}
	}
	fmt.Println("\n| 20,000 entries | Seconds | Longest pause, ms |\n|---|--:|--:|")
	for _, name := range names {
		fmt.Printf("| %s | %.2f | %.0f |\n", name, median(times[name])/1000, median(pauses[name]))
	}
}

func BenchmarkMemory(b *testing.B) {
	fmt.Println("\n| After | Wasm memory, MB | JavaScript heap, MB | Elements |\n|---|--:|--:|--:|")
	report := func(tab *drive.Tab, after string) {
		drive.Call(tab, heapprofiler.CollectGarbage, cdp.Empty{})
		wasm := drive.Eval[float64](tab, "bench.instance.exports.mem.buffer.byteLength")
		heap := drive.Call(tab, runtime.GetHeapUsage, cdp.Empty{}).UsedSize
		elements := drive.Eval[int](tab, "document.querySelectorAll('*').length")
		fmt.Printf("| %s | %.1f | %.1f | %d |\n", after, wasm/1e6, heap/1e6, elements)
	}
	tab := installed(b, drive.Dist)
	for rolls := 500; rolls <= 2000; rolls += 500 {
		tab.Exec("for (let i = 0; i < 500; i++) await bench.tap('row-' + (1 + i % 9))")
		report(tab, fmt.Sprint(rolls, " rolls"))
	}
	tab = withEntries(b, 20_000)
	tab.Open("/journal")
	const pageBack = `while (document.querySelector("article").id.slice(6) > %s) {
		const more = document.querySelector(".book > .button");
		if (!more) break;
		more.id = "more";
		await bench.tap("more");
	}`
	for read := 5000; read <= 20_000; read += 5000 {
		tab.Exec(drive.JS(pageBack, 20_000-read))
		report(tab, fmt.Sprint("paging back ", read, " entries"))
	}
}

// tapEarly taps a row as soon as the page has been painted, and notes when it is answered.
const tapEarly = `new PerformanceObserver(async (_, observer) => {
	observer.disconnect();
	while (!document.querySelector("#result[data-outcome]")) {
		document.getElementById("row-5")?.click();
		await bench.pause(0);
	}
	document.body.offsetHeight;
	bench.answered = performance.now();
}).observe({ type: "paint", buffered: true })`

func BenchmarkFirstVisit(b *testing.B) {
	origin := drive.Serve(b, drive.Handler(b, drive.Dist)).URL
	chromium.Profile(b, origin).Open("/") // The server compresses on first use.
	var samples [4][]float64
	for range 3 {
		tab := chromium.Profile(b, origin)
		tab.Inject(benchJS)
		tab.Inject(tapEarly)
		slow(tab, 4)
		drive.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{
				{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8},
			},
		})
		tab.Open("/")
		for i, figure := range drive.Eval[[4]float64](tab, `{
			const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
			const early = (e) => e.transferSize && e.startTime < bench.answered && !e.name.endsWith(".wasm");
			const bytes = performance.getEntries().filter(early).reduce((sum, e) => sum + e.transferSize, 0);
			[paint, bench.answered, bytes, bench.ready] }`) {
			samples[i] = append(samples[i], figure/1000)
		}
		slow(tab, 1)
	}
	const report = "\nFirst visit: painted after %.2f s, answered after %.2f s from %.1f KB, ready after %.1f s.\n"
	fmt.Printf(report, median(samples[0]), median(samples[1]), median(samples[2]), median(samples[3]))
}
