package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/live/whisper"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
)

// This file has what the players see when the GM's device is the only one, and is passed round.

func passedRound(s *session.Session) bool { return s.Game.Live.Host == nil }

// lentDraft is on from when the device is lent until the GM has it back, so that a reload shows no notes.
const lentDraft archive.DraftName = "lent"

// lend opens a dialog that a player may be holding. However it is closed, the notes stay hidden until
// the GM asks for them.
func lend(s *session.Session, d kit.Dialog) {
	if !passedRound(s) {
		s.Stage.Open(d)
		return
	}
	s.Game.Drafts.Set(lentDraft, play.SwitchedOn)
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("For the GM only"), Full: true, Stays: true, Body: handBack(s)}
	})
	s.Stage.Over(d)
}

// lentBefore reports whether the device was lent before this visit to the desk, and not handed back.
func lentBefore(s *session.Session) bool {
	return s.Game.Drafts.Get(lentDraft) != "" && !s.Game.Drafts.Touched(lentDraft)
}

func handBack(s *session.Session) app.UI {
	takeBack := func() {
		s.Game.Drafts.Set(lentDraft, "")
		s.Stage.Close()
	}
	return kit.Div("hand-back",
		kit.Lock.SVG(),
		kit.P(text.T("Hand the device back to the GM.")).Class("lead"),
		kit.Button(text.T("I am the GM: show my notes"), takeBack),
	)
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
