package adventures

import (
	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/session"
)

// run makes a story of an adventure, and goes to its first part.
func run(s *session.Session, a adventure.Adventure) {
	s.LeaveStory(func() {
		s.Busy(text.T("Setting the table…"), func(campaign.Progress) {
			s.Game.UnpackShipped(a)
			if begin(s, a) {
				s.Stage.Go(session.AdventurePath)
			}
		})
	})
}

// begin opens a new story that runs an adventure whose pictures are stored, and reports whether it could.
func begin(s *session.Session, a adventure.Adventure) bool {
	if s.Stage.Refused(s.Game.Campaigns.Run(a)) {
		return false
	}
	browser.Persist()
	return true
}
