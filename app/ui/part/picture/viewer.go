package picture

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Open shows a picture full screen, over any dialog.
func Open(s *session.Session, p picture.Picture) {
	s.Stage.Over(func() kit.Sheet { return (&Viewer{Ref: s.Ref(), Picture: p}).Sheet(text.T("Picture")) })
}

// Viewer shows a picture full screen, with pinch, pan, wheel and keys. A dialog gives its Sheet.
type Viewer struct {
	app.Compo
	session.Ref
	Picture picture.Picture
	// Overlay lies on the picture, moves with it and keeps its own size. Each of its parts is made by At.
	Overlay []app.UI
	// Tapped, if set, hears of a tap on the picture itself.
	Tapped func(browser.Point)
	// Tools are buttons that stand under the picture.
	Tools []app.UI
	// Words go with the picture if it is whispered.
	Words string
	// Camera, if set, keeps the zoom while another dialog is open over this one.
	Camera *browser.Camera

	zoom *browser.Zoom
}

// Sheet gives the viewer as a dialog.
func (v *Viewer) Sheet(title string) kit.Sheet { return kit.Sheet{Title: title, Body: v, Full: true} }

// CompoID has another picture start afresh, fitted to the screen.
func (v *Viewer) CompoID() string { return string(v.Picture.Hash) }

// OnMount starts listening for gestures.
func (v *Viewer) OnMount(ctx app.Context) {
	v.zoom = browser.StartZoom(v, v.Picture.Width, v.Picture.Height)
	if v.Camera != nil {
		v.zoom.Follow(v.Camera)
	}
	v.OnUpdate(ctx)
}

// OnUpdate tells the gestures who hears of a tap.
func (v *Viewer) OnUpdate(app.Context) {
	if v.zoom == nil {
		return
	}
	v.zoom.Tapped = nil
	if v.Tapped != nil {
		v.zoom.Tapped = func(place browser.Point) {
			v.Tapped(place)
			v.S.Stage.Redraw()
		}
	}
}

// OnDismount stops listening.
func (v *Viewer) OnDismount() {
	if v.zoom != nil {
		v.zoom.Stop()
	}
}

// Render implements app.Composer.
func (v *Viewer) Render() app.UI {
	zoomBy := func(factor float64) func() { return func() { v.zoom.By(factor) } }
	description := kit.P(v.Picture.Description).Class("description").Dir("auto").TabIndex(0)
	whisperButton := WhisperButton(v.S, whisper.Content{Text: v.Words, Picture: v.Picture})
	return kit.Div("viewer",
		kit.Div("viewer-window", kit.Div("viewer-box", Image(v.Picture), kit.Div("", v.Overlay...))),
		kit.If(v.Picture.Description != "", description),
		kit.Div("viewer-tools",
			kit.Step(kit.Minus, text.T("Zoom out"), zoomBy(1/browser.ZoomStep)),
			kit.Step(kit.Plus, text.T("Zoom in"), zoomBy(browser.ZoomStep)),
			kit.Buttons(append(slices.Clip(v.Tools), whisperButton, showButton(v.S, v.Picture))...),
		),
	)
}

// At centres something on a place in the picture whose Overlay it is part of.
func At(place browser.Point, content app.UI) app.UI { return &placed{Place: place, Content: content} }

type placed struct {
	app.Compo
	Place   browser.Point
	Content app.UI
}

func (p *placed) OnMount(app.Context)  { browser.Position(p, p.Place) }
func (p *placed) OnUpdate(app.Context) { browser.Position(p, p.Place) }
func (p *placed) Render() app.UI       { return kit.Div("placed", p.Content) }
