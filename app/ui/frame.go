package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/whispers"
	"yesand/app/ui/session"
)

const heading browser.Element = "heading"

// frame sets a screen's page between the header, the banners and the dock. Its outer
// element takes no box, so main and the side pane lie in the layout's grid.
func (sh *shell) frame(page kit.Page) app.UI {
	sh.editing = page.Form
	pane := kit.Div("pane", kit.Div("page",
		kit.If(page.Top != nil, kit.Div("top", page.Top)),
		kit.Div("body", page.Body),
		kit.If(page.Foot != nil, kit.Div("foot", page.Foot)),
	)).ID(string(session.Pane)).Class(kit.When(page.Story, "upward"))
	playing := sh.route.Path == session.PlayPath && !page.Form
	showsStory := playing || sh.route.Path == session.JournalPath || sh.hasSideStory()
	offer := kit.If(showsStory, &mention.Bar{Ref: sh.s.Ref(), Offer: sh.offer})
	return kit.Div("screen",
		app.Main().Body(
			sh.header(page),
			sh.banners(),
			kit.Div("stage", pane, offer, sh.s.Stage.Messages(sh.progress())),
			kit.If(page.Dock != nil, kit.Div("dock", page.Dock)),
		),
		page.Side,
	)
}

// progress shows long work, knocks at the table's door and whispers, on whichever layer is topmost.
func (sh *shell) progress() app.UI {
	work, adding := session.Progress(sh.s.Work), session.Progress(sh.s.Adding.Job)
	whispered := kit.If(sh.showsWhispers(), &whispers.Notice{Ref: sh.s.Ref(), Arrivals: &sh.liveTable.whispers})
	return kit.Div("pending", work, adding, &seats.Knocks{Ref: sh.s.Ref()}, whispered)
}

// header keeps Undo and More in their places, whatever comes and goes before them.
func (sh *shell) header(page kit.Page) app.UI {
	s := sh.s
	undo := kit.IconButton(kit.Undo, text.T("Undo"), s.Undo).Disabled(!s.Game.CanUndo())
	more := kit.Link(session.MorePath, kit.Menu.SVG()).Class("icon-button").Aria("label", text.T("More"))
	more.Attr("aria-current", kit.When(sh.route.Path == session.MorePath, "page"))
	tools := append(page.Tools,
		kit.If(!page.Form && sh.showsWhispers(), whispers.Button(s)),
		kit.If(!page.Form && s.Game.CanRedo(), kit.IconButton(kit.Redo, text.T("Redo"), s.Redo)),
		kit.If(!page.Form && s.Role() == session.GM, undo),
		more,
	)
	title := app.H1().ID(string(heading)).TabIndex(-1).Text(page.Title)
	return app.Header().Class(page.Colour, kit.When(page.Colour != "", "coloured")).Body(
		kit.OrNothing(page.Emblem),
		kit.Div("titles", title, kit.Div("subtitle", page.Subtitle)),
		kit.Div("tools", tools...),
		kit.OrNothing(page.Strip),
	)
}
