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
	// Handled is called after each handler.
	Handled func()

	shown *Drawing
}

// Drawing is a tree that is ready to be shown.
type Drawing struct {
	canvas   *Canvas
	ui       app.UI
	handlers map[position]func(browser.Event)
	fields   []field
	memos    map[string]*memo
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

// Draw converts a whole tree. Until the drawing is shown, nothing changes.
func (c *Canvas) Draw(root *Node) *Drawing {
	d := &Drawing{canvas: c, handlers: map[position]func(browser.Event){}, memos: map[string]*memo{}}
	d.ui = d.draw(root, 0xcbf29ce484222325)
	return d
}

// Show gives go-app a drawing, once.
func (c *Canvas) Show(d *Drawing) app.UI {
	ui := d.ui
	c.shown, d.ui = d, nil
	return ui
}

func (c *Canvas) handle(at position, event app.Event) {
	if handle := c.shown.handlers[at]; handle != nil {
		handle(browser.Wrap(event))
		c.Handled()
	}
}

// Sync sets every field's text and tick from the model. Call it once the page
// has changed. go-app cannot do this: it drops empty values, and compares with
// its last drawing and not with what the player has typed since.
func (c *Canvas) Sync() {
	for _, f := range c.shown.fields {
		f.sync(f.id)
	}
}

func (d *Drawing) draw(n *Node, at position) app.UI {
	switch {
	case n == nil:
		return app.Text("")
	case n.memo != nil:
		return &memoView{Memo: d.remember(n.memo)}
	case n.markup:
		return app.Raw(n.text)
	case n.tag == "":
		return app.Text(n.text)
	}
	if n.sync != nil {
		if n.attr("id") == "" {
			n.Attr("id", "field-"+strconv.FormatUint(uint64(at), 36))
		}
		d.fields = append(d.fields, field{browser.Element(n.attr("id")), n.sync})
	}
	e := app.Elem(n.tag)
	if n.tag == "svg" || n.tag == "rect" {
		e.XMLNS("http://www.w3.org/2000/svg")
	}
	for _, a := range n.attrs {
		e.Attr(a.name, a.value)
	}
	for _, h := range n.handlers {
		canvas, key := d.canvas, at.event(h.event)
		d.handlers[key] = h.handle
		e.On(h.event, func(_ app.Context, event app.Event) { canvas.handle(key, event) })
	}
	if len(n.children) == 0 {
		return e
	}
	children := make([]app.UI, len(n.children))
	for i, child := range n.children {
		// web/start/translate.js needs each text to be alone in its element.
		if len(children) > 1 && child.isWords() {
			child = El("ya-text", child)
		}
		children[i] = d.draw(child, at.child(i))
	}
	return e.Body(children...)
}
