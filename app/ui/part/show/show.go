// Package show is the picture or the words that the GM of a live table has put on every device.
package show

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/exchange/prose"
	"yesand/app/live"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/kept"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
	"yesand/rules"
)

// Window is the dialog in which this tab sees what is on show. The zero value is closed.
type Window struct {
	// seen is the latest showing that it opened for.
	seen live.Showing
	// onTop is set while the dialog is the one in sight.
	onTop bool
}

// Follow opens the window for whatever a seat is newly shown. It lets the player answer a prompt first.
func (w *Window) Follow(s *session.Session) {
	showing := s.Game.Live.Showing()
	isNew := showing.Number != w.seen.Number || showing.Picture.Hash != w.seen.Picture.Hash
	if s.Role() == session.GM || !Any(s) || !isNew || s.Stage.Prompting() {
		return
	}
	w.seen = showing
	w.Open(s)
}

// Any reports whether something is on show that this device can draw.
func Any(s *session.Session) bool {
	return !s.Game.Live.Showing().Picture.IsZero() || s.Game.Live.ShownWords() != ""
}

// Open shows what is on show over any dialog. A picture takes the whole screen.
func (w *Window) Open(s *session.Session) {
	if w.onTop {
		return
	}
	s.Stage.Over(func() kit.Sheet {
		showing, title := s.Game.Live.Showing(), text.T("On show")
		if showing.Aloud {
			title = text.T("The GM reads")
		}
		return kit.Sheet{Title: title, Body: &view{Ref: s.Ref(), Window: w}, Full: !showing.Picture.IsZero()}
	})
}

// Close closes the window, if it is in sight.
func (w *Window) Close(s *session.Session) {
	if w.onTop {
		w.onTop = false
		s.Stage.Close()
	}
}

// view is the window's content.
type view struct {
	app.Compo
	session.Ref
	Window *Window
}

func (v *view) OnMount(ctx app.Context) {
	v.Window.onTop = true
	v.OnUpdate(ctx)
}

// OnUpdate closes the window once its content has been taken down.
func (v *view) OnUpdate(app.Context) {
	if v.S.Game.Live.Showing().IsEmpty() && v.Window.onTop {
		v.Window.Close(v.S)
		v.S.Stage.Redraw()
	}
}

func (v *view) OnDismount() { v.Window.onTop = false }

func (v *view) Render() app.UI {
	return kit.Div("on-show", viewer(v.S), words(v.S))
}

// Poster is what is on show as the display has it: as large as there is room for, with no tools.
func Poster(s *session.Session) app.UI { return kit.Div("poster", viewer(s), words(s)) }

// words sets the words on show. The display sizes them by their class, so that they fit without scrolling.
func words(s *session.Session) app.UI {
	typed := s.Game.Live.ShownWords()
	if typed == "" {
		return kit.Nothing()
	}
	block := kit.Group("shown-words", text.T("The words on show"), markdown.Of(typed))
	return block.Class(lengthClass(typed)).TabIndex(0)
}

// lengthClass says how much room a text needs. A line's end wastes about half a line.
func lengthClass(typed string) string {
	const halfLine = 25
	switch length := utf8.RuneCountInString(typed) + halfLine*strings.Count(typed, "\n"); {
	case length <= 200:
		return "brief"
	case length <= 560:
		return "middling"
	case length <= 900:
		return "lengthy"
	}
	return "longest"
}

func viewer(s *session.Session) app.UI {
	shown := s.Game.Live.Showing().Picture
	if shown.IsZero() {
		return kit.Nothing()
	}
	return &picture.Viewer{Ref: s.Ref(), Picture: shown, Overlay: kept.PublicPins(s, shown.Hash)}
}

// Banner leads back to a picture or a handout that is on show, and lets the GM take it down. What was
// read aloud is found in the story.
type Banner struct {
	app.Compo
	session.Ref
	Window *Window
}

// Render implements app.Composer.
func (b *Banner) Render() app.UI {
	showing := b.S.Game.Live.Showing()
	if !Any(b.S) || showing.Aloud && showing.Picture.IsZero() {
		return kit.Nothing()
	}
	firstLine, _, _ := strings.Cut(b.S.Game.Live.ShownWords(), "\n")
	about := cmp.Or(showing.Picture.Description, rules.Shorten(prose.Flat(firstLine), 80), text.T("Tap to see it"))
	thumbnail := kit.Book.SVG()
	if !showing.Picture.IsZero() {
		thumbnail = picture.Thumbnail(showing.Picture)
	}
	open := kit.Tap(func() { b.Window.Open(b.S) }, thumbnail, kit.Words(text.T("On show"), about))
	open.Attr("aria-haspopup", "dialog")
	return kit.Div("banner showing", open, kit.If(b.S.Role() == session.GM, picture.TakeDownButton(b.S)))
}
