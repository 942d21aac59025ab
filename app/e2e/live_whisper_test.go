//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/static/relay"
)

func sendWhisper(tab *drive.Tab, words string) {
	tab.Fill("Your whisper", words)
	tab.Tap("Send")
}

// TestTourOfWhispers has the GM and a player whisper both ways, and inspects each screen on the way.
func TestTourOfWhispers(t *testing.T) {
	t.Parallel()
	whisperTour(t, online(t), func(tab *drive.Tab, stop string) { inspect(t, tab, stop) })
}

func whisperTour(t *testing.T, site http.Handler, look lookAt) {
	origin := drive.Serve(t, relay.Beside(site, embeddedRelay(t), "")).URL
	const warning, answer = "The ferryman is lying about the toll.", "I palm the letter while he talks."
	gm := openDevice(t, origin, "/party")
	link := startTable(gm)
	mara, display := openDevice(t, origin, link), openDevice(t, origin, link)
	buildAtDoor(mara, "Mara")
	letIn(gm, mara)
	display.Tap("Be the display")
	letIn(gm, display)

	gm.Tap("Whispers", "Mara*")
	look(gm, "whisper-first")
	sendWhisper(gm, warning)
	gm.See(".whisper.mine", warning, "Delivered")
	mara.See(".whispered", "The GM whispers to you")
	mara.Miss("body", warning)
	look(mara, "whisper-arrives")
	mara.Tap("Read the whisper")
	mara.See(".whisper", warning)
	mara.Count(".whispered", 0)

	gm.Tap("Close", "Close")
	gm.Upload("Add a secret picture", "crypt.png", grainyCoast(t, 2))
	gm.Tap("A picture")
	look(gm, "whisper-viewer")
	gm.Tap("Whisper")
	look(gm, "whisper-whom")
	gm.Tap("Mara*")
	look(gm, "whisper-draft")
	gm.Tap("Send", "Close", "Close")
	awaitDecoded(mara, ".whisper", 1)

	mara.Upload("Whisper a picture", "sketch.png", grainyCoast(t, 3))
	mara.See(".attached", "This picture goes with it")
	sendWhisper(mara, answer)
	gm.See(".whispered", "Mara whispers to you")
	gm.Tap("Read it later", "Whispers, 1 unread")
	look(gm, "whisper-list")
	gm.Tap("Mara*")
	gm.See(".whisper:last-child", answer)
	awaitDecoded(gm, ".whisper:last-child", 1)

	mara.Open("/journal")
	awaitStanding(live.Seated, mara)
	mara.Miss("body", warning)
	mara.Tap("Whispers")
	mara.Count(".whisper", 3)
	look(mara, "whisper-thread")
	display.Miss("body", "hisper")
	mara.Tap("Delete these whispers")
	look(mara, "whisper-delete")
	mara.Tap("Delete")
	mara.Count(".whisper", 0)
	gm.Count(".whisper", 3)
}
