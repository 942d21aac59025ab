package whispers

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/live/whisper"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// Arrivals is what this tab has made of the unread whispers. The zero value knows of none.
type Arrivals struct {
	// latest is the newest of each thread that has any, and putOff those that were left for later.
	latest, putOff []rules.ID
}

// Follow buzzes when a whisper has come.
func (a *Arrivals) Follow(s *session.Session) {
	before := a.latest
	a.latest = nil
	if s.Game.Live.Status() == "" {
		return
	}
	for _, c := range s.Game.Live.Whispers().Confidants() {
		if id := newestUnread(c); id != "" {
			a.latest = append(a.latest, id)
		}
	}
	isNew := func(id rules.ID) bool { return !slices.Contains(before, id) }
	if slices.ContainsFunc(a.latest, isNew) && s.Game.Settings().Vibrate {
		s.Stage.AfterDraw(browser.Vibrate)
	}
}

func newestUnread(c play.Confidant) rules.ID {
	for _, line := range slices.Backward(c.Lines) {
		if line.State == whisper.Unread {
			return line.ID
		}
	}
	return ""
}

// Notice says who has whispered, and not what. It goes on whichever layer is topmost. Of several it shows
// one at a time, so that a full table cannot cover the GM's screen.
type Notice struct {
	app.Compo
	session.Ref
	Arrivals *Arrivals
}

// Render implements app.Composer.
func (n *Notice) Render() app.UI {
	s := n.S
	if s.Game.Live.Status() == "" || s.Stage.Prompting() {
		return kit.Nothing()
	}
	for _, c := range s.Game.Live.Whispers().Confidants() {
		if id := newestUnread(c); id != "" && !slices.Contains(n.Arrivals.putOff, id) {
			return n.from(c, id)
		}
	}
	return kit.Nothing()
}

func (n *Notice) from(c play.Confidant, newest rules.ID) app.UI {
	s, words := n.S, text.T("%s whispers to you", c.Name)
	if c.With == whisper.GM {
		words = text.T("The GM whispers to you")
	}
	read := func() { s.Stage.Over(threadDialog(s, c.With)) }
	putOff := func() { n.Arrivals.putOff = append(n.Arrivals.putOff, newest) }
	return kit.Div("knock whispered",
		kit.Words(words, "").Role("alert"),
		kit.Primary(text.T("Read"), read).Label(text.T("Read the whisper")),
		kit.IconButton(kit.Close, text.T("Read it later"), putOff),
	)
}
