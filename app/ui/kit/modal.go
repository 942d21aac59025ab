package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
)

// Dialogs renders the sheet and the prompt over it. The topmost has the messages, and
// whatever progress gives.
func (s *Stage) Dialogs(progress func() app.UI) app.UI {
	return Div("",
		&modal{Progress: progress, ID: sheetID, stage: s, layer: &s.sheet},
		&modal{Progress: progress, ID: promptID, stage: s, layer: &s.prompt},
	)
}

// modal is the native dialog element of one layer.
type modal struct {
	app.Compo
	Progress func() app.UI
	ID       browser.Element

	stage *Stage
	layer *layer
	// onBackdrop tells a tap outside a sheet from a selection dragged out of it.
	onBackdrop bool
}

func (m *modal) Render() app.UI {
	dialog := app.Dialog().ID(string(m.ID)).OnClick(m.onClick)
	dialog.On("cancel", m.onCancel).On("close", m.onClose).On("pointerdown", m.onPointerDown)
	if m.layer.dialog == nil {
		return dialog
	}
	sheet, titleID := m.layer.dialog(), string(m.ID+"-title")
	topmost := m.ID == promptID || m.stage.prompt.dialog == nil
	title := app.H2().ID(titleID).TabIndex(-1).Text(sheet.Title)
	dialog.Class(When(sheet.Full, "full"), When(sheet.Stays, "stays"))
	return dialog.Aria("labelledby", titleID).Body(Div("sheet",
		Div("sheet-head", title, If(!sheet.Stays, IconButton(Close, text.T("Close"), m.stage.Dismiss))),
		m.stage.renderMessages(topmost, m.Progress()),
		Div("sheet-body", sheet.Body).ID(string(m.ID+"-body")),
	))
}

// onCancel hears Escape. The element stays open, since another dialog may take its place.
func (m *modal) onCancel(_ app.Context, event app.Event) {
	e := browser.Wrap(event)
	e.Prevent()
	m.stage.Dismiss()
}

// onClose hears the browser close the element by itself, as a second Escape does. A sheet that stays
// is shown again, and any other gives way to the one under it.
func (m *modal) onClose(_ app.Context, e app.Event) {
	l := m.layer
	if !l.shown || l.fresh || browser.Wrap(e).Open() {
		return
	}
	l.shown = false
	switch {
	case l.stays():
		l.fresh = true
	case m.ID == sheetID && len(m.stage.under) > 0:
		m.stage.Close()
	default:
		l.dialog = nil
	}
}

func (m *modal) onPointerDown(ctx app.Context, e app.Event) {
	m.onBackdrop = browser.Wrap(e).Direct()
	ctx.PreventUpdate()
}

func (m *modal) onClick(_ app.Context, e app.Event) {
	if m.onBackdrop && browser.Wrap(e).Direct() {
		m.stage.Dismiss()
	}
}
