//go:build !js

package e2e

import (
	"testing"
	"time"

	"yesand/app/e2e/drive"
)

// member is the selector of a hero on the party's screen.
func member(name string) string { return "[role=group][aria-label='" + name + "']" }

// withParty gives a GM's tab, on the party's screen, in which the test types every face.
func withParty(t *testing.T, heroes ...string) *drive.Tab {
	t.Helper()
	tab := withOwnDice(t, "Heroes")
	for _, name := range heroes {
		buildMara(tab, name)
	}
	tab.Tap("Party")
	return tab
}

// openParty goes there from any screen. The Heroes tab leads to whichever it showed last.
func openParty(tab *drive.Tab) {
	if tab.Tap("Heroes"); tab.Address() != "/party" {
		tab.Tap("Party")
	}
}

func TestThePartyIsHurtRewardedAndRestedOnOneScreen(t *testing.T) {
	tab := withParty(t, "Mara", "Odo")
	wantAddress(t, tab, "/party")
	tab.Count(member("Odo")+" [aria-label='Take 1 damage']", 1)
	tab.TapNth("Take 1 damage", 1)
	tab.Count(member("Odo")+" [role=img][aria-label='Health 2 of 3']", 1)
	tab.Count(member("Mara")+" [role=img][aria-label='Health 3 of 3']", 1)
	tab.Tap("Give a token", "To Mara*")
	tab.See(member("Mara"), "1 token")
	tab.Tap("Odo*", "+ Condition", "Restrained", "Done", "Party")
	tab.See(member("Odo"), "Restrained")
	tab.Tap("Rest all")
	tab.Count("[aria-label='Health 3 of 3']", 2)
	tab.Miss(member("Odo"), "Restrained")
	tab.Wait("drive.find('Rest all').disabled")
}

func TestACallForARollShowsEachResultSideBySide(t *testing.T) {
	tab := withParty(t, "Mara", "Odo", "Brann")
	tab.Size(320, 568)
	tab.Tap("Call for a roll")
	tab.Fill("What for? (optional)", "To cross the ford")
	tab.Tap("Dexterity", "Harder −1", "Odo", "Roll")
	tab.See("dialog", "This roll is for Mara.")
	tab.Roll("d6", "2")
	tab.See("dialog", "This roll is for Brann.")
	tab.Roll("d6", "5")
	tab.See(".call", "To cross the ford · Dexterity −1")
	tab.Lists(".call-answer > .detail", "Mara", "Brann")
	tab.Lists(".call-answer > strong", "Yes", "No")
	tab.Wait("new Set([...document.querySelectorAll('.call-answer')].map((e) => e.offsetTop)).size === 1")
	tab.See(member("Brann"), "Dexterity: No")
	tab.Tap("Put the call away", "Journal")
	tab.See("article", "To cross the ford")
}

func TestACallTakesOneHerosBlindnessAndTheFirstRollersToken(t *testing.T) {
	tab := withParty(t, "Mara", "Odo", "Brann")
	tab.Size(320, 568)
	tab.Tap("Give a token", "To Mara*", "Odo*", "+ Condition", "Blinded", "Done", "Party")
	tab.Tap("Call for a roll", "Dexterity", "Harder −1", "Perception or attack*")
	keep(t, "call-conditions.png", tab.Screenshot())
	tab.Tap("Roll")
	tab.Roll("d6", "3")
	tab.Roll("d6", "2 2 5")
	tab.Roll("d6", "2")
	tab.Lists(".call-answer > strong", "Yes, but…", "No", "Yes")
	keep(t, "call-token.png", tab.Screenshot())
	tab.Tap("Token: drop “but” (Mara)")
	tab.Lists(".call-answer > strong", "Yes", "No", "Yes")
}

func TestAPreparedEncounterIsWeighedStartedAndRunAgain(t *testing.T) {
	tab := withParty(t, "Mara")
	tab.Tap("Prepare", "+ Minion*")
	tab.See(".estimate", "Easy", "An estimate", "simulated fights")
	tab.Fill("Or type one in", "6 ogres")
	tab.Tap("Fearsome*", "Add enemy")
	tab.See(".estimate", "Deadly")
	tab.Tap("Cancel")
	prepareEncounter(tab, "Ambush", "2 goblins", "They flee if the bridge burns.")
	tab.See(".secret", "Ambush Goblin × 2")

	for range 2 {
		openParty(tab)
		tab.Tap("Start Ambush")
		tab.Roll("d6", "6 1")
		tab.See("h1", "Ambush")
		tab.Tap("Your note")
		tab.See("main", "They flee if the bridge burns.")
		tab.Count(".pack [aria-label='Health 2 of 2']", 1)
		tab.Miss(".pack", "hurt")
		tab.Tap("Attack")
		tab.Roll("d6", "2 2")
		tab.Tap("Apply and next")
		tab.Count(".pack [aria-label='Health 1 of 2']", 1)
		tab.Miss(".pack", "hurt") // The gauge is that of the only one who is.
		tab.Tap("Fight menu", "End the fight*", "Set up another fight")
	}
}

func TestARecapCoversTheLastEveningOrChosenScenes(t *testing.T) {
	tab := sampleStory(t)
	tab.Away(7 * 24 * time.Hour)
	write(tab, "I break the seal.")
	tab.Tap("Heroes", "Party", "Recap")
	wantIn(t, "the recap", tab.Value("The recap"), "Lights under the water", "I break the seal.", "Who lit the lamp?")
	wantNotIn(t, "the recap", tab.Value("The recap"), "tax clerk", "eel fishers")
	tab.Tap("Scene 1*")
	wantIn(t, "the recap of scene 1", tab.Value("The recap"), "The landing at dusk", "Does the ferryman turn back")

	tab.Exec("navigator.clipboard.writeText = async (text) => window.copied = text")
	tab.Fill("The recap", "We crossed.")
	tab.Tap("Copy")
	tab.Wait("window.copied === 'We crossed.'")
}

func TestAnEditedRecapOutlastsANewLineInTheStory(t *testing.T) {
	tab := visit(t, "/journal")
	write(tab, "We reach the ford.")
	tab.Tap("Heroes", "Run a game", "Just the party*", "Recap")
	tab.Fill("The recap", "Dear all, we got wet.")
	tab.Tap("Close", "Journal")
	write(tab, "The mill burns.")
	tab.Reload()
	tab.Tap("Heroes", "Run a game", "Just the party*", "Recap")
	if got, want := tab.Value("The recap"), "Dear all, we got wet.\nThe mill burns."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	tab.Tap("Discard it")
	wantIn(t, "the recap", tab.Value("The recap"), "We reach the ford.\nThe mill burns.")
}

func TestTheHeroesTabLeadsBackToThePartyIfThatWasLeft(t *testing.T) {
	tab := withParty(t, "Mara")
	tab.Tap("Journal", "Heroes")
	wantAddress(t, tab, "/party")
	tab.Tap("Heroes")
	wantAddress(t, tab, "/characters")
	tab.Tap("Journal", "Heroes")
	wantAddress(t, tab, "/characters")
}
