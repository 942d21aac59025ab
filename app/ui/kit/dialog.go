package kit

import "yesand/app/browser"

// Dialog draws a sheet. It is called for every drawing while it is open, so
// what the player enters lives in the variables that it closes over.
type Dialog func() Sheet

const (
	sheetID  browser.Element = "sheet"
	promptID browser.Element = "prompt"
)

type dialogs struct {
	sheet layer
	// under are the dialogs that the sheet will give way to, the next one last.
	under []Dialog
	// prompt lies over the sheet.
	prompt layer
	// onBackdrop tells a tap outside a sheet from a selection dragged out of it.
	onBackdrop bool
	// closing is called once no dialog is open.
	closing []func()
}

// layer is one native dialog element.
type layer struct {
	dialog Dialog
	// shown is whether the element is open; fresh, whether its content is new.
	shown, fresh bool
}

func (l *layer) open(d Dialog) { l.dialog, l.fresh = d, true }

func (l *layer) hide(id browser.Element) {
	if l.dialog == nil && l.shown {
		l.shown = false
		id.CloseDialog()
	}
}

func (l *layer) show(id browser.Element) {
	if l.dialog != nil && l.fresh {
		l.shown, l.fresh = true, false
		id.ShowDialog()
		(id + "-body").ScrollToStart()
	}
}

// Open shows a dialog, in place of any other.
func (s *Stage) Open(d Dialog) {
	s.Hush()
	s.under = nil
	s.sheet.open(d)
}

// Over shows a dialog that gives way to the present one, if any, when it closes.
func (s *Stage) Over(d Dialog) {
	if s.Hush(); s.sheet.dialog != nil {
		s.under = append(s.under, s.sheet.dialog)
	}
	s.sheet.open(d)
}

// Prompt shows a dialog over any other, or given nil closes that one.
func (s *Stage) Prompt(d Dialog) {
	s.problem = ""
	s.prompt.open(d)
}

// Close closes the dialog, with any prompt over it.
func (s *Stage) Close() {
	s.sheet.dialog, s.prompt.dialog, s.problem = nil, nil, ""
	if last := len(s.under) - 1; last >= 0 {
		s.sheet.open(s.under[last])
		s.under = s.under[:last]
	}
}

// CloseAll closes every dialog.
func (s *Stage) CloseAll() {
	s.under = nil
	s.Close()
}

// Dismiss closes whatever is topmost.
func (s *Stage) Dismiss() {
	if s.prompt.dialog != nil {
		s.Prompt(nil)
	} else {
		s.Close()
	}
}

// WhenClosed calls do once no dialog is open, however they were closed.
func (s *Stage) WhenClosed(do func()) { s.closing = append(s.closing, do) }

// Covered reports whether a dialog is open.
func (s *Stage) Covered() bool { return s.sheet.dialog != nil || s.prompt.dialog != nil }

// Dialogs draws both layers. The topmost has the messages, and progress if it
// is not nil.
func (s *Stage) Dialogs(progress *Node) *Node {
	return Div("",
		s.drawLayer(&s.sheet, sheetID, s.drawMessages(s.prompt.dialog == nil, progress)),
		s.drawLayer(&s.prompt, promptID, s.drawMessages(true, progress)),
	)
}

func (s *Stage) drawLayer(l *layer, id browser.Element, messages *Node) *Node {
	dismiss := s.Dismiss
	n := El("dialog").ID(id)
	n.On("cancel", func(e browser.Event) {
		e.Prevent() // Another dialog may take its place.
		dismiss()
	})
	n.On("close", func(e browser.Event) {
		if l.shown && !l.fresh && !e.Open() {
			l.shown, l.dialog = false, nil
		}
	})
	n.On("pointerdown", func(e browser.Event) { s.onBackdrop = e.Direct() })
	n.On("click", func(e browser.Event) {
		if e.Direct() && s.onBackdrop {
			dismiss()
		}
	})
	if l.dialog == nil {
		return n
	}
	sheet := l.dialog()
	title := Tag("h2", sheet.Title).ID(id + "-title").Focusable()
	return n.Attr("aria-labelledby", string(id+"-title")).Add(Div("sheet",
		Div("sheet-head", title, IconButton(Close, "Close", dismiss)),
		messages,
		Div("sheet-body", sheet.Body).ID(id+"-body"),
	))
}
