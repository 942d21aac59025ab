// Package prose reads the Markdown that players write into a small, safe tree.
// The screen and the exports both start from it, so they agree on what is text:
// raw HTML is, and so is any link that is not http, https or mailto.
package prose

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Kind is what a Piece is.
type Kind int

// The blocks, and then what goes within a line.
const (
	Paragraph Kind = iota
	Heading
	Quote
	Bullets
	Numbers
	Item
	CodeBlock
	Rule
	// Part is a stretch of plain text that goes on from the Part before it. A
	// browser need lay out only those that are in view.
	Part

	Text
	Emphasis
	Strong
	Code
	Link
)

// Piece is a node of the tree.
type Piece struct {
	Kind Kind
	// Text is that of Text and the two kinds of code, or a Link's address.
	Text string
	// Start is the first of Numbers.
	Start int
	// Level is the rank of a Heading, from 1.
	Level    int
	Children []Piece
}

// markdown has no parser for HTML, and none for link definitions, which would
// hide a line such as "[Odo]: Wait!".
var markdown = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 1), util.Prioritized(parser.NewThematicBreakParser(), 2),
			util.Prioritized(parser.NewListParser(), 3), util.Prioritized(parser.NewListItemParser(), 4),
			util.Prioritized(parser.NewCodeBlockParser(), 5), util.Prioritized(parser.NewATXHeadingParser(), 6),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 7), util.Prioritized(parser.NewBlockquoteParser(), 8),
			util.Prioritized(parser.NewParagraphParser(), 9),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewLinkParser(), 2),
			util.Prioritized(parser.NewAutoLinkParser(), 3), util.Prioritized(parser.NewEmphasisParser(), 4),
		),
	)
})

// Parse reads an entry's text as blocks to show. Any text gives blocks that are
// quick to lay out: past the limits in limits.go it comes back as plain text.
func Parse(typed string) []Piece {
	var pieces []Piece
	if crowded(typed) {
		pieces = parts(typed)
	} else {
		pieces = read(typed)
	}
	new(stack).topple(pieces)
	return pieces
}

// read gives the blocks with every character that was typed.
func read(typed string) []Piece {
	plain := []Piece{{Kind: Paragraph, Children: []Piece{{Kind: Text, Text: typed}}}}
	if !marked(typed) || runaway(typed) {
		return plain
	}
	w := walker{source: []byte(typed)}
	pieces := w.children(markdown().Parse(text.NewReader(w.source)), 0)
	if w.tooLarge || len(pieces) == 0 {
		return plain
	}
	return pieces
}

// marked reports whether a text could be more than one plain line.
func marked(typed string) bool {
	if typed == "" {
		return false
	}
	opensBlock := typed[0] < 'A' && typed[0] != '"' || typed[0] == '~'
	return opensBlock || strings.ContainsAny(typed, inlineMarks+"\n")
}
