// Package whispers is the private words and pictures between the GM of a live table and one player.
// No words are on screen until a thread is opened, since a neighbour may be looking.
package whispers

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/live/whisper"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Button is the way to the whispers from the header, at a live table. It counts those that are unread.
func Button(s *session.Session) app.UI {
	if s.Game.Live.Status() == "" || s.Game.Live.Joining() {
		return kit.Nothing()
	}
	all := s.Game.Live.Whispers().Confidants()
	unread, label := countUnread(all), text.T("Whispers")
	if unread > 0 {
		label = text.N("Whispers, %d unread", "Whispers, %d unread", unread)
	}
	button := kit.IconButton(kit.Speech, label, func() { open(s) }).Attr("aria-haspopup", "dialog")
	return kit.If(len(all) > 0, button.Class(kit.When(unread > 0, "unread")))
}

// Option is the way to them from a list. It stays when the table has closed, or the player has left it.
func Option(s *session.Session) app.UI {
	detail := text.T("Private words between the GM and one player")
	option := kit.IconOption(kit.Speech, text.T("Whispers"), detail, func() { open(s) })
	return kit.If(len(s.Game.Live.Whispers().Confidants()) > 0, option)
}

func countUnread(all []play.Confidant) (n int) {
	for _, c := range all {
		n += c.Count(whisper.Unread)
	}
	return n
}

// open shows a player their thread, and the GM whom to pick.
func open(s *session.Session) {
	if all := s.Game.Live.Whispers().Confidants(); len(all) == 1 && all[0].With == whisper.GM {
		s.Stage.Open(threadDialog(s, whisper.GM))
		return
	}
	s.Stage.Open(func() kit.Sheet {
		read := func(c play.Confidant) { s.Stage.Over(threadDialog(s, c.With)) }
		return kit.Sheet{Title: text.T("Whispers"), Body: kit.Stack(
			list(s.Game.Live.Whispers().Confidants(), read),
			kit.Hint(text.T("To whisper a picture of the story or a handout, open it and tap Whisper.")),
		)}
	})
}

// Offer asks the GM whom to whisper something of the story to, and leaves it ready to send.
func Offer(s *session.Session, content whisper.Content) {
	whispers := s.Game.Live.Whispers()
	address := func(c play.Confidant) {
		whispers.AddToDraft(c.With, content)
		s.Stage.Close()
		s.Stage.Over(threadDialog(s, c.With))
	}
	s.Stage.Over(func() kit.Sheet {
		players := slices.DeleteFunc(whispers.Confidants(), func(c play.Confidant) bool { return !c.Open })
		return kit.Sheet{Title: text.T("Whisper it to whom?"), Body: kit.Stack(
			list(players, address),
			kit.If(len(players) == 0, kit.Hint(text.T("No player has a seat yet."))),
		)}
	})
}

func list(all []play.Confidant, pick func(play.Confidant)) app.UI {
	return kit.List(kit.Each(all, func(c play.Confidant) app.UI {
		unread, waiting := c.Count(whisper.Unread), c.Count(whisper.Waiting)
		detail := text.Dotted(
			kit.When(unread > 0, text.N("%d unread", "%d unread", unread)),
			presence(c),
			kit.When(c.Watching, text.T("watching")),
			kit.When(waiting > 0, text.N("%d not delivered yet", "%d not delivered yet", waiting)),
		)
		option := kit.IconOption(kit.Speech, nameOf(c), detail, func() { pick(c) })
		return option.Class(kit.When(unread > 0, "unread"))
	})...)
}

func nameOf(c play.Confidant) string {
	if c.With == whisper.GM {
		return text.T("The GM")
	}
	return c.Name
}

func presence(c play.Confidant) string {
	switch {
	case !c.Open:
		return text.T("No longer at the table")
	case c.Here:
		return text.T("Here")
	}
	return text.T("Away")
}
