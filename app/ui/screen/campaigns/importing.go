package campaigns

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/journalfile"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// journalField is the picker of a journal to import, which opens its preview.
func journalField(s *session.Session) app.HTMLDiv {
	return kit.FileField(text.T("Import a journal"), func(e browser.Event) {
		if chosen := e.ChosenFile(); chosen != nil {
			readJournal(s, chosen)
		}
	})
}

func readJournal(s *session.Session, chosen *browser.Blob) {
	s.Busy(text.T("Reading the journal…"), func(progress campaign.Progress) {
		read, err := s.Game.Campaigns.ReadJournal(chosen.Name(), chosen, progress)
		if !s.Stage.Refused(err) {
			s.Stage.Open(importPreview(s, read))
		}
	})
}

// importPreview is the dialog that shows what a journal would become.
func importPreview(s *session.Session, read *play.Import) kit.Dialog {
	start := func() {
		s.Busy(text.T("Importing…"), func(progress campaign.Progress) {
			if s.Stage.Refused(read.Apply(progress)) {
				return
			}
			s.Stage.CloseAll()
			s.Stage.Go(session.JournalPath)
			s.Stage.Say(text.T("Imported as “%s”.", s.Game.Campaigns.Open().Name))
			browser.Persist()
		})
	}
	size, opening, notes := importSize(read.Journal), firstLines(read.Journal), importNotes(read)
	return func() kit.Sheet {
		busy := s.Work.Running()
		return kit.Sheet{Title: text.T("Import “%s”?", read.Name), Body: kit.Stack(
			kit.Hint(size),
			kit.If(read.Earlier != "", kit.Warning(
				text.T("You have this journal already, as “%s”. This would be a second copy.", read.Earlier))),
			opening.UI(),
			kit.If(len(notes) > 0, app.Ul().Class("import-notes").Body(kit.Each(notes, listed)...)),
			kit.Buttons(
				kit.Button(text.T("Cancel"), s.Stage.Close).Disabled(busy),
				kit.Primary(text.T("Import"), func() { s.LeaveStory(start) }).Disabled(busy),
			),
		)}
	}
}

func listed(words string) app.UI { return app.Li().Text(words) }

func importSize(j journalfile.Journal) string {
	scenes := max(1, journalfile.Count[journal.Scene](j))
	pictures := journalfile.Count[journal.Illustration](j)
	return text.Dotted(
		text.T("A new story"),
		text.N("%d scene", "%d scenes", scenes),
		text.N("%d entry", "%d entries", len(j.Bodies)),
		kit.When(pictures > 0, text.N("%d picture", "%d pictures", pictures)),
	)
}
