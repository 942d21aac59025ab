package tablefile

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"yesand/rules"
	"yesand/rules/table"
)

// line is a line of loose text, with its bullet off.
type line struct {
	at        int
	raw, text string
	// spans and rest are set if it starts with a number or a range, and mark is what
	// sets that off, as in "1." or "1 -".
	spans      []span
	rest, mark string
	bullet     bool
	// spaced is set if a blank line is above it.
	spaced bool
	// level is a Markdown heading's rank, and depth counts the lists that it is in.
	level, depth int
}

// lines reads the lines that are not blank.
func (r *reader) lines(raws []string) (lines []line) {
	spaced, indent := false, -1
	for i, raw := range raws {
		r.tick()
		l := newLine(i+1, raw, hasMarkup(raw))
		if i == 0 && r.isSpreadsheet() && strings.HasSuffix(raw, ",,") { // An export's name may be all punctuation.
			l.text = raw
		}
		if l.text == "" {
			spaced = true
			continue
		}
		// An indented bullet or line belongs to the bullet above it.
		if width := len(raw) - len(strings.TrimLeft(raw, " \t")); indent >= 0 && width > indent+1 {
			l.depth = 2
		} else if l.bullet {
			indent = width
		} else {
			indent = -1
		}
		l.spaced, spaced = spaced, false
		lines = append(lines, l)
	}
	return lines
}

func newLine(at int, raw string, markup bool) line {
	text := norm.NFC.String(table.Line(raw))
	if strings.Trim(text, "-=_*,;| ") == "" {
		return line{at: at, raw: raw}
	}
	text, bullet := cutMark(text, "- ", "* ", "+ ", "– ", "— ", "•", "◦", "▪", "‣", "·", "・")
	if bullet {
		text, _ = cutMark(text, "[ ] ", "[x] ", "[X] ")
	}
	if markup {
		text = inline(text)
	}
	l := labelled(strings.TrimSpace(text))
	l.at, l.raw, l.bullet = at, raw, bullet
	return l
}

// labelled reads the number or range that a text starts with, if it stands apart.
func labelled(text string) line {
	l := line{text: text}
	text = strings.Map(narrow, text)
	spans, after := leadingSpans(strings.TrimLeft(text, "*([#"))
	if cell, _, found := strings.Cut(text, ":"); spans == nil && found && len(cell) < 30 {
		spans, after = cellSpans(cell), text[len(cell):]
	} else if spans == nil && strings.ContainsAny(text[:min(len(text), 3)], "<>≤≥") {
		cell, _, _ := strings.Cut(text, " ")
		spans, after = cellSpans(cell), text[len(cell):]
	}
	if spans == nil {
		return l
	}
	rest := strings.TrimLeft(after, "*.):]、º°=→")
	mark := after[:len(after)-len(rest)]
	// The text is taken as it was written, so that "４．３人" is no fraction.
	written := func(rest string) string {
		return l.text[len(rules.Cut(l.text, utf8.RuneCountInString(text[:len(text)-len(rest)]))):]
	}
	spaced := rest == "" || rest[0] == ' '
	glued := !spaced && (mark == "" || strings.Contains(digits, written(rest)[:1]))
	// In "1-Ash" the dash is no sure mark, since there is "10-foot pole".
	dashed, found := cutMark(rest, "-", "–", "—")
	sign, after, signed := strings.Cut(strings.TrimLeft(rest, " "), " ")
	switch {
	case glued && (!found || isDate(text)):
		return l
	case signed && words("label").has(sign):
		mark, rest = "-", after
	case !spaced:
		rest = dashed
	case strings.HasPrefix(rest, " ...."):
		rest = strings.TrimLeft(rest, " .")
	}
	l.spans, l.mark, l.rest = spans, mark, strings.TrimSpace(written(rest))
	return l
}

func (l line) numbered() bool { return l.spans != nil }

func (l line) first() span { return l.spans[0] }

func (l line) last() span { return l.spans[len(l.spans)-1] }

// marked reports whether the line's number is plainly a label, as in "1." or "1-3".
func (l line) marked() bool { return l.mark != "" || l.spans != nil && !l.first().single() }

// weightedItem takes a weight such as ^3 off the end of a row.
func weightedItem(at int, text string) item {
	if i := strings.LastIndexByte(text, '^'); i > 0 {
		above, below, fraction := strings.Cut(text[i+1:], "/")
		weight, parts := cellWeight(above), cellWeight(below)
		if weight != nil && parts != nil && *parts > 0 {
			*weight, fraction = *weight / *parts, false
		}
		if weight != nil && !fraction {
			return item{line: at, text: text[:i], weight: weight}
		}
	}
	return item{line: at, text: text}
}

func lineTexts(lines []line) (texts []string) {
	for _, l := range lines {
		texts = append(texts, l.text)
	}
	return texts
}
