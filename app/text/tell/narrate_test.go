package tell_test

import (
	"regexp"
	"strings"
	"testing"

	"yesand/app/journal"
	"yesand/app/text/tell"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// deed has digits in its names, as the wording has in its slots.
func deed(action fight.Action, using yesno.Stat, face int, at journal.UnixTime) journal.Entry {
	e := journal.Entry{At: at, FightAction: journal.FightAction{Action: action, Who: "Orc 2"}}
	e.Body = journal.Check{Check: yesno.Check{Using: using.Label(), Faces: []int{face}}}
	if action == fight.Attack || action == fight.Support {
		e.FightAction.Target = "Rat 1"
	}
	return e
}

func TestEveryActionAndOutcomeIsNarratedInTwoWholeSentences(t *testing.T) {
	for _, action := range fight.Actions {
		sentence := regexp.MustCompile(`^Orc 2 [a-z ]+\. [A-Z][a-z ,]+\.$`)
		if deed(action, 0, 1, 1).FightAction.Target != "" {
			sentence = regexp.MustCompile(`^Orc 2 [a-z ]+ Rat 1[a-z ]*\. [A-Z][a-z ,]+\.$`)
		}
		for _, using := range yesno.Stats {
			for at := range journal.UnixTime(42) {
				said := map[string]bool{}
				for face := 1; face <= 6; face++ {
					got := tell.Narrate(deed(action, using, face, at))
					if !sentence.MatchString(got) || said[got] {
						t.Fatalf("%s on a %d: got %q, want a new sentence like %s", action, face, got, sentence)
					}
					said[got] = true
				}
			}
		}
	}
}

func TestAttacksAreNotAllToldAlike(t *testing.T) {
	for _, using := range yesno.Stats {
		for at := range journal.UnixTime(42) {
			got := tell.Narrate(deed(fight.Attack, using, 2, at))
			next := tell.Narrate(deed(fight.Attack, using, 2, at+1))
			if got == next {
				t.Errorf("%v: got %q in two seconds running, want other words", using, got)
			}
		}
	}
}

func TestAHitThatIsStoppedIsNotToldAsLanding(t *testing.T) {
	e := deed(fight.Attack, yesno.Strength, 2, 3)
	e.Events = []yesno.Event{{Kind: fight.Stopped, Who: "Rat 1"}}
	if got, want := tell.Narrate(e), "Orc 2 goes for Rat 1."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyDeedsAreNarrated(t *testing.T) {
	for want, e := range map[string]journal.Entry{
		"":                {Body: journal.Check{Check: yesno.Check{Faces: []int{2}}}},
		"Ann holds back.": {Body: journal.Report{}, FightAction: journal.FightAction{Action: fight.Pass, Who: "Ann"}},
		"Ann moves.":      {Body: journal.Report{}, FightAction: journal.FightAction{Action: fight.Move, Who: "Ann"}},
	} {
		if got := tell.Narrate(e); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLikeFightersFallTogether(t *testing.T) {
	for fallen, want := range map[string]string{
		"":                    "",
		"Orc 2":               "Orc 2 was knocked out.",
		"Orc 1,Ann,Orc 3,R2":  "Orc × 2, Ann and R2 were knocked out.",
		"Cave bat 1,Cave bat": "Cave bat × 2 were knocked out.",
	} {
		names := strings.FieldsFunc(fallen, func(r rune) bool { return r == ',' })
		if got := tell.Fell(names); got != want {
			t.Errorf("%q: got %q, want %q", fallen, got, want)
		}
	}
}

func TestAnEstimateSaysThatItIsOne(t *testing.T) {
	for want, e := range map[string]fight.Estimate{
		"Easy":         {Fights: 100, Won: 95, Fallen: 49},
		"A fair fight": {Fights: 100, Won: 95, Fallen: 50},
		"Hard":         {Fights: 100, Won: 79},
		"Dangerous":    {Fights: 100, Won: 54},
		"Deadly":       {Fights: 100, Won: 24},
	} {
		if got, basis := tell.Estimate(e); got != want || !strings.HasPrefix(basis, "An estimate") {
			t.Errorf("%+v: got %q and %q, want %q and “An estimate…”", e, got, basis, want)
		}
	}
}

func TestAnEnemysHitIsNotCalledGoodNews(t *testing.T) {
	for side, want := range map[fight.Side]string{
		fight.Party:   "1 on a d6. It works, and there is more good news.",
		fight.Enemies: "1 on a d6.",
	} {
		e := deed(fight.Attack, yesno.Strength, 1, 1)
		e.FightAction.Side = side
		if got := tell.Entry(e).Caption; got != want {
			t.Errorf("%s: got %q, want %q", side, got, want)
		}
	}
}
