package encounter

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/fight"
)

// Estimate is how hard a fight looks. It is simulated between taps.
type Estimate struct {
	// of stands for all that the result depends on.
	of     string
	job    *play.Job
	result fight.Estimate
}

// Refresh starts again if of, which stands for the fighters and the rules, has changed.
func (e *Estimate) Refresh(s *session.Session, of string, simulate func(campaign.Progress) (fight.Estimate, error)) {
	if of == e.of || !browser.Live {
		return
	}
	e.Stop()
	e.of, e.result = of, fight.Estimate{}
	e.job = s.Game.StartJob(text.T("Weighing it up…"), func(progress campaign.Progress) {
		// A line-up that cannot fight yet has no estimate.
		if result, err := simulate(progress); err == nil && e.of == of {
			e.result = result
		}
	})
}

// Stop ends the simulation.
func (e *Estimate) Stop() {
	e.job.Stop()
	e.of = ""
}

// Verdict is the estimate in a few words, or "" while there is none.
func (e *Estimate) Verdict() string {
	if e.result.Fights == 0 {
		return ""
	}
	verdict, _ := tell.Estimate(e.result)
	return verdict
}

// UI gives the verdict, and what it rests on.
func (e *Estimate) UI() app.UI {
	p := app.P().Class("estimate hint").Aria("live", "polite")
	if e.result.Fights == 0 {
		return p
	}
	verdict, basis := tell.Estimate(e.result)
	return p.Body(app.Strong().Text(text.T("%s.", verdict)+" "), kit.Span("", basis))
}
