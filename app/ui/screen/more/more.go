// Package more is the way to everything that has no tab.
package more

import (
	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/session"
)

type screen struct{ s *session.Session }

// Open makes the screen.
func Open(s *session.Session, _ string) session.Screen { return screen{s} }

func (m screen) Page() kit.Page {
	return kit.Page{Title: "More", Subtitle: kit.Span("", "Yes, And"), Body: kit.Stack(
		kit.List(
			kit.Way(kit.Shelf, "Campaigns", "Playing “"+m.s.State().Name+"”", session.CampaignsPath),
			kit.Way(kit.Rows, "Tables", "Your own random tables, and our sparks", session.TablesPath),
			kit.Way(kit.People, "Join a table", "Play in a GM’s live game, or leave one", session.JoinPath),
			kit.Way(kit.Die, "YES/NO dice", "Roll the d6 with no character", session.D6Path),
			kit.Way(kit.Scroll, "Rules", "Both games in brief", session.RulesPath),
			kit.Way(kit.Sliders, "Settings", "Own dice, colours, optional rules, backups", session.SettingsPath),
			kit.Tap(func() { m.s.Open(Keys) }, kit.Keyboard.Node(), kit.Words("Keys", "Play by keyboard")).
				Class("item option"),
		),
		install(m.s),
		kit.Hint(
			"A companion for RPGSolo and YES/NO Dice RPG. It has no account and no server: what you write stays in this browser.",
		),
	)}
}

func install(s *session.Session) *kit.Node {
	const heading = "Install the app"
	switch {
	case browser.Installed():
		return nil
	case browser.CanInstall():
		return kit.Section(
			heading,
			kit.P("Open it from your home screen, with or without a signal."),
			kit.Primary("Install", browser.Install),
		)
	case browser.IOS():
		return kit.Section(heading,
			kit.P("In Safari, tap the Share button, then “Add to Home Screen”."),
			kit.Warning(backups.AppleAdvice()),
			kit.Button("Back up first", func() { backups.Everything(s) }),
		)
	}
	return kit.Section(
		heading,
		kit.P(
			"Look for “Install” or “Add to Home Screen” in your browser’s menu. Installed or not, it works offline after the first visit.",
		),
	)
}

type lost struct{}

// OpenLost makes the screen of an address that leads nowhere.
func OpenLost(*session.Session, string) session.Screen { return lost{} }

func (lost) Page() kit.Page {
	return kit.Page{Title: "Page not found", Body: kit.Empty(kit.Oracle, "No, but…",
		"There is nothing at this address, but your story is where you left it.",
		kit.LinkButton("Back to the story", session.PlayPath).Class("primary"),
	)}
}
