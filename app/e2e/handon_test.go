//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/play"
)

// millFile gives the frozen adventure, as ".json" or ".zip".
func millFile(extension string) []byte {
	file, _ := os.ReadFile("../exchange/adventurefile/testdata/v1" + extension) // If it is missing, the app says empty.
	return file
}

func TestAShippedAdventureRunsOfflineAndIsHandedOnWithItsMap(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t, built(t))
	gm := chromium.Profile(t, server.URL)
	gm.Open("/")
	gm.Installed()
	server.Close()
	gm.NoHTTPCache()
	gm.Reload()
	gm.Tap("Run a game", "Run the sample adventure")
	gm.See("main", "Part 1 of")
	gm.Tap("Share this adventure")
	gm.See("dialog", "for a GM’s eyes")
	name, file := gm.Download("Save as a file")

	friend := chromium.Profile(t, drive.Serve(t, online(t)).URL)
	friend.Open("/adventure")
	friend.Upload("Open an adventure", name, file[:len(file)/2])
	friend.See("[role=alert]", name, "cut short")
	friend.Upload("Open an adventure", name, file)
	friend.See("main", "You already have this adventure.")
	friend.Tap("Read it")
	friend.See("main", "Ready-made heroes")
	friend.Exec("window.print = () => { window.printed = document.querySelectorAll('.gm-copy img').length }")
	friend.Tap("Print or save as PDF")
	friend.Wait("window.printed > 0")
}

func TestAnAdventureByLinkShowsOnlyItsPitchUntilItIsRun(t *testing.T) {
	gm := visit(t, "/adventure")
	gm.Upload("Open an adventure", "salt.md", []byte("# Salt\n## The quay\n> Gulls wheel.\n\nThe net was cut by Pell."))
	gm.Tap("Read it", "Share this adventure")
	_, payload, _ := strings.Cut(gm.Value("Link"), "#")

	friend := chromium.Profile(t, drive.Serve(t, online(t)).URL)
	friend.Open("/adventure#" + payload)
	friend.See("main", "Salt", "If you mean to play in it")
	for _, hidden := range []string{"quay", "Gulls", "Pell"} {
		friend.Miss("body", hidden)
	}
	friend.Tap("Run it")
	friend.See("[role=note]", "The net was cut by Pell.")
	friend.Open("/adventure#" + payload)
	friend.See("main", "You already have this adventure.")
	friend.Tap("Cancel", "Run Salt")
	friend.See("h1", "Salt (2)")
}

func handOnTour(tab *drive.Tab, look func(string)) {
	tab.Tap("Run a game")
	tab.Count(".adventure-card .buttons", 2)
	look("run-a-game")
	tab.Upload("Open an adventure", "mill.zip", millFile(".zip"))
	tab.Count(".sealed", 1)
	look("adventure-received")
	tab.Tap("Read it")
	tab.Count(".gm-copy", 1)
	look("adventure-copy")
	tab.Exec("pane.scrollTop = pane.scrollHeight")
	look("adventure-sheets")
	tab.Tap("Share this adventure")
	look("adventure-share")
	tab.Tap("Close", "More", "Adventures*")
	tab.Exec("pane.scrollTop = pane.scrollHeight")
	look("adventures-own")
	tab.Upload("Open an adventure", "mill.json", []byte(strings.Replace(string(millFile(".json")), "bite", "hiss", 1)))
	tab.Count(".sealed", 1)
	look("adventure-received-again")
}

// knowAdventures adds the words of those that the tour shows before they are stored.
func (p *proofreader) knowAdventures() {
	files := [][]byte{millFile(".json"), backupOfTheMere("The ferryman lies. The ferryman is a ghost.")}
	for _, which := range play.ShippedAdventures {
		file, err := os.ReadFile("../../web/languages/en/adventures/" + which.File)
		if err != nil {
			p.t.Fatal(err)
		}
		files = append(files, file)
	}
	for _, file := range files {
		p.story += spaced(strings.ReplaceAll(string(file), `\n`, " "))
	}
}

func TestCopyLinkIsInSightOnAPhone(t *testing.T) {
	tab := visit(t, "/adventure")
	tab.Size(390, 664)
	tab.Upload("Open an adventure", "salt.md", []byte(lighthouseText))
	tab.Tap("Read it", "Share this adventure")
	tab.See("dialog", "Copy link")
	tab.Wait("document.getAnimations().length === 0")
	keep(t, "adventure-link.png", tab.Screenshot())
	const bottom = `[...document.querySelectorAll("dialog button")]
		.find((button) => button.textContent === "Copy link").getBoundingClientRect().bottom`
	if got := drive.Eval[float64](tab, bottom); got > 664 {
		t.Errorf("got Copy link ending at %.0f px, want it within 664", got)
	}
}
