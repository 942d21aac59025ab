// Package odds draws chances as bars, and the rows that roll on them.
package odds

import (
	"strconv"
	"strings"

	"yesand/app/browser"
	"yesand/app/ui/kit"
	"yesand/rules"
)

// Bar draws odds as six bands, worst first. It is SVG because the security policy
// forbids inline styles.
func Bar(odds rules.Odds) *kit.Node {
	var b strings.Builder
	b.WriteString(`<svg class="bar" aria-hidden="true">`)
	left := 0.0
	for _, o := range rules.Outcomes {
		if width := 100 * float64(odds[o]) / float64(odds.Total()); width > 0 {
			b.WriteString(`<rect class="band-` + o.Slug() + `" x="` + percent(left))
			b.WriteString(`" width="` + percent(width) + `" height="100%"/>`)
			left += width
		}
	}
	return kit.SVG(b.String() + `</svg>`)
}

// ranges writes out the faces of each outcome, and marks those that hold a face.
func ranges(odds rules.Odds, face int) *kit.Node {
	n, from := kit.El("span").Class("ranges"), 1
	for _, o := range rules.Outcomes {
		to, span := from+odds[o]-1, "–"
		if to >= from {
			span = rules.Span(from, to)
		}
		n.Add(kit.Span("band-"+o.Slug(), " "+span).ClassIf(face >= from && face <= to, "fell"))
		from = to + 1
	}
	return n
}

func percent(n float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0") + "%"
}

// Yes writes the chance of a yes, to a tenth where it has one: "12.5%".
func Yes(odds rules.Odds) string { return percent(100 * float64(odds.Yes()) / float64(odds.Total())) }

// RowID is the id of a table's nth row, from 1.
func RowID(n int) browser.Element { return browser.Element("row-" + strconv.Itoa(n)) }

// Row is a line or a tile of a table, which rolls when tapped.
type Row struct {
	ID   browser.Element
	Name string
	// Aside is a few words under the name.
	Aside string
	Odds  rules.Odds
	Yes   string
	// Ranges shows the faces of a d100 in place of the bar, and marks Face.
	Ranges bool
	Face   int
	// Rolled marks the row of the latest roll.
	Rolled bool
	Roll   func()
}

// Node draws the row. data-early lets the start-up script hold a tap that comes
// before the program does.
func (r Row) Node() *kit.Node {
	// A roll changes only which row is marked, so the rest is not drawn again.
	key := string(r.ID) + r.Name + r.Yes + rules.Join(r.Odds[:], " ")
	if r.Ranges {
		key += " fell " + strconv.Itoa(r.Face)
	}
	content := kit.Memo(key, func() *kit.Node {
		picture := Bar(r.Odds)
		if r.Ranges {
			picture = ranges(r.Odds, r.Face)
		}
		yes := kit.El("span", kit.Span("", " "+r.Yes), kit.Span("unseen", " yes")).Class("yes")
		return kit.El("span", kit.Words(r.Name, r.Aside), picture, yes).Class("cells").Frozen()
	})
	return kit.Tap(r.Roll, content).ID(r.ID).Class("key odds-row").ClassIf(r.Rolled, "rolled").Flag("data-early", true)
}
