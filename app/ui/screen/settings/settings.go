// Package settings is the screen of choices: this device's, and the open
// campaign's rules.
package settings

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/session"
)

// Screen shows the settings.
type Screen struct {
	app.Compo
	session.Visit
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	s := sc.S
	return s.Page(kit.Page{
		Title:    text.T("Settings"),
		Subtitle: kit.Span("", text.Campaign(s.Game.State().Name)),
		Body: kit.Stack(
			device(s),
			&backups.Section{Ref: sc.Ref},
			kit.List(saving.Option(s), pairing.Option(s)),
			s.IfMay(engine.SetSoloRules{}, soloRules(s)),
			s.IfMay(engine.SwitchPart{}, optionalParts(s)),
		),
	})
}

func device(s *session.Session) app.UI {
	settings := s.Game.Settings()
	toggle := func(label, hint text.Message, field func(*archive.Settings) *bool) app.UI {
		return kit.Checkbox(text.T(label), text.T(hint), *field(&settings), func(on bool) {
			s.Game.ChangeSettings(func(c *archive.Settings) { *field(c) = on })
		})
	}
	ownDice := func(c *archive.Settings) *bool { return &c.OwnDice }
	keepAwake := func(c *archive.Settings) *bool { return &c.KeepAwake }
	vibrate := func(c *archive.Settings) *bool { return &c.Vibrate }
	themes := []archive.Theme{archive.SystemTheme, archive.LightTheme, archive.DarkTheme}
	setTheme := func(t archive.Theme) { s.Game.ChangeSettings(func(c *archive.Settings) { c.Theme = t }) }
	setSize := func(z archive.TextSize) { s.Game.ChangeSettings(func(c *archive.Settings) { c.TextSize = z }) }
	return kit.Section(
		text.T("On this device"),
		language(s),
		toggle("Use my own dice", "Each roll asks for the faces you threw.", ownDice),
		toggle("Keep the screen awake", "While the app is in view, where the browser allows it.", keepAwake),
		toggle("Vibrate on a roll", "On phones that let a web page do so; iPhones do not.", vibrate),
		kit.Captioned(
			text.T("Colours"),
			kit.Choices(text.T("Colours"), themes, settings.Theme, backups.ThemeName, setTheme),
		),
		kit.Captioned(
			text.T("Text size"),
			kit.Choices(text.T("Text size"), archive.TextSizes, settings.TextSize, backups.TextSizeName, setSize),
		),
	)
}
