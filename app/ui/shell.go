package ui

import (
	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/story"
	"yesand/app/ui/session"
)

const heading browser.Element = "heading"

// shell is the frame around the screen: header, banners, tabs and dialogs.
type shell struct {
	*session.Session
	route    Route
	fragment string
	screen   session.Screen
	// campaign is the edition that the screen was opened on. When another campaign
	// takes its place the screen starts afresh, so no open edit can land there.
	campaign int
	// side is the journal beside the screen, while it is shown.
	side *story.Side
	wide bool
	// updateDeclined hides the offer of an update until the next start.
	updateDeclined bool
	// warned is set once the player knows that updating would lose unsaved play.
	warned  bool
	notices backups.Notices
}

func newShell(device play.Device, host kit.Host) *shell {
	stage := &kit.Stage{Host: host}
	device.Changed = func(refusal error) {
		if refusal != nil {
			stage.Refused(refusal)
		}
		host.Redraw()
	}
	return &shell{Session: &session.Session{Game: play.Open(device), Stage: stage}}
}

// Prerender gives a route's HTML as a device would first see it.
func Prerender(r Route, device play.Device) string {
	sh := newShell(device, nil)
	sh.arrive(r, "")
	sh.follow()
	return sh.draw().HTML()
}

// follow brings the shell and the screen in line with whatever has happened.
// Drawing then changes nothing.
func (sh *shell) follow() {
	if other := sh.Edition().Campaign; other != sh.campaign {
		sh.campaign = other
		if sh.route.tab != session.MorePath { // Those screens are about the device.
			sh.arrive(sh.route, sh.fragment)
		}
	}
	if follower, ok := sh.screen.(session.Follower); ok {
		follower.Follow()
	}
	sh.notices.Follow(sh.Session)
	if !sh.wide || sh.route.tab == session.JournalPath {
		sh.side = nil
		return
	}
	if sh.side == nil {
		sh.side = story.NewSide(sh.Session)
	}
	sh.side.Follow()
}

func (sh *shell) arrive(r Route, fragment string) {
	sh.Close()
	sh.campaign = sh.Edition().Campaign
	if old, ok := sh.screen.(session.Leaver); ok {
		old.Leave()
	}
	if sh.screen != nil {
		sh.AfterDraw(browser.Element(session.Pane).ScrollToStart)
	}
	sh.route, sh.fragment, sh.screen = r, fragment, r.open(sh.Session, fragment)
}

func (sh *shell) draw() *kit.Node {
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
			sh.Messages(session.Progress(sh.Work)),
		),
		sh.side.Node(),
		kit.Memo("tabs"+sh.route.tab, sh.tabs),
		sh.Dialogs(session.Progress(sh.Work)),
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
