package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/encounter"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
)

// rating says how hard one of the adventure's fights looks for the heroes as they are now.
type rating struct {
	app.Compo
	session.Ref
	Fight rules.ID
	// Enemies are named before the verdict.
	Enemies string

	estimate encounter.Estimate
}

func (r *rating) OnMount(app.Context)  { r.refresh() }
func (r *rating) OnUpdate(app.Context) { r.refresh() }
func (r *rating) OnDismount()          { r.estimate.Stop() }

func (r *rating) refresh() {
	of := string(r.Fight) + play.DraftText(standing(r.S))
	r.estimate.Refresh(r.S, of, func(progress campaign.Progress) (fight.Estimate, error) {
		staged, lineup := fightAction(r.S, r.Fight).Staged(*r.S.Game.State())
		return engine.Estimate(staged, lineup, progress)
	})
}

func (r *rating) Render() app.UI {
	return kit.Span("detail", text.Dotted(r.Enemies, r.estimate.Verdict()))
}
