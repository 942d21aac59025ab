// Package markdown shows the Markdown that players write, the same on every screen.
package markdown

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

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

var classes = map[prose.Kind]string{prose.Heading: "heading", prose.Part: "part"}

// shown is a component, so that its text is parsed again only when it changes.
type shown struct {
	app.Compo
	Typed string
}

func (s *shown) Render() app.UI { return kit.Div("markdown", HTML(s.Typed, "", nil).UI()) }

// Of shows a text.
func Of(typed string) app.UI { return &shown{Typed: typed} }

// HTML sets a text with its marks, after a line that says whose it is. The line and the marks are optional.
func HTML(typed string, by kit.HTML, mark kit.Marker) kit.HTML {
	blocks := prose.Parse(typed)
	return directed(kit.Tag("div", "prose", by, piecesHTML(blocks, mark)), prose.DirectionOf(blocks...))
}

func directed(element kit.HTML, d prose.Direction) kit.HTML {
	if d == prose.NoDirection {
		return element
	}
	return element.With("dir", string(d))
}

func piecesHTML(pieces []prose.Piece, mark kit.Marker) kit.HTML {
	var markup strings.Builder
	for _, p := range pieces {
		markup.WriteString(string(directed(pieceHTML(p, mark), p.Direction())))
	}
	return kit.HTML(markup.String())
}

// pieceHTML sets a piece of Markdown. Links and code take no marks.
func pieceHTML(p prose.Piece, mark kit.Marker) kit.HTML {
	tag := tags[p.Kind]
	switch p.Kind {
	case prose.Text:
		return mark.HTML(p.Text)
	case prose.Code, prose.CodeBlock:
		return kit.Tag(tag, "", kit.Escape(p.Text))
	case prose.Numbers:
		return kit.Tag(tag, "", piecesHTML(p.Children, mark)).With("start", strconv.Itoa(p.Start))
	case prose.Link:
		link := kit.Tag(tag, "", piecesHTML(p.Children, nil))
		return link.With("href", p.Text).With("target", "_blank").With("rel", "noopener noreferrer")
	default:
		return kit.Tag(tag, classes[p.Kind], piecesHTML(p.Children, mark))
	}
}
