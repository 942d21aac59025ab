//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/relay"
)

// lostSocket is how the console reports a relay that does not answer.
const lostSocket = "WebSocket connection to"

// siteWith serves the site beside a relay, and gives its origin.
func siteWith(t *testing.T, broker http.Handler) string {
	return drive.Serve(t, relay.Beside(online(t), broker, "")).URL
}

// openDevice opens a path or a link in a profile of its own.
func openDevice(t *testing.T, origin, path string) *drive.Tab {
	t.Helper()
	tab := chromium.Profile(t, origin)
	tab.Open(path)
	return tab
}

func awaitStanding(want live.Status, tabs ...*drive.Tab) {
	for _, tab := range tabs {
		tab.Wait(drive.JS("(document.documentElement.dataset.live ?? '') === %s", want))
	}
}

// startTable starts one from the party's screen, and gives its link.
func startTable(gm *drive.Tab) string {
	gm.Tap("Invite", "Start a live table")
	link := gm.Value("Table link")
	gm.Tap("Close")
	return link
}

// buildAtDoor makes a hero on the joining screen, who then knocks.
func buildAtDoor(player *drive.Tab, name string) {
	player.Tap("Build a hero")
	player.Fill("Name", name)
	player.Tap("Surprise me", "Save character")
}

func letIn(gm, guest *drive.Tab) {
	gm.Tap("Let in*")
	awaitStanding(live.Seated, guest)
}

// tableForTwo gives a GM on the party's screen, and Mara's player on Play.
func tableForTwo(t *testing.T, broker http.Handler) (gm, mara *drive.Tab) {
	t.Helper()
	return seatTwo(t, siteWith(t, broker))
}

// seatTwo is tableForTwo on a site that is being served.
func seatTwo(t *testing.T, origin string) (gm, mara *drive.Tab) {
	t.Helper()
	gm = openDevice(t, origin, "/party")
	mara = openDevice(t, gm.Origin, startTable(gm))
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	return gm, mara
}

// writeOnPlay adds prose, and goes back to the hero's keys.
func writeOnPlay(player *drive.Tab, text string) {
	player.Tap("Play", "Write")
	write(player, text)
	player.Tap("Hero")
}

// missEveryRoll types a 5 for each die that a GM with their own dice is asked for.
func missEveryRoll(gm *drive.Tab) {
	const mostDice = 20
	for i := 0; i < mostDice && gm.Has("d6"); i++ {
		gm.Roll("d6", "5")
	}
	gm.Wait("!drive.find('d6')")
}

// startLongFight starts one that two rounds cannot end. The GM needs their own dice.
func startLongFight(gm *drive.Tab) {
	gm.Tap("Fight", "+ Brute*", "+ Grunt*", "+ Minion*", "Start the fight")
	missEveryRoll(gm)
}

// playTurn has whoever is to act attack, in two taps on their own device. The GM acts
// for anyone who is not among the players.
func playTurn(gm *drive.Tab, players map[string]*drive.Tab) {
	turn := gm.Text(".subtitle")
	actor := gm.Text(".acting .name")
	if player, seated := players[actor]; seated {
		player.See("main", "Your turn, "+actor)
		player.Tap("Attack", "Apply and next")
	} else {
		gm.Tap("Attack")
		missEveryRoll(gm)
		gm.Tap("Apply and next")
	}
	gm.Miss(".subtitle", turn)
}

func playRound(gm *drive.Tab, players map[string]*drive.Tab, round string) {
	for strings.Contains(gm.Text(".subtitle"), round) {
		playTurn(gm, players)
	}
}

// What every device at a table must show alike. Only the GM's story has the bookkeeping
// of heroes who join, and enemies' health in numbers.
const (
	partyShown = `[...document.querySelectorAll(".member")].map((hero) =>
		[hero, ...hero.querySelectorAll(".gauge [role=img]")].map((e) => e.ariaLabel).join()).join("; ")`
	storyShown = `[...document.querySelectorAll("article")].map((e) => e.textContent).join("; ")
		.replace(/\w+ joins the story\.; | ?(Brute|Grunt|Minion) (loses|is) [^.]*\./g, "")`
)

// awaitAgreement waits until each seat has the GM's party and story.
func awaitAgreement(t *testing.T, gm *drive.Tab, seats ...*drive.Tab) {
	all := append([]*drive.Tab{gm}, seats...)
	for _, tab := range all {
		tab.Tap("More")
		openParty(tab)
	}
	awaitAlike(t, partyShown, gm, seats)
	for _, tab := range all {
		tab.Tap("Journal")
		tab.Exec(`document.querySelector("details.bout:not([open]) summary")?.click()`)
		tab.See("article", "attacks")
	}
	awaitAlike(t, storyShown, gm, seats)
}

func awaitAlike(t *testing.T, shown string, gm *drive.Tab, seats []*drive.Tab) {
	want := drive.Eval[string](gm, shown)
	if !strings.Contains(want, "Mara") {
		t.Fatalf("the GM is shown %q, want something of Mara", want)
	}
	for _, seat := range seats {
		seat.Wait(drive.JS(shown+" === %s", want))
	}
}
