package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Copy puts text on the clipboard.
func Copy(text string, done func(ok bool)) {
	clipboard := navigator().Get("clipboard")
	if !clipboard.Truthy() {
		done(copySelection(text))
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok) })
}

// copySelection copies from a field that is never drawn. A page on plain HTTP has no other way.
func copySelection(text string) bool {
	parent, focused := document().Get("body"), document().Get("activeElement")
	if dialogs := document().Call("querySelectorAll", "dialog[open]"); dialogs.Length() > 0 {
		parent = dialogs.Index(dialogs.Length() - 1) // Nothing outside it can be selected.
	}
	field := document().Call("createElement", "textarea")
	field.Set("value", text)
	field.Set("readOnly", true)
	field.Get("style").Set("cssText", "position: fixed; top: 0; opacity: 0")
	parent.Call("append", field)
	field.Call("select")
	field.Call("setSelectionRange", 0, len(text)) // iOS selects nothing without it.
	copied := document().Call("execCommand", "copy").Truthy()
	field.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}
