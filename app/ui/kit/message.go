package kit

import (
	"strconv"
	"time"
)

// toastTime is how long a toast stays.
const toastTime = 5 * time.Second

type messages struct {
	problem string
	toast   *toast
}

type toast struct {
	button string
	text   string
	// unseen toasts are only for screen readers.
	unseen bool
	undo   func()
}

// Refused shows an error to the player, and reports whether there was one.
func (s *Stage) Refused(err error) bool {
	if s.problem = ""; err != nil {
		s.problem, s.toast = err.Error(), nil
	}
	return err != nil
}

// Used takes away the problem, since the player has moved on. It reports whether
// there was one.
func (s *Stage) Used() bool {
	had := s.problem != ""
	s.problem = ""
	return had
}

// Hush takes away the problem and the toast.
func (s *Stage) Hush() { s.problem, s.toast = "", nil }

// Say shows a line for a few seconds.
func (s *Stage) Say(text string) { s.show(&toast{text: text}) }

// Announce tells a screen reader what others can see for themselves.
func (s *Stage) Announce(text string) { s.show(&toast{text: text, unseen: true}) }

// SayUndoable is Say with a button that brings back what was lost.
func (s *Stage) SayUndoable(text string, undo func()) { s.SayWith(text, "Bring back", undo) }

// SayWith is Say with a button that takes the deed back, under a name of its own.
func (s *Stage) SayWith(text, button string, undo func()) {
	s.show(&toast{text: text, button: button, undo: undo})
}

func (s *Stage) show(t *toast) {
	s.toast = t
	s.After(toastTime, func() {
		if s.toast == t {
			s.toast = nil
			s.Redraw()
		}
	})
}

// Messages draws the problem, the progress and the toast, if the page is the
// topmost layer. A modal dialog hides everything outside it, so there they are
// drawn within.
func (s *Stage) Messages(progress *Node) *Node { return s.drawMessages(!s.Covered(), progress) }

func (s *Stage) drawMessages(topmost bool, progress *Node) *Node {
	var problem, said *Node
	if topmost && s.problem != "" {
		problem = Div("problem", P(s.problem).Role("alert"), IconButton(Close, "Dismiss", s.Hush))
	}
	if t := s.toast; topmost && t != nil {
		undo := func() {
			s.toast = nil
			t.undo()
		}
		said = Div("toast", P(t.text), If(t.undo != nil, Button(t.button, undo))).ClassIf(t.unseen, "unseen")
	}
	return Div("messages", problem, If(topmost, progress), Div("", said).Attr("aria-live", "polite"))
}

// Progress draws how far long work has come.
func Progress(label string, percent int) *Node {
	bar := El("progress").Attr("max", "100").Attr("value", strconv.Itoa(percent))
	return El("label", Span("hint", label), bar).Class("progress")
}
