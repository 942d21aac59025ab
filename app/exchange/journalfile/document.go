package journalfile

import (
	"math"
	"strings"

	"github.com/yuin/goldmark/ast"

	"yesand/app/campaign"
)

// Document is a text file as blocks of the app's Markdown, for a reader that makes something other than a
// journal of it.
type Document struct {
	// Title and Properties are the front matter's title, and the rest of it as it was written.
	Title, Properties string
	Blocks            []Block
	// Absent names, once each, the pictures and notes that the file embeds.
	Absent []string
}

// Block is one at the top of a document's tree.
type Block struct {
	Markdown string
	// Level is a heading's rank, and Title its words. Any other block has neither.
	Level int
	Title string
	// Quote is set for a quote, and HoldsQuote for a list with a quote in it.
	Quote, HoldsQuote bool
	// Callouts are the kinds of the Obsidian callouts in it, in lower case. Their marks are gone.
	Callouts []string
	// Comments were taken out of it, or stood between it and the next block.
	Comments []string
}

// ReadDocument reads a file as Read does, and refuses the same ones, but for one that is empty.
func ReadDocument(data []byte, progress campaign.Progress) (Document, error) {
	decoded, _, err := decode(data, progress)
	if err != nil {
		return Document{}, err
	}
	front, body := cutFrontMatter(decoded)
	note := translate(body, nil, progress)
	d := Document{Title: front.title, Properties: front.rest, Absent: note.absent}
	for _, b := range blocksOf(note.markdown, progress) {
		quote := b.node.Kind() == ast.KindBlockquote
		d.Blocks = append(d.Blocks, Block{
			Markdown: withoutBlankEdges(b.source), Level: b.level, Title: b.title,
			Quote: quote, HoldsQuote: !quote && holdsQuote(b.node),
			Callouts: takeBefore(&note.callouts, b.end), Comments: takeBefore(&note.comments, b.end),
		})
	}
	if last := takeBefore(&note.comments, math.MaxInt); last != nil {
		d.Blocks = append(d.Blocks, Block{Comments: last})
	}
	return d, nil
}

func holdsQuote(node ast.Node) bool {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if child.Kind() == ast.KindBlockquote || holdsQuote(child) {
			return true
		}
	}
	return false
}

// takeBefore takes off a list the texts that stood before an offset.
func takeBefore(list *[]placed[string], offset int) (taken []string) {
	for len(*list) > 0 && (*list)[0].offset < offset {
		taken = append(taken, strings.TrimSpace((*list)[0].what))
		*list = (*list)[1:]
	}
	return taken
}
