//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
)

func TestAnEveningAtALiveTable(t *testing.T) {
	t.Parallel()
	relays := map[string]func(testing.TB) http.Handler{"embedded": embeddedRelay, "Mosquitto": mosquittoRelay}
	for name, start := range relays {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := gatherEvening(t, start(t))
			e.callForARoll()
			e.revealASecret()
			e.fight()
			awaitAgreement(t, e.gm, e.mara, e.brann, e.display)
		})
	}
}

// liveEvening is four devices at a table. Brann's has a line of its own to the relay.
type liveEvening struct {
	t                        *testing.T
	gm, mara, brann, display *drive.Tab
	broker                   http.Handler
	brannsLine               *relayLine
}

func gatherEvening(t *testing.T, broker http.Handler) liveEvening {
	e := liveEvening{t: t, broker: broker, brannsLine: &relayLine{broker: broker}}
	origin := siteWith(t, broker)
	e.gm = openDevice(t, origin, "/settings")
	e.gm.Tap("Use my own dice", "Armour", "Criticals", "Heroes", "Run a game", "Just the party*")
	link := startTable(e.gm)

	e.mara = openDevice(t, origin, "/characters")
	buildMara(e.mara, "Mara")
	e.mara.Open(link)
	e.mara.See("main", "this site’s own relay")
	e.mara.Tap("Join as Mara")
	awaitStanding(live.Waiting, e.mara)
	letIn(e.gm, e.mara)

	e.brann = openDevice(t, siteWith(t, e.brannsLine), strings.TrimPrefix(link, origin))
	e.brann.Tap("Build a hero")
	e.brann.Fill("Name", "Brann")
	if e.brann.Has("Leather +2") {
		t.Error("the builder at the door offers armour, want the table’s rules, which have none")
	}
	e.brann.Tap("Surprise me", "Save character")
	letIn(e.gm, e.brann)

	e.display = openDevice(t, origin, link)
	e.display.Tap("Be the display")
	letIn(e.gm, e.display)
	e.display.See(".display", "Mara", "Brann")
	return e
}

func (e liveEvening) callForARoll() {
	e.gm.Tap("Play", "Scene 1*")
	e.gm.Fill("Scene title (optional)", "The ford")
	e.gm.Tap("Start the scene", "Live · 3 seated", "Call for a roll")
	e.gm.Fill("What for? (optional)", "To cross unseen")
	e.gm.Tap("Dexterity", "Call")
	e.display.See("h1", "The ford")
	for _, player := range []*drive.Tab{e.mara, e.brann} {
		player.See(alert, "To cross unseen")
		player.Tap("Roll Dexterity*")
	}
	e.gm.Count(".call-answer strong", 2)
	e.display.See("#result", "Brann")
	e.gm.Tap("Put the call away")
	e.gm.TapNth("Take 1 damage", 1)
	e.display.Count("[aria-label=Brann] [aria-label='Health 2 of 3']", 1)
}

func (e liveEvening) revealASecret() {
	const secret = "Pell rows for the Margrave."
	keepSecret(e.gm, "Note", secret)
	writeOnPlay(e.mara, "I watch the ferryman.")
	e.brann.See("article", "I watch the ferryman.")
	if stored := drive.Eval[string](e.brann, "JSON.stringify(localStorage)"); strings.Contains(stored, "Margrave") {
		e.t.Errorf("a player stores %s, want nothing of the secret", stored)
	}
	e.gm.Tap("Reveal")
	e.mara.See("article", secret)
	e.brann.See("article", secret)
}

func (e liveEvening) fight() {
	players := map[string]*drive.Tab{"Mara": e.mara, "Brann": e.brann}
	startLongFight(e.gm)
	for _, seat := range []*drive.Tab{e.mara, e.brann, e.display} {
		seat.Count(".wounds", 3)
		seat.Count("main [aria-label^=Health]", 2) // The heroes' own.
	}

	reconnected := e.brann.Tolerate(lostSocket)
	e.brannsLine.leadTo(nil)
	awaitStanding(live.Away, e.brann)
	playRound(e.gm, map[string]*drive.Tab{"Mara": e.mara}, "Round 1")
	e.brannsLine.leadTo(e.broker)
	e.brann.See("header", "Live · Round 2")
	reconnected()

	e.gm.Reload()
	awaitStanding(live.Seated, e.mara, e.brann, e.display)
	playRound(e.gm, players, "Round 2")
	e.gm.Tap("Fight menu", "End the fight*")
	e.mara.See("main", "Fight over")
}
