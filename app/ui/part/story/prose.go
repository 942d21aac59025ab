package story

import (
	"strconv"

	"yesand/app/exchange/prose"
	"yesand/app/ui/kit"
)

// A heading within an entry is set as one but is no part of the page's outline.
var tags = map[prose.Kind]string{
	prose.Paragraph: "p",
	prose.Heading:   "p",
	prose.Quote:     "blockquote",
	prose.Bullets:   "ul",
	prose.Numbers:   "ol",
	prose.Item:      "li",
	prose.CodeBlock: "pre",
	prose.Rule:      "hr",
	prose.Table:     "table",
	prose.Row:       "tr",
	prose.HeadCell:  "th",
	prose.Cell:      "td",
	prose.Part:      "p",
	prose.Emphasis:  "em",
	prose.Strong:    "strong",
	prose.Strike:    "s",
	prose.Code:      "code",
	prose.Link:      "a",
}

// piece draws a block of an entry, as markup: a browser builds a long list from
// that far sooner than go-app does, an element at a time.
func piece(p prose.Piece, mark kit.Marker) *kit.Node { return pieceTree(p).Mark(mark).Frozen() }

func pieceTree(p prose.Piece) *kit.Node {
	n := kit.El(tags[p.Kind], kit.Each(p.Children, pieceTree)...)
	switch p.Kind {
	case prose.Text:
		return kit.Text(p.Text)
	case prose.Code, prose.CodeBlock:
		n.Add(kit.Text(p.Text))
	case prose.Heading:
		n.Class("heading")
	case prose.Part:
		n.Class("part")
	case prose.Numbers:
		n.Attr("start", strconv.Itoa(p.Start))
	case prose.Link:
		n.Attr("href", p.Text).Attr("target", "_blank").Attr("rel", "noopener noreferrer")
	}
	return n
}
