package kit

import (
	"strings"

	"yesand/app/browser"
)

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// HTML writes the tree for a prerendered page. go-app's own writer mis-escapes
// quotes in attributes. Fields come out disabled, since the page is replaced when
// the program arrives, unless the start-up script hands them over: see Early.
func (n *Node) HTML() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

// Early lets the controls within be used before the program arrives.
func (n *Node) Early() *Node {
	if !browser.Live {
		n.enable()
	}
	return n.Flag("data-early-form", true)
}

func (n *Node) enable() {
	if n != nil {
		n.early = true
		for _, child := range n.children {
			child.enable()
		}
	}
}

// Loading draws how much of the program has arrived. The start-up script moves it.
func Loading(label string) *Node { return Progress(label, 0).Flag("data-loading", true) }

// Frozen gives the tree as finished markup, without its handlers. It costs far
// less to draw, but a change replaces all of it, so it is for what is only read.
func (n *Node) Frozen() *Node { return &Node{text: n.HTML(), markup: true} }

func (n *Node) write(b *strings.Builder) {
	switch {
	case n == nil:
	case n.memo != nil:
		n.memo.draw().write(b)
	case n.markup:
		b.WriteString(n.text)
	case n.tag == "":
		b.WriteString(escape.Replace(n.text))
	default:
		b.WriteString("<" + n.tag)
		for _, a := range n.Flag("disabled", !n.early && (n.tag == "input" || n.tag == "textarea")).attrs {
			b.WriteString(" " + a.name + `="` + escape.Replace(a.value) + `"`)
		}
		b.WriteString(">")
		if n.void() {
			return
		}
		for _, child := range n.children {
			child.write(b)
		}
		b.WriteString("</" + n.tag + ">")
	}
}
