//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

// shared gives the link of the hero on screen.
func shared(tab *drive.Tab) string {
	tab.Tap("Share")
	defer tab.Tap("Close")
	return tab.Value("Link")
}

func builtAndShared(tab *drive.Tab, name string) string {
	buildMara(tab, name)
	return shared(tab)
}

func TestAHerosLinkUpdatesThemAndKeepsWoundsAndTokens(t *testing.T) {
	player := visit(t, "/characters")
	gm := chromium.Profile(t, player.Origin)
	first := builtAndShared(player, "Mara")
	if len(first) > 300 {
		t.Errorf("a plain hero's link has %d characters, want 300 at most", len(first))
	}
	gm.Open(first)
	gm.Tap("Add to my game", "Take 1 damage", "Earn", "For good roleplay")

	player.Tap("Edit")
	player.Fill("Name", "Mara Quill")
	player.Tap("Charisma is weak", "Save character")
	second := shared(player)
	gm.Open(second)
	gm.See("main", "You have Mara")
	gm.Lists(".change", "Name Mara → Mara Quill", "Strength weak → neutral", "Charisma neutral → weak")
	gm.Tap("Update*")
	gm.See("main", "Mara Quill", "Story Tokens: 1")
	gm.Count("#pane [aria-label='Health 2 of 3']", 1)
	gm.Count(".roster .strip a", 1)

	gm.Open(second)
	wantNoControl(t, gm, "Update*")
	gm.Tap("Add to my game")
	gm.Count(".roster .strip a", 2)
}

func TestAnotherHeroOfTheSameNameIsMatchedWithAQuestion(t *testing.T) {
	player := visit(t, "/characters")
	gm := chromium.Profile(t, player.Origin)
	gm.Open("/characters/new")
	gm.Fill("Name", "Mara")
	gm.Tap("Surprise me", "Save character")
	gm.Open(builtAndShared(player, "Mara"))
	gm.See("main", "Is this your Mara?")
	gm.Tap("Update Mara")
	gm.See("main", "Stealth", "Survival", "Quickstep")
	gm.Count(".roster .strip a", 1)
}

func TestAnInvitationOpensBlankKeepsItsRulesAndEndsWithTheGM(t *testing.T) {
	const line = "Bring a reason to leave town."
	gm := sampleStory(t)
	gm.Tap("More", "Settings*", "Skills", "Heroes", "Invite players to build a hero")
	gm.Fill("A line for your players", line)
	invitation := gm.Value("Link")
	gm.Tap("Close")

	player := chromium.Profile(t, gm.Origin)
	player.Open("/characters/new")
	player.Fill("Name", "An old draft")
	player.Open(invitation)
	player.See("main", "You are invited to The Last Ferry", line)
	player.Holds("Name", "")
	player.Fill("Name", "Isolde")
	player.Tap("Journal", "Heroes", "Build a hero")
	player.Holds("Name", "Isolde")
	player.See("main", "without Skills")

	player.Exec("navigator.clipboard.writeText = async (text) => window.copied = text")
	player.Tap("Surprise me", "Save character", "Send to your GM")
	player.Wait("window.copied")
	gm.Open(drive.Eval[string](player, "copied"))
	gm.Tap("Add to my game", "Party")
	gm.Count(member("Isolde"), 1)

	player.Back()
	player.Count("dialog[open]", 0)
	player.Tap("+ New")
	player.Holds("Name", "An old draft")
}
