package engine_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/setting"
	"yesand/rules/solo"
	"yesand/rules/spark"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// randomAction is anything that a player might do, legal or not.
func randomAction(r *rand.Rand, g *game) engine.Action {
	s := g.State
	if s.Fight.On() && r.IntN(4) > 0 {
		return randomFightAction(r, s)
	}
	latest, _ := g.entries.Entry(s.Latest.Entry)
	if droppers := s.TokenSpenders(latest); len(droppers) > 0 {
		return engine.Drop{Who: droppers[0].ID}
	}
	if g.canRedo() && r.IntN(4) == 0 {
		return engine.Redo{}
	}
	if r.IntN(5) == 0 {
		return randomGMAction(r, g)
	}
	if r.IntN(25) == 0 {
		return randomRecovery(r, g)
	}
	if r.IntN(15) == 0 {
		return randomEditAction(r, g)
	}
	if r.IntN(20) == 0 {
		return randomPictureAction(r, g, anyOf(r, "", "Stealth", "語 <b>"))
	}
	if r.IntN(25) == 0 {
		return randomIllustration(r, g, anyOf(r, "", "Stealth", "語 <b>"))
	}
	if r.IntN(8) == 0 {
		return randomArcAction(r, g, anyOf(r, "", "The End", "A line."))
	}
	text := anyOf(r, "", "Stealth", "$stealth", "$$5", "語 <b>", "A line.")
	hero, entry := anyOf(r, s.Characters...), anyOf(r, g.entries...).ID
	item, modifier, noted := anyOf(r, s.World...).ID, anyOf(r, s.Modifiers...).ID, anyOf(r, s.NotedRolls...).ID
	sheet, _ := yesno.Surprise(dice.Seeded(r.Uint64()))
	kind := anyOf(r, solo.OnLikelihood, solo.OnOutcome)
	skill := anyOf(r, hero.Skills...)
	return anyOf[engine.Action](
		r,
		engine.Undo{},
		engine.Redo{},
		engine.RenameCampaign{Name: text},
		engine.NewScene{Title: text},
		engine.Write{Text: text, Before: anyOf(r, 0, entry)},
		engine.RewriteEntry{Entry: entry, Text: text, Note: text},
		engine.DeleteEntry{Entry: entry},
		engine.Ask{Question: text, Row: anyOf(r, solo.Likelihoods[:]...), YesIsBad: r.IntN(2) == 0},
		engine.Choose{Kind: anyOf(r, solo.TwoWay, solo.ThreeWay, solo.ByDegree), Names: [3]string{text}},
		engine.RollOdds{Question: text},
		engine.RollOdds{},
		engine.FlipOdds{},
		engine.GoOn{},
		engine.Decide{Decision: anyOf(r, journal.WalkedAway, journal.NotedForLater)},
		engine.Resume{ID: noted, Roll: r.IntN(2) == 0},
		engine.DeleteNotedRoll{ID: noted},
		engine.Reroll{},
		engine.PickOutcome{Outcome: anyOf(r, rules.Outcomes[:]...)},
		engine.PickOption{Option: 1},
		engine.SetDoOvers{DoOvers: solo.DoOvers{PerScene: r.IntN(9), Left: 9}},
		engine.SetSoloRules{Rules: campaign.SoloRules{Table: solo.Printed(), PlainReroll: true}},
		engine.SaveModifier{
			Modifier: campaign.Modifier{Modifier: solo.Modifier{Name: rules.Own(text), Size: 1, Kind: kind}},
		},
		engine.PickModifier{ID: modifier, Picked: true},
		engine.DeleteModifier{ID: modifier},
		engine.ShiftOutcome{Modifier: modifier},
		engine.ShiftOutcome{Better: true},
		engine.UnshiftOutcome{},
		engine.PickTrait{Who: hero.ID, Index: r.IntN(5)},
		engine.UnpickTrait{},
		engine.KeepDraw{Entry: s.Latest.Entry},
		engine.SetGenre{
			Genre: anyOf(r, setting.All[:]...),
			Own:   anyOf(r, campaign.OwnGenre{}, campaign.OwnGenre{ID: "genre", Name: "Harbour", Look: "moor"}),
		},
		engine.BeginStory{Title: text, Hero: sheet, Place: "The Mere, a lake", Goal: text, Opening: text},
		engine.RollDice{Notation: "4d6kh3"},
		engine.RollTable{ID: spark.Place.Table().ID},
		engine.RollTable{ID: anyOf(r, g.tables...).ID},
		engine.DrawSpark{Spark: anyOf(r, spark.Prompts[:]...)},
		engine.AddTwist{Kind: anyOf(r, "", spark.AnAction, spark.AnObservation)},
		engine.Reshuffle{ID: anyOf(r, g.tables...).ID},
		engine.SaveItem{Item: journal.WorldItem{Kind: journal.ClockItem, Name: text, Segments: 4}},
		engine.TickClock{ID: item, By: 1},
		engine.DeleteItem{ID: item},
		engine.PickItem{Kind: journal.ClockItem},
		engine.SaveItem{Item: journal.WorldItem{Kind: journal.PersonItem, Name: text}},
		engine.SaveCharacter{ID: item, Sheet: sheet},
		engine.MoveItem{ID: item, To: anyOf(r, s.World...).ID},
		engine.TitleScene{Title: text},
		engine.NewScene{Row: solo.Unlikely, Expected: text},
		engine.AddCharacter{Sheet: sheet},
		engine.SaveCharacter{ID: hero.ID, Sheet: sheet},
		engine.CopyCharacter{ID: hero.ID},
		engine.RollD6{Question: text, Net: 1},
		engine.Attempt{Who: hero.ID, Attempt: yesno.Attempt{Stat: skill.Stat, Skill: skill.Name}},
		randomVitalsAction(r, hero),
		randomVitalsAction(r, hero),
		engine.Adjust{Who: hero.ID, Vital: engine.Tokens, To: 5},
		engine.BuyDetail{Who: hero.ID, Text: text},
		engine.StartFight{Name: text, Lineup: campaign.Lineup{Recruits: []campaign.Recruit{
			{Side: fight.Party, Character: hero.ID, Count: 1}, {Side: fight.Enemies, Name: "Rat", Health: 1, Count: 2},
		}}},
		engine.SampleFight{},
		engine.EndFight{},
		engine.ClearFight{},
	)
}

// randomRecovery takes back, or forgets, something that was deleted or lost.
func randomRecovery(r *rand.Rand, g *game) engine.Action {
	deleted, kept := cmp.Or(anyOf(r, g.Ledger.Deleted()...), &merge.Mark{}), anyOf(r, g.Ledger.Alternatives()...)
	line := journal.Entry{ID: 1, Body: journal.Prose("From a seat."), By: "Ann"}
	return anyOf[engine.Action](r,
		engine.BringBack{Path: deleted.Path},
		engine.UseAlternative{Key: kept.Key},
		engine.Forget{Paths: []merge.Path{deleted.Path}},
		engine.AcceptOffer{Entries: []engine.OfferedEntry{{Entry: line.Saved(), Before: anyOf(r, g.entries...).ID}}},
	)
}

// randomGMAction is anything that a GM might do, legal or not.
func randomGMAction(r *rand.Rand, g *game) engine.Action {
	s := g.State
	text := anyOf(r, "", "$stealth", "語 <b>", "A line.")
	c, item := anyOf(r, s.Characters...), anyOf(r, s.World...).ID
	note, encounter := anyOf(r, s.SecretNotes...).ID, anyOf(r, s.Encounters...).ID
	sheet, _ := yesno.Surprise(dice.Seeded(r.Uint64()))
	called := []rules.ID{c.ID}
	rats := campaign.Lineup{Recruits: []campaign.Recruit{{Side: fight.Enemies, Name: "Rat", Health: 1, Count: 3}}}
	return anyOf[engine.Action](r,
		engine.SaveSecretNote{Note: campaign.SecretNote{ID: anyOf(r, "", note), Text: journal.Prose(text)}},
		engine.DeleteSecretNote{ID: note},
		engine.PickSecret{On: r.IntN(4) > 0},
		engine.Hide{ID: anyOf(r, item, c.ID)},
		engine.Reveal{ID: anyOf(r, note, item, c.ID)},
		engine.Reveal{Entry: anyOf(r, g.entries...).ID},
		engine.SaveItem{Item: journal.WorldItem{Kind: journal.ThreadItem, Name: "Stealth", Secret: true}},
		engine.Publish{Entry: anyOf(r, g.entries...).ID, Field: journal.WordsField},
		engine.RestAll{},
		engine.CallRoll{Question: text, Secret: r.IntN(2) == 0, Who: called},
		engine.CallRoll{Attempt: yesno.Attempt{Situation: -1}, Who: called, Themselves: called},
		engine.AnswerCall{Who: anyOf(r, s.Call.Answers...).Who},
		engine.EndCall{},
		engine.UpdateCharacter{ID: c.ID, Sheet: sheet, UID: "passport"},
		engine.SaveEncounter{Encounter: campaign.Encounter{Name: text, Note: text, Lineup: rats}},
		engine.DeleteEncounter{ID: encounter},
		engine.StartEncounter{ID: encounter},
	)
}

func throughJSON(t *testing.T, cmd engine.Command) engine.Command {
	var saved format.Command
	if err := json.Unmarshal(format.JSON(format.SaveCommand(cmd)), &saved); err != nil {
		t.Fatalf("%+v: got %v, want it to survive JSON", cmd, err)
	}
	opened, err := saved.Open()
	if err != nil {
		t.Fatalf("%+v: got %v, want it to open", cmd, err)
	}
	return opened
}

// newGameWithTables has a table of each kind that a player can make: a deck, one that
// calls for dice, the deck and a spark, and one that takes a spark's place.
func newGameWithTables() *game {
	g := newGame()
	g.author, g.Ledger = 7, g.Ledger.Keep(merge.Alternative{Path: "/name", Value: `"Another name"`})
	g.tables = table.Library{
		table.List("Omens", []string{"Own crow", "Own comet", "Own bell"}),
		table.List("Road", []string{"Own {2d6} wolves", "Own fog, and {Omens}", "Own path to {Place}"}),
		table.List(string(spark.Person), []string{"Own ferryman", "Own widow, under {Omens}"}),
	}
	g.tables[0].Deck = true
	for i := range g.tables {
		g.tables[i].ID = rules.ID(fmt.Sprint("own-", i))
	}
	return g
}

// runTheMill begins an adventure, reads from a loose note, and taps about the desk.
func runTheMill(t *testing.T, r *rand.Rand, g *game, src dice.Source) {
	t.Helper()
	note := engine.SaveSecretNote{Note: campaign.SecretNote{Text: "> It rains."}}
	mustDo(t, g, src, engine.BeginAdventure{Adventure: mill()}, note)
	mustDo(t, g, src, engine.ReadQuote{Note: g.State.SecretNotes[0].ID, Text: "It rains."})
	for range 30 {
		_, _ = g.do(randomAdventureAction(r, g.State), src) // Only what was done is replayed.
	}
}

// A replay is given no dice: it has only the player's tables, and the commands by way of JSON.
func TestAnyGameReplaysFromItsCommands(t *testing.T) {
	t.Parallel()
	done, drawn := map[reflect.Type]bool{}, map[string]bool{}
	for seed := range uint64(100) {
		r, src, played := rand.New(rand.NewPCG(seed, 2)), dice.Seeded(seed), newGameWithTables()
		if seed%4 == 0 { // Random play seldom gets far along a goal's track.
			mustDo(t, played, src, opposedStory())
		}
		if seed%10 == 1 {
			runTheMill(t, r, played, src)
		}
		for range 400 {
			_, _ = played.do(randomAction(r, played), src) // Only what was done is replayed.
		}
		replayed := newGameWithTables()
		for _, cmd := range played.sent {
			done[reflect.TypeOf(cmd.Action)] = true
			if _, err := replayed.run(throughJSON(t, cmd), nil); err != nil {
				t.Fatalf("seed %d: %+v: got %v, want it done again", seed, cmd, err)
			}
		}
		got, want := format.JSON(replayed.Campaign), format.JSON(played.Campaign)
		if string(got) != string(want) {
			t.Fatalf("seed %d: got %s\nwant %s", seed, got, want)
		}
		if len(replayed.entries) != len(played.entries) {
			t.Fatalf("seed %d: got %d entries, want %d", seed, len(replayed.entries), len(played.entries))
		}
		for i, e := range played.entries {
			if draw, is := e.Body.(journal.Draw); is && strings.HasPrefix(draw.Text, "Own ") {
				drawn[cmp.Or(draw.Table, string(draw.Spark))] = true
			}
			// The original goes through its saved form too, which must lose nothing.
			saved := format.ReadEntry(format.JSON(format.SaveEntry(e)), format.Version)
			if got, want := format.JSON(replayed.entries[i]), format.JSON(e); string(got) != string(want) {
				t.Fatalf("seed %d: replayed, got %s\nwant %s", seed, got, want)
			}
			if !merge.Equal(saved, e) {
				t.Fatalf("seed %d: saved, got %+v\nwant %+v", seed, saved, e)
			}
		}
	}
	for kind, action := range engine.Actions {
		if !done[reflect.TypeOf(action)] {
			t.Errorf("got no game with %q in it, want every kind of command played", kind)
		}
	}
	for _, own := range newGameWithTables().tables {
		if !drawn[own.Name] {
			t.Errorf("got no game with a draw from %q, want every table of the player's rolled", own.Name)
		}
	}
}

// A command holds the faces of a draw and not its text, so it must be replayed with the same tables.
func TestAReplayReadsTheTablesThatItIsGiven(t *testing.T) {
	played, replayed := newGameWithTables(), newGameWithTables()
	if _, err := played.do(engine.RollTable{ID: played.tables[0].ID}, dice.Scripted(2)); err != nil {
		t.Fatal(err)
	}
	replayed.tables[0].Rows[1].Text = "An eclipse"
	if _, err := replayed.run(throughJSON(t, played.sent[0]), nil); err != nil {
		t.Fatal(err)
	}
	got := []string{played.entries[0].Body.(journal.Draw).Text, replayed.entries[0].Body.(journal.Draw).Text}
	if want := []string{"Own comet", "An eclipse"}; !slices.Equal(got, want) {
		t.Errorf("got the draws %q, want %q", got, want)
	}
}

func TestEveryActionHasAKind(t *testing.T) {
	listed := map[string]int{}
	for _, action := range engine.Actions {
		listed[reflect.TypeOf(action).Name()]++
	}
	files, _ := filepath.Glob("*.go")
	for _, name := range files {
		source, _ := os.ReadFile(name)
		for _, m := range regexp.MustCompile(`(?m)^func \((?:\w+ )?(\w+)\) apply\(`).FindAllSubmatch(source, -1) {
			if got := listed[string(m[1])]; got != 1 {
				t.Errorf("%s: got %d kinds for %s in Actions, want 1", name, got, m[1])
			}
		}
	}
}

func TestACommandCountsOnce(t *testing.T) {
	g := newGame()
	write := func(from rules.ID, id int) error {
		_, err := g.run(engine.Command{From: from, ID: id, Action: engine.Write{Text: "Again."}}, nil)
		return err
	}
	got := []error{write("ann", 1), write("bo", 1), write("ann", 2), write("ann", 1), write("bo", 1)}
	want := []error{nil, nil, nil, engine.ErrRepeat, engine.ErrRepeat}
	if !slices.EqualFunc(got, want, errors.Is) || len(g.entries) != 3 {
		t.Errorf("got %v and %d entries, want %v and 3", got, len(g.entries), want)
	}
}

// Steps go through their saved form, as they do over a reload.
func TestUndoAndRedoGoThroughEveryStateOfAnyGame(t *testing.T) {
	t.Parallel()
	shown := func(g *game) string {
		text := string(format.JSON(g.State))
		for _, e := range g.entries {
			e.Marks = nil
			text += "\n" + string(format.JSON(e.Saved()))
		}
		return text
	}
	for seed := range uint64(40) {
		r, src, g := rand.New(rand.NewPCG(seed, 3)), dice.Seeded(seed), newGameWithTables()
		states := []string{shown(g)}
		for len(states) <= engine.MaxUndo+20 {
			a, before := anyOf(
				r,
				randomAction(r, g),
				randomTyping(r, g, fmt.Sprint("Text ", len(states))),
			), g.Local.Undo
			if engine.IsUndoRedo(a) {
				continue
			}
			if _, err := g.do(a, src); err == nil && g.Local.Undo != before {
				states = append(states, shown(g))
			}
		}
		for place, step := range g.history {
			var saved format.UndoStep
			_ = json.Unmarshal(format.JSON(format.SaveUndoStep(step)), &saved) // A failure shows below.
			g.history[place], _ = saved.Open()
		}
		states = states[len(states)-1-engine.MaxUndo:]
		walk := func(a engine.Action, states []string) {
			for i, want := range states[1:] {
				if _, err := g.do(a, src); err != nil || shown(g) != want {
					t.Fatalf("seed %d: %T %d: got %v and %s\nwant %s", seed, a, i+1, err, shown(g), want)
				}
			}
			if _, err := g.do(a, src); err == nil {
				t.Fatalf("seed %d: got %T done %d times, want %d", seed, a, len(states), engine.MaxUndo)
			}
		}
		slices.Reverse(states)
		walk(engine.Undo{}, states)
		slices.Reverse(states)
		walk(engine.Redo{}, states)
	}
}
