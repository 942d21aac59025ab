package fight

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// preparation is the screen on which an encounter is made or changed.
type preparation struct {
	app.Compo
	session.Visit

	setup *setup
	// id is empty for a new encounter.
	id rules.ID
	// over is set once the form is saved, cancelled or deleted.
	over bool
}

func (p *preparation) OnInit() {
	asked := rules.ID(strings.TrimPrefix(p.Fragment, session.PrepareFragment))
	e, _ := campaign.Find(p.S.Game.State().Encounters, asked)
	saved := picks{Name: e.Name, Note: e.Note, Others: slices.Clone(e.Lineup.Recruits), Singly: e.Lineup.Singly}
	p.id, p.setup = e.ID, newSetup(p.S, preparing, archive.DraftName("encounter").Of(e.ID), saved)
	p.saveAndEstimate()
}

func (p *preparation) OnUpdate(app.Context) { p.saveAndEstimate() }

func (p *preparation) OnDismount() { p.setup.estimate.Stop() }

func (p *preparation) saveAndEstimate() {
	if !p.over {
		p.setup.saveDraft()
		p.setup.estimate.refresh(p.S, p.setup.lineup())
	}
}

func (p *preparation) finish() {
	p.over = true
	p.setup.form.Discard()
	p.S.Stage.Swap(session.PartyPath)
}

func (p *preparation) save() {
	u := p.setup
	if !u.addTyped() {
		return
	}
	e := campaign.Encounter{ID: p.id, Note: u.Note, Lineup: campaign.Lineup{Recruits: u.Others, Singly: u.Singly}}
	e.Name = cmp.Or(strings.TrimSpace(u.Name), text.T("An encounter"))
	p.S.Do(engine.SaveEncounter{Encounter: e}, p.finish)
}

func (p *preparation) Render() app.UI {
	s, u := p.S, p.setup
	remove := s.Tap(engine.DeleteEncounter{ID: p.id}, p.finish, s.Deleted(text.T("Encounter")))
	name := &kit.Field{Label: text.T("Name of the encounter"), Placeholder: text.T("Ambush at the ford")}
	name.Value = kit.Bind(&u.Name)
	note := &kit.Field{Label: text.T("Note, for you alone"), Value: kit.Bind(&u.Note), Lines: 2, Story: true}
	return s.Page(kit.Page{
		Title:    text.T("Prepare an encounter"),
		Subtitle: kit.Span("", text.T("Only you see it, until it starts")),
		Form:     true,
		Body:     kit.Stack(name, u.fields(), note),
		Dock: kit.Stack(u.estimate.UI(), kit.Buttons(
			kit.If(p.id != "", kit.Danger(text.T("Delete"), remove)),
			kit.Button(text.T("Cancel"), p.finish),
			kit.Primary(text.T("Save encounter"), p.save),
		)),
	})
}
