//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/app/text"
)

func TestAPlayerChangesHeroAndTheGMIsWarnedBeforeLeaving(t *testing.T) {
	t.Parallel()
	gm, player := tableForTwo(t, embeddedRelay(t))
	player.Tap("More", "Join a table*")
	inspect(t, player, "live-another-hero")
	player.Tap("Build a hero")
	player.Fill("Name", "Brann")
	if player.Has("This is one of the GM’s characters*") {
		t.Error("the builder at the door offers one of the GM’s characters, want only heroes")
	}
	player.Tap("Surprise me", "Save character")
	gm.See(".knock", "Brann is at the door", "would give up Mara")
	gm.Tap("Turn away Brann")
	player.See(alert, text.Error(live.ErrDeclined))
	player.Miss("main", "Waiting")
	inspect(t, player, "live-declined")
	player.Tap("Cancel")
	player.See("main", "You are at the live table")
	player.Tap("More", "Join a table*", "Join as Brann")
	letIn(gm, player)
	player.Tap("Dexterity*")
	player.See("#result", "Brann")

	for _, way := range []struct {
		path string
		taps []string
	}{
		{"/campaigns", []string{"Read a sample"}},
		{"/campaigns", []string{"Manage My story*", "Delete"}},
		{"/campaigns", []string{"Deal me a story", "Begin*"}},
		{"/adventure", []string{"Run the sample adventure"}},
	} {
		gm.Open(way.path)
		awaitStanding(live.Hosting, gm)
		gm.Tap(way.taps...)
		gm.Tap("Stay at the table")
		awaitStanding(live.Hosting, gm)
	}
	gm.Tap("Run the sample adventure", "Close it and go on")
	awaitStanding("", gm)
	player.See(alert, text.Error(live.ErrAway))
}

func TestTheDisplayReopensAsItselfAndFitsTwentyFighters(t *testing.T) {
	t.Parallel()
	gm := openDevice(t, siteWith(t, embeddedRelay(t)), "/characters")
	buildMara(gm, "Mara of the Long Marches")
	gm.Tap("Party")
	display := openDevice(t, gm.Origin, startTable(gm))
	display.Tap("Be the display")
	letIn(gm, display)
	display.Open("/")
	display.See(".display", "Mara")

	gm.Tap("Fight")
	for range 19 {
		gm.Tap("+ Minion*")
	}
	gm.Tap("Start the fight")
	display.Count(".display-line", 20)
	gm.Tap("Attack")
	display.See("#result", "Mara")
	const overflow = "(pane => pane.scrollHeight - pane.clientHeight)(document.querySelector('.pane'))"
	for _, size := range [][2]int64{{1280, 800}, {1280, 720}, {1024, 768}, {820, 1180}, {768, 1024}} {
		display.Size(size[0], size[1])
		if over := drive.Eval[int](display, overflow); over > 0 {
			t.Errorf("at %v the display is %d px too tall, want it to fit", size, over)
		}
	}
	inspect(t, display, "live-display-crowd")
}
