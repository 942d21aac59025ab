package kit

import (
	"strconv"
	"strings"

	"yesand/app/browser"
	"yesand/rules"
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
}

// Node draws the row. data-early lets the start-up script hold a tap that comes
// before the program does.
func (r OddsRow) Node() *Node {
	return Tap(r.Roll,
		Words(r.Name, r.Aside), r.Picture,
		El("span", Text(" "+Percent(r.Yes)), Span("unseen", " yes")).Class("yes"),
	).ID(r.ID).Class("odds-row").ClassIf(r.Rolled, "rolled").Flag("data-early", true)
}

// Faces draws dice. The one at index kept counts; all do if it is negative.
func Faces(faces []string, kept int) *Node {
	n := El("span").Class("faces").ClassIf(len(faces) > 3, "many")
	for i, face := range faces {
		die := Span("face", face).ClassIf(i == kept || kept < 0, "kept")
		n.Add(die.Add(If(i == kept && len(faces) > 1, Span("unseen", " kept"))), Text(" "))
	}
	return n
}

// Numerals writes faces for Faces.
func Numerals(faces []int) []string {
	numerals := make([]string, len(faces))
	for i, face := range faces {
		numerals[i] = strconv.Itoa(face)
	}
	return numerals
}
