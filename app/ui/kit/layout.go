package kit

import (
	"strconv"

	"yesand/app/browser"
)

// Page is what a screen shows within the shell.
type Page struct {
	Title string
	// Subtitle is a line under the title, and Strip one under that.
	Subtitle, Strip *Node
	// Emblem stands before the title, and Colour is a class that fills the header.
	Emblem *Node
	Colour string
	// Tools stand beside the title, before Undo.
	Tools []*Node
	// Form hides Undo, which would take back play and not what is being typed.
	Form bool
	// Body scrolls, between a Top and a Foot that stay in view while they are short.
	Top, Body, Foot *Node
	// Story makes Body grow upward from its end.
	Story bool
	// Bare leaves out the tabs and any second pane.
	Bare bool
	// Dock holds the controls, under the thumb.
	Dock *Node
	// Side takes the place of the story in a wide window's second pane.
	Side *Node
}

// Sheet is what a dialog shows.
type Sheet struct {
	Title string
	Body  *Node
}

// Stack sets blocks one under another.
func Stack(children ...*Node) *Node { return Div("stack", children...) }

// Card sets blocks on a raised panel.
func Card(children ...*Node) *Node { return Div("card stack", children...) }

// Section is a Card with a heading.
func Section(heading string, children ...*Node) *Node {
	return El("section", Tag("h2", heading)).Class("card stack").Add(children...)
}

// Empty is what a screen shows before it has anything: its first step.
func Empty(icon Icon, heading, text string, steps ...*Node) *Node {
	return Div("empty stack", icon.Node(), Tag("h2", heading), P(text)).Add(steps...)
}

// Words is a name with a softer line under it.
func Words(name, detail string) *Node {
	return El("span", Span("name", name), Text(" "), If(detail != "", Span("detail", detail))).Class("words")
}

// Item is a line of a list: words, then its controls.
func Item(name, detail string, controls ...*Node) *Node {
	return Div("item", Words(name, detail)).Add(controls...)
}

// Option is a line of a list that is one button.
func Option(name, detail string, tap func()) *Node {
	return Tap(tap, Words(name, detail).Frozen()).Class("item option")
}

// Way is a line of a list that leads to another screen.
func Way(icon Icon, name, detail, href string) *Node {
	return Link(href, icon.Node(), Words(name, detail), Next.Node()).Class("item option")
}

// List sets lines one under another, with rules between.
func List(items ...*Node) *Node { return Div("list", items...) }

// Fold hides rare things behind a summary.
func Fold(summary string, children ...*Node) *Node {
	return El("details", Tag("summary", summary), Stack(children...))
}

// Unfolding is a Fold whose state the screen holds, so that it need draw its content
// only while it is open.
func Unfolding(summary *Node, open bool, flip func(), content *Node) *Node {
	head := El("summary", summary, Down.Node()).On("click", func(e browser.Event) {
		e.Prevent()
		flip()
	})
	return El("details", head, content).Class("unfolding").Flag("open", open)
}

// Warning is a caution that stays beside what it is about.
func Warning(text string) *Node { return P(text).Class("warning") }

// Problem is a Warning that is announced.
func Problem(text string) *Node { return Warning(text).Role("alert") }

// Grid makes a table that scrolls sideways where it must. The first cell of
// each row is its heading.
func Grid(caption string, head []string, rows ...[]string) *Node {
	body := El("tbody")
	for _, row := range rows {
		cells := Each(row[1:], func(cell string) *Node { return Tag("td", cell) })
		body.Add(El("tr", Tag("th", row[0]).Attr("scope", "row")).Add(cells...))
	}
	heads := Each(head, func(cell string) *Node { return Tag("th", cell).Attr("scope", "col") })
	table := El("table", El("thead", El("tr", heads...)), body)
	return Div("grid", table).Role("group").Label(caption).Attr("tabindex", "0")
}

// Banner is a notice that stands above the screen.
func Banner(text *Node, buttons ...*Node) *Node {
	return Div("banner", text, Buttons(buttons...).Class("tight"))
}

// Percent writes a whole percentage.
func Percent(n int) string { return strconv.Itoa(n) + "%" }

// Fault is a Problem for an error, if there is one.
func Fault(err error) *Node {
	if err == nil {
		return nil
	}
	return Problem(err.Error())
}

// chipsAtOnce is how many of a long list a strip of chips shows.
const chipsAtOnce = 12

// Stretch gives the part of a long list that a strip shows around one of its items, and
// the item that starts the next part, if there is another.
func Stretch[T any](items []T, shown int) (part []T, next *T) {
	start := max(shown, 0) / chipsAtOnce * chipsAtOnce
	end := min(start+chipsAtOnce, len(items))
	if len(items) > chipsAtOnce {
		next = &items[end%len(items)]
	}
	return items[start:end], next
}
