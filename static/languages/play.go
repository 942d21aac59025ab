package languages

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/opening"
	"yesand/rules/plot"
	"yesand/rules/setting"
	"yesand/rules/spark"
	"yesand/rules/table"
	"yesand/rules/voice"
)

var everySetting = append(setting.All[:], setting.Any)

// checkInPlay tries the files of the language that is in use, as the rules use them.
func (r report) checkInPlay() error {
	r.try("spark", r.checkSparks)
	r.try("spark/cues.txt", func(string) { spark.KindOf("") })
	r.try("voice/voice.txt", r.checkVoices)
	r.try("plot/plot.txt", r.checkPrompts)
	r.try("setting", r.checkTables)
	r.try("setting/opening", func(name string) { r.checkOpenings(name, setting.Openings()) })
	r.try("setting/sequel", func(name string) { r.checkOpenings(name, setting.SequelOpenings()) })
	return nil
}

// try reports a panic as a fault: the rules trust their files, since those have passed here.
func (r report) try(name string, check func(name string)) {
	defer func() {
		if cause := recover(); cause != nil {
			r.add(name, "it cannot be read: %v", cause)
		}
	}()
	check(name)
}

func (r report) checkTable(name string, t table.Table, library table.Library) {
	if err := t.Validate(); err != nil {
		r.add(name, "%s: %v", t.Name, err)
	}
	if unknown, err := library.Check(t); unknown != nil || err != nil {
		r.add(name, "%s: got the unknown calls %q and the error %v, want neither", t.Name, unknown, err)
	}
}

func (r report) checkSparks(name string) {
	for _, t := range spark.Library() {
		s, _ := spark.Named(t.Name)
		for _, about := range []spark.Subject{spark.APerson, spark.APlace, spark.AThread, spark.AClock} {
			if recalls := s.Recalls(about); len(recalls) > 0 {
				r.checkTable(name, table.List("recalls of "+t.Name, recalls), spark.Library())
			}
		}
		r.checkTable(name, t, spark.Library())
		_, isTwist := s.Kind()
		for _, row := range t.Rows {
			if isTwist && (!strings.HasPrefix(row.Text, "…") || strings.HasSuffix(row.Text, ".")) {
				r.add(name, "%s: got %q, want … first and no stop", t.Name, row.Text)
			}
		}
	}
}

func (r report) checkTables(name string) {
	for _, s := range everySetting {
		library := s.Library(nil)
		for _, t := range library[:len(library)-len(spark.Library())] {
			r.checkTable(name+"/"+fileOf(s), t, library)
		}
	}
}

func fileOf(s setting.Setting) string {
	if s == setting.Any {
		return "any.txt"
	}
	return string(s) + ".txt"
}

func (r report) checkVoices(name string) {
	for _, t := range spark.Library() {
		for _, row := range t.Rows {
			if retold := voice.Named("Ana").Retell(row.Text); strings.Contains(retold, "_") {
				r.add(name, "got %q, want the name in its slot", retold)
			}
		}
	}
}

var (
	promptLists = []plot.List{
		plot.Moves, plot.Turns, plot.Climaxes, plot.Endings, plot.HeroFates, plot.OpponentFates, plot.OtherFates,
	}
	promptSlots = []string{"{opponent}", "{person}", "{place}", "{thread}", "{goal}"}
)

func (r report) checkPrompts(name string) {
	for _, list := range promptLists {
		for _, slot := range placeholders(strings.Join(list.Prompts(), " ")) {
			if !slices.Contains(promptSlots, slot) {
				r.add(name, "%s: got the slot %s, want one of %q", list, slot, promptSlots)
			}
		}
	}
	for _, list := range []plot.List{plot.Turns, plot.Climaxes} {
		const fewest = 4
		if got := len(list.Suited(plot.Cast{plot.Goal: {"Win"}})); got < fewest {
			r.add(name, "%s: got %d prompts for a story with only a goal, want %d", list, got, fewest)
		}
	}
}

// flaw finds a slot, a doubled space, and doubled or stray punctuation.
var flaw = regexp.MustCompile(`[{}|]|  | [.,]|[.,:?!][.,:?!]`)

// checkOpenings tells deals of every genre in every shape. The decks run through each list in this many.
func (r report) checkOpenings(name string, openings opening.Language) {
	const deals = 60
	for _, s := range everySetting {
		decks, src := setting.Decks{Genre: s, Recent: table.Recent{}}, dice.Seeded(1)
		for range deals {
			deal, err := decks.Deal(src)
			if err == nil {
				err = deal.Hero.Validate()
			}
			if err != nil {
				r.add("setting/"+fileOf(s), "a deal fails: %v", err)
				return
			}
			for shape, heading := range openings.Shapes() {
				if want := untold(openings, shape, deal.Told()); want != "" {
					told := openings.Paragraph(shape, deal.Told()) + " " + openings.Question(shape, deal.Told())
					r.add(name, "%s: got %q, want %s", heading, told, want)
					return // One mistake in a shape spoils hundreds of deals.
				}
			}
		}
	}
}

// untold says what an opening lacks, or gives "" if it is whole.
func untold(openings opening.Language, shape int, cards opening.Cards) string {
	paragraph, question := openings.Paragraph(shape, cards), openings.Question(shape, cards)
	if found := flaw.FindString(paragraph + " " + question); found != "" {
		return "no “" + found + "” in it"
	}
	if !strings.ContainsAny(question, "?？") || utf8.RuneCountInString(question) > opening.MaxQuestion {
		return "a question of under 70 characters"
	}
	// A sequel does not tell the concept.
	for _, card := range []string{cards.Hero, cards.Place, cards.Goal, cards.Trouble, cards.Wants} {
		if !strings.Contains(strings.ToLower(paragraph), strings.ToLower(strings.Trim(card, " ."))) {
			return "“" + rules.Shorten(card, rules.MaxName) + "” in it"
		}
	}
	return ""
}
