package fight

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/ui/part/encounter"
	"yesand/app/ui/session"
	"yesand/rules/fight"
)

// estimate is how hard a line-up looks in the open campaign.
type estimate struct{ encounter.Estimate }

// refresh starts again if the line-up or the campaign has changed.
func (e *estimate) refresh(s *session.Session, l campaign.Lineup) {
	state, of := *s.Game.State(), play.DraftText(l)+strconv.Itoa(s.Game.Revision())
	e.Refresh(s, of, func(progress campaign.Progress) (fight.Estimate, error) {
		return engine.Estimate(state, l, progress)
	})
}
