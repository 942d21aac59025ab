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
	// stepper is the name of the control, if it is one that may repeat.
	stepper string
}

func capture(event string, hear func(e app.Value)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		hear(args[0])
		return nil
	}), true)
}

// OnUse hears each tap and keystroke before its own handler does. It drops the
// second half of a double tap or a double click, wherever that lands, unless
// both halves are on one control marked data-repeats.
func OnUse(handle func()) {
	var last touch
	// pointer is the kind that went down last, until its click comes. A key's
	// click has none, and nor has the one that a label passes on to its field.
	pointer := ""
	capture("input", func(app.Value) { handle() })
	capture("pointerdown", func(e app.Value) { pointer = e.Get("pointerType").String() })
	capture("click", func(e app.Value) {
		kind := pointer
		if pointer = ""; kind != "" {
			now := touchOf(e)
			if (kind != "mouse" || e.Get("detail").Int() > 1) && now.repeats(last) {
				e.Call("preventDefault")
				e.Call("stopImmediatePropagation")
				return
			}
			last = now
		}
		handle()
	})
}

func touchOf(click app.Value) touch {
	t := touch{at: click.Get("timeStamp").Float(), x: click.Get("clientX").Float(), y: click.Get("clientY").Float()}
	if control := click.Get("target").Call("closest", "[data-repeats]"); control.Truthy() {
		t.stepper = control.Call("getAttribute", "aria-label").String()
	}
	return t
}

func (t touch) repeats(last touch) bool {
	soon := last.at > 0 && t.at-last.at < doubleTapTime
	near := math.Hypot(t.x-last.x, t.y-last.y) < doubleTapDistance
	return soon && near && (t.stepper == "" || t.stepper != last.stepper)
}
