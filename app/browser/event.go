package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Event is something that happened in the page.
type Event struct{ value app.Value }

// Wrap takes an event from go-app.
func Wrap(e app.Event) Event { return Event{e.Value} }

func (e Event) target() app.Value { return e.value.Get("target") }

// Text is what the event's field holds.
func (e Event) Text() string { return e.target().Get("value").String() }

// SetText sets the value of the field that had the event.
func (e Event) SetText(text string) { e.target().Set("value", text) }

// Checked reports whether the event's checkbox is ticked.
func (e Event) Checked() bool { return e.target().Get("checked").Truthy() }

// Open reports whether the event's dialog or fold is open.
func (e Event) Open() bool { return e.target().Get("open").Truthy() }

// Direct reports whether the event hit the listening element and not a child.
func (e Event) Direct() bool { return e.target().Equal(e.value.Get("currentTarget")) }

// Button is the id of the button that the event hit, if it hit one.
func (e Event) Button() Element {
	if button := e.target().Call("closest", "button"); button.Truthy() {
		return Element(button.Get("id").String())
	}
	return ""
}

// Attribute gives that of the nearest element around the event's target that has it, or "".
func (e Event) Attribute(name string) string {
	if element := e.target().Call("closest", "["+name+"]"); element.Truthy() {
		return element.Call("getAttribute", name).String()
	}
	return ""
}

// Prevent stops what the browser would do next.
func (e Event) Prevent() { e.value.Call("preventDefault") }

// SelectAll selects the text of the event's field.
func (e Event) SelectAll() { e.target().Call("select") }

// KeyName is a key as the browser names it: a character, or one of those below.
type KeyName string

// The keys that are not characters.
const (
	Enter      KeyName = "Enter"
	ArrowLeft  KeyName = "ArrowLeft"
	ArrowRight KeyName = "ArrowRight"
	ArrowUp    KeyName = "ArrowUp"
	ArrowDown  KeyName = "ArrowDown"
	PageUp     KeyName = "PageUp"
	Home       KeyName = "Home"
)

// Key is a key press.
type Key struct {
	Name KeyName
	// Command is Ctrl, or ⌘ on a Mac.
	Command, Shift, Alt bool
	// Typing is set in a text field, and Repeat while the key is held down.
	Typing, Repeat bool
	// Composing is set on a key that belongs to an input method, as Enter does when
	// it confirms a word. Safari marks that one only by its code.
	Composing bool
}

// Key describes a keyboard event.
func (e Event) Key() Key {
	held := func(name string) bool { return e.value.Get(name).Truthy() }
	target := e.target()
	const composingCode = 229
	code := e.value.Get("keyCode")
	return Key{
		Name:      KeyName(e.value.Get("key").String()),
		Command:   held("ctrlKey") || held("metaKey"),
		Shift:     held("shiftKey"),
		Alt:       held("altKey"),
		Typing:    target.Get("selectionStart").Type() == app.TypeNumber,
		Repeat:    held("repeat"),
		Composing: held("isComposing") || code.Truthy() && code.Int() == composingCode,
	}
}

// OnKey calls handle for every key pressed in the page.
func OnKey(handle func(Event)) { listen(document(), "keydown", handle) }

// OnVisible calls handle when the page comes back into view.
func OnVisible(handle func()) {
	listen(document(), "visibilitychange", func(Event) {
		if !document().Get("hidden").Truthy() {
			handle()
		}
	})
}

// OnHidden calls handle when the page goes out of view, or closes.
func OnHidden(handle func()) {
	listen(app.Window(), "pagehide", func(Event) { handle() })
	listen(document(), "visibilitychange", func(Event) {
		if document().Get("hidden").Truthy() {
			handle()
		}
	})
}

// OnGone calls handle when the page closes or reloads.
func OnGone(handle func()) { listen(app.Window(), "pagehide", func(Event) { handle() }) }

// OnOnline calls handle when the device finds a network again.
func OnOnline(handle func()) { listen(app.Window(), "online", func(Event) { handle() }) }
