package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// rating says how hard one of the adventure's fights looks for the heroes as they are now. It is
// simulated between taps.
type rating struct {
	app.Compo
	session.Ref
	Fight rules.ID
	// Enemies are named before the verdict.
	Enemies string

	// of is the fight and the heroes that the verdict is for.
	of      string
	job     *play.Job
	verdict string
}

func (r *rating) OnMount(app.Context)  { r.refresh() }
func (r *rating) OnUpdate(app.Context) { r.refresh() }

func (r *rating) OnDismount() {
	r.job.Stop()
	r.of = ""
}

func (r *rating) refresh() {
	now := string(r.Fight) + play.DraftText(standing(r.S))
	if now == r.of || !browser.Live {
		return
	}
	r.job.Stop()
	r.of, r.verdict = now, ""
	staged, lineup := fightAction(r.S, r.Fight).Staged(*r.S.Game.State())
	r.job = r.S.Game.StartJob(text.T("Weighing it up…"), func(progress campaign.Progress) {
		// A line-up that cannot fight has no verdict.
		if result, err := engine.Estimate(staged, lineup, progress); err == nil && r.of == now {
			r.verdict, _ = tell.Estimate(result)
		}
	})
}

func (r *rating) Render() app.UI { return kit.Span("detail", text.Dotted(r.Enemies, r.verdict)) }
