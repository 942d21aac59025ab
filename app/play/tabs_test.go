package play_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
)

// Three tabs write whenever they like, hear each other late, and hide, freeze
// and thaw. They start blank, and play past several seals.
func TestTabsLoseNothingAndRepeatNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		r, p := rand.New(rand.NewPCG(seed, 3)), newProfile(t)
		tabs := []*tab{p.open(), p.open(), p.open()}
		var want []string
		for i := range 500 {
			switch tab, what := tabs[r.IntN(len(tabs))], r.IntN(40); {
			case tab.frozen && what < 20:
				// A browser delivers what a tab missed before the player can touch it.
				tab.frozen = false
				tab.hear(len(p.writes))
			case tab.frozen:
			case what < 20:
				want = append(want, fmt.Sprint("Line ", i))
				tab.write(want[len(want)-1])
			case what < 34:
				tab.hear(r.IntN(9))
			case what == 34:
				tab.Suspend()
			case what == 35:
				p.pass(0)
				tab.frozen = true
			default:
				p.pass(time.Duration(r.IntN(1500)) * time.Millisecond)
			}
		}
		for _, tab := range tabs {
			tab.frozen = false
		}
		p.pass(10 * time.Second)
		fresh := p.open()
		got := fresh.words()
		for _, tab := range tabs {
			equal(t, tab.words(), got)
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) || len(fresh.names()) != 1 {
			const fault = "seed %d: got %d lines in %q, want all %d once, in one campaign"
			t.Fatalf(fault, seed, len(got), fresh.names(), len(want))
		}
	}
}

func twoTabs(t *testing.T) (p *profile, writer, other *tab) {
	p = newProfile(t)
	writer = p.open()
	writer.write("First.")
	return p, writer, p.open()
}

func TestOnlyTheWriterSavesWhileItAnswers(t *testing.T) {
	p, _, other := twoTabs(t)
	other.write("Second.")
	equal(t, other.words(), []string{"First.", "Second."})
	p.pass(10 * time.Second)
	for _, w := range p.writes {
		if w.by == other && !strings.Contains(w.key, ":mail:") {
			t.Errorf("got %s written by the second tab, want only its mail", w.key)
		}
	}
	equal(t, p.open().words(), []string{"First.", "Second."})

	// Nothing came between, so its history still holds.
	_, err := other.Undo()
	other.must(err)
	equal(t, p.open().words(), []string{"First."})
}

func TestAWriterThatClosesOrFreezesHandsOver(t *testing.T) {
	p, writer, other := twoTabs(t)
	writer.frozen = true
	other.write("While it is frozen.")
	p.pass(1500 * time.Millisecond)
	equal(t, len(p.open().words()), 2)

	other.Suspend()
	writer.frozen = false
	p.pass(0)
	writer.write("Once that has closed.")
	equal(t, p.open().words(), []string{"First.", "While it is frozen.", "Once that has closed."})
}

func TestATabInAnotherLanguageSavesItsOwnCommands(t *testing.T) {
	p, writer, _ := twoTabs(t)
	writer.must(text.Use(text.Language{Tag: language.German}))
	german := p.open()
	writer.must(text.Use(text.Language{Tag: language.English}))
	before := len(p.writes)
	german.write("Second.")
	p.pass(1500 * time.Millisecond)
	for _, w := range p.writes[before:] {
		if w.by == writer {
			t.Errorf("got %s written by the English tab, want it to leave the command alone", w.key)
		}
	}
	equal(t, writer.words(), []string{"First.", "Second."})
}

func TestMailOutlivesBothTabs(t *testing.T) {
	p, writer, other := twoTabs(t)
	writer.frozen = true
	other.write("Posted, and then the browser died.")
	other.frozen = true
	p.pass(time.Minute)
	equal(t, len(p.open().words()), 2)
}

func TestEditingASealedPageWhileAnotherTabRolls(t *testing.T) {
	for _, writerLeft := range []bool{false, true} {
		p, first, second := twoTabs(t)
		for range 111 {
			first.write("A line.")
		}
		if writerLeft {
			first.Suspend()
		}
		p.pass(10 * time.Second)
		first.must(first.Send(engine.RewriteEntry{Entry: first.entry(1).ID, Text: "Edited."}))
		second.must(second.Send(engine.Ask{Question: "Rolled?", Row: 5}))
		p.pass(10 * time.Second)
		got := p.open().words()
		equal(t, []string{got[1], got[len(got)-1], fmt.Sprint(len(got))}, []string{"Edited.", "Rolled?", "113"})
	}
}

func TestACommandThatAnotherTabMadeImpossibleIsRefusedAloud(t *testing.T) {
	p, writer, other := twoTabs(t)
	first := writer.entry(0).ID
	writer.must(writer.Send(engine.DeleteEntry{Entry: first}))
	other.must(other.Send(engine.RewriteEntry{Entry: first, Text: "Too late."}))
	p.pass(2 * time.Second)
	equal(t, len(other.refused), 1)
	equal(t, text.Error(other.refused[0]), "Another tab acted first. "+text.Error(engine.ErrGone))
}

func TestAnEditNeverLandsInAnotherCampaign(t *testing.T) {
	p, first, _ := twoTabs(t)
	first.must(first.Campaigns.Create("Doomed"))
	first.write("Mine.")
	second := p.open()
	first.Campaigns.Delete(first.Campaigns.Open().ID)
	for _, w := range p.writes[second.heard:] {
		w.apply(second.copy)
	}
	equal(t, second.Send(engine.RewriteEntry{Entry: 1, Text: "Meant for Doomed."}), error(play.ErrSwitched))
	equal(t, second.words(), []string{"First."})
}

func TestEachTabKeepsWhatWasTypedInIt(t *testing.T) {
	p, first, second := twoTabs(t)
	first.Drafts.Set(play.ProseDraft, "One")
	second.Drafts.Set(play.ProseDraft, "Two")
	p.pass(0)
	equal(t, first.Drafts.Get(play.ProseDraft)+second.Drafts.Get(play.ProseDraft), "OneTwo")
	second.Drafts.Set(play.ProseDraft, "")
	p.pass(0)
	equal(t, p.open().Drafts.Get(play.ProseDraft), "One")
}
