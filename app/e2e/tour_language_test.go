//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"yesand/app/e2e/drive"
	"yesand/app/play"
	"yesand/rules/genre"
	"yesand/rules/plot"
	"yesand/rules/setting"
	"yesand/rules/spark"
	"yesand/rules/yesno"
)

//go:embed language.js
var languageJS string

// TestPseudoLanguageTour plays every tour in a language that is accented and 40% longer. It
// finds wording that bypasses the catalogue, and layouts that fit only English.
func TestPseudoLanguageTour(t *testing.T) {
	t.Parallel()
	site, _ := pseudoSite(t, languageJS)
	for name, tour := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tab := chromium.Profile(t, drive.Serve(t, site).URL)
			tab.Inject(habitsJS)
			tab.Open("/")
			reader := newProofreader(t)
			if name == "genres" {
				reader.knowGenres()
			}
			if name == "handon" || name == "copies" {
				reader.knowAdventures()
			}
			tour(tab, func(stop string) { reader.read(tab, stop) })
		})
	}
	t.Run("live", func(t *testing.T) {
		t.Parallel()
		reader := newProofreader(t)
		liveTour(t, site, reader.read)
	})
	t.Run("whispers", func(t *testing.T) {
		t.Parallel()
		whisperTour(t, site, newProofreader(t).read)
	})
	t.Run("pair", func(t *testing.T) {
		t.Parallel()
		pairTour(t, site, newProofreader(t).read)
	})
	t.Run("live-adventure", func(t *testing.T) {
		t.Parallel()
		reader := newProofreader(t)
		reader.knowAdventures()
		playAtLiveTable(t, site, play.ShippedAdventures[0], reader.read)
	})
}

// proofreader looks for English at the stops of one tour.
type proofreader struct {
	t testing.TB
	// story has the words that were typed or drawn so far, which stay as they are in any language.
	story    string
	reported []string
}

// newProofreader starts with the story that is shown before it is stored: stock foes, prompts for an
// ending, the rows that call other sparks, the names in backups that are never restored, growth, and a
// reading's sample roll.
func newProofreader(t testing.TB) *proofreader {
	p := &proofreader{t: t}
	for _, foe := range slices.Concat(setting.Any.Enemies(), setting.Fantasy.Enemies()) {
		p.story += spaced(foe.Name)
	}
	unstored := []string{spark.Idea.Table().Rows[0].Text, spark.Look.Table().Rows[0].Text, "The Long Road (entries)"}
	unstored = append(unstored, setting.Gained(yesno.NewSkill, "", ""), "Sketch", "Tanner Merry")
	for _, words := range slices.Concat(unstored, plot.Endings.Prompts()) {
		p.story += spaced(words)
	}
	return p
}

var notLetters = regexp.MustCompile(`[^\pL]+`)

// spaced gives a text's words, with one space before and after each.
func spaced(text string) string { return notLetters.ReplaceAllString(" "+text+" ", " ") }

func (p *proofreader) read(tab *drive.Tab, stop string) {
	p.story += spaced(drive.Eval[string](tab, "pseudo.story()"))
	for _, phrase := range drive.Eval[[]string](tab, "pseudo.plainPhrases()") {
		if !p.isStory(phrase) && !slices.Contains(p.reported, phrase) {
			p.reported = append(p.reported, phrase)
			p.t.Errorf("%s: got the bare English %q, want it through the catalogue", stop, phrase)
		}
	}
	checkLayout(p.t, tab, stop)
	shoot(p.t, tab, "pseudo-"+stop)
}

func (p *proofreader) isStory(phrase string) bool {
	words := spaced(phrase)
	if strings.HasSuffix(phrase, "…") {
		words = strings.TrimSuffix(words, " ") // Its last word may be cut short.
	}
	return strings.Contains(p.story, words)
}

// knowGenres adds the data that the genres' tour shows undrawn: the player's table and file, the
// looks as a file names them, and a taste of the lists of two bases.
func (p *proofreader) knowGenres() {
	p.story += spaced(fmt.Sprintln(innsName, innsRows, arrivingGenre, genre.Looks))
	for _, base := range []setting.Setting{setting.Fantasy, setting.Village} {
		for _, list := range base.Genre().Lists {
			p.story += spaced(strings.Join(list.Entries[:4], " "))
		}
	}
}
