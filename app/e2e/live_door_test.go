//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/live"
	"yesand/app/text"
	"yesand/app/wire"
)

func TestATypedCodeLeadsToOneOfTheGMsHeroes(t *testing.T) {
	t.Parallel()
	gm := openDevice(t, siteWith(t, embeddedRelay(t)), "/characters")
	buildMara(gm, "Mara")
	gm.Tap("Party", "Invite", "Start a live table")
	code := gm.Text(".table-code")

	player := openDevice(t, gm.Origin, "/join")
	player.Fill("Table code", code[:9])
	player.Tap("Be the display")
	player.See(alert, "A code has 16 letters and digits, and this has 8")
	player.Fill("Table code", wire.NewCode().String())
	player.Tap("Be the display")
	player.See(alert, text.Error(live.ErrNoAnswer))
	player.Tap("Cancel")
	player.Fill("Table code", strings.ToLower(strings.ReplaceAll(code, "-", " ")))
	player.Fill("Your name", "Sam")
	player.Tap("Ask for a hero")
	gm.Tap("Let in Sam")
	player.Tap("Play Mara*", "Dexterity*")
	gm.See(".member", "Dexterity: ")
	gm.Count(".member", 1)
	gm.See("dialog", "Sam · Here")
	gm.Tap("Remove Mara*")
	gm.See("dialog", "Sam · Removed")
}

func TestARemovedSeatIsToldAndMayBeAllowedBack(t *testing.T) {
	t.Parallel()
	gm, mara := tableForTwo(t, embeddedRelay(t))
	gm.Tap("Invite", "Remove Mara")
	mara.See(alert, text.Error(live.ErrRemoved))
	mara.See(".subtitle", "Removed")
	mara.Wait("!drive.find('Dexterity*')")
	gm.Tap("Allow back Mara")
	letIn(gm, mara)
	gm.Count(".member", 1)
}

func TestAnUnreachableRelayIsNamed(t *testing.T) {
	gm := visit(t, "/party")
	gm.Tolerate(lostSocket)
	host := fmt.Sprint("127.0.0.1:", closedPort(t))
	gm.Tap("Invite", "Use your own relay")
	gm.Fill("Relay address", "ws://"+host+"/mqtt")
	gm.Tap("Start a live table")
	gm.See(alert, "The browser would block the relay at "+host)
	gm.Fill("Relay address", host)
	gm.Tap("Start a live table")
	gm.See(alert, "A relay’s address looks like")
	gm.Fill("Relay address", "wss://"+host+"/mqtt")
	gm.Tap("Start a live table")
	gm.See("dialog", "The relay at "+host+" cannot be reached")

	player := openDevice(t, gm.Origin, gm.Value("Table link"))
	player.Tolerate(lostSocket)
	player.See("main", "You will contact the relay at "+host)
	player.Tap("Be the display")
	player.See(alert, "The relay at "+host+" cannot be reached")
}

func TestMarkupFromAnotherDeviceStaysText(t *testing.T) {
	t.Parallel()
	const name, prose = "<img src=x onerror=alert(1)>", "<script>alert(2)</script> [trap](javascript:alert(3))"
	gm := openDevice(t, siteWith(t, embeddedRelay(t)), "/party")
	player := openDevice(t, gm.Origin, startTable(gm))
	buildAtDoor(player, name)
	gm.See(".knock", name)
	letIn(gm, player)
	gm.See(".member", name)
	writeOnPlay(player, prose)
	gm.Tap("Journal", "How it was set up*")
	gm.See("article", name, prose)
	player.Open("/display")
	player.See(".display", name, prose)
	for _, tab := range []*drive.Tab{gm, player} {
		tab.Count("main img, main script, main a[href^=javascript]", 0)
	}
}

func TestASeatIsOfferedOnlyWhatItMayDo(t *testing.T) {
	t.Parallel()
	gm, mara := tableForTwo(t, embeddedRelay(t))
	lacks := func(names ...string) {
		for _, name := range names {
			if mara.Has(name) {
				t.Errorf("%s offers %q to a seat, want it left to the GM", mara.Address(), name)
			}
		}
	}
	lacks("Undo", "Spark", "Scene 1*")
	mara.Tap("Heroes")
	lacks("Delete", "Copy", "Earn", "+ New")
	mara.Tap("More")
	lacks("Random tables*")
	mara.Tap("Settings*")
	lacks("Armour", "Unlimited Do-Overs")

	// Once another has the hero, the seat only watches.
	second := openDevice(t, gm.Origin, "/join")
	gm.Tap("Invite")
	second.Fill("Table code", gm.Text(".table-code"))
	second.Tap("Ask for a hero")
	gm.Tap("Let in*", "Mara*")
	mara.Tap("Journal")
	mara.Wait("!drive.find('What happens next?')")
	lacks("Ask the oracle", "New scene")
}
