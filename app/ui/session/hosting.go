package session

import (
	"cmp"

	"yesand/app/browser"
)

// AskHosting finds out which relays the site has, and then calls each of then. Call it on opening
// whatever will need to know.
func (s *Session) AskHosting(then ...func()) {
	goOn := func() {
		for _, next := range then {
			next()
		}
	}
	if !browser.Live || s.hosting != nil && (s.hosting.Relay != "" || s.hosting.Public != nil) {
		goOn()
		return
	}
	browser.AskHosting(func(h browser.Hosting) {
		s.hosting = &h
		goOn()
		s.Stage.Redraw()
	})
}

// Hosting gives the answer, and whether it has come.
func (s *Session) Hosting() (browser.Hosting, bool) {
	return *cmp.Or(s.hosting, &browser.Hosting{}), s.hosting != nil
}
