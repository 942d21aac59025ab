package engine_test

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/exchange/adventurefile"
	"yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text/tell"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

func eachShipped(t *testing.T, check func(*testing.T, adventure.Adventure)) {
	for _, shipped := range play.ShippedAdventures {
		t.Run(shipped.File, func(t *testing.T) {
			file, err := os.ReadFile("../../web/languages/en/adventures/" + shipped.File)
			if err != nil {
				t.Fatal(err)
			}
			a, err := adventurefile.Read(string(file))
			if err != nil {
				t.Fatalf("got %v, want a valid adventure", err)
			}
			check(t, a)
		})
	}
}

func TestAShippedAdventureHasFourFinishedHeroes(t *testing.T) {
	eachShipped(t, func(t *testing.T, a adventure.Adventure) {
		if len(a.Heroes) != 4 {
			t.Errorf("got %d heroes, want 4", len(a.Heroes))
		}
		for _, hero := range a.Heroes {
			if lacks := hero.Missing(a.Options); lacks != (yesno.Lacks{}) || hero.Notes == "" {
				t.Errorf("%s lacks %+v, with the hook %q; want both whole", hero.Name, lacks, hero.Notes)
			}
			if listed := hero.Ability.ID; listed != yesno.Invented && hero.Ability != listed.Ability() {
				t.Errorf("%s: got %+v, want %+v", hero.Name, hero.Ability, listed.Ability())
			}
		}
	})
}

func TestEveryCueOfAShippedAdventureCanBePlayed(t *testing.T) {
	eachShipped(t, func(t *testing.T, a adventure.Adventure) {
		g := newGame()
		mustDo(t, g, nil, engine.BeginAdventure{Adventure: a})
		hero := []rules.ID{g.State.Heroes()[0].ID}
		for _, part := range a.Parts {
			mustDo(t, g, nil, engine.OpenPart{ID: part.ID})
			for _, passage := range part.ReadAloud {
				mustDo(t, g, nil, engine.ReadAloud{ID: passage.ID})
			}
			for _, member := range part.Cast {
				mustDo(t, g, nil, engine.BringIn{ID: member})
			}
			for _, handout := range part.Handouts {
				mustDo(t, g, nil, engine.ShowHandout{ID: handout.ID})
			}
			for _, roll := range part.Rolls {
				mustDo(t, g, dice.Seeded(1), engine.CallPartRoll{ID: roll.ID, Who: hero})
			}
		}
	})
}

func TestAShippedAdventureNamesItsMapAsItIsDrawn(t *testing.T) {
	eachShipped(t, func(t *testing.T, a adventure.Adventure) {
		name := filepath.Join("../../web/adventures", string(a.ID)+".png")
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		size, err := png.DecodeConfig(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		var got []picture.Picture
		for _, part := range a.Parts {
			for _, handout := range part.Handouts {
				if !handout.Picture.IsZero() {
					got = append(got, handout.Picture.Described(""))
				}
			}
		}
		want := []picture.Picture{{Hash: picture.HashOf(file), Width: size.Width, Height: size.Height}}
		if !slices.Equal(got, want) {
			t.Errorf("got the pictures %+v, want %+v from %s", got, want, name)
		}
	})
}

// claims are what a fight's notes may say of it, and the verdicts that bear each out.
var claims = []struct {
	words    string
	heroes   int
	verdicts []string
}{
	{"Easy for four heroes.", 4, []string{"Easy"}},
	{"A fair fight for four heroes.", 4, []string{"A fair fight"}},
	{"Hard for four heroes.", 4, []string{"Hard"}},
	{"For two, a fair fight at worst.", 2, []string{"Easy", "A fair fight"}},
	{"For three, a fair fight at worst.", 3, []string{"Easy", "A fair fight"}},
	{"For two, hard at worst.", 2, []string{"Easy", "A fair fight", "Hard"}},
	{"For three, hard at worst.", 3, []string{"Easy", "A fair fight", "Hard"}},
}

func TestAShippedFightIsAsHardAsItsNotesSay(t *testing.T) {
	eachShipped(t, func(t *testing.T, a adventure.Adventure) {
		g := newGame()
		mustDo(t, g, nil, engine.BeginAdventure{Adventure: a})
		for _, part := range a.Parts {
			for _, f := range part.Fights {
				checkClaims(t, g, f)
			}
		}
	})
}

func TestAShippedPartSaysWhichFightSuitsTwoHeroes(t *testing.T) {
	suitsTwo := func(f adventure.Fight) bool { return strings.Contains(f.Notes, "For two, ") }
	eachShipped(t, func(t *testing.T, a adventure.Adventure) {
		for _, part := range a.Parts {
			if len(part.Fights) > 0 && !slices.ContainsFunc(part.Fights, suitsTwo) {
				t.Errorf("%s: got no fight that is rated for two heroes, want one", part.Title)
			}
		}
	})
}

func checkClaims(t *testing.T, g *game, f adventure.Fight) {
	claimed := false
	for _, claim := range claims {
		if !strings.Contains(f.Notes, claim.words) {
			continue
		}
		claimed = true
		heroes := g.State.Heroes()
		for _, out := range waysToPick(heroes, len(heroes)-claim.heroes) {
			staged, lineup := engine.StartPartFight{ID: f.ID, SittingOut: out}.Staged(g.State)
			e, err := engine.Estimate(staged, lineup, nil)
			if err != nil {
				t.Fatalf("%s: got %v, want an estimate", f.Name, err)
			}
			got, _ := tell.Estimate(e)
			t.Logf("%s without %v: %s, from %+v", f.Name, out, got, e)
			if !slices.Contains(claim.verdicts, got) {
				t.Errorf("%s without %v: got %q, want one of %q", f.Name, out, got, claim.verdicts)
			}
		}
	}
	if !claimed {
		t.Errorf("%s: got the notes %q, want them to say how hard it is", f.Name, f.Notes)
	}
}

// waysToPick lists every set of n of the heroes.
func waysToPick(heroes []yesno.Character, n int) (sets [][]rules.ID) {
	if n == 0 {
		return [][]rules.ID{nil}
	}
	for i, hero := range heroes {
		for _, rest := range waysToPick(heroes[i+1:], n-1) {
			sets = append(sets, append(rest, hero.ID))
		}
	}
	return sets
}
