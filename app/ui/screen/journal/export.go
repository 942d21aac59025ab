package journal

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/export"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
)

// storyOnly is the print view's fragment for leaving out the rolls.
const storyOnly = "story"

func exports(s *session.Session) kit.Dialog {
	rolls := true
	save := func(ending string, write func(campaign.Whole, campaign.Progress) []byte) func() {
		return func() {
			s.Close()
			s.Busy("Writing the export…", func(progress campaign.Progress) {
				w, losses := s.Backups.Story(progress.Part(0, 2))
				f := browser.File{
					Name: export.FileName(w.Campaign.State.Name, ending),
					Type: "text/markdown",
					Data: write(w, progress.Part(1, 2)),
				}
				backups.Deliver(s, f, func() { backups.Mention(s, losses) })
			})
		}
	}
	return func() kit.Sheet {
		printView := session.PrintPath
		if !rolls {
			printView += "#" + storyOnly
		}
		return kit.Sheet{Title: "Export", Body: kit.Stack(
			kit.Tick("Include rolls", "", &rolls),
			kit.List(
				kit.Option(
					"Markdown",
					"A document to read or edit anywhere",
					save(
						".md",
						func(w campaign.Whole, p campaign.Progress) []byte { return export.Markdown(w, rolls, p) },
					),
				),
				kit.Option("Print view", "For paper, or to save as a PDF", func() { s.Go(printView) }),
			),
			kit.List(
				kit.Option(
					"Lonelog",
					"Solo-play notation for Obsidian, always with rolls",
					save("-lonelog.md", export.Lonelog),
				),
				kit.Option(
					"Backup",
					"The only kind that can be restored",
					func() { backups.One(s, s.Campaigns.Open().ID) },
				),
			),
		)}
	}
}

// chunkEntries is how many entries the print view adds to the page at a time.
const chunkEntries = 100

// printView sets the whole journal out for paper.
type printView struct {
	s      *session.Session
	rolls  bool
	job    *play.Job
	chunks []*kit.Node
}

// OpenPrint makes the print view.
func OpenPrint(s *session.Session, fragment string) session.Screen {
	v := &printView{s: s, rolls: fragment != storyOnly}
	if browser.Live {
		v.job = s.Start("Setting the pages…", v.typeset)
	}
	return v
}

func (v *printView) typeset(progress campaign.Progress) {
	w, losses := v.s.Backups.Story(progress.Part(0, 2))
	backups.Mention(v.s, losses)
	entries, chunk := w.Entries, kit.Div("entries")
	for i, e := range entries {
		progress.Part(1, 2).Report(i, len(entries))
		if v.rolls || e.IsStory() {
			chunk.Add(kit.El("article", story.Content(e)))
		} else if e.Note != "" {
			chunk.Add(kit.P(e.Note).Class("note"))
		}
		if (i+1)%chunkEntries == 0 || i == len(entries)-1 {
			v.chunks, chunk = append(v.chunks, chunk.Frozen()), kit.Div("entries")
		}
	}
}

// Leave implements session.Leaver.
func (v *printView) Leave() { v.job.Stop() }

func (v *printView) Page() kit.Page {
	return kit.Page{
		Title: v.s.State().Name,
		Body:  kit.Div("book printed", v.chunks...),
		Dock: kit.Stack(session.Progress(v.job), kit.Buttons(
			kit.LinkButton("Back to the journal", session.JournalPath),
			kit.Primary("Print or save as PDF", browser.Print).Disabled(v.job.Running()),
		)),
	}
}
