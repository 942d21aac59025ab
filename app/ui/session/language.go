package session

import (
	"yesand/app/browser"
	"yesand/app/text"
)

// SetLanguage reloads the app in a language, and reports whether it does. A reload would lose unsaved play.
func (s *Session) SetLanguage(tag string) bool {
	if s.Game.Backups.Retry() == nil && browser.SetLanguage(tag) {
		return true
	}
	s.Stage.ShowProblem(text.T("The language cannot be changed until this device can save again."))
	return false
}
