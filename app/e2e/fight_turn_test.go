//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

// heroWith gives a tab on Mara's sheet, in which the test types every face.
func heroWith(t *testing.T, changes ...string) *drive.Tab {
	t.Helper()
	tab := withOwnDice(t, "Heroes")
	buildMara(tab, "Mara")
	if changes != nil {
		tab.Tap("Edit")
		tab.Tap(changes...)
		tab.Tap("Save character")
	}
	return tab
}

// fightWith starts a fight. The heroes' initiative comes first.
func fightWith(tab *drive.Tab, enemies, initiative string) {
	tab.Tap("Fight")
	tab.Fill("Or type one in", enemies)
	tab.Tap("Start the fight")
	tab.Roll("d6", initiative)
}

func TestATurnIsToldWithItsLineAndTheFightFoldsIntoOneSummary(t *testing.T) {
	const line = "I kick the brazier at them."
	tab := heroWith(t)
	fightWith(tab, "2 goblins", "6 1")
	tab.Tap("Fight menu", "Name this fight")
	tab.Fill("Name of the fight", "The toll")
	tab.Tap("Save")
	tab.Fill("What do you do?", line)
	tab.Tap("Attack")
	tab.Roll("d6", "2 2")
	tab.Tap("Apply and next")
	tab.See(".recap", line, "Mara", "Goblin 1")
	tab.Holds("Describe their move", "")
	wantNoControl(t, tab, "What do you do?")
	tab.Tap("All 2 attack")
	tab.Roll("d6", "5")
	tab.Roll("d6", "5")
	tab.See("header", "Round 2 · Mara’s turn")
	tab.Tap("Attack")
	tab.Roll("d6", "2 2")
	tab.Tap("Apply and next", "Fight menu", "End the fight*", "Journal")
	tab.See("details.bout:not([open]) summary", "The toll", "Goblin 1 was knocked out.")
	tab.Tap("The toll*")
	tab.See("article", line)
	tab.Wait("[...document.querySelectorAll('article')].some((e) => e.textContent.trim() === 'Round 2 begins.')")
}

func TestReorderingThereAndBackKeepsAGuard(t *testing.T) {
	tab := heroWith(t)
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Defend", "Roll ·*")
	tab.Roll("d6", "2 2")
	tab.Tap("Apply and next", "Fight menu", "Skip this turn", "Undo")
	tab.Tap("Adjust Orc", "Act sooner", "Act later", "Close")
	tab.See(".fighter.party", "guarding")
	tab.See("header", "Round 1 · Orc’s turn")
}

func TestRejoiningGivesNoSecondQuickstepOrTurn(t *testing.T) {
	tab := heroWith(t)
	buildMara(tab, "Odo")
	fightWith(tab, "Orc", "6 1 4")
	tab.Tap("Ability", "No roll needed", "Adjust Mara", "Leave fight", "Fight menu", "Bring someone in*")
	tab.Tap("Mara*", "Join the fight")
	tab.Roll("d6", "2")
	tab.Tap("Move", "No roll needed")
	tab.See("header", "Round 1 · Odo’s turn")
	tab.Tap("Move", "No roll needed")
	tab.See("header", "Round 2")
	tab.Tap("Adjust Mara", "Give back Quickstep")
}

func TestThePreviewOfALastBlowAllowsForPoison(t *testing.T) {
	tab := heroWith(t)
	tab.Tap("Take 1 damage", "Take 1 damage", "+ Condition", "Poisoned", "Done")
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Adjust Orc", "Lower Health", "Close", "Attack")
	tab.Roll("d6", "2 2")
	preview := tab.Text("#preview")
	wantIn(t, "the preview", preview, "Orc is out", "Mara wins")
	tab.Tap("Apply and next")
	tab.See(".summary", "Mara wins")
	tab.Tap("Journal", "Fight 1*")
	tab.See("article", preview)
	tab.Tap("Search", "Prose only")
	tab.See("details.bout summary", "Mara wins in round 1.", "Orc was knocked out.")
}

func TestNoTokenIsOfferedThatBuysNothing(t *testing.T) {
	tab := heroWith(t)
	tab.Tap("Earn", "For good roleplay")
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Defend", "Roll ·*")
	tab.Roll("d6", "3 3")
	tab.Result("yes-but", "3 3")
	wantNoControl(t, tab, "Token: drop*")
	tab.Tap("Apply and next", "Attack")
	tab.Roll("d6", "1")
	tab.See("#preview", "Mara avoids the hit")
	wantNoControl(t, tab, "Token: drop*")
}

func TestSilverTongueIsSpentOnlyAsItsChipShows(t *testing.T) {
	const chip = "Silver Tongue +2"
	tab := heroWith(t, "Silver Tongue*")
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Ability", "No roll needed", "Move", "No roll needed")
	tab.Tap("Ability", chip, "Roll · 50% yes")
	tab.Roll("d6", "2")
	tab.Tap("Apply and next", "Move", "No roll needed", "Ability")
	if !tab.Pressed(chip) {
		t.Error("Silver Tongue is off for an Ability action, want it on")
	}
	tab.Tap("Roll · 87.5% yes")
	tab.Roll("d6", "2 2 2")
	tab.Tap("Apply and next", "Move", "No roll needed")
	tab.Wait("drive.find('Ability').disabled")
}

func TestACriticalShowsItsTokenAndALostSkillLeavesTheAttack(t *testing.T) {
	tab := heroWith(t)
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Change the attack", "Charisma*", "Roll ·*")
	tab.Roll("d6", "1")
	tab.See(".turn", "earns a Story Token")
	tab.Tap("Undo", "Change the attack", "Stealth +1", "Roll ·*")
	for tab.Has("d6") {
		tab.Roll("d6", "5")
	}
	tab.Tap("Apply and next", "Move", "No roll needed")
	tab.See("#aim", "Stealth")
	tab.Tap("Heroes", "Edit", "Stealth*", "Medicine*", "Save character", "Fight")
	tab.See("#aim", "Dexterity · 75%")
}

func TestAnEdgeFromTheFightAppliesOnceToARollFromTheSheet(t *testing.T) {
	tab := heroWith(t)
	fightWith(tab, "Orc", "6 1")
	tab.Tap("Attack")
	tab.Roll("d6", "4 4")
	tab.Tap("Apply and next", "Move", "No roll needed", "Heroes")
	tab.See(".rolls", "From the fight: an opening")
	tab.Tap("Charisma, neutral, 75% yes")
	tab.Roll("d6", "2 5")
	tab.Miss(".rolls", "From the fight")
	tab.Wait("drive.find('Charisma, neutral, 50% yes')")
}
