package kit

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type memo struct {
	key     string
	draw    func() *Node
	handled func()
}

// Memo is a part that is drawn again only when its key changes, which keeps a
// keystroke from redrawing a long list. The key must be unique in the page and
// cover everything that draw shows or captures. A memo holds no fields.
func Memo(key string, draw func() *Node) *Node { return &Node{memo: &memo{key: key, draw: draw}} }

// Runs sets a long list in blocks of a class. A block of nothing but memos is a memo
// itself, so a change to one item costs little however many there are.
func Runs(class string, items []*Node) (runs []*Node) {
	const length = 10
	for run := range slices.Chunk(items, length) {
		block := Div(class, run...)
		if slices.ContainsFunc(run, func(n *Node) bool { return n == nil || n.memo == nil }) {
			runs = append(runs, block)
			continue
		}
		keys := make([]string, len(run))
		for i, n := range run {
			keys[i] = n.memo.key
		}
		runs = append(runs, Memo(strings.Join(keys, "\n"), func() *Node { return block }))
	}
	return runs
}

// remember gives the same pointer for the same key, which go-app sees as no
// change.
func (d *Drawing) remember(m *memo) *memo {
	if shown := d.canvas.shown; shown != nil && shown.memos[m.key] != nil {
		m = shown.memos[m.key]
	}
	d.memos[m.key], m.handled = m, d.canvas.Handled
	return m
}

type memoView struct {
	app.Compo
	Memo   *memo
	canvas Canvas
}

func (v *memoView) Render() app.UI {
	v.canvas.Handled = v.Memo.handled
	return v.canvas.Show(v.canvas.Draw(v.Memo.draw()))
}
