package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func order(f fight.Fight) string {
	var names []string
	for _, x := range f.Fighters {
		names = append(names, x.Name)
	}
	return strings.Join(names, " ")
}

func TestHigherInitiativeGoesFirstAndTiesGoToTheParty(t *testing.T) {
	for rat := 1; rat <= 6; rat++ {
		for ann := 1; ann <= 6; ann++ {
			f, _, err := fight.Start(groups(enemy("Rat"), hero("Ann")), dice.Scripted(rat, ann))
			if err != nil {
				t.Fatalf("got %v, want a fight", err)
			}
			want := "Ann Rat"
			if rat > ann {
				want = "Rat Ann"
			}
			rolls := fmt.Sprintf("Rat %d, Ann %d", rat, ann)
			equal(t, rolls+": order", order(f), want)
			equal(t, rolls+": actor", f.Actor().Name, want[:3])
			equal(t, rolls+": Ann is earlier", f.Fighter("Ann").Earlier, ann >= 4)
		}
	}
}

func TestAGroupSharesARollAndTiesKeepTheirList(t *testing.T) {
	pack := fight.Group{Side: fight.Enemies, Members: []yesno.Character{enemy("Rat"), enemy("Bat")}}
	f, _, err := fight.Start(append(groups(hero("Bo"), hero("Ann"), hero("Cy")), pack), dice.Scripted(2, 2, 5, 3))
	equal(t, "error", err, nil)
	equal(t, "order", order(f), "Cy Rat Bat Bo Ann")
}

func TestALatecomerWhosePlaceHasPassedWaitsARound(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"))
	tb.pass(1)
	tb.must(tb.Join(groups(hero("Bo"), enemy("Bat")), dice.Scripted(6, 1)))
	equal(t, "order", order(tb.Fight), "Ann Bo Rat Bat")
	tb.pass(1)
	tb.wantTurn(1, "Bat")
	tb.pass(2)
	tb.wantTurn(2, "Bo")
}

func TestCorrectingInitiativeSlotsAFighterInAgain(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"), hero("Bo"))
	tb.must(tb.SetInitiative("Ann", 1))
	equal(t, "order", order(tb.Fight), "Rat Bo Ann")
	tb.wantTurn(1, "Rat")
}

func TestReorderingGivesNobodyASecondTurn(t *testing.T) {
	tb := start(t, hero("Ann"), enemy("Rat"))
	tb.pass(1)
	tb.must(tb.Reorder("Ann", false))
	tb.wantTurn(1, "Rat")
	tb.pass(1)
	tb.wantTurn(2, "Rat")
}

func TestAFightThatCannotStartSaysWhy(t *testing.T) {
	fallen := hero("Ann")
	fallen.Health = 0
	horde := fight.Group{Side: fight.Enemies, Members: make([]yesno.Character, fight.MaxFighters)}
	for want, sides := range map[string][]fight.Group{
		"among the enemies":    groups(hero("Ann")),
		"among the party":      groups(fallen, enemy("Rat")),
		"in the fight twice":   groups(hero("Ann"), hero("Ann"), enemy("Rat")),
		"at most 100 fighters": append(groups(hero("Ann"), enemy("Rat")), horde),
	} {
		_, _, err := fight.Start(sides, dice.Scripted(1, 2, 3))
		refused(t, err, want)
	}
}
