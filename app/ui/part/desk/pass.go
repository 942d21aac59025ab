package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/live/whisper"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
)

// This file has what the players see when the GM's device is the only one, and is passed round.

func passedRound(s *session.Session) bool { return s.Game.Live.Host == nil }

// lend opens a dialog that a player may be holding. However it is closed, the notes stay hidden until
// the GM asks for them.
func lend(s *session.Session, d kit.Dialog) {
	if !passedRound(s) {
		s.Stage.Open(d)
		return
	}
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("For the GM only"), Full: true, Stays: true, Body: kit.Div("hand-back",
			kit.Lock.SVG(),
			kit.P(text.T("Hand the device back to the GM.")).Class("lead"),
			kit.Button(text.T("I am the GM: show my notes"), s.Stage.Close),
		)}
	})
	s.Stage.Over(d)
}

// openHandout fills the screen with a handout and nothing private, so the device can be passed round.
func openHandout(s *session.Session, h adventure.Handout) {
	lend(s, func() kit.Sheet {
		var drawn, written, tools app.UI
		if !h.Picture.IsZero() {
			drawn = &picture.Viewer{Ref: s.Ref(), Picture: h.Picture, Words: h.Text}
		}
		if h.Text != "" {
			written = kit.Group("handout-text", handoutTitle(h), markdown.Of(h.Text)).TabIndex(0)
		}
		if drawn == nil && !passedRound(s) { // A picture's viewer has its own.
			tools = kit.Buttons(picture.WhisperButton(s, whisper.Content{Text: h.Text}))
		}
		return kit.Sheet{Title: handoutTitle(h), Body: kit.Div("handout", drawn, written, tools), Full: true}
	})
}

// showPassage is the button that fills the screen with a passage. What the players have seen belongs
// in the story, so it is put there the first time.
func showPassage(s *session.Session, p adventure.Passage) app.UI {
	open := func() { openHandout(s, adventure.Handout{Title: text.T("For the players"), Text: p.Text}) }
	tap := s.Tap(engine.ReadAloud{ID: p.ID}, open)
	if s.Game.State().Adventure.IsDone(p.ID) {
		tap = open
	}
	button := kit.Plain(text.T("Show"), tap).Label(text.T("Show: %s", firstWords(p.Text)))
	return kit.If(passedRound(s), button)
}

// letThemRoll is the button that calls a roll and leaves the dice to the players.
func letThemRoll(s *session.Session, r adventure.Roll, title string) app.UI {
	who, _ := call.Asked(s, standing(s))
	tap := s.Tap(engine.CallPartRoll{ID: r.ID, Who: who, Themselves: who}, func() {
		if !s.Game.State().Call.Secret { // A secret call is rolled at once, for the GM's eyes.
			lend(s, call.PassRound(s))
		}
	})
	button := kit.Plain(text.T("Let them roll"), tap).Label(text.T("Let them roll: %s", title))
	return kit.If(passedRound(s), button)
}
