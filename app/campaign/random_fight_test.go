package campaign_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func anyOf[T any](r *rand.Rand, items ...T) (none T) {
	if len(items) == 0 {
		return none
	}
	return items[r.IntN(len(items))]
}

// whim is anything that a table might do in a fight, legal or not.
func whim(r *rand.Rand, s campaign.State) campaign.Action {
	f := s.Fight
	x := anyOf(r, f.Fighters...)
	plan := f.Suggest(anyOf(r, append(fight.Actions[:], fight.Attack, fight.Attack, fight.Pass)...), s.Options)
	plan.Certain, plan.Attempt.Token, plan.Attempt.Ability = r.IntN(6) == 0, r.IntN(8) == 0, r.IntN(8) == 0
	if r.IntN(5) == 0 {
		plan.Target, plan.Attempt.Stat = x.ID, anyOf(r, yesno.Stats[:]...)
	}
	if r.IntN(3) > 0 {
		if !f.Waiting() {
			return campaign.Act{Plan: plan}
		}
		return anyOf[campaign.Action](
			r,
			campaign.ApplyResult{},
			campaign.ApplyResult{},
			campaign.DropPending{},
			campaign.PickEffects{Picks: fight.Picks{
				Effect: anyOf(r, f.Pending.Effects(s.Options)...), Bonus: anyOf(r, f.Pending.Bonuses(s.Options)...),
				Condition: anyOf(r, yesno.ConditionNames[:]...), Quickstep: r.IntN(3) == 0,
			}},
		)
	}
	revised := x.Sheet
	revised.MaxHealth, revised.Armour = 1+r.IntN(4), anyOf(r, yesno.ArmourKinds[:]...)
	care := anyOf(
		r,
		campaign.Hurt(2),
		campaign.Heal(2),
		campaign.Rest(1),
		campaign.SetTokens(r.IntN(4)-1),
		campaign.SetPoison(0),
		campaign.UseAbility(),
		campaign.Afflict(anyOf(r, yesno.ConditionNames[:]...), 0),
	)
	return anyOf[campaign.Action](
		r,
		campaign.Tend{
			Who:  x.ID,
			Care: care,
		},
		campaign.Tend{Who: x.ID, Care: care},
		campaign.BuyAction{Who: f.Turn.Actor},
		campaign.Reorder{
			Who:    x.ID,
			Sooner: r.IntN(2) == 0,
		},
		campaign.SetInitiative{Who: x.ID, Face: r.IntN(8)},
		campaign.ClearEdges{Who: x.ID},
		campaign.Attempt{
			Who: x.ID,
		},
		campaign.NewScene{},
		campaign.SaveCharacter{ID: x.ID, Sheet: revised},
		campaign.SetOptions{Options: yesno.Options(r.IntN(64))},
		campaign.JoinFight{
			Muster: campaign.Muster{
				Recruits: []campaign.Recruit{{Side: x.Side.Other(), Name: "Wolf", Health: 1, Count: 1}},
			},
		},
		anyOf[campaign.Action](
			r,
			campaign.LeaveFight{Who: x.ID},
			campaign.DeleteCharacter{ID: x.ID},
			campaign.Erase{Entry: f.Entry},
			campaign.Act{Plan: plan},
		),
	)
}

func checkFight(t *testing.T, seed uint64, s campaign.State) {
	f := s.Fight
	for _, x := range f.Fighters {
		if x.Health < 0 || x.Health > x.MaxHealth || x.ArmourLeft < 0 || x.ArmourLeft > int(x.Armour) || x.Tokens < 0 {
			t.Fatalf("seed %d: out of range: %+v", seed, x)
		}
		if c, saved := campaign.Find(s.Characters, x.ID); saved && !reflect.DeepEqual(c.Status, x.Status) {
			t.Fatalf("seed %d: the sheet says %+v and the fight %+v", seed, c.Status, x.Status)
		}
	}
	if f.On() &&
		(f.Actor().Out() || f.Actor().Acted || len(f.Standing(fight.Party)) == 0 || len(f.Standing(fight.Enemies)) == 0) {
		t.Fatalf("seed %d: the fight should have moved on: %+v", seed, f)
	}
}

func TestRandomFightsKeepTheirBooks(t *testing.T) {
	for seed := range uint64(3000) {
		r, src, g := rand.New(rand.NewPCG(seed, 1)), dice.Seeded(seed), newGame()
		// play reports whether the action was taken or refused.
		play := func(a campaign.Action) bool {
			_, err := g.do(a, src)
			if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
				t.Fatalf("seed %d: %T: %v", seed, a, err)
			}
			checkFight(t, seed, g.State)
			return err == nil
		}
		muster := campaign.Muster{
			Singly: seed%2 == 0,
			Recruits: []campaign.Recruit{
				{Side: fight.Enemies, Name: "Goblin", Health: 1 + r.IntN(3), Count: 1 + r.IntN(4)},
			},
		}
		for range 1 + r.IntN(3) {
			sheet, _ := yesno.Surprise(src)
			play(campaign.AddCharacter{Sheet: sheet})
			muster.Recruits = append(
				muster.Recruits,
				campaign.Recruit{Side: fight.Party, Character: g.State.Active, Count: 1},
			)
		}
		g.history = campaign.History{}
		start, entries := g.State, len(g.entries)
		play(campaign.StartFight{Muster: muster})
		for taken := 1; taken < campaign.MaxUndo && g.State.Fight.On(); {
			if play(whim(r, g.State)) {
				taken++
			}
		}

		reached, written := g.State, len(g.entries)
		for g.history.CanUndo() {
			_, _ = g.take(g.history.Undo(g.Campaign))
		}
		if !reflect.DeepEqual(g.State, start) || len(g.entries) != entries {
			t.Fatalf("seed %d: undoing everything left %+v", seed, g.State)
		}
		for g.history.CanRedo() {
			_, _ = g.take(g.history.Redo(g.Campaign))
		}
		if !reflect.DeepEqual(g.State, reached) || len(g.entries) != written {
			t.Fatalf("seed %d: redoing everything left %+v", seed, g.State)
		}

		// From wherever that led, the two plain taps finish the fight.
		for turns := 0; g.State.Fight.On(); turns++ {
			var a campaign.Action = campaign.ApplyResult{}
			if f := g.State.Fight; !f.Waiting() {
				a = campaign.Act{Plan: f.Suggest(fight.Attack, g.State.Options)}
			}
			if !play(a) || turns > 2000 {
				t.Fatalf("seed %d: the fight cannot end: %+v", seed, g.State.Fight)
			}
		}
	}
}
