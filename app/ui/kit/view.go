package kit

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
)

// Canvas turns Nodes into go-app's elements, for one component.
//
// go-app matches children by position and compares handlers by code pointer, so
// an element keeps the first closure it was given, stale captures and all. The
// closures made here capture only a position, and look up what to do there in
// the latest drawing.
type Canvas struct {
	handlers map[position]func(browser.Event)
	fields   []field
	memos    map[string]*memo
	kept     map[string]*memo
}

// position is a hash of the path from the root to a node or a handler.
type position uint64

func (p position) child(i int) position { return (p ^ position(i+1)) * 0x100000001b3 }

func (p position) event(name string) position {
	for _, c := range []byte(name) {
		p = p.child(-2 - int(c))
	}
	return p
}

type field struct {
	id   browser.Element
	sync func(browser.Element)
}

// Draw converts a whole tree.
func (c *Canvas) Draw(root *Node) app.UI {
	c.handlers, c.fields = map[position]func(browser.Event){}, nil
	c.kept, c.memos = c.memos, map[string]*memo{}
	return c.draw(root, 0xcbf29ce484222325)
}

// Sync sets every field's text and tick from the model. Call it once the page
// has changed. go-app cannot do this: it drops empty values, and compares with
// its last drawing and not with what the player has typed since.
func (c *Canvas) Sync() {
	for _, f := range c.fields {
		f.sync(f.id)
	}
}

func (c *Canvas) draw(n *Node, at position) app.UI {
	switch {
	case n == nil:
		return app.Text("")
	case n.memo != nil:
		return &memoView{Memo: c.remember(n.memo)}
	case n.markup:
		return app.Raw(n.text)
	case n.tag == "":
		return app.Text(n.text)
	}
	if n.sync != nil {
		if n.attr("id") == "" {
			n.Attr("id", "field-"+strconv.FormatUint(uint64(at), 36))
		}
		c.fields = append(c.fields, field{browser.Element(n.attr("id")), n.sync})
	}
	e := app.Elem(n.tag)
	for _, a := range n.attrs {
		e.Attr(a.name, a.value)
	}
	for _, h := range n.handlers {
		key := at.event(h.event)
		c.handlers[key] = h.handle
		e.On(h.event, func(_ app.Context, event app.Event) {
			if handle := c.handlers[key]; handle != nil {
				handle(browser.Wrap(event))
			}
		})
	}
	if len(n.children) == 0 {
		return e
	}
	children := make([]app.UI, len(n.children))
	for i, child := range n.children {
		children[i] = c.draw(child, at.child(i))
	}
	return e.Body(children...)
}

type memo struct {
	key  string
	draw func() *Node
}

// Memo is a part that is drawn again only when its key changes, which keeps a
// keystroke from redrawing a long list. The key must be unique in the page and
// cover everything that draw shows or captures. A memo holds no fields.
func Memo(key string, draw func() *Node) *Node { return &Node{memo: &memo{key, draw}} }

// remember gives the same pointer for the same key, which go-app sees as no
// change.
func (c *Canvas) remember(m *memo) *memo {
	if old := c.kept[m.key]; old != nil {
		m = old
	}
	c.memos[m.key] = m
	return m
}

type memoView struct {
	app.Compo
	Memo   *memo
	canvas Canvas
}

func (v *memoView) Render() app.UI { return v.canvas.Draw(v.Memo.draw()) }
