package session

import (
	"time"

	"yesand/app/ui/kit"
)

// toastTime is how long a toast stays.
const toastTime = 6 * time.Second

type messages struct {
	// Recovered stands until dismissed: unsaved play became its own campaign.
	Recovered bool

	problem string
	toast   *toast
}

type toast struct {
	text string
	// unseen toasts are only for screen readers.
	unseen bool
	undo   func()
}

// Refused shows an error to the player, and reports whether there was one.
func (s *Session) Refused(err error) bool {
	if s.problem = ""; err != nil {
		s.problem, s.toast = err.Error(), nil
	}
	return err != nil
}

// Used takes away the problem, since the player has moved on. It reports whether
// there was one.
func (s *Session) Used() bool {
	had := s.problem != ""
	s.problem = ""
	return had
}

// Hush takes away the problem and the toast.
func (s *Session) Hush() { s.problem, s.toast = "", nil }

// Say shows a line for a few seconds.
func (s *Session) Say(text string) { s.show(&toast{text: text}) }

// Announce tells a screen reader what others can see for themselves.
func (s *Session) Announce(text string) { s.show(&toast{text: text, unseen: true}) }

// SayUndoable is Say with a button that takes the deed back.
func (s *Session) SayUndoable(text string, undo func()) { s.show(&toast{text: text, undo: undo}) }

// Deleted makes the ending of an action that deletes: it closes the dialog and
// offers to undo.
func (s *Session) Deleted(what string) func() {
	return func() {
		s.Close()
		s.SayUndoable(what+" deleted.", s.Undo)
	}
}

func (s *Session) show(t *toast) {
	s.toast = t
	time.AfterFunc(toastTime, func() {
		if s.toast == t {
			s.toast = nil
			s.Host.Redraw()
		}
	})
}

// Messages draws the problem and the toast, if the page is the topmost layer.
// A modal dialog hides everything outside it, so there they are drawn within.
func (s *Session) Messages() *kit.Node { return s.drawMessages(!s.Covered()) }

func (s *Session) drawMessages(topmost bool) *kit.Node {
	var problem, said *kit.Node
	if topmost && s.problem != "" {
		problem = kit.Div("problem", kit.P(s.problem).Role("alert"), kit.IconButton(kit.Close, "Dismiss", s.Hush))
	}
	if t := s.toast; topmost && t != nil {
		undo := func() {
			s.toast = nil
			t.undo()
		}
		said = kit.Div("toast", kit.P(t.text), kit.If(t.undo != nil, kit.Button("Bring back", undo))).
			ClassIf(t.unseen, "unseen")
	}
	return kit.Div("messages", problem, kit.If(topmost, s.Work.Node()), kit.Div("", said).Attr("aria-live", "polite"))
}
