package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Two touches this close, in milliseconds and pixels, are a double tap.
const (
	doubleTapTime     = 350
	doubleTapDistance = 24
)

type touch struct {
	at, x, y float64
	control  app.Value
	text     string
	once     bool
}

// OnUse hears each tap and keystroke before its own handler does. It drops the
// second half of a finger's double tap where that would hit something that the
// first half brought under it, or a control that was marked data-once.
func OnUse(handle func()) {
	var last touch
	finger := false
	capture := func(event string, hear func(e app.Value)) {
		app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
			hear(args[0])
			return nil
		}), true)
	}
	capture("input", func(app.Value) { handle() })
	capture("pointerdown", func(e app.Value) { finger = e.Get("pointerType").String() == "touch" })
	capture("click", func(e app.Value) {
		if control := e.Get("target").Call("closest", "button, a"); finger && control.Truthy() {
			now := touch{
				e.Get("timeStamp").Float(), e.Get("clientX").Float(), e.Get("clientY").Float(),
				control, control.Get("textContent").String(), control.Call("hasAttribute", "data-once").Bool(),
			}
			if now.repeats(last) {
				e.Call("preventDefault")
				e.Call("stopImmediatePropagation")
				return
			}
			last = now
		}
		finger = false
		handle()
	})
}

func (t touch) repeats(last touch) bool {
	return last.control != nil && t.at-last.at < doubleTapTime &&
		math.Hypot(t.x-last.x, t.y-last.y) < doubleTapDistance &&
		(last.once || t.text != last.text || !t.control.Equal(last.control))
}
