// Package encounter starts prepared fights.
package encounter

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Start draws the button that starts one, and goes to the fight.
func Start(s *session.Session, e campaign.Encounter) app.UI {
	start := func() {
		Muster(s, e.Lineup, func(present campaign.Lineup) {
			rollers := tell.Rollers(*s.Game.State(), s.Game.Live.WithPlayedHeroes(present))
			a := engine.StartEncounter{ID: e.ID, WithoutMissing: len(present.Recruits) < len(e.Lineup.Recruits)}
			a.SittingOut = s.Game.Live.SittingOut()
			s.DoFor(rollers, a, func() { s.Stage.Go(session.FightPath) })
		})
	}
	return kit.Plain(text.T("Start"), start).Label(text.T("Start %s", e.Name)).Disabled(s.Game.State().Fight.On())
}
