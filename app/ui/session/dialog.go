package session

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
)

// Dialog draws a sheet. It is called for every drawing while it is open, so
// what the player enters lives in the variables that it closes over.
type Dialog func() kit.Sheet

// layer is one native dialog element.
type layer struct {
	dialog Dialog
	// shown is whether the element is open; fresh, whether its content is new.
	shown, fresh bool
}

type dialogs struct {
	sheet layer
	// prompt lies over the sheet, and asks for real dice.
	prompt layer
	// onBackdrop tells a tap outside a sheet from a selection dragged out of it.
	onBackdrop bool
}

func (l *layer) open(d Dialog) { l.dialog, l.fresh = d, true }

func (l *layer) close() { l.dialog = nil }

// Open shows a dialog, in place of any other.
func (s *Session) Open(d Dialog) {
	s.Hush()
	s.sheet.open(d)
}

// Close closes the dialog.
func (s *Session) Close() {
	s.sheet.close()
	s.prompt.close()
	s.problem = ""
}

// Covered reports whether a dialog is open.
func (s *Session) Covered() bool { return s.sheet.dialog != nil || s.prompt.dialog != nil }

// Dialogs draws both layers.
func (s *Session) Dialogs() *kit.Node {
	return kit.Div("",
		s.drawLayer(&s.sheet, "sheet", s.prompt.dialog == nil),
		s.drawLayer(&s.prompt, "prompt", true),
	)
}

func (s *Session) drawLayer(l *layer, id browser.Element, topmost bool) *kit.Node {
	dismiss := func() { l.dialog, s.problem = nil, "" }
	n := kit.El("dialog").ID(id).
		On("cancel", func(browser.Event) { dismiss() }).
		On("close", func(e browser.Event) {
			if l.shown && !e.Open() {
				l.shown = false
				dismiss()
			}
		}).
		On("pointerdown", func(e browser.Event) { s.onBackdrop = e.Direct() }).
		On("click", func(e browser.Event) {
			if e.Direct() && s.onBackdrop {
				dismiss()
			}
		})
	if l.dialog == nil {
		if l.shown {
			l.shown = false
			s.afterDraw = append([]func(){id.CloseDialog}, s.afterDraw...)
		}
		return n
	}
	if l.fresh {
		l.shown, l.fresh = true, false
		s.AfterDraw(func() {
			if l.shown {
				id.ShowDialog()
				(id + "-body").ScrollToStart()
			}
		})
	}
	sheet := l.dialog()
	if topmost {
		s.AfterDraw((id + "-title").Hold)
	}
	return n.Attr("aria-labelledby", string(id+"-title")).Add(kit.Div(
		"sheet",
		kit.Div(
			"sheet-head",
			kit.Tag("h2", sheet.Title).ID(id+"-title").Focusable(),
			kit.IconButton(kit.Close, "Close", dismiss),
		),
		s.drawMessages(topmost),
		kit.Div("sheet-body", sheet.Body).ID(id+"-body"),
	))
}

// Gone is the sheet of a dialog whose subject was deleted in another tab.
func Gone() kit.Sheet { return kit.Sheet{Title: "Gone", Body: kit.P(campaign.ErrGone.Error())} }
