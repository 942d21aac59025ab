package tablefile

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// span is a range or a single number, as it was written.
type span struct {
	from, to int
	// zeros counts the digits of a top end that is all zeros, as in 96-00.
	zeros int
	// ranged is set for "1-3", padded for "01", below for "6-" and above for "10+".
	ranged, padded, below, above bool
}

func (s span) single() bool { return !s.ranged && !s.below && !s.above }

// follows reports whether a span takes up the count where another ends. On digit
// dice 21 follows 16, and 211 follows 166.
func (s span) follows(before span) bool {
	end, leap := before.to, s.from-before.to
	switch {
	case leap == 1:
		return true
	case s.from == 0:
		return end == 9 || end == 99 || end == 999
	case end < 10 || leap < 0 || s.from%10 != 1 || end%10 < 3:
		return false
	}
	return leap < 10 || end > 100 && leap < 100 && s.from%100 == 11
}

const digits = "0123456789"

// count is what the labels of some rows come to.
type count struct {
	// all runs from the first number to the last, and last is the latest label.
	all, last span
	// breaks counts the labels that do not take up the count, and falls those that go back.
	rows, breaks, falls int
}

func (c *count) add(label []span) {
	first := label[0]
	if c.rows == 0 {
		c.all.from = first.from
	} else if !first.follows(c.all) {
		c.breaks++
		if first.from <= c.last.from {
			c.falls++
		}
	}
	c.rows, c.last = c.rows+1, first
	c.all.to, c.all.ranged = label[len(label)-1].to, c.all.ranged || !first.single()
}

// endsOnDie reports whether the count stops at the top face of a common die.
func (c count) endsOnDie() bool { return isCommon(c.all.to) || c.all.to == 0 || c.all.to == 66 }

func countItems(items []item) (c count) {
	for _, it := range items {
		c.add(it.spans)
	}
	return c
}

// narrow gives the ASCII for a full-width character, the picture of a die's face or a no-break space.
func narrow(c rune) rune {
	switch {
	case c >= '！' && c <= '～':
		return c - '！' + '!'
	case c >= '⚀' && c <= '⚅':
		return c - '⚀' + '1'
	case c == '\u00a0', c == '\u202f':
		return ' '
	}
	return c
}

// cutNumber splits a whole number of up to seven digits off a text.
func cutNumber(text string) (s span, rest string, found bool) {
	bare, negative := cutMark(strings.TrimLeft(text, " "), "-", "−", "–")
	rest = strings.TrimLeft(bare, digits)
	written := bare[:len(bare)-len(rest)]
	if written == "" || len(written) > 7 {
		return s, text, false
	}
	s.from, _ = strconv.Atoi(written) // These are digits.
	if negative {
		s.from = -s.from
	}
	s.to = s.from
	s.padded = len(written) > 1 && written[0] == '0'
	if s.to == 0 {
		s.zeros = len(written)
	}
	return s, rest, true
}

func cutSpan(text string) (s span, rest string, found bool) {
	s, rest, found = cutNumber(text)
	if !found || rest == "" {
		return s, rest, found
	}
	if strings.HasPrefix(rest, ".–") || strings.HasPrefix(rest, ".-") { // Ordinals, as in 1.–3.
		if top, after, found := cutNumber(strings.TrimLeft(rest, ".–-")); found && strings.HasPrefix(after, ".") {
			return span{from: s.from, to: top.to, ranged: true}, after, true
		}
	}
	after, dashed := words("dash").cut(rest)
	if s.from >= 0 && dashed { // Only in 4--1 is the second dash a sign.
		after = strings.TrimLeft(after, "-")
	}
	end, worded := words("to").cut(after)
	if top, tail, found := cutNumber(end); found && dashed != worded {
		signed := rest[0] == ' ' && end[0] != ' ' // As in "3 -1 to hit".
		if !signed || top.to > s.from || top.zeros > 0 {
			s.to, s.zeros, s.ranged = top.to, top.zeros, true
			return s, tail, true
		}
	}
	if dashed && (after == "" || after[0] == ' ' || after[0] == ':') && rest[0] != ' ' && rest[0] != '.' {
		s.below = true
		return s, after, true
	}
	if !strings.HasPrefix(rest, " +") || rest == " +" {
		rest, s.above = words("or more").cut(rest)
	}
	rest, s.below = words("or less").cut(rest)
	return s, rest, true
}

// leadingSpans splits a span, or faces such as "11,12", off the start of a text.
func leadingSpans(text string) (spans []span, rest string) {
	s, rest, found := cutSpan(text)
	if !found {
		return nil, text
	}
	spans = []span{s}
	for rest != "" && len(spans) < maxColumns {
		last := &spans[len(spans)-1]
		after, more := words("or").cut(rest)
		next, after, found := cutSpan(after)
		thousands := last.to < 90 && next.from >= 100 || last.to >= 100 && next.from > last.to+9
		if !more || !found || thousands || next.from <= last.to && !next.follows(*last) {
			break
		}
		rest = after
		if next.from == last.to+1 || next.from == 0 {
			last.to, last.zeros, last.ranged = next.to, next.zeros, true
		} else {
			spans = append(spans, next)
		}
	}
	return spans, rest
}

// bare takes off what editors and spreadsheets put around a number.
func bare(cell string) string { return strings.Trim(cell, " *_`'\"=()[]") }

// openings are the words that may stand before a cell's number, and what each makes of it.
var openings = []struct {
	words
	span
}{
	{"at most", span{below: true}},
	{"at least", span{above: true}},
	{"under", span{from: -1, below: true}},
	{"over", span{from: 1, above: true}},
	{words: "from"},
}

// cellSpans reads a cell that is nothing but spans, or gives nil.
func cellSpans(cell string) []span {
	cell = strings.Map(narrow, bare(cell))
	if !strings.ContainsAny(cell, digits) || len(cell) > 500 {
		return nil
	}
	if tens, units, paired := strings.Cut(cell, ";"); paired && !strings.Contains(units, ";") {
		return digitSpans(cellSpans(tens), cellSpans(units))
	}
	cell = strings.ReplaceAll(norm.NFC.String(strings.ToLower(cell)), "º", "")
	if strings.Contains(cell, "e+") && cellWeight(cell) != nil { // A spreadsheet may write 10 as 1E+01.
		cell = strconv.FormatFloat(*cellWeight(cell), 'f', -1, 64)
	}
	spans, rest := leadingSpans(strings.TrimPrefix(cell, "+"))
	for i := 0; spans == nil && len(cell) < 20 && i < len(openings); i++ {
		after, _ := openings[i].cut(cell)
		if spans, rest = leadingSpans(after); spans != nil && spans[0].single() {
			s := openings[i].span
			s.from, s.to = s.from+spans[0].from, s.from+spans[0].from
			spans[0] = s
		}
	}
	rest = strings.TrimLeft(strings.TrimRight(rest, "0 "), " ")
	if spans != nil &&
		(len(rest) < 2 && strings.Contains(".,:", rest) || spans[0].ranged && (rest == "%" || rest == "+")) {
		return spans
	}
	return nil
}

// digitSpans gives the totals of two dice that are read as digits, as in 2;1-3.
func digitSpans(tens, units []span) (spans []span) {
	if len(tens) != 1 || len(units) != 1 || min(tens[0].from, units[0].from) < 1 || max(tens[0].to, units[0].to) > 9 {
		return nil
	}
	for n := tens[0].from; n <= tens[0].to; n++ {
		spans = append(spans, span{from: 10*n + units[0].from, to: 10*n + units[0].to, ranged: units[0].ranged})
	}
	return spans
}

// cellWeight reads a weight such as 3, 0.5, 2,5 or 40%, or gives nil.
func cellWeight(cell string) *float64 {
	cell = strings.TrimRight(strings.Map(narrow, bare(cell)), " %")
	if cell == "" || strings.Trim(cell, digits+".,eE+-") != "" {
		return nil
	}
	w, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || w < 0 {
		return nil
	}
	return &w
}
