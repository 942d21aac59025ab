package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/table"
)

var (
	bulletPattern = pattern(`^(?:[-*+]\s+|[•◦▪‣·]\s*)(?:\[[ xX]\]\s+)?`)
	weightPattern = pattern(`\s*\^\s?(\d+(?:[.,]\d+)?)$`)
)

// line is a line of a list, with its bullet off.
type line struct {
	at   int
	text string
	// span and rest are set if it starts with a number or a range; marked, if
	// that is plainly a label, as in "1." or "1-3".
	span                    *span
	rest                    string
	marked, bullet, heading bool
	// spaced is set if a blank line follows.
	spaced bool
}

func splitLines(text string) (lines []line) {
	for i, raw := range strings.Split(text, "\n") {
		l := line{at: i + 1, text: table.Line(raw)}
		if strings.Trim(l.text, "-=_*,;| ") == "" {
			if len(lines) > 0 {
				lines[len(lines)-1].spaced = true
			}
			continue
		}
		bullet := bulletPattern().FindString(l.text)
		l.text, l.bullet = l.text[len(bullet):], bullet != ""
		l.heading = strings.HasPrefix(l.text, "#") && strings.HasPrefix(strings.TrimLeft(l.text, "#"), " ")
		if s, rest := leadingSpan(strings.TrimLeft(l.text, "*([")); s != nil {
			text := strings.TrimLeft(rest, "*.):]")
			if ended := text == "" || text[0] == ' ' || text != rest && (text[0] < '0' || text[0] > '9'); ended {
				l.span, l.rest = s, strings.TrimSpace(text)
				for _, dash := range [...]string{"- ", "– ", "— ", ": ", "= "} {
					l.rest = strings.TrimPrefix(l.rest, dash)
				}
				l.marked = !s.single() || l.rest != strings.TrimSpace(rest)
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// list reads lines of text, numbered or not.
func (r *reader) list(text string) error {
	lines := splitLines(text)
	if len(lines) > 5*table.MaxRows {
		return table.ErrTooManyRows
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.span != nil })
	if first >= 0 && first <= 4 && numbered(lines[first:]) {
		for _, l := range lines[:first] {
			r.title(l.text)
		}
		return r.numberedList(lines[first:])
	}
	for len(lines) > 1 && r.isTitle(lines) {
		r.title(lines[0].text)
		lines = lines[1:]
	}
	for _, l := range lines {
		if l.heading {
			return errSecondTable(l.at)
		}
		r.items = append(r.items, weighed(l.at, l.text))
	}
	if first >= 0 && !slices.ContainsFunc(lines, func(l line) bool { return l.span == nil }) {
		r.note("Every line starts with a number, but they do not count up, so they were kept as text.")
	}
	return nil
}

func errSecondTable(at int) error {
	return rules.Refusef("Another heading or table starts on line %d. Bring in one table at a time.", at)
}

func weighed(at int, text string) item {
	if m := weightPattern().FindStringSubmatch(text); m != nil {
		return item{line: at, text: strings.TrimSuffix(text, m[0]), weight: cellWeight(m[1])}
	}
	return item{line: at, text: text}
}

// numbered tells labels from texts that happen to start with a number.
func numbered(lines []line) bool {
	labels, marked, rising, end := 0, 0, 0, 0
	for _, l := range lines {
		if l.span == nil {
			continue
		}
		if labels++; l.marked {
			marked++
		}
		if from := number(l.span.from); labels == 1 || from > end || from == 0 {
			rising, end = rising+1, from
		}
	}
	if labels == 1 {
		return len(lines) == 1 && marked == 1
	}
	return marked > 1 && 5*marked >= len(lines) ||
		3*rising > 2*labels && (labels == len(lines) || number(lines[0].span.from) <= 3 && 2*labels >= len(lines))
}

func (r *reader) isTitle(lines []line) bool {
	l, rest := lines[0], lines[1:]
	notation, _ := findDice(l.text)
	spread, _ := table.Table{Dice: notation}.Spread()
	switch {
	case l.heading, isHeading(l.text), strings.HasSuffix(l.text, ":"), len(spread.Totals()) == len(rest):
		return true
	case !l.bullet && slices.ContainsFunc(rest[:min(len(rest), 3)], func(l line) bool { return l.bullet }):
		return true
	case r.Table.Name == "" && !l.bullet && l.spaced && !rest[0].spaced && len(rest) > 1:
		r.note("The first line stands apart, so it was taken as the title.")
		return true
	}
	return false
}

func (r *reader) numberedList(lines []line) error {
	allOnes, weighted := true, false
	for i, l := range lines {
		last := len(r.items) - 1
		switch {
		case l.heading:
			return errSecondTable(l.at)
		case l.span != nil && (last < 0 || !strays(r.items[last].span, lines[i:])):
			r.items = append(r.items, item{line: l.at, span: l.span, text: l.rest})
			allOnes = allOnes && *l.span == span{from: "1"}
			weighted = weighted || weightPattern().MatchString(l.rest)
		default:
			r.wrapped(l.text)
		}
	}
	// Markdown numbers a list by itself, and weights outrank a plain count.
	if allOnes || weighted && !slices.ContainsFunc(r.items, func(it item) bool { return !it.span.single() }) {
		for i, it := range r.items {
			r.items[i] = weighed(it.line, it.text)
		}
	}
	return nil
}

// wrapped adds a line with no number to the row above it.
func (r *reader) wrapped(text string) {
	last := &r.items[len(r.items)-1]
	if last.text != "" {
		r.note("Lines with no number were joined to the row above them.")
		text = " " + text
	}
	last.text += text
}

// strays reports whether the first line is a wrapped one that starts with a
// number: it breaks the count, which the next label takes up again.
func strays(previous *span, lines []line) bool {
	end := number(cmp.Or(previous.to, previous.from))
	l := lines[0]
	if from := number(l.span.from); from == end+1 || from == 0 || l.marked && l.span.single() {
		return false
	}
	for _, next := range lines[1:min(len(lines), 6)] {
		if next.span != nil && number(next.span.from) == end+1 {
			return !l.marked || number(l.span.from) <= end
		}
	}
	return !l.marked && !previous.single() && slices.Contains(realDice, end) &&
		!slices.ContainsFunc(lines, func(l line) bool { return l.marked })
}
