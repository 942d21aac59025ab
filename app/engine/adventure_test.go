package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/play/playtest"
	"yesand/app/redact"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

// mill is a small adventure with one of everything. Each private text has the word "hush".
func mill() adventure.Adventure {
	hero := func(name string) adventure.Hero {
		sheet := words{name, "strong", "Strength", "Wisdom", "weak", "Charisma"}.sheet()
		return adventure.Hero{ID: rules.ID(strings.ToLower(name)), Sheet: sheet}
	}
	yard := adventure.Part{
		ID: "yard", Title: "The yard", Tip: "hush", Notes: "hush", Cast: []rules.ID{"miller", "loft"},
		ReadAloud: []adventure.Passage{{ID: "wheel", Text: "The wheel has stopped, and Vane is gone."}},
		Handouts:  []adventure.Handout{{ID: "letter", Text: "Come at dusk."}},
		Rolls:     []adventure.Roll{{ID: "climb", Question: "Climb the wheel", Stat: yesno.Dexterity}},
	}
	rats := adventure.Enemy{ID: "rat", Sheet: yesno.Sheet{Name: "Rat", MaxHealth: 1}, Count: 2}
	miller := adventure.Enemy{ID: "foe", Person: "miller", Sheet: yesno.Sheet{Name: "Miller"}, Count: 1}
	cellar := adventure.Part{
		ID: "cellar", Title: "The cellar", Notes: "hush",
		Handouts: []adventure.Handout{{ID: "map", Title: "A map", Picture: drawing(1, "")}},
		Fights: []adventure.Fight{
			{ID: "rats", Name: "Rats", Notes: "hush", Enemies: []adventure.Enemy{rats}},
			{ID: "brawl", Name: "The brawl", Notes: "hush", Enemies: []adventure.Enemy{miller}},
		},
	}
	return adventure.Adventure{
		ID: "mill", Title: "The Mill",
		Heroes: []adventure.Hero{hero("Ann"), hero("Bo")},
		Cast: []adventure.Member{
			{ID: "miller", Kind: journal.PersonItem, Name: "Miller", Known: "Floury.", Notes: "hush"},
			{ID: "loft", Kind: journal.PlaceItem, Name: "Loft", Notes: "hush"},
		},
		Parts: []adventure.Part{yard, cellar, {ID: "weir", Title: "The weir"}},
	}
}

func heroIDs(s campaign.State) (ids []rules.ID) {
	for _, hero := range s.Heroes() {
		ids = append(ids, hero.ID)
	}
	return ids
}

// The transcripts name what is in the adventure by its id.
func init() {
	maps.Copy(verbs, map[string]func(*game, words) engine.Action{
		"run-adventure": func(*game, words) engine.Action { return engine.BeginAdventure{Adventure: mill()} },
		"part":          func(_ *game, w words) engine.Action { return engine.OpenPart{ID: rules.ID(w[0])} },
		"read-aloud":    func(_ *game, w words) engine.Action { return engine.ReadAloud{ID: rules.ID(w[0])} },
		"handout":       func(_ *game, w words) engine.Action { return engine.ShowHandout{ID: rules.ID(w[0])} },
		"bring-in":      func(_ *game, w words) engine.Action { return engine.BringIn{ID: rules.ID(w[0])} },
		"part-fight":    func(_ *game, w words) engine.Action { return engine.StartPartFight{ID: rules.ID(w[0])} },
		"sit-out":       func(_ *game, w words) engine.Action { return engine.PickReadyHero{ID: rules.ID(w[0])} },
		"plays": func(_ *game, w words) engine.Action {
			return engine.PickReadyHero{ID: rules.ID(w[0]), Plays: true}
		},
		"part-roll": func(g *game, w words) engine.Action {
			return engine.CallPartRoll{ID: rules.ID(w[0]), Who: heroIDs(g.State)}
		},
		"rename-card": func(g *game, w words) engine.Action {
			card, _ := campaign.Find(g.State.World, g.anyone(w[0]))
			return engine.EditItem{ID: card.ID, Edit: changed(card, func(c *journal.WorldItem) { c.Name = w[1] })}
		},
		"delete-card": func(g *game, w words) engine.Action { return engine.DeleteItem{ID: g.anyone(w[0])} },
	})
	queries["desk"] = func(g *game, _ words) []string {
		return []string{fmt.Sprintf("In %s. Done: %v", g.State.Adventure.Part, g.State.Adventure.Done)}
	}
}

// randomAdventureAction is any tap on the desk of the mill.
func randomAdventureAction(r *rand.Rand, s campaign.State) engine.Action {
	return anyOf[engine.Action](r,
		engine.OpenPart{ID: anyOf(r, mill().Parts...).ID},
		engine.ReadAloud{ID: "wheel"},
		engine.ShowHandout{ID: anyOf[rules.ID](r, "letter", "map")},
		engine.BringIn{ID: anyOf(r, mill().Cast...).ID},
		engine.CallPartRoll{ID: "climb", Who: heroIDs(s)},
		engine.StartPartFight{ID: anyOf[rules.ID](r, "rats", "brawl")},
		engine.PickReadyHero{ID: anyOf(r, mill().Heroes...).ID, Plays: r.IntN(3) > 0},
	)
}

func TestAnyTapOnTheDeskIsUndoneWholeAndTellsNothingPrivate(t *testing.T) {
	for seed := range uint64(30) {
		r, g, faces := rand.New(rand.NewPCG(seed, 24)), newGame(), dice.Seeded(seed)
		mustDo(t, g, nil, engine.BeginAdventure{Adventure: mill()})
		for range 30 {
			a := randomAdventureAction(r, g.State)
			before, entries := g.State, len(g.entries)
			if _, err := g.do(a, faces); err != nil || merge.Equal(before, g.State) && entries == len(g.entries) {
				continue
			}
			if public := string(format.JSON(redact.Snapshot(g.snapshot()))); strings.Contains(public, "hush") {
				t.Fatalf("seed %d: after %#v, got a private text in %s, want none", seed, a, public)
			}
			mustDo(t, g, nil, engine.Undo{})
			if left := merge.Changes(before, g.State); len(left) > 0 || len(g.entries) != entries {
				t.Fatalf("seed %d: undoing %#v left %v and %d entries, want %d", seed, a, left, len(g.entries), entries)
			}
			mustDo(t, g, nil, engine.Redo{})
			if r.IntN(2) == 0 {
				_, _ = g.do(engine.EndFight{}, faces) // There may be no fight.
			}
		}
		if got := g.State.Adventure.Prepared(); !merge.Equal(got, mill()) {
			t.Fatalf("seed %d: got the adventure %+v after play, want it as it was", seed, got)
		}
	}
}

func TestOnlyTheQuotesOfALooseNoteAreTold(t *testing.T) {
	const typed = "# Act one\n> The door is open.\nThe butler did it.\n\n> It rains.\n```\n> a code\n```"
	g := newGame()
	mustDo(t, g, nil, engine.SaveSecretNote{Note: campaign.SecretNote{Text: typed}})
	note := g.State.SecretNotes[0].ID
	mustDo(t, g, nil, engine.ReadQuote{Note: note, Text: "It rains."}, engine.Reveal{ID: note})
	if _, err := g.do(engine.ReadQuote{Note: note, Text: "The butler did it."}, nil); err == nil {
		t.Error("got a private line read aloud, want it refused")
	}
	want := []string{"It rains.", "The door is open.\n\nIt rains."}
	if got := public(g, nil)[:2]; !slices.Equal(got, want) {
		t.Errorf("got the story %q, want %q", got, want)
	}
	if got := g.State.SecretNotes; len(got) != 1 || got[0].Text != typed {
		t.Errorf("got the notes %v, want the one that was typed", got)
	}
}

func TestTwoDevicesRunOneAdventureAndMerge(t *testing.T) {
	f := &fleet{t: t, r: rand.New(rand.NewPCG(1, 24))}
	phone := f.open(store.Memory{}, &playtest.Clock{})
	f.must(phone.Send(engine.BeginAdventure{Adventure: mill()}))
	laptop := f.open(store.Memory{}, &playtest.Clock{})
	laptop.merge(phone.file())
	for _, a := range []engine.Action{engine.BringIn{ID: "miller"}, engine.ReadAloud{ID: "wheel"}} {
		f.must(phone.Send(a))
	}
	for _, a := range []engine.Action{
		engine.BringIn{ID: "miller"}, engine.ShowHandout{ID: "letter"}, engine.OpenPart{ID: "cellar"},
	} {
		f.must(laptop.Send(a))
	}
	f.swap(phone, laptop)
	s := phone.State()
	done := slices.Sorted(slices.Values(s.Adventure.Done))
	if want := []rules.ID{"letter", "wheel", "yard"}; !slices.Equal(done, want) || s.Adventure.Part != "cellar" {
		t.Errorf("got the part %s and %v done, want cellar and %v", s.Adventure.Part, done, want)
	}
	if len(s.World) != 1 || len(s.Heroes()) != 2 || len(phone.conflicts()) > 0 {
		t.Errorf(
			"got %v, %d heroes and %v, want one card, 2 and no conflict",
			s.World,
			len(s.Heroes()),
			phone.conflicts(),
		)
	}
}

func TestAHeroWhoSatOutComesBackAsTheyWere(t *testing.T) {
	f := &fleet{t: t, r: rand.New(rand.NewPCG(2, 24))}
	phone := f.open(store.Memory{}, &playtest.Clock{})
	f.must(phone.Send(engine.BeginAdventure{Adventure: mill()}))
	bo := phone.State().Adventure.StoryID("bo")
	f.must(phone.Send(engine.Hurt{Who: bo, Damage: 1}))
	want, _ := phone.State().Character(bo)
	f.must(phone.Send(engine.PickReadyHero{ID: "bo"}))
	f.must(phone.Send(engine.PickReadyHero{ID: "bo", Plays: true}))
	if got, _ := phone.State().Character(bo); !merge.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
