package rules

import (
	_ "embed"
	"strings"
	"sync"

	"yesand/app/exchange/prose"
	"yesand/app/ui/kit"
)

// In rules.md:
//
//	## Title {#anchor}   starts a card
//	> ### Summary        starts a fold, which holds the rest of the quote
//	`Ruling`             is a badge
//	{name}               is one of the placeholders
//
//go:embed rules.md
var markdown string

var document = sync.OnceValue(func() []prose.Piece { return prose.Parse(markdown) })

// quickAnchor marks the card that is set small, to fit one screen.
const quickAnchor = "yes-no"

var tags = map[prose.Kind]string{
	prose.Paragraph: "p",
	prose.Heading:   "h3",
	prose.Bullets:   "ul",
	prose.Numbers:   "ol",
	prose.Emphasis:  "em",
	prose.Strong:    "strong",
}

// sections draws a document that starts with a card's heading.
func (f fillings) sections(blocks []prose.Piece) (cards []*kit.Node) {
	for _, block := range blocks {
		if block.Kind == prose.Heading && block.Level == 2 {
			cards = append(cards, card(words(block)))
			continue
		}
		cards[len(cards)-1].Add(f.draw(block)...)
	}
	return cards
}

func card(heading string) *kit.Node {
	title, anchor, _ := strings.Cut(strings.TrimSuffix(heading, "}"), " {#")
	return kit.Section(title).ClassIf(anchor == quickAnchor, "quick").Attr("id", anchor)
}

// words is the text of a block that has no formatting, or else empty.
func words(block prose.Piece) string {
	if len(block.Children) != 1 {
		return ""
	}
	return block.Children[0].Text
}

func (f fillings) draw(p prose.Piece) []*kit.Node {
	if blocks, found := f[words(p)]; found && p.Kind == prose.Paragraph {
		return blocks
	}
	switch p.Kind {
	case prose.Text:
		return f.fill(strings.ReplaceAll(p.Text, "\n", " "))
	case prose.Code:
		return one(kit.Span("badge", p.Text))
	case prose.Quote:
		return one(kit.Fold(words(p.Children[0]), f.drawAll(p.Children[1:])...))
	case prose.Item:
		return one(kit.El("li", f.drawAll(p.Children[0].Children)...))
	default:
		return one(kit.El(tags[p.Kind], f.drawAll(p.Children)...))
	}
}

func (f fillings) drawAll(pieces []prose.Piece) (nodes []*kit.Node) {
	for _, p := range pieces {
		nodes = append(nodes, f.draw(p)...)
	}
	return nodes
}

// fill replaces the placeholders within a text, and leaves an unknown one to be seen.
func (f fillings) fill(text string) (nodes []*kit.Node) {
	for part := range strings.SplitAfterSeq(text, "}") {
		start := max(0, strings.LastIndex(part, "{"))
		filling, found := f[part[start:]]
		if found {
			part = part[:start]
		}
		nodes = append(nodes, kit.Text(part))
		nodes = append(nodes, filling...)
	}
	return nodes
}

func one(n *kit.Node) []*kit.Node { return []*kit.Node{n} }
