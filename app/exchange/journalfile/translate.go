package journalfile

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"yesand/app/campaign"
	"yesand/app/exchange/prose"
	"yesand/app/picture"
)

// note is a file's text in the Markdown that the app shows, and what was taken out of it.
type note struct {
	markdown []byte
	comments []placed[string]
	pictures []placed[picture.Picture]
	// callouts are the kinds that Obsidian's callouts were given, in lower case.
	callouts []placed[string]
	absent   []string
}

// placed is something that was taken out of a note, with the offset in the Markdown where it stood.
type placed[T any] struct {
	offset int
	what   T
}

// translator copies a file's text into a note, and rewrites the marks that goldmark does not know.
// It looks for them only in the blocks that hold words, so code stays as it is.
type translator struct {
	note
	source   string
	attached Attachments
	progress campaign.Progress
	// copied is how much of the source is in the note, and at is how much has been looked at.
	copied, at int
	// named holds the names in absent.
	named map[string]bool
	// neverCloses holds the closing marks of comments that the rest of the source lacks.
	neverCloses map[string]bool
	// strayTicks counts the block's backticks that opened no code.
	strayTicks int
	// highlightEnd is the offset of the mark that ends the open highlight.
	highlightEnd int
}

func translate(source string, attached Attachments, progress campaign.Progress) note {
	t := translator{source: source, attached: attached, progress: progress}
	t.named, t.neverCloses = map[string]bool{}, map[string]bool{}
	for attempt := 1; ; attempt++ {
		misled := t.document(attempt < maxOutlines)
		if !misled {
			break
		}
	}
	t.replace(len(source), len(source), "")
	return t.note
}

// maxOutlines is how often the rest of a file is parsed again, which keeps the time linear.
const maxOutlines = 8

// document reads the rest of the source. A fence that opens within a comment and outlasts it misleads
// goldmark about all that follows, so if it may, it stops there and says so.
func (t *translator) document(mayStop bool) (misled bool) {
	base := t.at
	tree := prose.Outline([]byte(t.source[base:]), t.progress.Pause)
	// The walk returns only the errors that it is given.
	_ = ast.Walk(tree, func(block ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || block.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		lines := block.Lines()
		start, end := base+lines.At(0).Start, base+lines.At(lines.Len()-1).Stop
		switch {
		case !block.IsRaw():
			t.leaf(block, start, end)
		case mayStop && start < t.at && t.at < end:
			misled = true
			return ast.WalkStop, nil
		}
		return ast.WalkSkipChildren, nil
	})
	return misled
}

// leaf reads a paragraph or a heading, or what a comment has left of it.
func (t *translator) leaf(block ast.Node, start, end int) {
	t.at, t.strayTicks = max(t.at, start), 0
	opensQuote := block.Parent().Kind() == ast.KindBlockquote && block.PreviousSibling() == nil
	if opensQuote && t.at == start {
		t.callout(end)
	}
	t.words(end)
}

// words reads on to the end of a block, or of a comment that goes past it.
func (t *translator) words(end int) {
	for t.at < end {
		t.progress.Report(t.at, len(t.source))
		next := strings.IndexAny(t.source[t.at:end], "\\`%<![=^")
		if next < 0 {
			return
		}
		t.at += next
		if !t.mark(t.source[t.at:end]) {
			t.at++
		}
	}
}

// mark moves past whatever starts the rest of a block, unless that is only text.
func (t *translator) mark(rest string) bool {
	switch rest[0] {
	case '\\':
		return t.escape(rest)
	case '`':
		return t.code(rest)
	case '%':
		return t.comment("%%", "%%")
	case '<':
		return t.comment("<!--", "-->")
	case '=':
		return t.highlight(rest)
	case '^':
		return t.blockID(rest)
	default:
		return t.wikiLink(rest) || t.localLink(rest)
	}
}

// replace puts some Markdown in place of a stretch of the source, and moves past it.
func (t *translator) replace(start, end int, markdown string) {
	t.markdown = append(t.markdown, t.source[t.copied:start]...)
	t.markdown = append(t.markdown, markdown...)
	t.copied, t.at = end, end
}

func (t *translator) escape(rest string) bool {
	escapes := len(rest) > 1 && util.IsPunct(rest[1])
	if escapes {
		t.at += 2
	}
	return escapes
}

// maxStrayTicks is how often a block is searched to its end for backticks that are not there.
const maxStrayTicks = 16

// code moves past a code span, or else past the backticks that fail to open one.
func (t *translator) code(rest string) bool {
	after := strings.TrimLeft(rest, "`")
	ticks := len(rest) - len(after)
	for t.strayTicks < maxStrayTicks {
		run := strings.IndexByte(after, '`')
		if run < 0 {
			t.strayTicks++
			break
		}
		closing := after[run:]
		after = strings.TrimLeft(closing, "`")
		if len(closing)-len(after) == ticks {
			t.at += len(rest) - len(after)
			return true
		}
	}
	t.at += ticks
	return true
}

// comment takes out a comment, which may run over many blocks. One that opens a line and is never
// closed hides the rest of the file, as in Obsidian.
func (t *translator) comment(opener, closer string) bool {
	rest, opens := strings.CutPrefix(t.source[t.at:], opener)
	if !opens {
		return false
	}
	text, after, closed := rest, "", false
	if !t.neverCloses[closer] {
		text, after, closed = strings.Cut(rest, closer)
		t.neverCloses[closer] = !closed
	}
	opensLine := t.at == 0 || t.source[t.at-1] == '\n'
	if !closed && !opensLine {
		return false
	}
	t.replace(t.at, len(t.source)-len(after), "")
	t.comments = append(t.comments, placed[string]{len(t.markdown), text})
	t.closeGap()
	return true
}

// closeGap drops the space or the line end that would be doubled where something was taken out.
func (t *translator) closeGap() {
	after := t.source[t.at:]
	opensLine := len(t.markdown) == 0 || bytes.HasSuffix(t.markdown, []byte("\n"))
	if opensLine || bytes.HasSuffix(t.markdown, []byte(" ")) {
		after = strings.TrimLeft(after, " ")
	}
	if opensLine {
		after = strings.TrimPrefix(after, "\n")
	}
	t.replace(t.at, len(t.source)-len(after), "")
}
