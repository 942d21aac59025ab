//go:build bench && !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"yesand/app/e2e/drive"
	"yesand/app/exchange/backup"
	"yesand/static/marathon"
	"yesand/static/site"
)

const theRelease, theFloor = "The release", "The floor"

// buildFloor builds the least that go-app can be, and gives its folder.
func buildFloor(b *testing.B) string {
	files, err := site.Gather(drive.Project, site.Floor)
	if err != nil {
		b.Fatal(err)
	}
	if err := files.AddPage("/", "Floor", "<div></div>"); err != nil {
		b.Fatal(err)
	}
	dir := b.TempDir()
	if err := files.Write(dir); err != nil {
		b.Fatal(err)
	}
	return dir
}

func BenchmarkStartAndTap(b *testing.B) {
	l := newLab(b)
	game := l.releaseBackup(200)
	ours := player{tab: l.playing(drive.Dist, game)}
	release := player{tab: l.playing(l.releasePath("dist"), game)}
	floor := player{tab: l.installed(buildFloor(b))}
	for range 7 {
		ours.round(timedRolls)
		release.round(timedRolls)
		floor.round("bench.steps('row-5')")
	}
	report("Tap to the result laid out", theRelease, ours.taps, release.taps)
	report("Tap to the result laid out", theFloor, ours.taps, floor.taps)
	report("Installed start", theRelease, ours.starts, release.starts)
	report("Installed start", theFloor, ours.starts, floor.starts)
}

var slow4G = network.EmulateNetworkConditionsByRuleParams{
	MatchedNetworkConditions: []*network.Conditions{
		{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 750e3 / 8},
	},
}

// firstAnswer times a new profile, whose page runs any scripts first.
func (l lab) firstAnswer(origin string, scripts ...string) (took float64) {
	tab := l.profile(origin)
	for _, script := range scripts {
		tab.Inject("if (location.host) " + script) // A blank page has no storage.
	}
	tab.Inject("bench.firstAnswer().then((at) => (bench.answered = at))")
	drive.Call(tab, network.EmulateNetworkConditionsByRule, slow4G)
	slowly(tab, func() {
		tab.Load("/")
		tab.Wait("bench.answered")
	})
	took = drive.Eval[float64](tab, "bench.answered")
	tab.Do(chromedp.Navigate("about:blank")) // The rest of the download would slow the next round.
	return took
}

func BenchmarkFirstAnswer(b *testing.B) {
	l := newLab(b)
	// The server compresses each file when it is first asked for, so each site has had a visitor.
	ourSite, releaseSite := l.installed(drive.Dist).Origin, l.installed(l.releasePath("dist")).Origin
	var ours, release samples
	for range 5 {
		ours.add(l.firstAnswer(ourSite))
		release.add(l.firstAnswer(releaseSite))
	}
	report("First answer on slow 4G", theRelease, ours, release)
}

// keeper is an app whose restores and backups are timed.
type keeper struct {
	tab               *drive.Tab
	file              []byte
	restores, backups samples
}

func (k *keeper) round() {
	const (
		prepare = `yesand.download = () => (window.saved = true);
			window.chosen = new DataTransfer();
			chosen.items.add(new File([%s], "backup.json"))`
		choose = `const field = drive.find("Restore a backup");
			field.files = chosen.files;
			field.dispatchEvent(new Event("change"))`
	)
	k.tab.Exec("localStorage.clear()")
	k.tab.Open("/settings")
	k.tab.Exec(drive.JS(prepare, string(k.file)))
	reading := timeWork(k.tab, choose, "drive.find('Restore')")
	writing := timeWork(k.tab, "drive.find('Restore').click()", "!drive.find('Restore')")
	k.tab.See("header", "The Long Road")
	k.restores.add(reading + writing)
	k.backups.add(timeWork(k.tab, "drive.find('Back up everything').click()", "window.saved"))
}

func BenchmarkBackupAndRestore(b *testing.B) {
	l := newLab(b)
	ours := keeper{tab: l.installed(drive.Dist), file: backup.Write(marathon.Play(20_000, 20_000), nil)}
	release := keeper{tab: l.installed(l.releasePath("dist")), file: l.releaseBackup(20_000)}
	for range 3 {
		ours.round()
		release.round()
	}
	report("Backup of 20,000 entries", theRelease, ours.backups, release.backups)
	report("Restore of 20,000 entries", theRelease, ours.restores, release.restores)
}
