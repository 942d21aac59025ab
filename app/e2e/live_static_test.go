//go:build !js

package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"yesand/app/browser"
	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/site"
)

// countSockets counts the WebSockets that a page opens.
const countSockets = `window.sockets = 0;
	window.WebSocket = class extends WebSocket { constructor(...args) { super(...args); sockets++ } }`

// staticSite opens devices on the static build, which offers some brokers as its public relays.
func staticSite(t *testing.T, public ...string) (open func(path string) *drive.Tab) {
	trusting := drive.StartTrusting(t)
	origin := drive.Serve(t, drive.WithPublicRelays(online(t), public...)).URL
	return func(path string) *drive.Tab {
		tab := trusting.Profile(t, origin)
		tab.Tolerate(lostSocket)
		tab.Inject(countSockets)
		tab.Open(path)
		return tab
	}
}

func TestAFightOnPublicRelaysOutlastsEach(t *testing.T) {
	t.Parallel()
	first, second := recipeMosquitto(t, "allow_anonymous true"), recipeMosquitto(t, "allow_anonymous true")
	open := staticSite(t, first.url(), second.url())
	gm := open("/settings")
	gm.Tap("Use my own dice", "Heroes", "Run a game", "Just the party*", "Invite")
	gm.See("dialog", first.host(), second.host(), "none of the game")
	gm.Wait("sockets === 0")
	gm.Tap("Use public relays")
	gm.See("dialog", "Through public relays")

	mara := open("/join")
	mara.Fill("Table code", gm.Text(".table-code"))
	mara.See("main", "You will contact other people’s public relays")
	mara.Wait("sockets === 0")
	gm.Tap("Close")
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	players := map[string]*drive.Tab{"Mara": mara}
	startLongFight(gm)
	first.stop()
	playRound(gm, players, "Round 1")
	first.start()
	second.stop()
	gm.Reload() // What it was allowed is remembered.
	awaitStanding(live.Seated, mara)
	playRound(gm, players, "Round 2")
	awaitAgreement(t, gm, mara)

	offerCampaign(gm)
	phone := open("/receive")
	phone.Fill("Transfer code", gm.Text(".table-code"))
	phone.Tap("Receive it")
	gm.See("dialog", "It has arrived")
}

func TestOnesOwnRelayWantsALoginWhichTheLinkCarries(t *testing.T) {
	t.Parallel()
	broker := recipeMosquitto(t, "")
	open := staticSite(t, drive.NoRelay)
	gm := open("/party")
	gm.Tap("Invite", "Use public relays")
	gm.See("dialog", "cannot be reached")
	gm.Tap("Through public relays")
	gm.Fill("Relay address", broker.url())
	gm.Tap("Change the relay")
	gm.See("dialog", "wants a user name and password", "Through the relay at "+broker.host(), "need the new link")
	gm.Fill("User name (optional)", relayUser)
	gm.Fill("Password (optional)", "wrong")
	gm.Tap("Change the relay")
	gm.See("dialog", "refused the user name and password")
	gm.Fill("Password (optional)", relayPassword)
	gm.Tap("Change the relay")
	gm.See("dialog", "Players scan this")
	gm.Reload()
	gm.Tap("Invite")

	mara := open(gm.Value("Table link"))
	gm.Tap("Close")
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	mara.Reload()
	awaitStanding(live.Seated, mara)
}

func TestAnIPhoneIsToldWhatSafariAndAnOldAppCannotDo(t *testing.T) {
	t.Parallel()
	origin := siteWith(t, embeddedRelay(t))
	gm := chromium.Profile(t, origin)
	pretend(gm, iPhone)
	gm.Inject("navigator.standalone = true")
	gm.Open("/party")
	gm.Tap("Invite", "Start a live table")
	gm.See("dialog", "Before iOS 18.4")

	player := chromium.Profile(t, origin)
	pretend(player, iPhone)
	player.Open(gm.Value("Table link"))
	player.See("main", "If you use the installed app, type this code under “Join a table”")
	gm.Tap("Close")
	offerCampaign(gm)
	player.Open(gm.Value("Transfer link"))
	player.See("main", "If you use the installed app, type this code under “Bring a story here”")
}

func TestNoTestCanReachThePublicRelaysOfTheBuild(t *testing.T) {
	var hosting browser.Hosting
	if err := json.Unmarshal(builtFile(t, site.HostingPath), &hosting); err != nil || len(hosting.Public) != 2 {
		t.Errorf("got %+v and %v, want a build that lists two public relays", hosting, err)
	}
	tab := visit(t, "/")
	tab.Exec("yesand.hosting().then((text) => (window.served = text))")
	tab.Wait(drive.JS("window.served === %s", string(site.PublicHosting([]string{drive.NoRelay}))))

	// Chromium would take this name for loopback without asking anyone, if it looked up names at all.
	named := strings.Replace(tab.Origin, "http://127.0.0.1", "wss://relay.localhost", 1)
	tab.Expect("ERR_NAME_NOT_RESOLVED")
	tab.Exec(drive.JS("new WebSocket(%s)", named))
}
