package fight_test

import (
	"fmt"
	"testing"

	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func TestDefendAndSupportOnEveryFace(t *testing.T) {
	for action, states := range map[fight.Action][6][2]string{
		fight.Defend:  {{"3 guarding", "3"}, {"3 guarding", "3"}, {"3 guarding", "3"}, {"3", "3"}, {"3", "3"}, {"3", "3"}},
		fight.Support: {{"3", "3 +2"}, {"3", "3 +1"}, {"3", "3 +1"}, {"3", "3"}, {"3", "3"}, {"3", "3"}},
	} {
		for i, want := range states {
			t.Run(fmt.Sprint(action, " ", i+1), func(t *testing.T) {
				tb := start(t, hero("Ann"), hero("Bo"), enemy("Rat"))
				tb.play(action, "Bo", i+1)
				tb.wantState("Ann", want[0])
				tb.wantState("Bo", want[1])
			})
		}
	}
}

func TestAGuardStopsOneHitButNotItsPrice(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"), enemy("Bat"), enemy("Cat"))
	tb.play(fight.Defend, "", 2)
	tb.play(fight.Attack, "Ann", 5)
	tb.wantState("Ann", "3 guarding")
	tb.play(fight.Attack, "Ann", 3)
	tb.wantState("Ann", "3")
	tb.wantState("Bat", "2")
	tb.play(fight.Attack, "Ann", 2)
	tb.wantState("Ann", "2")
}

func TestAGuardEndsAtTheDefendersNextTurn(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"))
	tb.play(fight.Defend, "", 2)
	tb.pass(1)
	tb.wantState("Ann", "3")
}

func TestSupportFromTwoAlliesAddsUp(t *testing.T) {
	tb := start(t, hero("Ann"), hero("Bo"), hero("Cy"), enemy("Rat"))
	tb.play(fight.Support, "Cy", 2)
	tb.play(fight.Support, "Cy", 2)
	tb.play(fight.Attack, "Rat", 6, 6, 2)
	tb.wantState("Cy", "3")
	tb.wantState("Rat", "2")
}

func TestQuickstepDodgesOneHitAFight(t *testing.T) {
	ann := hero("Ann")
	ann.Ability = yesno.Quickstep.Ability()
	tb := start(t, enemy("Cat"), enemy("Rat"), enemy("Bat"), ann)
	tb.roll(fight.Attack, "Ann", 5)
	equal(t, "can dodge a miss", tb.CanQuickstep(allParts), false)
	tb.apply()

	tb.roll(fight.Attack, "Ann", 3)
	equal(t, "can dodge without abilities", tb.CanQuickstep(allParts.With(yesno.Abilities, false)), false)
	tb.pick(fight.Picks{Effect: fight.TakeOne, Quickstep: true})
	tb.apply()
	tb.wantState("Ann", "3")
	tb.wantState("Rat", "2")

	tb.roll(fight.Attack, "Ann", 2)
	refused(t, tb.Pick(fight.Picks{Quickstep: true}, allParts), "unspent use")
	tb.must(tb.End(), nil)
	equal(t, "spent after the fight", tb.Fighter("Ann").AbilityUsed, false)
}

func TestAnActionThatCannotBeTakenSaysWhy(t *testing.T) {
	for want, plan := range map[string]fight.Plan{
		"needs an opponent": {Action: fight.Attack, Target: "Ann"},
		"needs an ally":     {Action: fight.Support, Target: "Rat"},
		"takes a roll":      {Action: fight.Defend, Certain: true},
		"not an action":     {Action: "dance"},
	} {
		tb := start(t, hero("Ann"), enemy("Rat"))
		_, err := tb.Act(plan, allParts, dice.Scripted(2))
		refused(t, err, want)
	}
}

func TestARollWaitsUntilItIsApplied(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"))
	_, err := tb.Apply(allParts)
	equal[error](t, "applying nothing", err, fight.ErrNoResult)

	tb.roll(fight.Attack, "Rat", 2)
	hurt := yesno.Event{Kind: yesno.HealthChanged, Who: "Rat", From: 3, To: 2}
	equal(t, "preview", fmt.Sprint(tb.Preview(allParts)), fmt.Sprint([]yesno.Event{hurt}))
	tb.wantState("Rat", "3")
	_, err = tb.Act(fight.Plan{Action: fight.Pass}, allParts, dice.Scripted())
	equal[error](t, "acting again", err, fight.ErrPending)
}
