package adventures

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/cover"
	"yesand/app/ui/part/handon"
	"yesand/app/ui/session"
	"yesand/rules"
)

// reader shows the GM's copy of the adventure that the fragment names, or with none of the one being run.
type reader struct {
	app.Compo
	session.Visit

	job *play.Job
	// shown is the adventure as it was when its copy was set. It has no id until it is found.
	shown   adventure.Adventure
	markup  kit.HTML
	missing bool
}

// OpenReader makes that screen.
func OpenReader(v session.Visit) app.Composer { return &reader{Visit: v} }

// OnInit starts setting the pages.
func (r *reader) OnInit() {
	if browser.Live {
		r.job = r.S.Game.StartJob(text.T("Setting the pages…"), r.typeset)
	}
}

// OnDismount stops that.
func (r *reader) OnDismount() { r.job.Stop() }

// Title implements session.Titled. A browser names a saved PDF by it.
func (r *reader) Title() string {
	return text.Dotted(r.shown.Title, text.T("The GM’s copy"), "Yes, And")
}

func (r *reader) typeset(progress campaign.Progress) {
	a, found := r.find()
	if !found {
		r.missing = true
		return
	}
	r.S.Game.UnpackShipped(a)
	markup := gmCopy(a, progress)
	if r.job.Running() {
		r.shown, r.markup = a, markup
		browser.SetTitle(r.Title())
	}
}

// find may wait for a file.
func (r *reader) find() (adventure.Adventure, bool) {
	game, id := r.S.Game, rules.ID(r.Fragment)
	if id == "" {
		return game.State().Adventure.Prepared(), isRunning(r.S)
	}
	if a, found := game.Adventures.Get(id); found {
		return a, true
	}
	return game.FindShipped(id)
}

// Render implements app.Composer.
func (r *reader) Render() app.UI {
	s, a := r.S, r.shown
	page := kit.Page{Title: text.T("The GM’s copy"), Form: true, Body: session.Progress(r.job)}
	if r.missing {
		page.Body = kit.Empty(kit.Book, text.T("This adventure is not here"),
			text.T("It has been deleted, or is on another device."),
			kit.LinkButton(text.T("Go to my adventures"), session.AllAdventuresHref))
	}
	if a.ID == "" {
		return s.Page(page)
	}
	page.Title, page.Subtitle = a.Title, kit.Span("", text.T("The GM’s copy"))
	page.Body = kit.Stack(
		kit.Div("copy-banner unprinted", cover.Of(a.Genre.Look(), coverSeed(a))),
		kit.Div("actions", kit.Plain(text.T("Print or save as PDF"), r.print), r.editButton()),
		r.markup.UI(),
	)
	var onward app.UI = kit.Primary(text.T("Run it"), func() { run(s, a) })
	if r.Fragment == "" {
		onward = kit.LinkButton(text.T("Back to the game"), session.AdventurePath).Class("primary")
	}
	page.Dock = kit.Buttons(handon.Button(s, a), onward)
	return s.Page(page)
}

func (r *reader) print() {
	r.S.Busy(text.T("Setting the pages…"), func(campaign.Progress) {
		browser.LoadPictures()
		browser.Print()
	})
}

// editButton leads to the editor. The app's own adventures and a story's are edited as copies.
func (r *reader) editButton() app.UI {
	s := r.S
	if _, own := s.Game.Adventures.Get(rules.ID(r.Fragment)); own {
		return kit.PlainLink(text.T("Edit"), session.AdventureEditHref(r.shown.ID))
	}
	return kit.Plain(text.T("Copy and edit"), func() {
		if id, err := s.Game.Adventures.Copy(r.shown); !s.Stage.Refused(err) {
			s.Stage.Go(session.AdventureEditHref(id))
		}
	})
}
