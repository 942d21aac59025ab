package prepare

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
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

// rating says how hard a fight looks for the ready-made heroes.
type rating struct {
	app.Compo
	session.Ref
	Whole *document
	Fight rules.ID
	// Brief gives only the verdict, after Enemies.
	Brief   bool
	Enemies string

	estimate encounter.Estimate
}

func (r *rating) OnMount(app.Context)  { r.refresh() }
func (r *rating) OnUpdate(app.Context) { r.refresh() }
func (r *rating) OnDismount()          { r.estimate.Stop() }

func (r *rating) refresh() {
	bare, id := fightersOnly(r.Whole.get(), r.Fight), r.Fight
	r.estimate.Refresh(r.S, play.DraftText(bare), func(progress campaign.Progress) (fight.Estimate, error) {
		return engine.EstimatePrepared(bare, id, progress)
	})
}

// fightersOnly cuts an adventure down to what decides one fight, so that typing a note starts no simulation.
func fightersOnly(a adventure.Adventure, id rules.ID) adventure.Adventure {
	prepared, _ := campaign.Running{Copy: &a}.Fight(id)
	bare := adventure.Fight{ID: id}
	for _, e := range prepared.Enemies {
		bare.Enemies = append(bare.Enemies, adventure.Enemy{ID: e.ID, Sheet: a.SheetOf(e), Count: e.Count})
	}
	parts := []adventure.Part{{Fights: []adventure.Fight{bare}}}
	return adventure.Adventure{Options: a.Options, Heroes: a.Heroes, Parts: parts}
}

func (r *rating) Render() app.UI {
	switch {
	case r.Brief:
		return kit.Span("detail", text.Dotted(r.Enemies, r.estimate.Verdict()))
	case len(r.Whole.get().Heroes) == 0:
		return kit.Hint(text.T("Give the adventure some ready-made heroes to see how hard this fight is."))
	}
	return r.estimate.UI()
}
