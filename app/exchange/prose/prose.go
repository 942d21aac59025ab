// Package prose reads the Markdown that players write into a small, safe tree.
// The screen and the exports both start from it, so they agree on what is text:
// raw HTML is, and so is any link that is not http, https or mailto.
package prose

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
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
	Start    int
	Children []Piece
}

// Past maxDepth levels, or maxMarks characters of markup, an entry is shown just
// as it was typed. Either would take a phone seconds to lay out.
const (
	maxDepth = 16
	maxMarks = 3000
)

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

// Parse reads an entry's text as blocks.
func Parse(typed string) []Piece {
	plain := []Piece{{Kind: Paragraph, Children: []Piece{{Kind: Text, Text: typed}}}}
	marks := 0
	for i, c := range []byte(typed) {
		if strings.IndexByte("*_`[<>\\&", c) >= 0 || c == '\n' && marks == 0 || i == 0 && c < 'A' && c != '"' ||
			i == 0 && c == '~' {
			marks++
		}
	}
	if marks == 0 || marks > maxMarks {
		return plain
	}
	w := walker{source: []byte(typed)}
	pieces := w.children(markdown().Parse(text.NewReader(w.source)), 0)
	if w.tooDeep || len(pieces) == 0 {
		return plain
	}
	return pieces
}

type walker struct {
	source  []byte
	tooDeep bool
}

func (w *walker) children(parent ast.Node, depth int) (pieces []Piece) {
	if w.tooDeep = w.tooDeep || depth > maxDepth; w.tooDeep {
		return nil
	}
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		for _, p := range w.convert(n, w.children(n, depth+1)) {
			if last := len(pieces) - 1; p.Kind == Text && last >= 0 && pieces[last].Kind == Text {
				pieces[last].Text += p.Text
			} else {
				pieces = append(pieces, p)
			}
		}
	}
	return pieces
}

func (w *walker) convert(node ast.Node, children []Piece) []Piece {
	p := Piece{Children: children}
	switch n := node.(type) {
	case *ast.Heading:
		p.Kind = Heading
	case *ast.Blockquote:
		p.Kind = Quote
	case *ast.List:
		if p.Kind = Bullets; n.IsOrdered() {
			p.Kind, p.Start = Numbers, n.Start
		}
	case *ast.ListItem:
		p.Kind = Item
	case *ast.ThematicBreak:
		p.Kind = Rule
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		p = Piece{Kind: CodeBlock, Text: strings.TrimRight(string(node.Lines().Value(w.source)), "\n")}
	case *ast.Emphasis:
		if p.Kind = Emphasis; n.Level > 1 {
			p.Kind = Strong
		}
	case *ast.CodeSpan:
		if p = (Piece{Kind: Code}); len(children) > 0 {
			p.Text = strings.ReplaceAll(children[0].Text, "\n", " ")
		}
	case *ast.Text:
		p = Piece{Kind: Text, Text: string(n.Segment.Value(w.source))}
		if !n.IsRaw() {
			p.Text = unescape(p.Text)
		}
		if n.SoftLineBreak() || n.HardLineBreak() {
			p.Text += "\n"
		}
	case *ast.Link:
		return link(unescape(string(n.Destination)), children)
	case *ast.Image: // Showing it would be a request to another site.
		return link(unescape(string(n.Destination)), children)
	case *ast.AutoLink:
		label := string(n.Label(w.source))
		if n.AutoLinkType == ast.AutoLinkEmail {
			return link("mailto:"+label, []Piece{{Kind: Text, Text: label}})
		}
		if !Live(label) {
			return []Piece{{Kind: Text, Text: "<" + label + ">"}}
		}
		return link(label, nil)
	}
	return []Piece{p}
}

func unescape(s string) string {
	if !strings.ContainsAny(s, `\&`) {
		return s
	}
	// An escaped & must not start an entity.
	parts := strings.Split(s, `\&`)
	for i, part := range parts {
		parts[i] = string(
			util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations([]byte(part)))),
		)
	}
	return strings.Join(parts, "&")
}

// Live reports whether an address may be a link.
func Live(address string) bool {
	lower := strings.ToLower(address)
	return strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://") ||
		strings.HasPrefix(lower, "mailto:")
}

func link(address string, label []Piece) []Piece {
	if !Live(address) {
		return append(append([]Piece{{Kind: Text, Text: "["}}, label...), Piece{Kind: Text, Text: "](" + address + ")"})
	}
	if len(label) == 0 {
		label = []Piece{{Kind: Text, Text: address}}
	}
	return []Piece{{Kind: Link, Text: address, Children: label}}
}
