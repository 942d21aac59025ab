//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/relay"
)

// TestTourOfALiveTable inspects the screens that need several devices.
func TestTourOfALiveTable(t *testing.T) {
	t.Parallel()
	liveTour(t, online(t), func(tab *drive.Tab, stop string) { inspect(t, tab, stop) })
}

// lookAt is called at each stop of a tour, with the device that has stopped.
type lookAt func(tab *drive.Tab, stop string)

func liveTour(t *testing.T, site http.Handler, look lookAt) {
	origin := drive.Serve(t, relay.Beside(site, embeddedRelay(t), "")).URL
	gm := openDevice(t, origin, "/campaigns")
	gm.Tap("Read a sample", "More", "Settings*", "Use my own dice", "Heroes", "Party", "Invite", "Through*")
	look(gm, "live-offer")
	gm.Tap("Start a live table")
	player := openDevice(t, gm.Origin, "/characters")
	buildMara(player, "Mara of the Long Marches")
	player.Open(gm.Value("Table link"))
	display := openDevice(t, gm.Origin, gm.Value("Table link"))
	display.Tap("Be the display")
	letIn(gm, display)

	doorTour(gm, player, look)
	seatTour(gm, player, display, look)
	showTour(t, gm, player, display, look)
	seatedFightTour(gm, player, display, look)
	transferTour(gm, display, look)
	player.Tap("Play")
	gm.Tap("Heroes", "Invite", "Close the live table")
	awaitStanding(live.Away, player)
	look(player, "live-closed")
	keptTour(t, origin, look)
}

func doorTour(gm, player *drive.Tab, look lookAt) {
	look(player, "live-join")
	player.Tap("Join as*")
	player.See("main", "Waiting for the GM")
	look(player, "live-waiting")
	look(gm, "live-knock")
	letIn(gm, player)
	gm.Tap("Hand a hero to Mara*")
	look(gm, "live-hand-out")
	gm.Tap("Close", "New code")
	look(gm, "live-new-code")
	gm.Tap("Cancel", "Play Tamsin*")
	look(gm, "live-seats")
	gm.Tap("Through*")
	look(gm, "live-relay")
	gm.Tap("Close", "More", "Stories*", "New story")
	gm.Fill("Story name", "Another")
	gm.Tap("Create")
	look(gm, "live-leave-story")
	gm.Tap("Stay at the table", "Heroes")
}

func seatTour(gm, player, display *drive.Tab, look lookAt) {
	gm.Tap("Call for a roll")
	gm.Fill("What for? (optional)", "To cross the ford unseen")
	gm.See("dialog", "This device will roll for Tamsin", "The call will wait for Mara")
	look(gm, "live-call")
	gm.Tap("Stealth", "Call")
	missEveryRoll(gm)
	look(gm, "live-party")
	player.See(alert, "The GM calls")
	look(player, "live-called")
	display.See(".call-board", "To cross the ford unseen", "Tamsin", "Waiting")
	look(display, "live-display-call")
	player.Tap("Roll Stealth*")
	look(player, "live-play")
	display.See("#result", "Mara")
	look(display, "live-display")
	player.Tap("Heroes")
	look(player, "live-sheet")
	player.Tap("Party")
	look(player, "live-seat-party")
	player.Tap("World")
	look(player, "live-world")
	player.Tap("Journal")
	look(player, "live-journal")
	player.Tap("More", "Settings*")
	look(player, "live-settings")
	player.Tap("More", "Join a table*")
	look(player, "live-leave")
	player.Tap("Play")
	gm.Tap("Put the call away")
}

func seatedFightTour(gm, player, display *drive.Tab, look lookAt) {
	startLongFight(gm)
	player.See("main", "is choosing")
	look(player, "live-their-turn")
	playTurn(gm, nil)
	player.See("main", "Your turn")
	look(player, "live-your-turn")
	player.Tap("Attack")
	gm.Wait("drive.find('Apply and next')")
	look(player, "live-pause")
	look(display, "live-display-fight")
	gm.Tap("Apply and next", "Fight menu", "End the fight*")
}

func transferTour(from, to *drive.Tab, look lookAt) {
	from.Tap("More", "Stories*", "Manage The Last*", "Save and share", "Continue on another device*")
	look(from, "live-send")
	from.Tap("Make a code")
	link := from.Value("Transfer link")
	look(from, "live-sending")
	to.Open(link)
	look(to, "live-receive")
	to.Tap("Receive it")
	to.Wait("drive.find('Restore')")
	look(to, "live-received")
	from.See("dialog", "It has arrived")
	look(from, "live-sent")
	from.Tap("Done")
	to.Open("/")
	to.See(".banner", "has arrived")
	look(to, "live-arrival-waits")
}
