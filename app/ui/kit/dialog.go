package kit

import "yesand/app/browser"

// Dialog gives a sheet. It is called for every render while it is open, so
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

func (l *layer) stays() bool { return l.dialog != nil && l.dialog().Stays }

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
	s.ClearMessages()
	s.under = nil
	s.sheet.open(d)
}

// Over shows a dialog that gives way to the present one, if any, when it closes.
func (s *Stage) Over(d Dialog) {
	s.ClearMessages()
	if s.sheet.dialog != nil {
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

// Dismiss closes whatever is topmost, unless it stays.
func (s *Stage) Dismiss() {
	switch {
	case s.prompt.dialog != nil:
		s.Prompt(nil)
	case !s.sheet.stays():
		s.Close()
	}
}

// WhenClosed calls do once no dialog is open, however they were closed.
func (s *Stage) WhenClosed(do func()) { s.closing = append(s.closing, do) }

// Prompting reports whether a prompt is open.
func (s *Stage) Prompting() bool { return s.prompt.dialog != nil }

// Covered reports whether a dialog is open.
func (s *Stage) Covered() bool { return s.sheet.dialog != nil || s.prompt.dialog != nil }
