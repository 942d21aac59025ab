package setting

import (
	"slices"
	"strings"
	"testing"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

func TestASequelsTitleFollowsOn(t *testing.T) {
	for title, want := range map[string]string{
		"The Last Ferry":             "The Last Ferry II",
		"The Last Ferry II":          "The Last Ferry III",
		"The Last Ferry VIII":        "The Last Ferry IX",
		"The Last Ferry X":           "After The Last Ferry",
		"The Last Ferry: Loose Ends": "The Last Ferry III",
		"After the Flood":            "After the Flood II",
		"{title}":                    "{title} II",
	} {
		if got := (Prequel{Title: title}).Titles(); got[0] != want || slices.Contains(got, title) {
			t.Errorf("after %q: got %q, want %q first and no repeat", title, got, want)
		}
	}
	for _, title := range (Prequel{Title: strings.Repeat("語", rules.MaxName)}).Titles() {
		if err := rules.CheckName("unnamed.campaign", title); err != nil {
			t.Errorf("after the longest title: got %v, want a title that fits", err)
		}
	}
	if got := (Prequel{}).Titles(); got != nil {
		t.Errorf("after no title: got %q, want none", got)
	}
}

func TestEveryRecallQuotesTheLastParagraph(t *testing.T) {
	for way := -1; way < 10; way++ {
		for _, ended := range []bool{false, true} {
			got := Prequel{LastPassage: "Earlier.\n\nThe bell\nrang {ending}.", Ended: ended}.Recall(way)
			if !strings.Contains(got, "“The bell rang {ending}.”") || strings.Contains(got, "Earlier") {
				t.Errorf("way %d: got %q, want the last paragraph alone quoted", way, got)
			}
		}
		if got := (Prequel{Ended: true}).Recall(way); got == "" || strings.ContainsAny(got, "“{") {
			t.Errorf("way %d, with nothing written: got %q, want a sentence that quotes nothing", way, got)
		}
	}
}

func TestARecallQuotesTheEndOfALongPassage(t *testing.T) {
	long := strings.Repeat("and the road went on ", 20)
	for passage, want := range map[string]string{
		long + "for ever. The bell rang. Pell wept.": "“The bell rang. Pell wept.”",
		long + "for ever.":                           "“…" + strings.TrimPrefix(long[6*21:], "and ") + "for ever.”",
		"She said “go”.":                             "“She said ‘go’.”",
	} {
		if got := (Prequel{LastPassage: passage}).Recall(0); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestEverySuggestedGrowthCanBeGainedAndTold(t *testing.T) {
	for _, s := range append(All[:], Any) {
		for _, kind := range yesno.GrowthKinds {
			src := dice.Seeded(1)
			hero, _ := s.Hero(nil, src)
			for range 9 {
				growth, err := s.Growth(hero, yesno.Growth{Kind: kind}, nil, src)
				if err == nil {
					hero, err = hero.Grown(growth)
				}
				told := Gained(kind, "Ann", growth.Name.Words())
				if err != nil || !strings.Contains(told, "Ann") || !strings.Contains(told, growth.Name.Words()[1:]) {
					t.Fatalf("%q, %+v: got %v and %q, want it gained and told", s, growth, err, told)
				}
			}
		}
	}
}

func TestEveryGrudgeFitsEverySequelsOpening(t *testing.T) {
	for shape, name := range SequelOpenings().Shapes() {
		for _, grudge := range grudges.lines() {
			deal := Deal{Place: "Gull Landing", Goal: "Find the bell", Trouble: "It rains", Opponent: "Vex"}
			deal.Hero.Name, deal.Wants = "Ann and Bo", grudge
			got := SequelOpenings().Paragraph(shape, deal.Told())
			cards := []string{"Ann and Bo", "Gull Landing", "ind the bell", "It rains", "Vex", "to " + grudge}
			for _, want := range cards {
				if !strings.Contains(got, want) {
					t.Errorf("%s: got %q, want %q in it", name, got, want)
				}
			}
		}
	}
}

func TestALoneHerosGrowthIsToldToThem(t *testing.T) {
	want := "These days you go nowhere without one thing: a brass key."
	if got := Gained(yesno.NewGear, "", "A brass key."); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
