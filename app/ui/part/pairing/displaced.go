package pairing

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Displaced is the banner that tells of what another device has sent to Recently deleted here.
func Displaced(s *session.Session) app.UI {
	all := s.Game.Deleted.Displaced()
	if len(all) == 0 {
		return kit.Nothing()
	}
	first := all[0]
	notice := text.T("“%s” was deleted on another device. It is in Recently deleted.", first.Name)
	if first.Replaced {
		notice = text.T(
			"“%s” was replaced on another device. The copy that was here is in Recently deleted.",
			first.Name,
		)
	}
	seen := func() { s.Game.Deleted.NoteSeen(first.ID) }
	see := func() {
		seen()
		s.Stage.Go(session.DeletedPath)
	}
	return kit.Banner(kit.P(notice).Role("alert"),
		kit.Button(text.T("See it // in Recently deleted"), see),
		kit.Button(text.T("Got it"), seen),
	)
}
