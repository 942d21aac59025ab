package settings

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// language lists each language by its own name, so that a player can find theirs from any other.
func language(s *session.Session) app.UI {
	var options []kit.Selectable
	for _, l := range browser.Languages() {
		options = append(options, kit.Selectable{Value: l.Tag, Name: l.Name, Lang: l.Tag})
	}
	return kit.Select("language", text.T("Language"), options, text.Tag(), s.SetLanguage)
}
