package prose

import (
	"slices"
	"strings"
)

// Flat gives a text's words on one line, without Markdown's marks.
func Flat(text string) string { return Of(Paragraph, Parse(text)...).Flat() }

// Flat gives a piece's words on one line.
func (p Piece) Flat() string {
	var plain strings.Builder
	flatten(&plain, []Piece{p})
	return strings.Join(strings.Fields(plain.String()), " ")
}

func flatten(plain *strings.Builder, pieces []Piece) {
	for _, p := range pieces {
		if p.Kind != Link {
			plain.WriteString(p.Text)
		}
		flatten(plain, p.Children)
		if !slices.Contains([]Kind{Text, Emphasis, Strong, Strike, Code, Link}, p.Kind) {
			plain.WriteByte(' ')
		}
	}
}
