package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Element is the id of something in the page. One that is not there ignores
// every command.
type Element string

func (id Element) with(do func(app.Value)) {
	if element := document().Call("getElementById", string(id)); element.Truthy() {
		do(element)
	}
}

// Focus moves the keyboard to the element.
func (id Element) Focus() { id.with(func(e app.Value) { e.Call("focus") }) }

// Hold focuses the element if a redraw has removed or disabled whatever had the
// focus, which would send the keyboard back to the top of the page.
func (id Element) Hold() {
	if !Focused() {
		id.with(func(e app.Value) { e.Call("focus", map[string]any{"preventScroll": true}) })
	}
}

// Focused reports whether something that can take keys has the focus.
func Focused() bool {
	active := document().Get("activeElement")
	return active.Truthy() && !active.Equal(document().Get("body")) && !active.Get("disabled").Truthy()
}

// Reveal scrolls just far enough to show the element.
func (id Element) Reveal() { id.scroll("nearest") }

// RevealAtTop scrolls the element to the top of its pane.
func (id Element) RevealAtTop() { id.scroll("start") }

// RevealInMiddle scrolls the element to the middle of its pane.
func (id Element) RevealInMiddle() { id.scroll("center") }

func (id Element) scroll(block string) {
	id.with(func(e app.Value) { e.Call("scrollIntoView", map[string]any{"block": block}) })
}

// ScrollToStart scrolls the element's own content to its top.
func (id Element) ScrollToStart() { id.with(func(e app.Value) { e.Set("scrollTop", 0) }) }

// ScrollToEnd scrolls the element's own content to its bottom.
func (id Element) ScrollToEnd() { id.with(func(e app.Value) { e.Set("scrollTop", 1<<24) }) }

// known is the property in which a field remembers what the program last set or
// read. A drawing can fall between a keystroke and its handler, so a field that
// differs from the model may be ahead of it; only a model that differs from
// known has really changed.
const known = "yesandKnown"

// SetText makes a field hold the model's text, if that has changed.
func (id Element) SetText(text string) {
	id.with(func(e app.Value) {
		if was := e.Get(known); was.Type() != app.TypeString || was.String() != text {
			e.Set("value", text)
			e.Set(known, text)
		}
	})
}

// SetChecked ticks or clears a checkbox, if the model has changed.
func (id Element) SetChecked(checked bool) {
	id.with(func(e app.Value) {
		if was := e.Get(known); was.Type() != app.TypeBoolean || was.Bool() != checked {
			e.Set("checked", checked)
			e.Set(known, checked)
		}
	})
}

// ShowDialog opens a dialog, or focuses the first thing in one that is open.
func (id Element) ShowDialog() {
	id.with(func(e app.Value) {
		if !e.Get("open").Truthy() {
			e.Call("showModal")
		}
		if first := e.Call("querySelector", "[autofocus]"); first.Truthy() {
			first.Call("focus")
		} else if title := e.Call("querySelector", "h2"); title.Truthy() {
			title.Call("focus")
		}
	})
}

// CloseDialog closes a dialog, which returns the focus to its opener.
func (id Element) CloseDialog() { id.with(func(e app.Value) { e.Call("close") }) }

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// SetTheme forces "light" or "dark", or follows the system given "".
func SetTheme(theme string) { starter().Call("setTheme", theme) }

// Ready tells the start-up script that the app takes input.
func Ready() { starter().Call("ready") }

// wideQuery matches the one in web/css/shell.css.
const wideQuery = "(min-width: 900px)"

// Wide reports whether there is room for the journal beside a screen.
func Wide() bool { return matches(wideQuery) }

// Short reports whether the window is too low, for its size of text, to keep the
// result in view while the rest scrolls.
func Short() bool { return matches("(max-height: 30em)") }

// OnWide hears Wide change.
func OnWide(handle func()) {
	listen(app.Window().Call("matchMedia", wideQuery), "change", func(Event) { handle() })
}

// Location gives the page's path and its fragment without the #.
func Location() (path, fragment string) {
	u := app.Window().URL()
	return u.Path, u.Fragment
}

// Origin is the scheme and host that links start with.
func Origin() string { return app.Window().Get("location").Get("origin").String() }

// Print opens the browser's print dialog. It waits a moment so that the
// program is not held in the call while the dialog is up.
func Print() {
	app.Window().Call("setTimeout", app.Window().Get("print").Call("bind", app.Window()), 50)
}
