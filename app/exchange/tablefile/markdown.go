package tablefile

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"yesand/rules"
)

var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(ranked(
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		parser.NewListParser(),
		parser.NewListItemParser(),
		parser.NewCodeBlockParser(),
		parser.NewATXHeadingParser(),
		parser.NewBlockquoteParser(),
		parser.NewParagraphParser(),
	)...))
})

// isMarkdownOnly reports whether a line is one that only Markdown has.
func isMarkdownOnly(line string) bool {
	heading := strings.HasPrefix(line, "#") && strings.HasPrefix(strings.TrimLeft(line, "#"), " ")
	return heading || isRule(line) || strings.HasPrefix(line, "|") || strings.Contains(line, "<table")
}

// isRule finds the line under a table's header.
func isRule(line string) bool {
	return strings.Trim(line, "|:-–—+= \t>") == "" && strings.Contains(line, "|") && strings.ContainsAny(line, "-–—")
}

// tickingReader counts each line that goldmark reads as work, so that a long parse can pause.
type tickingReader struct {
	text.Reader
	tick func()
}

func (p tickingReader) AdvanceLine() {
	p.tick()
	p.Reader.AdvanceLine()
}

// outline flattens goldmark's blocks into lines that know where they stand.
type outline struct {
	*reader
	source []byte
	lines  []line
	// at is the number of the line that holds offset.
	at, offset int
}

func (o *outline) walk(node ast.Node, depth int) {
	level := 0
	if h, is := node.(*ast.Heading); is && h.Lines().Len() == 1 {
		level = h.Level
	}
	if node.Kind() == ast.KindList {
		depth++
	}
	for i := 0; node.Type() == ast.TypeBlock && i < node.Lines().Len(); i++ {
		o.tick()
		segment := node.Lines().At(i)
		start := bytes.LastIndexByte(o.source[:segment.Start], '\n') + 1
		o.at += bytes.Count(o.source[min(o.offset, start):start], []byte("\n"))
		o.offset = start
		raw := strings.TrimRight(strings.TrimLeft(string(o.source[start:segment.Stop]), "> \t"), "\n")
		l := line{at: o.at, raw: raw, depth: depth}
		if level > 0 && !strings.HasPrefix(raw, "|") {
			l.level, l.text = level, inline(string(segment.Value(o.source)))
		}
		l.spaced = len(o.lines) > 0 && o.lines[len(o.lines)-1].at < o.at-1
		o.lines = append(o.lines, l)
	}
	for child := node.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
		o.walk(child, depth)
	}
}

const maxNesting = 100

func (r *reader) markdown(source string) error {
	source = htmlTables(source)
	for l := range strings.Lines(source) {
		markers := l[:len(l)-len(strings.TrimLeft(l, digits+"-+*>.) \t"))]
		if len(strings.Fields(markers))+strings.Count(markers, ">") > maxNesting {
			return rules.Refuse("tablefile.tooDeep")
		}
	}
	o := outline{reader: r, source: []byte(source), at: 1}
	o.walk(blockParser().Parse(tickingReader{text.NewReader(o.source), r.tick}), 0)
	// Where some tables name their dice, the other tables and lists are a chapter's rules.
	before := *r
	r.strict = slices.ContainsFunc(o.lines, func(l line) bool { return isRule(l.raw) || strings.HasPrefix(l.raw, "|") })
	r.wary = true
	r.sections(o.lines)
	wordy := r.around.count > 3 || slices.ContainsFunc(o.lines, func(l line) bool { return len(l.raw) > 400 })
	doubtful := !r.strict && wordy && len(r.drafts) > 1
	if r.skipped.count > 0 && (len(r.drafts) == 0 || r.offer("Tables that name dice", "Every list and table")) {
		*r, doubtful = before, true
		r.sections(o.lines)
	}
	if doubtful {
		r.note(unsureTables)
	}
	return nil
}
