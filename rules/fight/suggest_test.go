package fight_test

import (
	"fmt"
	"slices"
	"testing"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func (tb *table) wantPlan(action fight.Action, stat yesno.Stat, skill rules.Label, target rules.ID) {
	tb.t.Helper()
	p := tb.Suggest(action, tb.options)
	got := fmt.Sprintf("%s with %d %q at %q", p.Action, p.Attempt.Stat, p.Attempt.Skill, p.Target)
	equal(tb.t, "suggestion", got, fmt.Sprintf("%s with %d %q at %q", action, stat, skill, target))
}

func TestSuggestTakesTheBestStatThatFits(t *testing.T) {
	ann := hero("Ann")
	ann.Stats = yesno.Ratings{yesno.Strength: yesno.Weak, yesno.Intellect: yesno.Strong, yesno.Wisdom: yesno.Strong}
	tb := start(t, ann, hero("Bo"), enemy("Rat"))
	tb.wantPlan(fight.Attack, yesno.Dexterity, "", "Rat")
	tb.wantPlan(fight.Defend, yesno.Wisdom, "", "")
	tb.wantPlan(fight.Move, yesno.Dexterity, "", "")
	tb.wantPlan(fight.Support, yesno.Intellect, "", "Bo")
}

func TestSuggestTakesASkillThatFitsAndIsBetter(t *testing.T) {
	ann := hero("Ann")
	ann.Skills = slices.DeleteFunc(yesno.ExampleSkills(), func(s yesno.Skill) bool {
		return s.Name != yesno.Acrobatics && s.Name != yesno.Medicine
	})
	tb := start(t, ann, hero("Bo"), enemy("Rat"))
	tb.wantPlan(fight.Defend, yesno.Dexterity, yesno.Acrobatics, "")
	tb.wantPlan(fight.Attack, yesno.Strength, "", "Rat")
	tb.wantPlan(fight.Support, yesno.Charisma, "", "Bo")
	tb.options = allParts.With(yesno.Skills, false)
	tb.wantPlan(fight.Defend, yesno.Dexterity, "", "")
}

func TestSuggestGivesSilverTongueItsStat(t *testing.T) {
	rat := enemy("Rat")
	rat.Ability = yesno.SilverTongue.Ability()
	start(t, rat, hero("Ann")).wantPlan(fight.UseAbility, yesno.Charisma, "", "")
}

func TestSuggestSpreadsASideOverItsOpponents(t *testing.T) {
	tb := start(t, enemy("Rat"), enemy("Bat"), enemy("Cat"), hero("Ann"), hero("Bo"))
	for _, target := range []rules.ID{"Ann", "Bo", "Ann"} {
		tb.wantPlan(fight.Attack, yesno.Strength, "", target)
		tb.pass(1)
	}
}

func TestSuggestRepeatsAnAttackWhileItsTargetStands(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"), enemy("Bat"))
	shot := fight.Plan{Action: fight.Attack, Target: "Bat", Attempt: yesno.Attempt{Stat: yesno.Dexterity}}
	tb.must(tb.Act(shot, allParts, dice.Scripted(2)))
	tb.apply()
	tb.pass(2)
	tb.wantPlan(fight.Attack, yesno.Dexterity, "", "Bat")
	tb.Fighter("Bat").SetHealth(0)
	tb.wantPlan(fight.Attack, yesno.Dexterity, "", "Rat")
}

func TestAnEnemyAttacksWithItsStrongStat(t *testing.T) {
	for _, stat := range yesno.Stats {
		witch := enemy("Witch")
		witch.Stats = yesno.Ratings{}
		witch.Stats[stat] = yesno.Strong
		start(t, witch, hero("Ann")).wantPlan(fight.Attack, stat, "", "Ann")
	}
}

func TestAnEnemyWithNoStrongStatAvoidsItsWeakOnes(t *testing.T) {
	slug := enemy("Slug")
	slug.Stats = yesno.Ratings{yesno.Strength: yesno.Weak, yesno.Dexterity: yesno.Weak}
	start(t, slug, hero("Ann")).wantPlan(fight.Attack, yesno.Intellect, "", "Ann")
}
