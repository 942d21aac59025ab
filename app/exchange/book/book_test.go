package book_test

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/book"
	"yesand/app/journal"
	"yesand/app/play/sample"
	"yesand/app/redact"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/solo"
)

var withRolls = book.Options{Rolls: true}

// story is a campaign that a test plays.
type story struct {
	campaign.Snapshot
	t testing.TB
}

func newStory(t testing.TB, name string) *story {
	return &story{campaign.Snapshot{Campaign: campaign.New("story", name)}, t}
}

func sampleStory(t testing.TB) *story {
	s, err := sample.Campaign("sample", 1)
	if err != nil {
		t.Fatal(err)
	}
	return &story{s, t}
}

// play does an action with some faces, or with seeded dice if there are none.
func (s *story) play(a engine.Action, faces ...int) {
	s.t.Helper()
	source := dice.Seeded(uint64(len(s.Entries)))
	if faces != nil {
		source = dice.Scripted(faces...)
	}
	if err := engine.Play(&s.Snapshot, a, 1, source); err != nil {
		s.t.Fatalf("%T: got %v, want it done", a, err)
	}
}

// annotate writes a note on the newest entry.
func (s *story) annotate(note string) {
	s.t.Helper()
	last := s.Entries[len(s.Entries)-1]
	s.play(engine.RewriteEntry{Entry: last.ID, Text: last.Words(), Note: note})
}

func bind(o book.Options, stories ...*story) book.Book {
	var public []campaign.Snapshot
	for _, s := range stories {
		public = append(public, redact.Snapshot(s.Snapshot))
	}
	return book.New(public, o, nil)
}

var (
	blockTags = regexp.MustCompile(`</(p|h\d|li)>`)
	anyTag    = regexp.MustCompile(`<span aria-hidden="true">.</span>|<[^>]*>`)
)

// shown gives the text of some markup, a paragraph a line.
func shown(markup string) string {
	lines := anyTag.ReplaceAllString(blockTags.ReplaceAllString(markup, "\n"), "")
	return strings.TrimSpace(html.UnescapeString(lines))
}

// read gives the text of a story's chapters.
func (s *story) read(o book.Options) string {
	part := bind(o, s).Parts[0]
	var markup string
	for _, c := range part.Chapters {
		markup += book.Markup{Story: part.Story}.Chapter(c)
	}
	return shown(markup)
}

func wantText(t *testing.T, got string, want ...string) {
	t.Helper()
	if got != strings.Join(want, "\n") {
		t.Errorf("got\n%s\n\nwant\n%s", got, strings.Join(want, "\n"))
	}
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("got %.3000s\nwant %q in it", got, part)
		}
	}
}

func TestTheSampleReadsWithNoBookkeepingOrArithmetic(t *testing.T) {
	var starts []string
	for line := range strings.Lines(sampleStory(t).read(withRolls)) {
		starts = append(starts, strings.TrimSpace(line[:min(len(line), 60)]))
	}
	wantText(t, strings.Join(starts, "\n"),
		"Scene 1 The landing at dusk",
		"The letter has to be across the Mere by dawn. I reach the la",
		"Does the ferryman turn back for me? Yes, but…",
		"He does, but he does not want the coin. Old Pell wants to kn",
		"Can Tamsin Reed manage it with Diplomacy? Yes.",
		"I tell him it is for a tax clerk. Nobody has ever asked me a",
		"Scene 2 Lights under the water",
		"Does the patrol boat see us? Yes, but…",
		"They hail us, but through the fog they take us for eel fishe",
		"What is it down there? A lit window.",
		"Four fathoms down, someone has left a lamp burning. The lett",
		"Your turn. Ask the oracle whether Tamsin opens it.",
	)
}

func TestATwistFinishesTheSentenceOfItsRoll(t *testing.T) {
	s := newStory(t, "")
	s.play(engine.Ask{Question: "Is the causeway still dry?", Row: solo.FiftyFifty}, 55)
	wantText(t, s.read(withRolls), "Scene 1", "Is the causeway still dry? Yes, but…")

	s.play(engine.AddTwist{})
	twist := &s.Entries[1]
	draw, _ := twist.Body.(journal.Draw)
	draw.Text = "…only until the tide turns"
	twist.Body = draw
	wantText(t, s.read(withRolls), "Scene 1", "Is the causeway still dry? Yes, but only until the tide turns.")
}

func TestANoteOnARollStaysWithOrWithoutTheRoll(t *testing.T) {
	s := newStory(t, "")
	s.play(engine.Ask{Question: "Is it locked", Row: solo.FiftyFifty}, 75)
	s.annotate("From the inside.")
	wantText(t, s.read(withRolls), "Scene 1", "Is it locked? Yes.", "From the inside.")
	wantText(t, s.read(book.Options{}), "Scene 1", "From the inside.")
}

func TestAnAsideLeavesOutWhatTheNextPassageSaysAgain(t *testing.T) {
	const yesBut, no = 55, 20
	for _, c := range []struct {
		question string
		face     int
		passage  string
		aside    string
	}{
		{"Is it dry?", yesBut, "Yes, but not for long.", "Is it dry?\n"},
		{"Is it dry?", yesBut, "Yes, buttercups grow there.", "Is it dry? Yes, but…\n"},
		{"Is it dry?", no, "No; I wade.", "Is it dry?\n"},
		{"Is it dry?", no, "No one could cross.", "Is it dry? No.\n"},
		{"", no, "No. I wade.", ""},
		{"", no, "I wade.", "The dice say: No.\n"},
	} {
		s := newStory(t, "")
		s.play(engine.Ask{Question: c.question, Row: solo.FiftyFifty}, c.face)
		s.play(engine.Write{Text: c.passage})
		wantText(t, s.read(withRolls), "Scene 1", c.aside+c.passage)
	}
}

func TestAFightIsToldBriefly(t *testing.T) {
	s := newStory(t, "")
	s.play(engine.SampleFight{})
	for turn := 0; s.Campaign.State.Fight.On(); turn++ {
		s.play(engine.Act{Plan: s.Campaign.State.Fight.Suggest(fight.Attack, 0)})
		s.play(engine.ApplyResult{})
		if turn == 1 {
			s.annotate("Sparks fly.")
		}
	}
	for _, o := range []book.Options{withRolls, {}} {
		got := s.read(o)
		wantIn(t, got, " are in the thick of it.", "\nSparks fly.\n", " knocked out. The ")
		if paragraphs := strings.Count(got, "\n"); paragraphs > 4 || strings.ContainsAny(got, "→(") {
			t.Errorf("%+v: got\n%s\nwant a name, a note between two paragraphs, and no arithmetic", o, got)
		}
	}
}

func TestWhatComesBeforeTheFirstHeadingIsAChapterOnlyIfItShows(t *testing.T) {
	prose, heading := journal.Entry{Body: journal.Prose("Once.")}, func(n int) journal.Entry {
		return journal.Entry{Body: journal.Scene{Number: n, Title: "Title"}}
	}
	count := journal.Entry{Body: journal.CountChanged{Of: journal.DoOversLeft}}
	for want, entries := range map[string]journal.Entries{
		"":                          {count},
		"Scene 1":                   {prose},
		"Scene 1 · Title":           {count, heading(1)},
		"Prologue, Scene 1 · Title": {prose, heading(1)},
		"Scene 1, Scene 2 · Title":  {prose, heading(2)},
	} {
		var titles []string
		for _, c := range book.New([]campaign.Snapshot{{Entries: entries}}, withRolls, nil).Parts[0].Chapters {
			titles = append(titles, c.FullTitle())
		}
		wantText(t, strings.Join(titles, ", "), want)
	}
}

func TestAChapterMadeAloneIsAsInTheWholeBook(t *testing.T) {
	s := sampleStory(t)
	second := slices.IndexFunc(s.Entries, func(e journal.Entry) bool { return e.SceneNumber() == 2 })
	scene, _ := s.Entries[second].Body.(journal.Scene)
	var m book.Markup
	alone := m.Chapter(book.NewChapter(scene, s.Entries[second:], withRolls))
	wantText(t, alone, m.Chapter(bind(withRolls, s).Parts[0].Chapters[1]))

	continued := m.Chapter(book.ContinueChapter(scene, s.Entries[second+1:], withRolls))
	if strings.Contains(continued, "<h2") || strings.Contains(continued, "book-opening") {
		t.Errorf("got %s\nwant no heading and no drop cap where a chapter goes on", continued)
	}
}

func TestTheEndingHasItsFatesAndTheCastItsPeople(t *testing.T) {
	s := sampleStory(t)
	s.play(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PersonItem, Name: "The Abbess", Secret: true}})
	fates := []journal.Fate{{Who: s.Campaign.State.Active, Text: "Learned to sail."}}
	s.play(engine.EndStory{Text: "It was read aloud.", Fates: fates})
	wantIn(t, s.read(withRolls), "It was read aloud.\n", "Tamsin Reed\nLearned to sail.\nThe End")
	wantText(t, shown(book.Markup{Story: bind(withRolls, s).Parts[0].Story}.Cast()),
		"The cast", "Tamsin Reed", "Courier who never reads the letters", "Old Pell",
		"Ferryman. Collects secrets, not fares.")
}

func passage(markdown string) string {
	return book.Markup{}.Block(book.Block{Content: book.Passage{Markdown: markdown, Opens: true}})
}

func TestOnlyACapitalDrops(t *testing.T) {
	for typed, want := range map[string]bool{
		"Under the bunk": true, "“*Über* all”": true, "Жил-был": true,
		"مرحبا": false, "漢字": false, "1984 came": false,
		"…and so": false, "- A list": false, "# A heading": false,
	} {
		if got := strings.Contains(passage(typed), "book-opening"); got != want {
			t.Errorf("%q: got a drop cap: %t, want %t", typed, got, want)
		}
	}
}

func TestEachParagraphTakesItsOwnDirection(t *testing.T) {
	wantIn(t, passage("Hello שלום\n\nשלום hello\n\n> مرحبا"),
		`dir="ltr">Hello`, `<p dir="rtl">שלום hello`, `<blockquote dir="rtl"><p dir="rtl">`)
}

func TestALinkIsStrictOrElseText(t *testing.T) {
	for typed, want := range map[string]string{
		"[a](<HTTPS://Example.org/é b?q=%41%z#x#y>)": `href="https://example.org/%C3%A9%20b?q=%41%25z#x%23y"`,
		"<pell@example.org>":                         `href="mailto:pell@example.org"`,
		"[a](http://)":                               ">a (http://)<",
		"[a](https://bank.example@evil.example)":     ">a (https://bank.example@evil.example)<",
		"[a](javascript:alert(1))":                   ">[a](javascript:alert(1))<",
	} {
		wantIn(t, passage(typed), want)
	}
}
