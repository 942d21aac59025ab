package kit

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/browser"
	"yesand/rules"
	"yesand/rules/dice"
)

// Bar draws odds as six bands, worst first, with a marker at the given percent
// if that is above zero. It is SVG because the security policy forbids inline
// styles.
func Bar(odds rules.Odds, marker float64) *Node {
	var b strings.Builder
	b.WriteString(`<svg class="bar" aria-hidden="true">`)
	left := 0.0
	for _, o := range rules.Outcomes {
		if width := 100 * float64(odds[o]) / float64(odds.Total()); width > 0 {
			b.WriteString(`<rect class="band-` + o.Slug() + `" x="` + percent(left) + `" width="` + percent(width) + `" height="100%"/>`)
			left += width
		}
	}
	if marker > 0 {
		b.WriteString(`<rect class="marker" x="` + percent(min(max(marker, 2), 98)) + `" width="5" height="100%"/>`)
	}
	return svg(b.String() + `</svg>`)
}

func percent(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) + "%" }

// Percent writes a whole percentage.
func Percent(n int) string { return strconv.Itoa(n) + "%" }

// RowID is the id of a table's nth row, from 1.
func RowID(n int) browser.Element { return browser.Element("row-" + strconv.Itoa(n)) }

// OddsRow is a line of a table that rolls when tapped.
type OddsRow struct {
	ID   browser.Element
	Name string
	// Aside is a few words under the name.
	Aside string
	// Picture is the Bar, or the numbers in its place.
	Picture *Node
	Yes     int
	// Rolled marks the row of the latest roll.
	Rolled bool
	Roll   func()
	// Once takes a double tap as one, so that a typed question keeps its answer.
	Once bool
}

// Node draws the row. data-early lets the start-up script hold a tap that comes
// before the program does.
func (r OddsRow) Node() *Node {
	return Tap(r.Roll,
		Words(r.Name, r.Aside), r.Picture,
		El("span", Text(" "+Percent(r.Yes)), Span("unseen", " yes")).Class("yes"),
	).ID(r.ID).Class("odds-row").ClassIf(r.Rolled, "rolled").Flag("data-early", true).Flag("data-once", r.Once)
}

// maxFaces is as many dice as a card has room to draw. The words beside them,
// and the journal, list them all.
const maxFaces = 12

// Faces draws dice, with those that count filled in.
func Faces(shown []dice.Shown) *Node {
	if len(shown) == 0 || len(shown) > maxFaces {
		return nil
	}
	some := slices.ContainsFunc(shown, func(die dice.Shown) bool { return die.Dropped })
	n := El("span").Class("faces").ClassIf(len(shown) > 3, "many")
	for _, die := range shown {
		n.Add(Span("face", die.Text).ClassIf(!die.Dropped, "kept").Add(If(some && !die.Dropped, Span("unseen", " kept"))), Text(" "))
	}
	return n
}
