package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/live/whisper"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/mention"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/part/whispers"
	"yesand/app/ui/session"
	"yesand/rules"
)

// shell is the state that outlasts a screen: the session, where the player is and has
// been, and what the banners remember.
type shell struct {
	s        *session.Session
	route    Route
	fragment string
	current  openScreen
	// left holds the screens to be found as they were, by their paths.
	left map[string]openScreen
	// screens counts those that have been opened.
	screens int
	// campaign is Game.Opened as it was when the screens were opened. When another campaign
	// takes its place they start afresh, so no open edit can land there.
	campaign int
	// lastHeroes is the path that the Heroes tab last showed, if it has been open.
	lastHeroes string
	// lastSheet is the character whose sheet was last asked for by its address.
	lastSheet rules.ID
	// editing is set while the screen is a form, where Undo would take back play and not typing.
	editing bool

	// conflictsPutOff hides the banner about a merge's conflicts until the next start.
	conflictsPutOff bool
	// offeredLanguage is the browser's, while it is on offer to a player who has been playing in English.
	offeredLanguage browser.Language

	update        updateOffer
	notices       backups.Notices
	savingNotices saving.Notices
	offer         *mention.Offer
	liveTable     liveTable
}

// openScreen is a screen's component, with where it was scrolled to when it was left.
type openScreen struct {
	number   int
	screen   app.Composer
	scrolled browser.Scrolled
}

func newShell(device play.Device, host kit.Host) *shell {
	stage := &kit.Stage{Host: host}
	device.Changed = func(refusal error) {
		if refusal != nil {
			stage.Refused(refusal)
		}
		host.Redraw()
	}
	s := &session.Session{Game: play.Open(device), Stage: stage}
	sh := &shell{s: s, left: map[string]openScreen{}, offer: mention.NewOffer(s)}
	sh.liveTable.fights = s.Game.State().Fights
	s.Page = sh.frame
	s.OfferWhisper = func(content whisper.Content) { whispers.Offer(s, content) }
	s.Game.Linked.Merged = func() { stage.Say(text.T("Merged what was new in your linked file.")) }
	return sh
}

// Prerender gives go-app's HTML for a route as a device would first see it.
func Prerender(r Route, device play.Device) (string, error) {
	sh := newShell(device, nil)
	sh.arrive(r, "")
	page := &layout{Ref: sh.s.NextRef(), Shell: sh}
	if err := app.NewTestEngine().Load(page); err != nil {
		return "", err
	}
	return app.HTMLString(page), nil
}

// newScreen makes the route's component.
func (sh *shell) newScreen() app.Composer {
	return sh.route.open(session.Visit{Ref: sh.s.Ref(), Fragment: sh.fragment})
}

// arrive opens a route's screen. One with no fragment is found as it was left.
func (sh *shell) arrive(r Route, fragment string) {
	first := sh.current.screen == nil
	sh.leave()
	sh.route, sh.fragment = r, fragment
	if r.tab == session.CharactersPath {
		sh.lastHeroes = r.Path
	}
	if r.Path == session.CharactersPath {
		sh.lastSheet = rules.ID(fragment)
	}
	next, wasLeft := sh.left[r.Path]
	if !wasLeft || fragment != "" {
		sh.screens++
		next = openScreen{number: sh.screens, screen: sh.newScreen()}
	}
	sh.current = next
	if !first {
		sh.s.Stage.AfterDraw(func() { session.Pane.ScrollTo(next.scrolled) })
	}
}

func (sh *shell) leave() {
	sh.s.Stage.LeaveScreen()
	sh.s.Game.Drafts.Untouch()
	if kept, is := sh.current.screen.(session.Kept); is && sh.fragment == "" && sh.current.screen.Mounted() {
		sh.current.scrolled = session.Pane.Scrolled()
		kept.Keep()
		sh.left[sh.route.Path] = sh.current
	}
	if opened := sh.s.Game.Opened(); opened != sh.campaign {
		sh.campaign, sh.offer = opened, mention.NewOffer(sh.s)
		clear(sh.left)
	}
}

// reopenForCampaign starts the screen afresh if another campaign has been opened. The
// screens under More are about the device, and stay.
func (sh *shell) reopenForCampaign() {
	if sh.s.Game.Opened() != sh.campaign && sh.route.tab != session.MorePath {
		sh.arrive(sh.route, sh.fragment)
	}
}

// hasSideStory reports whether the story stands beside the screen.
func (sh *shell) hasSideStory() bool { return sh.s.Wide && !sh.route.alone }
