package journal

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
	prose.Emphasis:  "em",
	prose.Strong:    "strong",
	prose.Code:      "code",
	prose.Link:      "a",
}

func piece(p prose.Piece) *kit.Node {
	n := kit.El(tags[p.Kind], kit.Each(p.Children, piece)...)
	switch p.Kind {
	case prose.Text:
		return kit.Text(p.Text)
	case prose.Code, prose.CodeBlock:
		n.Add(kit.Text(p.Text))
	case prose.Heading:
		n.Class("heading")
	case prose.Numbers:
		n.Attr("start", strconv.Itoa(p.Start))
	case prose.Link:
		n.Attr("href", p.Text).Attr("target", "_blank").Attr("rel", "noopener noreferrer")
	}
	return n
}
