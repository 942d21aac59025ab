package prepare

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// offerBack says that something was taken out of an adventure. Both the message and Undo can bring it back.
func offerBack(s *session.Session, root rules.ID, said string, bringBack func() bool) {
	removal := &session.Removal{Adventure: root, BringBack: bringBack}
	s.Removals = append(s.Removals, removal)
	s.Stage.SayUndoable(said, func() { undo(s, removal) })
}

func undo(s *session.Session, removal *session.Removal) {
	if removal.BringBack() {
		s.Removals = slices.DeleteFunc(s.Removals, func(r *session.Removal) bool { return r == removal })
		s.Stage.Say(text.T("Brought back."))
	}
}

// undoButton brings back the latest thing that was taken out of an adventure.
func undoButton(s *session.Session, root rules.ID) app.UI {
	for _, removal := range slices.Backward(s.Removals) {
		if removal.Adventure == root {
			return kit.IconButton(kit.Undo, text.T("Undo"), func() { undo(s, removal) })
		}
	}
	return kit.Nothing()
}
