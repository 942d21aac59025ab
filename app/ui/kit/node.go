// Package kit holds the widgets that screens are made of. A screen describes
// itself as a tree of Nodes, plain data; view.go hands that to go-app and deals
// with its rendering traps, and html.go writes it out for the prerendered pages.
package kit

import (
	"strconv"
	"strings"

	"yesand/app/browser"
)

// Node is an element, a run of text or a piece of our own SVG. A nil Node is an
// empty slot: it keeps its siblings in their places, and so keeps their focus.
type Node struct {
	tag      string
	text     string
	markup   bool
	early    bool
	attrs    []attr
	children []*Node
	handlers []handler
	// sync brings a field's live state in line with the model after each draw.
	sync func(browser.Element)
	memo *memo
}

type attr struct{ name, value string }

type handler struct {
	event  string
	handle func(browser.Event)
}

// El makes an element.
func El(tag string, children ...*Node) *Node { return &Node{tag: tag, children: children} }

// Text makes a run of text, which stays text whatever it holds.
func Text(text string) *Node { return &Node{text: text} }

// Tag makes an element that holds only text.
func Tag(tag, text string) *Node { return El(tag, Text(text)) }

// Div makes a block of a class.
func Div(class string, children ...*Node) *Node { return El("div", children...).Class(class) }

// Span makes inline text of a class.
func Span(class, text string) *Node { return Tag("span", text).Class(class) }

// P makes a paragraph.
func P(text string) *Node { return Tag("p", text) }

// Hint makes a paragraph in small, soft type.
func Hint(text string) *Node { return P(text).Class("hint") }

// SVG wraps markup of our own. Players' text never comes here.
func SVG(markup string) *Node { return &Node{text: markup, markup: true} }

// If gives the node, or an empty slot.
func If(show bool, n *Node) *Node {
	if show {
		return n
	}
	return nil
}

// Each draws every item of a list.
func Each[T any](items []T, draw func(T) *Node) []*Node {
	nodes := make([]*Node, len(items))
	for i, item := range items {
		nodes[i] = draw(item)
	}
	return nodes
}

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

// Attr sets an attribute, unless the value is empty.
func (n *Node) Attr(name, value string) *Node {
	if value == "" {
		return n
	}
	for i, old := range n.attrs {
		if old.name == name {
			n.attrs[i].value = value
			return n
		}
	}
	n.attrs = append(n.attrs, attr{name, value})
	return n
}

func (n *Node) attr(name string) string {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// Class adds classes.
func (n *Node) Class(class string) *Node {
	if old := n.attr("class"); old != "" && class != "" {
		class = old + " " + class
	}
	return n.Attr("class", class)
}

// ClassIf adds classes if on is set.
func (n *Node) ClassIf(on bool, class string) *Node {
	if on && n != nil {
		return n.Class(class)
	}
	return n
}

// Flag sets a boolean attribute. A false one is left out, since in HTML even
// disabled="false" disables.
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		return n.Attr(name, "true")
	}
	return n
}

// ID names the element.
func (n *Node) ID(id browser.Element) *Node { return n.Attr("id", string(id)) }

// Label gives the element its accessible name.
func (n *Node) Label(label string) *Node { return n.Attr("aria-label", label) }

// Role sets the element's ARIA role.
func (n *Node) Role(role string) *Node { return n.Attr("role", role) }

// Disabled switches a control off.
func (n *Node) Disabled(off bool) *Node { return n.Flag("disabled", off) }

// Pressed makes a button a switch.
func (n *Node) Pressed(on bool) *Node { return n.Attr("aria-pressed", strconv.FormatBool(on)) }

// Focusable lets the program, but not the Tab key, focus the element.
func (n *Node) Focusable() *Node { return n.Attr("tabindex", "-1") }

// On handles an event. The page is drawn again afterwards.
func (n *Node) On(event string, handle func(browser.Event)) *Node {
	n.handlers = append(n.handlers, handler{event, handle})
	return n
}

func (n *Node) void() bool { return n.tag == "input" || n.tag == "br" || n.tag == "hr" }

func (n *Node) isWords() bool {
	return n != nil && n.tag == "" && n.memo == nil && !n.markup && strings.TrimSpace(n.text) != ""
}
