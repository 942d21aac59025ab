package export_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"yesand/app/campaign"
	"yesand/app/campaign/sample"
	"yesand/app/exchange/export"
	"yesand/rules/dice"
	"yesand/static/marathon"
)

var update = flag.Bool("update", false, "rewrite the expected exports; read the diff before keeping it")

// story is the sample campaign, with a second evening of awkward text.
func story(t *testing.T) campaign.Whole {
	now := campaign.MomentOf(time.Date(2026, 3, 1, 20, 0, 0, 0, time.Local))
	w, err := sample.Campaign("sample", now)
	faces := dice.Scripted(40, 6, 4, 2, 3, 2)
	play := func(a campaign.Action) {
		if err == nil {
			err = w.Play(a, now+24*60*60, faces)
		}
	}
	play(campaign.Rename{Name: "Pell: \"<b>\" #1"})
	play(campaign.Write{Text: "Written a day late.", Before: 3})
	play(campaign.Ask{Question: "``` [PC:x|HP 9] -> <img src=x>?", Row: 5})
	play(
		campaign.Rewrite{
			Entry: w.Campaign.LastEntry,
			Text:  "``` [PC:x|HP 9] -> <img src=x>?",
			Note:  "My reading\n### S7",
		},
	)
	play(campaign.Write{Text: "## Session 9\n```\nan open fence"})
	play(campaign.SampleFight{})
	play(campaign.Act{Plan: w.Campaign.State.Fight.Suggest("attack", 0)})
	play(campaign.ApplyResult{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestExports(t *testing.T) {
	w := story(t)
	for name, got := range map[string][]byte{
		"rolls.md": export.Markdown(w, true, nil), "story.md": export.Markdown(w, false, nil), "lonelog.md": export.Lonelog(w, nil),
	} {
		if *update {
			if err := os.WriteFile("testdata/"+name, got, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile("testdata/" + name); string(got) != string(want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestLonelogKeepsNotationInFencesAndScenesInSessions(t *testing.T) {
	w := marathon.Play(2000, 1).Stories[0].Whole
	notation, scene := regexp.MustCompile(`^((@|\?|d:|->|=>) \S|\[\w+:|$)`), regexp.MustCompile(`^### S\d+ \*[^*]+\*$`)
	fenced, sessions, inScene := false, 0, false
	for line := range strings.SplitSeq(string(export.Lonelog(w, nil)), "\n") {
		switch {
		case strings.HasPrefix(line, "```"):
			fenced = !fenced
		case strings.HasPrefix(line, "## Session "):
			sessions, inScene = sessions+1, false
		case scene.MatchString(line) && sessions > 0:
			inScene = true
		case fenced && (!inScene || !notation.MatchString(line) || strings.ContainsAny(line, "−–—→")),
			!fenced && strings.HasPrefix(line, "###"):
			t.Fatalf("out of place: %q", line)
		}
	}
	days := map[string]bool{}
	for _, e := range w.Entries {
		days[e.At.Time().Format(time.DateOnly)] = true
	}
	if fenced || sessions != len(days) {
		t.Errorf("%d sessions for %d days; a fence left open: %v", sessions, len(days), fenced)
	}
}
