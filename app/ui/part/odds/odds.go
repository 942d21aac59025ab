// Package odds draws chances as bars, and the rows that roll on them.
package odds

import (
	"slices"
	"strconv"
	"strings"

	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/dice"
)

// Bar draws odds as six bands, worst first. It is SVG because the security policy
// forbids inline styles.
func Bar(odds rules.Odds) *kit.Node {
	var b strings.Builder
	b.WriteString(`<svg class="bar" aria-hidden="true">`)
	left := 0.0
	for _, o := range rules.Outcomes {
		if width := 100 * float64(odds[o]) / float64(odds.Total()); width > 0 {
			b.WriteString(
				`<rect class="band-` + o.Slug() + `" x="` + percent(
					left,
				) + `" width="` + percent(
					width,
				) + `" height="100%"/>`,
			)
			left += width
		}
	}
	return kit.SVG(b.String() + `</svg>`)
}

// ranges writes out the faces of each outcome, and marks those that hold at.
func ranges(odds rules.Odds, at float64) *kit.Node {
	n, from := kit.El("span").Class("ranges"), 1
	for _, o := range rules.Outcomes {
		to, span := from+odds[o]-1, "–"
		if to >= from {
			span = rules.Span(from, to)
		}
		n.Add(kit.Span("band-"+o.Slug(), " "+span).ClassIf(at > float64(from-1) && at < float64(to), "fell"))
		from = to + 1
	}
	return n
}

func percent(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) + "%" }

// RowID is the id of a table's nth row, from 1.
func RowID(n int) browser.Element { return browser.Element("row-" + strconv.Itoa(n)) }

// Row is a line of a table that rolls when tapped.
type Row struct {
	ID   browser.Element
	Name string
	// Aside is a few words under the name.
	Aside string
	Odds  rules.Odds
	Yes   int
	// Ranges shows the faces of a d100 in place of the bar.
	Ranges bool
	// Rolled marks the row of the latest roll, and At is how far along it that
	// fell, in percent, if it is above zero.
	Rolled bool
	At     float64
	Roll   func()
	// Once takes a double tap as one, so that a typed question keeps its answer.
	Once bool
}

// Node draws the row. data-early lets the start-up script hold a tap that comes
// before the program does.
func (r Row) Node() *kit.Node {
	// A roll changes only the marker, so the rest is not drawn again.
	key := r.Name + rules.Join(append(r.Odds[:], r.Yes), " ")
	if r.Ranges {
		key += percent(r.At)
	}
	content := kit.Memo(key, func() *kit.Node {
		picture := Bar(r.Odds)
		if r.Ranges {
			picture = ranges(r.Odds, r.At)
		}
		return kit.El(
			"span",
			kit.Words(r.Name, r.Aside),
			picture,
			kit.El("span", kit.Text(" "+kit.Percent(r.Yes)), kit.Span("unseen", " yes")).Class("yes"),
		).Class("cells")
	})
	var marker *kit.Node
	if r.At > 0 && !r.Ranges {
		marker = kit.El(
			"svg",
			kit.El("rect").Attr("x", percent(min(max(r.At, 2), 98))).Attr("width", "5").Attr("height", "100%"),
		).Class("marker").
			Flag("aria-hidden", true)
	}
	return kit.Tap(
		r.Roll,
		content,
		marker,
	).ID(r.ID).
		Class("odds-row").
		ClassIf(r.Rolled, "rolled").
		Flag("data-early", true).
		Flag("data-once", r.Once)
}

// maxFaces is as many dice as a card has room to draw. The words beside them,
// and the journal, list them all.
const maxFaces = 12

// Faces draws dice, with those that count filled in.
func Faces(shown []dice.Shown) *kit.Node {
	if len(shown) == 0 || len(shown) > maxFaces {
		return nil
	}
	some := slices.ContainsFunc(shown, func(die dice.Shown) bool { return die.Dropped })
	n := kit.El("span").Class("faces").ClassIf(len(shown) > 3, "many")
	for _, die := range shown {
		n.Add(
			kit.Span("face", die.Text).
				ClassIf(!die.Dropped, "kept").
				Add(kit.If(some && !die.Dropped, kit.Span("unseen", " kept"))),
			kit.Text(" "),
		)
	}
	return n
}
