//go:build !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

func TestAHeroBuiltWithoutSkillsHasNoneAndCanBeEditedOnceTheyAreOn(t *testing.T) {
	tab := visit(t, "/settings")
	tab.Tap("Skills", "Heroes", "Build a hero", "Surprise me", "Save character")
	tab.Tap("More", "Settings*", "Skills", "Heroes")
	tab.Count(".skills .key", 0)
	tab.Tap("Edit")
	tab.Fill("Notes", "Owes the guild.")
	tab.Tap("Save character")
	tab.See(".notes", "Owes the guild.")
}

func TestTheBuilderAndSaveJudgeAlike(t *testing.T) {
	const gms = "This is one of the GM’s characters"
	tab := visit(t, "/characters/new")
	tab.Fill("Name", "Vex")
	tab.Tap(gms, "Strength is strong", "Dexterity is strong", "Wisdom is strong", "Charisma is weak")
	tab.Tap("Stealth*", "Survival*", "Quickstep*")
	tab.See(".building", "Ready to play.")
	tab.Tap(gms)
	tab.Miss(".building", "Ready to play.")
	tab.Tap("Save character")
	tab.See(alert, "strong")
	tab.Tap("Wisdom is strong")
	tab.See(".building", "Ready to play.")
	tab.Tap("Save character")
	tab.See("h1", "Vex")
}

// brokenWords lists the words that are set on two lines.
const brokenWords = `(() => {
	const broken = [];
	for (const texts = document.createTreeWalker(drive.layer(), NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
		for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
			const range = new Range();
			range.setStart(texts.currentNode, word.index);
			range.setEnd(texts.currentNode, word.index + word[0].length);
			const seen = !texts.currentNode.parentElement.closest(".unseen");
			const lines = new Set([...range.getClientRects()].map((box) => box.top));
			if (seen && lines.size > 1) broken.push(word[0]);
		}
	}
	return broken;
})()`

func TestAConceptAndHeavyHitterAreWholeAtDoubleSize(t *testing.T) {
	const concept = "A smith who owes the river a favour"
	tab := withOwnDice(t, "Heroes")
	wantWhole := func(where string) {
		t.Helper()
		if broken := drive.Eval[[]string](tab, brokenWords); len(broken) > 0 {
			t.Errorf("%s breaks %q across lines, want whole words", where, broken)
		}
	}
	buildMara(tab, "Brann")
	tab.Tap("Edit")
	tab.Fill("Concept", concept)
	tab.Tap("Heavy Hitter*")
	tab.Exec("document.documentElement.style.fontSize = '200%'")
	wantWhole("the builder")
	tab.Tap("Save character")
	tab.See("header", concept)
	tab.Wait("document.querySelector('.subtitle').scrollHeight <= document.querySelector('.subtitle').clientHeight + 1")
	wantWhole("the sheet")
	tab.Tap("Fight", "+ Brute*", "Start the fight")
	tab.Roll("d6", "6 1")
	tab.Tap("Change the attack", "Strength*", "Roll ·*")
	tab.Roll("d6", "1 1")
	tab.See(".bonus", "Heavy Hitter")
	wantWhole("the fight")
}

func TestTheBuilderDropsNoSkillToMakeRoom(t *testing.T) {
	tab := visit(t, "/characters/new")
	tab.Fill("Name", "Vex")
	tab.Tap("Dexterity is strong", "Wisdom is strong", "Charisma is weak", "Quickstep*")
	tab.Tap("Stealth*", "Survival*", "Medicine*")
	tab.See(alert, "Unpick one to make room for Medicine")
	tab.Tap("Dismiss", "Invent a skill")
	tab.Fill("Your skill", "Sailing")
	tab.Tap("Save character")
	tab.See(alert, "Unpick one to make room for Sailing")
	tab.Tap("Dismiss", "Survival*", "Save character")
	tab.See(".skills", "Stealth", "Sailing")
}
