// Package session joins the game to the stage: it turns a tap into a command,
// and a refusal into a message. Every screen and part is handed one.
package session

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live/whisper"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules/dice"
	"yesand/rules/genre"
)

// Session is one tab's game and the stage that it is shown on.
type Session struct {
	Game  *play.Game
	Stage *kit.Stage
	// Work is the latest backup, restore or export.
	Work *play.Job
	// Adding is the latest adding of pictures.
	Adding Adding
	// JustMerged is a restore that has merged, until the screen that shows it has opened.
	JustMerged *play.Restore
	// JustTyped is the latest prose or question to be sent, as it was typed: with any @ before a name.
	JustTyped string
	// Removals are what the editor of adventures can undo, the latest last.
	Removals []*Removal
	// Wide is set while the window has room for a second pane.
	Wide bool
	// TriedLook dresses the page in place of the open story's look, while another is being dealt or read.
	TriedLook genre.Look

	// Page sets what a screen shows in the shell's frame.
	Page func(kit.Page) app.UI
	// OfferWhisper asks the GM whom to whisper something to.
	OfferWhisper func(whisper.Content)

	// dealIn is the genre that the deal was asked for, until it has opened.
	dealIn *campaign.GenreChoice
	// revision counts the renders.
	revision int
	hero     choice
	// hosting is nil until the site has been asked.
	hosting *browser.Hosting
}

// Do sends an action, then calls each of then. If the action is refused the
// player is told why, and then is not called. With real dice it returns at once
// and finishes when the faces are in.
func (s *Session) Do(a engine.Action, then ...func()) { s.try(a, "", nil, then) }

// DoFor is Do for a roll of one die for each of several, whom it names in order
// when it asks for real dice.
func (s *Session) DoFor(names []string, a engine.Action, then ...func()) {
	s.try(a, text.T("In this order: %s.", strings.Join(names, ", ")), nil, then)
}

// Tap makes a button's handler of Do.
func (s *Session) Tap(a engine.Action, then ...func()) func() {
	return func() { s.Do(a, then...) }
}

func (s *Session) try(a engine.Action, order string, faces []int, then []func()) {
	err := s.Game.Send(a, faces...)
	if need, short := errors.AsType[dice.Need](err); short {
		goOn := func(faces []int) { s.try(a, order, faces, then) }
		whose := order
		if named, is := errors.AsType[engine.RollerNeed](err); is {
			whose = text.T("This roll is for %s.", named.Roller)
		}
		s.askFaces(need, text.Sentences(howToType(need, a), whose), faces, goOn)
		return
	}
	s.Stage.Prompt(nil)
	if s.Stage.Refused(err) {
		return
	}
	s.Stage.ClearMessages()
	browser.PersistQuietly()
	if s.Game.JustRolled() && s.Game.Settings().Vibrate {
		browser.Vibrate()
	}
	for _, next := range then {
		next()
	}
}

// Undo takes back the latest change, and says which.
func (s *Session) Undo() {
	if what, err := s.Game.Undo(); !s.Stage.Refused(err) {
		s.Stage.Say(what)
	}
}

// Redo makes the latest undone change again.
func (s *Session) Redo() {
	if !s.Stage.Refused(s.Game.Redo()) {
		s.Stage.Announce(text.T("Redone."))
	}
}

// Deleted makes the ending of an action that deletes: it closes the dialog and
// offers to undo.
func (s *Session) Deleted(what string) func() {
	return func() {
		s.Stage.Close()
		s.Stage.SayUndoable(text.T("%s deleted.", what), s.Undo)
	}
}

// Gone is the sheet of a dialog whose subject was deleted in another tab.
func Gone() kit.Sheet {
	return kit.Sheet{Title: text.T("Gone"), Body: kit.P(text.Error(engine.ErrGone))}
}

// Revealed is the ending of an action that reveals a secret.
func (s *Session) Revealed() {
	s.Stage.SayWith(text.T("It is in the story now."), text.T("Hide it again"), s.Undo)
}
