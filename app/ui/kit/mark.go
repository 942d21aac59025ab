package kit

// Marker draws a run of text with parts of it picked out, or gives nil to leave
// it as it is.
type Marker func(text string) []*Node

// Mark passes the tree's text through a marker, but for that in links and code.
func (n *Node) Mark(mark Marker) *Node {
	if n == nil || mark == nil || n.markup || n.tag == "a" || n.tag == "code" || n.tag == "pre" {
		return n
	}
	for i, child := range n.children {
		if !child.isWords() {
			child.Mark(mark)
		} else if marked := mark(child.text); marked != nil {
			n.children[i] = El("span", marked...)
		}
	}
	return n
}

// Pieces builds what a Marker gives.
type Pieces struct {
	Text  string
	nodes []*Node
	done  int
}

// Pick sets a stretch of the text in an element. Stretches must come in order.
func (p *Pieces) Pick(from, to int, in *Node) {
	p.nodes = append(p.nodes, Text(p.Text[p.done:from]), in.Add(Text(p.Text[from:to])))
	p.done = to
}

// Nodes gives the whole text, or nil if nothing was picked.
func (p *Pieces) Nodes() []*Node {
	if p.nodes == nil {
		return nil
	}
	return append(p.nodes, Text(p.Text[p.done:]))
}
