// Package more is the way to everything that has no tab.
package more

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/part/whispers"
	"yesand/app/ui/session"
)

// Screen lists the screens that have no tab.
type Screen struct {
	app.Compo
	session.Visit
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	s, isGM := sc.S, sc.S.Role() == session.GM
	link := func(icon kit.Icon, name, detail text.Message, path string) app.UI {
		return kit.LinkOption(icon, text.T(name), text.T(detail), path)
	}
	keys := kit.Tap(
		func() { s.Stage.Open(Keys) },
		kit.Keyboard.SVG(),
		kit.Words(text.T("Keys"), text.T("Play by keyboard")),
	)
	return s.Page(kit.Page{Title: text.T("More"), Subtitle: kit.Span("", "Yes, And"), Body: kit.Stack(
		kit.List(
			kit.LinkOption(
				kit.Shelf,
				text.T("Stories"),
				text.T("Playing “%s”", text.Campaign(s.Game.State().Name)),
				session.CampaignsPath,
			),
			link(kit.Book, "Read", "Your story as a book, to enjoy or to send", session.ReadPath),
			saving.Option(s),
			arc.Option(s),
			kit.If(isGM, link(kit.Map, "Adventures", "Run one, or prepare your own", session.AllAdventuresHref)),
			kit.If(isGM, link(kit.Pen, "Genres", "Your own names, people and places", session.GenresPath)),
			kit.If(isGM, link(kit.Rows, "Random tables", "Lists to roll on: your own, and ours", session.TablesPath)),
			kit.If(isGM, link(kit.Lock, "The party", "The GM’s secrets, encounters and recap", session.PartyPath)),
			link(kit.Bin, "Recently deleted", "Bring back what was deleted in the last 30 days", session.DeletedPath),
			whispers.Option(s),
			link(kit.People, "Join a table", "Play at a GM’s live table, or leave one", session.JoinPath),
			link(kit.Die, "YES/NO dice", "Roll the d6 with no character", session.D6Path),
			link(kit.Scroll, "Rules", "Both games in brief", session.RulesPath),
			link(kit.Sliders, "Settings", "Own dice, colours, optional rules, backups", session.SettingsPath),
			kit.If(s.Wide, keys.Class("item option")), // A phone has no keys.
		),
		install(s),
		kit.Hint(text.T("A companion for RPGSolo and YES/NO Dice RPG. "+
			"It has no account and no server: what you write stays in this browser.")),
	)})
}

func install(s *session.Session) app.UI {
	offline := kit.Hint(text.T("It is not ready to work offline: the browser has not kept all of it yet."))
	if browser.WorksOffline() {
		offline = kit.Hint(text.T("It is ready to work offline, installed or not."))
	}
	var how app.UI
	switch {
	case browser.Installed():
		return offline
	case browser.CanInstall():
		how = kit.Stack(
			kit.P(text.T("Open it from your home screen.")),
			kit.Primary(text.T("Install"), browser.Install),
		)
	case browser.IOS():
		how = kit.P(text.T("In Safari, tap the Share button, then “Add to Home Screen”."))
	case browser.Wipes():
		how = kit.P(text.T("In Safari’s File menu, choose “Add to Dock”."))
	default:
		how = kit.P(text.T("Look for “Install” or “Add to Home Screen” in your browser’s menu."))
	}
	return kit.Section(text.T("Install the app"),
		how,
		kit.If(browser.Wipes(), kit.Warning(backups.AppleAdvice())),
		kit.If(browser.Wipes(), kit.Button(text.T("Back up first"), func() { backups.Everything(s) })),
		kit.If(browser.Live, offline),
	)
}

// lost is the screen of an address that leads nowhere.
type lost struct {
	app.Compo
	session.Visit
}

// OpenLost makes that screen.
func OpenLost(v session.Visit) app.Composer { return &lost{Visit: v} }

func (l *lost) Render() app.UI {
	return l.S.Page(kit.Page{Title: text.T("Page not found"), Body: kit.Empty(kit.Oracle, text.T("No, but…"),
		text.T("There is nothing at this address, but your story is where you left it."),
		kit.LinkButton(text.T("Back to the story"), session.PlayPath).Class("primary"),
	)})
}
