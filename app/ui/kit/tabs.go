package kit

import (
	"slices"
	"strconv"

	"yesand/app/browser"
)

// Tabs draws a row of tabs and the panel of the picked one. The arrow keys move
// between them.
func Tabs[T ~string](label string, tabs []T, picked T, pick func(T), panel *Node) *Node {
	id := func(tab T) browser.Element { return browser.Element("tab-" + tab) }
	list := Div("tablist").Role("tablist").Label(label)
	for _, tab := range tabs {
		button := Tap(func() { pick(tab) }, Text(string(tab))).ID(id(tab)).Role("tab")
		list.Add(button.Attr("aria-selected", strconv.FormatBool(tab == picked)).Attr("aria-controls", "tabpanel"))
	}
	list.On("keydown", func(e browser.Event) {
		if step := map[string]int{"ArrowLeft": len(tabs) - 1, "ArrowRight": 1}[e.Key().Name]; step != 0 {
			next := tabs[(slices.Index(tabs, picked)+step)%len(tabs)]
			pick(next)
			id(next).Focus()
		}
	})
	shown := Div("tabpanel", panel).ID("tabpanel").Role("tabpanel").Attr("aria-labelledby", string(id(picked)))
	return Div("tabbed", list, shown)
}
