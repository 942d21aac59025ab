// Package handon hands an adventure on to another GM, as a file or a link.
package handon

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
)

// Button opens the dialog that shares an adventure.
func Button(s *session.Session, a adventure.Adventure) *kit.Control {
	return kit.Button(text.T("Share this adventure"), func() { open(s, a) })
}

func open(s *session.Session, a adventure.Adventure) {
	pictures := len(campaign.PicturesIn(a))
	payload, err := play.AdventureLink(a)
	asLink := func() app.UI {
		switch {
		case pictures > 0:
			return kit.Hint(text.T("The file has its pictures too, which a link could not carry."))
		case err != nil:
			return kit.Hint(text.T("It is too long for a link."))
		}
		return share.Beside(s, a.Title, link.Adventure, payload)
	}
	warning := text.Sentences(
		text.T("This is for a GM’s eyes: it holds every private note, and gives the ending away."),
		text.T("Whoever opens it sees only the title and the pitch, until they choose to run or read it."),
	)
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("Share %s", a.Title), Body: kit.Stack(
			kit.Div("secrets-note", kit.Lock.SVG(), kit.P(warning)),
			kit.Primary(text.T("Save as a file"), func() { save(s, a) }),
			asLink(),
		)}
	})
}

func save(s *session.Session, a adventure.Adventure) {
	s.Busy(text.T("Making the file…"), func(progress campaign.Progress) {
		var out browser.BlobWriter
		file, err := s.Game.WriteAdventure(a, &out, progress)
		if s.Stage.Refused(err) {
			return
		}
		backups.Deliver(s, out.File(file.Name, file.MediaType), func() {
			if file.Unsaved != "" {
				s.Stage.ShowProblem(text.Sentences(text.T("Saved as %s.", file.Name), file.Unsaved))
			}
		})
	})
}
