package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Reveal scrolls just far enough to show the element.
func (id Element) Reveal() { id.scroll("nearest") }

// RevealWithin does the same for the first thing within it that a selector matches.
func (id Element) RevealWithin(selector string) {
	id.with(func(e app.Value) {
		if part := e.Call("querySelector", selector); part.Truthy() {
			part.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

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

// Scrolled is how far an element's content is scrolled.
type Scrolled struct {
	top   float64
	AtEnd bool
}

// Scrolled measures the element.
func (id Element) Scrolled() (s Scrolled) {
	id.with(func(e app.Value) {
		s.top = e.Get("scrollTop").Float()
		s.AtEnd = s.top+e.Get("clientHeight").Float() >= e.Get("scrollHeight").Float()-40
	})
	return s
}

// ScrollTo puts the content back as it was measured.
func (id Element) ScrollTo(s Scrolled) { id.with(func(e app.Value) { e.Set("scrollTop", s.top) }) }

// BeforePaint calls do just before the next frame, so that measuring the page
// does not lay it out twice.
func BeforePaint(do func()) {
	var once app.Func
	once = app.FuncOf(func(app.Value, []app.Value) any {
		once.Release()
		do()
		return nil
	})
	app.Window().Call("requestAnimationFrame", once)
}

// TapOnSight clicks a control marked data-on-sight when scrolling brings it near, so that a long list
// loads as it is read.
func TapOnSight() {
	const near = 300
	capture("scroll", func(e app.Value) {
		control := e.Get("target").Call("querySelector", "[data-on-sight]")
		if control.Truthy() && control.Call("getBoundingClientRect").Get("bottom").Float() > -near {
			control.Call("removeAttribute", "data-on-sight")
			control.Call("click")
		}
	})
}

// RevealMark scrolls to the first highlighted words in the element.
func (id Element) RevealMark() {
	id.with(func(e app.Value) {
		if mark := e.Call("querySelector", "mark"); mark.Truthy() {
			mark.Call("scrollIntoView", map[string]any{"block": "center"})
		}
	})
}
