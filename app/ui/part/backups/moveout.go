package backups

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// MoveOut saves a campaign as a file, and then offers to free its room, if the file has all its pictures.
func MoveOut(s *session.Session, l archive.Listing) {
	makeBackup(s, func(progress campaign.Progress) {
		b, err := s.Game.Backups.One(l.ID, progress.Part(0, 2))
		if s.Stage.Refused(err) {
			return
		}
		save(s, b, progress.Part(1, 2), func(file play.BackupFile) {
			b.Saved()
			s.Stage.Open(func() kit.Sheet {
				if file.Unsaved != "" {
					return notMovedOut(s, l, file)
				}
				return confirmMoveOut(s, l, file, b.Losses)
			})
		})
	})
}

func fileLine(file play.BackupFile) app.UI {
	return kit.List(kit.Item(file.Name, kit.When(file.Pictures > 0, pictureCount(file.Pictures))))
}

func confirmMoveOut(s *session.Session, l archive.Listing, file play.BackupFile, losses []string) kit.Sheet {
	free := func() {
		if !s.Stage.Refused(s.Game.Campaigns.MoveOut(l.ID)) {
			s.Stage.Close()
			s.Stage.Say(text.T("“%s” now lives in its file.", l.Name))
		}
	}
	isOpen := l.ID == s.Game.Campaigns.Open().ID
	check := text.T("Check that you have this file. “%s” can then leave this browser, and come back from it.", l.Name)
	return kit.Sheet{Title: text.T("Is the file safe?"), Body: kit.Stack(
		fileLine(file),
		kit.P(check),
		problems(losses),
		kit.Buttons(
			kit.Button(text.T("Keep it here too"), s.Stage.Close),
			kit.Danger(text.T("Remove it from here"), func() { s.LeaveStoryIf(isOpen, free) }),
		),
	)}
}

func notMovedOut(s *session.Session, l archive.Listing, file play.BackupFile) kit.Sheet {
	advice := text.T("“%s” is not removed, since the file is not all of it. Reload and try again, or restore an "+
		"earlier backup to bring the pictures back. If they are gone for good, you can delete the story.", l.Name)
	return kit.Sheet{Title: text.T("The story stays here"), Body: kit.Stack(
		fileLine(file),
		kit.Problem(file.Unsaved),
		kit.P(advice),
		kit.Primary(text.T("Done"), s.Stage.Close),
	)}
}
