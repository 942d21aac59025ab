package ui

import (
	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/screen/journal"
	"yesand/app/ui/session"
)

const heading browser.Element = "heading"

// shell is the frame around the screen: header, banners, tabs and dialogs.
type shell struct {
	*session.Session
	route    Route
	fragment string
	screen   session.Screen
	// side is the journal beside the screen, while it is shown.
	side *journal.Side
	wide bool
	// updateDeclined hides the offer of an update until the next start.
	updateDeclined bool
	// warned is set once the player knows that updating would lose unsaved play.
	warned  bool
	notices backups.Notices
}

func newShell(s *session.Session) *shell { return &shell{Session: s} }

func (sh *shell) arrive(r Route, fragment string) {
	sh.Close()
	if old, ok := sh.screen.(session.Leaver); ok {
		old.Leave()
	}
	if sh.screen != nil {
		sh.AfterDraw(browser.Element(session.Pane).ScrollToStart)
	}
	sh.route, sh.fragment, sh.screen = r, fragment, r.open(sh.Session, fragment)
}

func (sh *shell) draw() *kit.Node {
	sh.Settle()
	page := sh.screen.Page()
	alone := sh.route.tab == session.JournalPath
	return kit.Div("app",
		kit.El("main",
			sh.header(page),
			sh.banners(),
			kit.Div("pane", kit.Div("page",
				kit.If(page.Top != nil, kit.Div("top", page.Top)),
				kit.Div("body", page.Body),
				kit.If(page.Dock != nil, kit.Div("dock", page.Dock)),
			)).ID(session.Pane).ClassIf(page.Top != nil, "topped").ClassIf(page.Dock != nil, "docked"),
			sh.Messages(),
		),
		sh.drawSide(sh.wide && !alone),
		kit.Memo("tabs"+sh.route.tab, sh.tabs),
		sh.Dialogs(),
	).ClassIf(alone, "alone")
}

func (sh *shell) header(page kit.Page) *kit.Node {
	return kit.El("header",
		kit.Div("titles", kit.Tag("h1", page.Title).ID(heading).Focusable(), kit.Div("subtitle", page.Subtitle)),
		kit.Div("tools", page.Tools...),
		kit.If(sh.CanRedo() && !page.Form, kit.IconButton(kit.Redo, "Redo", sh.Redo)),
		kit.If(!page.Form, kit.Chip("Undo", sh.Undo).Disabled(!sh.CanUndo())),
	)
}

func (sh *shell) drawSide(show bool) *kit.Node {
	if !show {
		sh.side = nil
		return nil
	}
	if sh.side == nil {
		sh.side = journal.NewSide(sh.Session)
	}
	return sh.side.Node()
}

func (sh *shell) tabs() *kit.Node {
	nav := kit.El("nav").Class("tabs").Label("Screens")
	for _, tab := range tabs {
		link := kit.Link(tab.path, tab.icon.Node(), kit.Span("", tab.name))
		if tab.path == sh.route.tab {
			link.Attr("aria-current", "page")
		}
		nav.Add(link)
	}
	return nav
}
