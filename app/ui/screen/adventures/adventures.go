// Package adventures is the way in to running a game: the adventures to choose from, one that has been
// received, and the GM's copy of any.
package adventures

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/desk"
	"yesand/app/ui/part/handon"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
)

// Screen shows an adventure that has come from outside, or else the one being run, or else those to choose from.
type Screen struct {
	app.Compo
	session.Visit

	// loadErr is why one of the app's own adventures did not come.
	loadErr error
	// received is from a link or a file, and linkErr is why a link gave none.
	received *play.ReceivedAdventure
	linkErr  error
	// replace is set if the received adventure is to take the place of the player's version of it.
	replace bool
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() {
	if sc.fromLink() {
		sc.received, sc.linkErr = sc.S.Game.ReadAdventureLink(sc.Fragment)
	}
	if browser.Live {
		sc.loadShipped()
	}
}

func (sc *Screen) fromLink() bool {
	return sc.Fragment != "" && sc.Fragment != session.AllAdventuresFragment
}

func (sc *Screen) loadShipped() {
	sc.loadErr = nil
	sc.S.Game.StartJob("", func(campaign.Progress) {
		for _, which := range play.ShippedAdventures {
			if _, err := sc.S.Game.LoadShipped(which); err != nil {
				sc.loadErr = err
			}
		}
	})
}

// StepBack implements session.Stepped. Back puts away the preview of a file.
func (sc *Screen) StepBack() func() {
	if sc.received == nil || sc.fromLink() {
		return nil
	}
	return func() { sc.received = nil }
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	s := sc.S
	switch {
	case sc.linkErr != nil:
		broken := share.Broken(sc.linkErr, text.T("Go to my adventures"), session.AllAdventuresHref)
		return s.Page(kit.Page{Title: text.T("A shared adventure"), Body: broken})
	case sc.received != nil:
		return s.Page(sc.preview())
	case sc.Fragment == "" && isRunning(s):
		return s.Page(desk.Page(sc.Ref, sc.underDesk()))
	}
	return s.Page(sc.list())
}

// isRunning reports whether the open story has an adventure, of which this device is the GM.
func isRunning(s *session.Session) bool {
	return s.Game.State().Adventure.On() && s.Role() == session.GM
}

// underDesk leads from the adventure being run to its whole text, and to the others.
func (sc *Screen) underDesk() app.UI {
	s := sc.S
	return kit.Div("stack other-adventures",
		kit.List(
			kit.LinkOption(kit.Book, text.T("The GM’s copy"), text.T("The whole adventure, to read or print"),
				session.AdventureReadPath),
			kit.LinkOption(kit.Shelf, text.T("Other adventures"), text.T("Run another, or prepare your own"),
				session.AllAdventuresHref),
		),
		handon.Button(s, s.Game.State().Adventure.Prepared()),
		sc.fileField(),
	)
}
