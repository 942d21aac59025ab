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

// FocusQuietly is Focus with no scrolling.
func (id Element) FocusQuietly() {
	id.with(func(e app.Value) { e.Call("focus", map[string]any{"preventScroll": true}) })
}

// FocusAtEnd focuses a field with the caret after its text.
func (id Element) FocusAtEnd() {
	id.with(func(e app.Value) {
		e.Call("focus")
		e.Call("setSelectionRange", 1<<24, 1<<24)
	})
}

// Hold focuses the element if a redraw has removed or disabled whatever had the
// focus, which would send the keyboard back to the top of the page.
func (id Element) Hold() {
	if !Focused() {
		id.FocusQuietly()
	}
}

// Focused reports whether something that can take keys has the focus.
func Focused() bool {
	active := document().Get("activeElement")
	return active.Truthy() && !active.Equal(document().Get("body")) && !active.Get("disabled").Truthy()
}

// SetText sets the text of the field within a mounted component.
func SetText(component app.UI, text string) { fieldOf(component).Set("value", text) }

// SetChecked ticks or clears the checkbox within a mounted component.
func SetChecked(component app.UI, checked bool) { fieldOf(component).Set("checked", checked) }

func fieldOf(component app.UI) app.Value {
	return component.JSValue().Call("querySelector", "input, textarea")
}

// Exists reports whether the element is in the page.
func (id Element) Exists() (found bool) {
	id.with(func(app.Value) { found = true })
	return found
}

// ShowDialog opens a dialog, or focuses the first thing in one that is open.
func (id Element) ShowDialog() {
	id.with(func(e app.Value) {
		if !e.Get("open").Truthy() {
			e.Call("showModal")
		}
		if first := e.Call("querySelector", "[autofocus]"); first.Truthy() {
			first.Call("focus")
			first.Call("setSelectionRange", 1<<24, 1<<24)
		} else if title := e.Call("querySelector", "h2"); title.Truthy() {
			title.Call("focus")
		}
	})
}

// CloseDialog closes a dialog, which returns the focus to its opener.
func (id Element) CloseDialog() { id.with(func(e app.Value) { e.Call("close") }) }

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// SetLook gives the page the paper and accent of a look, which the next start shows at once.
func SetLook(look string) { starter().Call("setLook", look) }

// SetTheme forces "light" or "dark", or follows the system given "".
func SetTheme(theme string) { starter().Call("setTheme", theme) }

// SetTextSize scales all text by one of the sizes in web/css/base.css.
func SetTextSize(size string) { starter().Call("setTextSize", size) }

// Ready tells the start-up script that the app takes input.
func Ready() { starter().Call("ready") }

// wideQuery matches the one in web/css/shell.css.
const wideQuery = "(min-width: 700px) and (min-height: 500px)"

// Wide reports whether there is room for a second pane. Larger text needs more.
func Wide() bool {
	const leastWidthInRems = 700.0 / 16
	if !matches(wideQuery) {
		return false
	}
	window := app.Window()
	rem := window.Call("parseFloat", window.Call("getComputedStyle", document().Get("documentElement")).Get("fontSize"))
	return window.Get("innerWidth").Float() >= leastWidthInRems*rem.Float()
}

// OnResize calls handle when the window's size changes.
func OnResize(handle func()) { listen(app.Window(), "resize", func(Event) { handle() }) }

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
