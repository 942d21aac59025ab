// Package backups gets a player's campaigns out of the browser and back in, and
// says what to do when storage lets them down.
package backups

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// Deliver hands a file to the player, and then calls saved. Where making it took
// so long that the share sheet will no longer open, it asks for another tap.
func Deliver(s *session.Session, f browser.File, saved func()) {
	f.Save(func(err error) {
		switch {
		case errors.Is(err, browser.ErrNeedsTap):
			again := kit.Primary(text.T("Save the file"), func() { Deliver(s, f, saved) })
			s.Stage.Open(func() kit.Sheet {
				return kit.Sheet{Title: text.T("Your file is ready"), Body: kit.Stack(kit.P(f.Name), again)}
			})
		case !s.Stage.Refused(err):
			s.Stage.Close()
			s.Stage.Say(text.T("Saved as %s", f.Name))
			saved()
		}
		s.Stage.Redraw()
	})
}

// Mention tells the player what a file had to leave out, if anything.
func Mention(s *session.Session, losses []string) {
	if len(losses) > 0 {
		s.Stage.ShowProblem(unreadable(losses))
	}
}

// unreadable words what a file had to leave out. It is empty if there is nothing.
func unreadable(losses []string) string {
	return kit.When(len(losses) > 0,
		text.T("Left out as unreadable: %s The raw data file, under Keep a copy, keeps everything as it is.",
			text.Sentences(losses...)))
}

// jsonFile is a backup without its pictures.
func jsonFile(b play.Backup) browser.File {
	return browser.File{Name: b.Name, Type: "application/json", Data: b.Data}
}

// save writes a backup with its pictures, hands it to the player, and then calls saved.
func save(s *session.Session, b play.Backup, progress campaign.Progress, saved func(play.BackupFile)) {
	var out browser.BlobWriter
	file, err := b.Write(&out, progress)
	if !s.Stage.Refused(err) {
		Deliver(s, out.File(file.Name, file.MediaType), func() { saved(file) })
	}
}

// afterBackup makes what follows once the player holds a backup.
func afterBackup(s *session.Session, b play.Backup) func(play.BackupFile) {
	return func(file play.BackupFile) {
		b.Saved()
		browser.Persist()
		if file.Unsaved != "" {
			s.Stage.ShowProblem(text.Sentences(text.T("The backup is saved."), file.Unsaved, unreadable(b.Losses)))
			return
		}
		Mention(s, b.Losses)
	}
}

// makeBackup runs the job that makes a backup.
func makeBackup(s *session.Session, work func(campaign.Progress)) {
	s.Busy(text.T("Making the backup…"), work)
}

// problems renders each of some sentences as a problem.
func problems(sentences []string) app.UI {
	return kit.Stack(kit.Each(sentences, func(sentence string) app.UI { return kit.Problem(sentence) })...)
}

// Everything saves the whole device as a file, unsaved play included.
func Everything(s *session.Session) {
	makeBackup(s, func(progress campaign.Progress) {
		b := s.Game.Backups.Everything(progress.Part(0, 2))
		save(s, b, progress.Part(1, 2), afterBackup(s, b))
	})
}

// One saves one campaign as a file.
func One(s *session.Session, id rules.ID) {
	makeBackup(s, func(progress campaign.Progress) {
		b, err := s.Game.Backups.One(id, progress.Part(0, 2))
		if !s.Stage.Refused(err) {
			save(s, b, progress.Part(1, 2), afterBackup(s, b))
		}
	})
}

// CopyEverything puts a backup of the whole device on the clipboard.
func CopyEverything(s *session.Session) {
	makeBackup(s, func(progress campaign.Progress) {
		b := s.Game.Backups.Everything(progress)
		copyText(s, string(b.Data), func() {
			if b.Pictures() == 0 {
				afterBackup(s, b)(play.BackupFile{})
				return
			}
			// The stories are not all in it, so it does not count as their backup.
			s.Stage.ShowProblem(text.Sentences(
				text.T("Copied, but text holds no pictures. To keep those too, save a copy as a file."),
				unreadable(b.Losses),
			))
		})
	})
}

// copyText falls back on a dialog, since a browser may copy only straight after
// a tap, or not at all.
func copyText(s *session.Session, backup string, copied func()) {
	browser.Copy(backup, func(ok bool) {
		defer s.Stage.Redraw()
		if ok {
			s.Stage.CloseAll()
			s.Stage.Say(text.T("Copied. Paste it somewhere safe."))
			copied()
			return
		}
		s.Stage.Open(func() kit.Sheet {
			return kit.Sheet{Title: text.T("Copy the backup"), Body: kit.Stack(
				&kit.Field{Label: text.T("The backup as text"), Value: kit.Binding{Text: backup}, Lines: 4, Code: true},
				kit.Primary(text.T("Copy it"), func() { copyText(s, backup, copied) }),
			)}
		})
	})
}

// RawButton offers everything in storage just as it stands, readable or not.
func RawButton(s *session.Session) app.UI {
	return kit.Button(text.T("Download raw data"), func() {
		raw := jsonFile(s.Game.Backups.Raw())
		Deliver(s, raw, func() {
			s.Stage.Say(text.Sentences(text.T("Saved as %s.", raw.Name), text.T("Raw data holds no pictures.")))
		})
	})
}

// Rescue opens what can be read of a damaged campaign, and says what was lost.
func Rescue(s *session.Session, id rules.ID) { s.LeaveStory(func() { rescue(s, id) }) }

func rescue(s *session.Session, id rules.ID) {
	losses, err := s.Game.Campaigns.Rescue(id)
	if s.Stage.Refused(err) {
		return
	}
	opened := text.N("“%[2]s” is open, with %[1]d entry.", "“%[2]s” is open, with %[1]d entries.",
		s.Game.Journal().Len(), text.Campaign(s.Game.State().Name))
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("Rescued"), Body: kit.Stack(
			kit.P(opened),
			problems(losses),
			kit.If(
				losses == nil,
				kit.P(text.T("Every entry could be read, though the damage may have changed a letter.")),
			),
			kit.Hint(text.T("The damaged story is in the bin, untouched, and in the raw data.")),
			kit.Buttons(RawButton(s), kit.LinkButton(text.T("Read it"), session.JournalPath).Class("primary")),
		)}
	})
}
