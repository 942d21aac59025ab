//go:build !js

package e2e

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/relay"
)

// awaitChecks waits until each device's story holds n rolls of Mara's Dexterity.
func awaitChecks(n int, tabs ...*drive.Tab) {
	const checks = `[...document.querySelectorAll("article")].filter((e) => /Mara · Dexterity/.test(e.textContent))`
	for _, tab := range tabs {
		tab.Wait(drive.JS(checks+".length === %s", n))
	}
}

func TestARollWaitsForTheGMAndArrivesOnce(t *testing.T) {
	t.Parallel()
	gm, mara := tableForTwo(t, embeddedRelay(t))
	gm.Do(chromedp.Navigate("about:blank"))
	awaitStanding(live.Away, mara)
	mara.See(alert, "The GM is away")
	mara.Tap("Dexterity*")
	mara.Wait("result.dataset.outcome")
	outcome := drive.Eval[string](mara, "result.dataset.outcome")
	faces := drive.Eval[string](mara, "result.dataset.dice")
	mara.Reload()
	mara.Result(outcome, faces)

	gm.Open("/")
	gm.Result(outcome, faces)
	writeOnPlay(mara, "I am still here.") // Any repeat of the roll would come before this.
	gm.See("article", "I am still here.")
	awaitChecks(1, gm, mara)
}

func TestAFightGoesOnAfterTheRelayRestarts(t *testing.T) {
	t.Parallel()
	first, err := relay.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(first.Stop)
	line := &relayLine{broker: first}
	gm, mara := tableForTwo(t, line)
	gm.Tap("More", "Settings*", "Use my own dice")
	startLongFight(gm)
	mara.Tap("Attack")
	gm.Wait("drive.find('Apply and next')")

	gm.Tolerate(lostSocket)
	mara.Tolerate(lostSocket)
	first.Stop()
	gm.See(alert, "relay cannot be reached")
	awaitStanding(live.Away, mara)
	line.leadTo(embeddedRelay(t))
	awaitStanding(live.Seated, mara)
	mara.Tap("Apply and next")
	gm.Miss(".subtitle", "Mara’s turn")
	awaitAgreement(t, gm, mara)
}

func TestAGMWithTwoTabsHearsEachRollOnce(t *testing.T) {
	t.Parallel()
	gm, mara := tableForTwo(t, embeddedRelay(t))
	second := gm.Sibling()
	second.Open("/journal")
	awaitStanding(live.Hosting, gm, second)
	mara.Tap("Dexterity*")
	write(second, "From the second tab.")
	mara.See("article", "From the second tab.")
	gm.Tap("Journal")
	write(gm, "From the first tab.")
	mara.See("article", "From the first tab.")

	gm.Do(chromedp.Navigate("about:blank"))
	mara.Tap("Dexterity*")
	writeOnPlay(mara, "One tab is left.")
	second.See("article", "One tab is left.")
	awaitChecks(2, second, mara)
}

func TestATableNeedsNoSecureContext(t *testing.T) {
	t.Parallel()
	const host = "table.test"
	server := httptest.NewUnstartedServer(nil)
	_, port, _ := strings.Cut(server.Listener.Addr().String(), ":")
	room := fmt.Sprintf("http://%s:%s", host, port)
	server.Config.Handler = relay.Beside(built(t), embeddedRelay(t), room)
	server.Start()
	t.Cleanup(server.Close)

	gm := openDevice(t, server.URL, "/party")
	link := startTable(gm)
	if !strings.HasPrefix(link, room+"/join#") {
		t.Fatalf("got the link %s, want one to %s", link, room)
	}
	mara := drive.StartWithHost(t, host).Profile(t, room)
	mara.Tolerate("Cross-Origin-Opener-Policy header has been ignored")
	mara.Open(link)
	mara.Wait("!isSecureContext && !crypto.subtle && !navigator.serviceWorker")
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	mara.Tap("Dexterity*")
	gm.See(".member", "Dexterity: ")

	mara.Tap("More", "Stories*", "New story")
	mara.Fill("Story name", "Mara’s own")
	mara.Tap("Create", "Run a game", "Just the party*")
	mara.Exec(`addEventListener("copy", (e) => (window.copied = e.target.value))`)
	mara.Tap("Invite", "Start a live table", "Copy link")
	mara.See("body", "Copied.")
	mara.Wait(drive.JS("window.copied === %s", mara.Value("Table link")))
	awaitStanding(live.Hosting, mara)
}

func TestAPlayerKeepsTheirHeroAndTheStory(t *testing.T) {
	t.Parallel()
	broker := embeddedRelay(t)
	gm := openDevice(t, siteWith(t, broker), "/party")
	line := &relayLine{broker: broker}
	server := drive.Serve(t, relay.Beside(built(t), line, ""))
	mara := openDevice(t, server.URL, strings.TrimPrefix(startTable(gm), gm.Origin))
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	writeOnPlay(mara, "The ferry lands.")
	gm.Tap("Invite", "Close the live table")
	mara.See(alert, "The GM has closed the live table")
	gm.Tap("Start a live table") // The next evening needs no scan.
	awaitStanding(live.Seated, mara)
	gm.Tap("Close the live table")

	mara.Installed()
	mara.Tolerate(lostSocket)
	mara.Tolerate("/hosting.json")
	line.leadTo(nil)
	server.Close()
	mara.NoHTTPCache()
	mara.Reload()
	mara.See("article", "The ferry lands.")
	mara.Tap("More", "Join a table*", "Leave the live table", "Heroes", "Dexterity*")
	mara.See("#result", "Mara · Dexterity")
	awaitStanding("", mara)
}

func TestSoloPlayOpensNoSocket(t *testing.T) {
	t.Parallel()
	tab := chromium.Profile(t, siteWith(t, &relayLine{}))
	tab.Inject(
		"window.sockets = 0; WebSocket = new Proxy(WebSocket, { construct: (W, to) => (sockets++, new W(...to)) })",
	)
	tab.Open("/")
	tab.Tap("Deal me a story", "Begin", "Likely*", "Heroes", "Party", "Invite")
	tab.See("dialog", "this site’s own relay")
	tab.Tap("Close", "More", "Join a table*", "Journal")
	if sockets := drive.Eval[int](tab, "sockets"); sockets != 0 {
		t.Errorf("got %d sockets, want none", sockets)
	}
}
