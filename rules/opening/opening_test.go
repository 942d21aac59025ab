package opening_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"yesand/rules/opening"
)

const (
	spanishWords = `# slots
hero | hero
concept | concept
place | place | artículos | | preposiciones
goal | goal
trouble | trouble
opponent | opponent
wants | wants
# artículos
el la
# preposiciones
en`
	spanishLines = `
hero | Eres {hero}.
goal | «{Goal}», te dijeron.
goal | {Goal}.
place | Por fin ves {place}.
trouble | {Trouble}.
opponent | Te espera {opponent}.
question | {Trouble}. ¿Hay tiempo?
`
	spanishShapes = "# plain" + spanishLines + "place | {Place}.\nquestion | ¿Hay una pista?\n# El viaje" + spanishLines
)

func spanish(t testing.TB) opening.Language {
	t.Helper()
	language, err := opening.Read(spanishWords, spanishShapes)
	if err != nil {
		t.Fatalf("got %v, want a language", err)
	}
	return language
}

func TestAnotherLanguageIsOnlyData(t *testing.T) {
	cards := opening.Cards{Hero: "Inés", Place: "El molino.", Goal: "¡Huye!", Trouble: "él lo sabe"}
	got := spanish(t).Paragraph(0, cards) + " / " + spanish(t).Question(0, cards)
	if want := "Eres Inés. ¡Huye! Por fin ves el molino. Él lo sabe. / Él lo sabe. ¿Hay tiempo?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnElidedArticleLosesItsCapitalWhateverFollows(t *testing.T) {
	language, err := opening.Read(strings.Replace(spanishWords, "el la", "el la l’", 1), spanishShapes)
	if err != nil {
		t.Fatal(err)
	}
	for place, want := range map[string]string{
		"L’Hospitalet": "l’Hospitalet", "L'ermita": "l'ermita", "D’Arcy": "D’Arcy", "LA": "LA",
	} {
		got := language.Paragraph(0, opening.Cards{Place: place})
		if want = "Por fin ves " + want + "."; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFaultInTheDataIsNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"goal | goal", "goal | quest", "unknown-part: quest"},
		{"wants | wants", "", "missing-slot: wants"},
		{"# artículos", "# articles", "unknown-word-list: artículos"},
		{"{opponent}", "{rival}", "unknown-slot: rival"},
		{"hero | Eres", "héroe | Eres", "unknown-topic: héroe"},
		{"hero | Eres {hero}.", "", "missing-topic: plain"},
		{"question | ¿Hay una pista?", "", "missing-question: plain"},
	} {
		spoil := strings.NewReplacer(c.old, c.new).Replace
		_, err := opening.Read(spoil(spanishWords), spoil(spanishShapes))
		if err == nil || err.Error() != c.want {
			t.Errorf("without %q: got %v, want %q", c.old, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(spanishWords, spanishShapes, "El molino, en ruinas")
	f.Fuzz(func(t *testing.T, words, shapes, card string) {
		language, err := opening.Read(words, shapes)
		if err != nil {
			return
		}
		cards := opening.Cards{Hero: card, Place: card, Goal: card, Trouble: card, Opponent: card}
		if got := language.Question(0, cards); utf8.RuneCountInString(got) > opening.MaxQuestion {
			t.Errorf("got %q, want a short question", got)
		}
		edit := opening.Edit{Text: card, Cards: cards}
		if got := language.FollowParagraph(0, edit, cards); got != (opening.Followed{Text: card}) {
			t.Errorf("got %+v, want %q left alone while no card changes", got, card)
		}
		language.FollowParagraph(0, edit, opening.Cards{Hero: words, Place: "x"})
	})
}
