package tablefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"yesand/rules/dice"
)

// pattern compiles on first use, to spare the app's start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	spanPattern = pattern(`^([-−]?\d{1,7})(?:\s*(?:[-‐‑‒–—―−~…]+|\.\.+|to)\s*([-−]?\d{1,7})|(\+))?`)
	dicePattern = pattern(
		`(?i)(?:^|[\s(\[:])((?:\d*d(?:\d+|%|f)(?: flat)?)(?:\s?[-+]\s?(?:\d*d(?:\d+|%|f)(?: flat)?|\d+))*)(?:$|[\s)\]:,.])`,
	)
	// A spreadsheet turns 1-3 into one of these.
	datePattern = pattern(
		`(?i)^(\d{1,2}(-|\. ?)` + months + `|` + months + `-\d{1,2}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}( 00:00(:00)?)?)$`,
	)
)

const months = `(jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])`

func dated(cell string) bool { return len(cell) < 20 && datePattern().MatchString(cell) }

// span is a range or a single number, as it was written.
type span struct {
	from, to string
	// open is set for "20+".
	open bool
}

func (s span) single() bool { return s.to == "" && !s.open }

func number(digits string) int {
	n, _ := strconv.Atoi(strings.Replace(digits, "−", "-", 1)) // The pattern has checked them.
	return n
}

// leadingSpan splits a span off the start of a text.
func leadingSpan(text string) (s *span, rest string) {
	m := spanPattern().FindStringSubmatch(text)
	if m == nil {
		return nil, text
	}
	// In 4--1 the second dash is a sign.
	if between := strings.TrimSuffix(m[0][len(m[1]):], m[2]); number(m[1]) < 0 && strings.HasSuffix(between, "--") {
		m[2] = "-" + m[2]
	}
	return &span{m[1], m[2], m[3] != ""}, text[len(m[0]):]
}

// bare takes off what editors and spreadsheets put around a number.
func bare(cell string) string { return strings.Trim(cell, " *_`'\"=()[]") }

// cellSpan reads a cell that is nothing but a span, or gives nil.
func cellSpan(cell string) *span {
	s, rest := leadingSpan(strings.TrimPrefix(bare(cell), "+"))
	if strings.Trim(rest, "0") != "" && strings.TrimRight(rest, "0") != "." && strings.TrimRight(rest, "0") != "," {
		return nil
	}
	return s
}

// cellWeight reads a weight such as 3, 0.5, 2,5 or 40%, or gives nil.
func cellWeight(cell string) *float64 {
	cell = strings.Replace(strings.TrimRight(bare(cell), " %"), ",", ".", 1)
	w, err := strconv.ParseFloat(cell, 64)
	if err != nil || w < 0 || strings.Trim(cell, "0123456789.eE+-") != "" {
		return nil
	}
	return &w
}

// findDice picks dice notation out of a title or a header.
func findDice(text string) (notation, rest string) {
	m := dicePattern().FindStringSubmatchIndex(text)
	if m == nil {
		return "", text
	}
	e, err := dice.Parse(text[m[2]:m[3]])
	if err != nil {
		return "", text
	}
	before, after := strings.TrimRight(text[:m[2]], " ([:-–—"), strings.TrimLeft(text[m[3]:], " )]:,.-–—")
	return e.String(), strings.TrimSpace(before + " " + after)
}

// role is what a column holds.
type role int

const (
	unknown role = iota
	spans
	starts
	ends
	weights
	texts
)

var roleWords = [...]string{
	spans:   "roll rolls range dice die d number no nr num index",
	starts:  "from start min minimum low lower first",
	ends:    "to end max maximum high upper last",
	weights: "weight weights chance odds probability frequency percent percentage",
	texts:   "result results text entry outcome",
}

func headerWords(cell string) []string {
	var spaced strings.Builder
	for last, i := ' ', 0; i < len(cell); i++ {
		c := rune(cell[i])
		if c < 0x80 && unicode.IsUpper(c) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteByte(cell[i])
		last = c
	}
	return strings.FieldsFunc(strings.ToLower(spaced.String()), func(r rune) bool { return !unicode.IsLetter(r) })
}

func wordRole(word string) role {
	return role(
		max(
			0,
			slices.IndexFunc(
				roleWords[:],
				func(list string) bool { return strings.Contains(" "+list+" ", " "+word+" ") },
			),
		),
	)
}

// headerRole goes by the most telling word: Range_Start holds starts.
func headerRole(cell string) role {
	notation, rest := findDice(bare(cell))
	found := unknown
	if notation != "" || bare(cell) == "#" {
		found = spans
	} else if bare(cell) == "%" {
		found = weights
	}
	for _, word := range headerWords(rest) {
		found = max(found, wordRole(word))
	}
	return found
}

// plainlyNamed reports whether a header has only words that we know.
func plainlyNamed(cell string) bool {
	_, rest := findDice(cell)
	words := headerWords(rest)
	return headerRole(cell) != unknown && len(words) <= 2 &&
		!slices.ContainsFunc(words, func(w string) bool { return wordRole(w) == unknown })
}

// isHeading reports whether a line only labels columns, as "Roll Result" does.
func isHeading(line string) bool {
	words := headerWords(line)
	return len(words) > 0 &&
		!slices.ContainsFunc(
			words,
			func(word string) bool { return wordRole(word) != spans && wordRole(word) != texts },
		)
}
