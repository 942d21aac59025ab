package kit

import "strings"

// HTML writes the tree for a prerendered page. go-app's own writer mis-escapes
// quotes in attributes. Fields come out disabled: the page is replaced when the
// program arrives, and anything typed into it would be lost.
func (n *Node) HTML() string {
	var b strings.Builder
	n.write(&b, strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;"))
	return b.String()
}

// Frozen gives the tree as finished markup, without its handlers. It costs far
// less to draw, for pages that are long and only read.
func (n *Node) Frozen() *Node { return &Node{text: n.HTML(), markup: true} }

func (n *Node) write(b *strings.Builder, escape *strings.Replacer) {
	switch {
	case n == nil:
	case n.memo != nil:
		n.memo.draw().write(b, escape)
	case n.markup:
		b.WriteString(n.text)
	case n.tag == "":
		b.WriteString(escape.Replace(n.text))
	default:
		b.WriteString("<" + n.tag)
		for _, a := range n.Flag("disabled", n.tag == "input" || n.tag == "textarea").attrs {
			b.WriteString(" " + a.name + `="` + escape.Replace(a.value) + `"`)
		}
		b.WriteString(">")
		if n.void() {
			return
		}
		for _, child := range n.children {
			child.write(b, escape)
		}
		b.WriteString("</" + n.tag + ">")
	}
}
