//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"yesand/app/e2e/drive"
)

func TestAnEncounterGoesOnWithoutItsDeletedVillain(t *testing.T) {
	tab := withParty(t, "Mara")
	tab.Open("/characters/new#secret")
	tab.Fill("Name", "Zorvath")
	tab.Tap("Save character")
	sheet := tab.Address()
	tab.Open("/fight#prepare=")
	tab.Fill("Name of the encounter", "Crypt")
	tab.Tap("+ Zorvath", "+ Minion*", "Save encounter")
	tab.Open(sheet)
	tab.Tap("Delete", "Fight")
	tab.See("main", "Zorvath (deleted) and Minion")
	tab.Tap("Start Crypt")
	tab.See("dialog", "Zorvath has been deleted.")
	keep(t, "missing-villain.png", tab.Screenshot())
	tab.Tap("Go on without them")
	tab.Roll("d6", "6 1")
	tab.Lists(".fighter .name", "Mara", "Minion")

	tab.Open("/party")
	tab.Tap("Crypt*")
	tab.See(".notice", "Zorvath has been deleted.")
	tab.See(".estimate", "Easy")
	keep(t, "missing-villain-edited.png", tab.Screenshot())
	tab.Tap("Go on without Zorvath", "Save encounter")
	tab.Miss("main", "Zorvath")
}

func TestAnInvitationLeftOpenDoesNotComeBackUnderNew(t *testing.T) {
	tab := withParty(t, "Mara")
	tab.Open("/characters")
	tab.Tap("Invite players to build a hero")
	invitation := tab.Value("Link")
	tab.Open(invitation)
	tab.Tap("Heroes", "+ New")
	tab.Miss("main", "GM’s table")
	tab.Miss("main", "You are invited")

	tab.Open(invitation)
	tab.Fill("Name", "Isolde")
	tab.Tap("Heroes", "+ New")
	tab.Holds("Name", "")
	tab.Miss("main", "You are invited")
	tab.Tap("Finish that one")
	tab.Holds("Name", "Isolde")
	tab.See("main", "You are invited")
}

func TestASheetPastedOnPartyFollowsTheStorysRules(t *testing.T) {
	gm := withParty(t, "Mara")
	player := chromium.Profile(t, gm.Origin)
	player.Open("/characters")
	buildMara(player, "Isolde")
	player.Tap("Share")
	sheet := player.Value("Link")

	gm.Tap("More", "Settings*", "Skills", "Abilities")
	gm.Open("/party")
	gm.Fill("Paste a link", sheet)
	gm.Tap("Open")
	gm.See("main", "Isolde", "This story plays without Skills and Abilities.")
	gm.Miss("main", "Stealth")
	gm.Miss("main", "Quickstep")
	gm.Tap("Add to my game", "More", "Settings*", "Abilities", "Heroes")
	gm.Open("/characters")
	gm.See("main", "Isolde", "Quickstep")
}

func TestASmallFightFillsItsScreen(t *testing.T) {
	tab := heroWith(t)
	for _, c := range []struct {
		name, initiative string
		others           []string
	}{{"duel", "6 1", nil}, {"skirmish", "6 1 1 1", []string{"+ Minion*", "+ Brute*"}}} {
		tab.Tap("Fight")
		tab.Tap(c.others...)
		fightWith(tab, "Orc", c.initiative)
		for _, size := range [][2]int64{{320, 568}, {820, 1180}, {1280, 800}, {390, 664}} {
			tab.Size(size[0], size[1])
			keep(t, fmt.Sprintf("%s-%d.png", c.name, size[0]), tab.Screenshot())
			filled := drive.Eval[float64](tab, "document.querySelector('.battle').offsetHeight / pane.clientHeight")
			if filled < 0.8 || filled > 1.1 {
				t.Errorf("a %s at %v: got %.2f of the pane filled, want 0.8 to 1.1", c.name, size, filled)
			}
		}
		tab.Tap("Attack")
		tab.Roll("d6", "3 3")
		keep(t, c.name+"-pause.png", tab.Screenshot())
		tab.Tap("Fight menu", "End the fight*", "Back to the story")
	}
}
