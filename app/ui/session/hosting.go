package session

import (
	"cmp"

	"yesand/app/browser"
)

// AskHosting finds out which relays the site has. Call it on opening whatever
// will need to know.
func (s *Session) AskHosting() {
	if browser.Live && (s.hosting == nil || s.hosting.Relay == "" && s.hosting.Public == nil) {
		browser.AskHosting(func(h browser.Hosting) {
			s.hosting = &h
			s.Stage.Redraw()
		})
	}
}

// Hosting gives the answer, and whether it has come.
func (s *Session) Hosting() (browser.Hosting, bool) {
	return *cmp.Or(s.hosting, &browser.Hosting{}), s.hosting != nil
}
