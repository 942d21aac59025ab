package rules

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/exchange/prose"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules/phrasebook"
)

// In rules.md:
//
//	## Title {#anchor}   starts a card
//	> ### Summary        starts a fold, which holds the rest of the quote
//	`Ruling`             is a badge
//	{name}               is one of the placeholders
//
// Each run of lines between blank ones is a message of the catalogue.
//
//go:embed rules.md
var markdown string

var document = phrasebook.Cached(func() []prose.Piece {
	var blocks []string
	for block := range strings.SplitSeq(strings.TrimSpace(markdown), "\n\n") {
		blocks = append(blocks, text.T(text.Message(block)))
	}
	return prose.Parse(strings.Join(blocks, "\n\n"))
})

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

// cards renders a document that starts with a card's heading.
func (f fillings) cards(blocks []prose.Piece) (cards []app.UI) {
	isHeading := func(block prose.Piece) bool { return block.Kind == prose.Heading && block.Level == 2 }
	for len(blocks) > 0 {
		heading, rest := words(blocks[0]), blocks[1:]
		end := slices.IndexFunc(rest, isHeading)
		if end < 0 {
			end = len(rest)
		}
		title, anchor, _ := strings.Cut(strings.TrimSuffix(heading, "}"), " {#")
		card := kit.Section(title, f.renderAll(rest[:end])...)
		cards = append(cards, card.Class(kit.When(anchor == quickAnchor, "quick")).ID(anchor))
		blocks = rest[end:]
	}
	return cards
}

// words is the text of a block that has no formatting, or else empty.
func words(block prose.Piece) string {
	if len(block.Children) != 1 {
		return ""
	}
	return block.Children[0].Text
}

func (f fillings) render(p prose.Piece) []app.UI {
	if filling, found := f[words(p)]; found && p.Kind == prose.Paragraph {
		return filling()
	}
	switch p.Kind {
	case prose.Text:
		return f.fill(strings.ReplaceAll(p.Text, "\n", " "))
	case prose.Code:
		return one(kit.Span("badge", p.Text))
	case prose.Quote:
		return one(kit.Fold(words(p.Children[0]), f.renderAll(p.Children[1:])...))
	case prose.Item:
		return one(app.Li().Body(f.renderAll(p.Children[0].Children)...))
	default:
		return one(app.Elem(tags[p.Kind]).Body(f.renderAll(p.Children)...))
	}
}

func (f fillings) renderAll(pieces []prose.Piece) (nodes []app.UI) {
	for _, p := range pieces {
		nodes = append(nodes, f.render(p)...)
	}
	return nodes
}

// fill replaces the placeholders within a text, and leaves an unknown one to be seen.
func (f fillings) fill(line string) (nodes []app.UI) {
	for part := range strings.SplitAfterSeq(line, "}") {
		start := max(0, strings.LastIndex(part, "{"))
		if filling, found := f[part[start:]]; found {
			nodes = append(nodes, kit.Text(part[:start]))
			nodes = append(nodes, filling()...)
		} else {
			nodes = append(nodes, kit.Text(part))
		}
	}
	return nodes
}

func one(ui app.UI) []app.UI { return []app.UI{ui} }
