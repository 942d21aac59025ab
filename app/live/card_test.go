package live_test

import (
	"testing"

	"yesand/app/engine"
	"yesand/app/live"
	"yesand/rules"
	"yesand/rules/spark"
)

// rollDice has a device roll, and waits for the others to hear of it.
func (t *tab) rollDice() {
	t.do(engine.RollDice{Notation: "2d6"})
	t.device.room.pass(moment)
}

// onCard names the hero whose player made the roll on a device's card.
func (t *tab) onCard() string {
	e, rolled := t.Latest()
	if !rolled {
		return "no roll"
	}
	return e.By
}

func TestAnotherPlayersRollLeavesAPlayersCardAlone(t *testing.T) {
	for name, c := range map[string]struct {
		between func(r *room, ada *tab)
		want    string
	}{
		"nothing":          {func(*room, *tab) {}, "Ada"},
		"the GM's writing": {func(r *room, _ *tab) { r.gm.write("Rain.") }, "Ada"},
		"her own writing":  {func(_ *room, ada *tab) { ada.write("So I run.") }, "Bram"},
		"the GM's roll":    {func(r *room, _ *tab) { r.gm.rollDice() }, "Bram"},
		"a new scene":      {func(r *room, _ *tab) { r.gm.do(engine.NewScene{}) }, "Bram"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			ada, bram := r.join("Ada"), r.join("Bram")
			ada.rollDice()
			own := ada.Card()
			c.between(r, ada)
			r.pass(moment)
			bram.rollDice()
			bram.rollDice()
			equal(t, "whose roll is on Ada’s card", ada.onCard(), c.want)
			equal(t, "whether her card is as it was", ada.Card() == own, c.want == "Ada")
			equal(t, "whose roll the GM has", r.gm.onCard(), "Bram")
			r.agree(ada, bram)
			ada.rollDice()
			equal(t, "whose rolls they have now", []string{ada.onCard(), bram.onCard()}, []string{"Ada", "Bram"})
		})
	}
}

func TestTheDisplayShowsOnlyThisScenesRollAndAWholeCall(t *testing.T) {
	r := newTable(t)
	ada, bram, display := r.join("Ada"), r.join("Bram"), r.admit(live.Guest{Name: "TV", Display: true})
	shows := func(when string, roll, call bool) {
		t.Helper()
		r.pass(moment)
		for _, device := range []*tab{display, r.gm} {
			_, rolled := device.RollOfScene()
			got := []bool{rolled, device.CallInSight()}
			equal(t, device.device.name+"’s roll and call "+when, got, []bool{roll, call})
		}
	}
	both := []rules.ID{ada.Live.Hero(), bram.Live.Hero()}
	r.gm.do(engine.CallRoll{Who: both, Themselves: both})
	shows("as it is called", false, true)
	ada.do(engine.AnswerCall{Who: both[0]})
	shows("with one answer", true, true)
	bram.do(engine.AnswerCall{Who: both[1]})
	shows("with both", true, true)
	ada.rollDice()
	shows("after another roll", true, false)
	r.gm.do(engine.NewScene{})
	shows("in the next scene", false, false)
	equal(t, "a player’s card in the next scene", ada.onCard(), "no roll")
	r.gm.do(engine.DrawSpark{Spark: spark.Idea})
	r.gm.do(engine.NewScene{})
	shows("a scene after a draw", false, false)
}
