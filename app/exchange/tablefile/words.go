package tablefile

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"yesand/rules/dice"
)

//go:embed words.txt
var wordsFile string

// words names a list in words.txt.
type words string

var wordLists = sync.OnceValue(func() map[words][]string {
	lists := map[words][]string{}
	for l := range strings.Lines(wordsFile) {
		name, entries, _ := strings.Cut(strings.TrimSpace(l), ": ")
		lists[words(name)] = append(lists[words(name)], strings.Split(entries, " | ")...)
	}
	return lists
})

func (w words) all() []string { return wordLists()[w] }

func (w words) has(word string) bool { return slices.Contains(w.all(), strings.ToLower(word)) }

func (w words) within(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(w.all(), func(phrase string) bool { return strings.Contains(text, phrase) })
}

func (w words) cut(text string) (rest string, found bool) { return cutMark(text, w.all()...) }

// cutMark takes a sign or a whole word off a text, with the spaces before it.
func cutMark(text string, marks ...string) (rest string, found bool) {
	bare := strings.TrimLeft(text, " ")
	for _, mark := range marks {
		if rest, found = strings.CutPrefix(bare, mark); found && (!startsWord(mark) || !startsWord(rest)) {
			return rest, true
		}
	}
	return text, false
}

func startsWord(text string) bool {
	return strings.IndexFunc(text[:min(len(text), utf8.UTFMax)], unicode.IsLetter) == 0
}

func startsLower(text string) bool { return strings.IndexFunc(text, unicode.IsLower) == 0 }

// pattern compiles a regular expression on first use, so that the app starts sooner. <die> stands for
// any word of that list.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		for _, list := range []words{"die", "months"} {
			expression = strings.ReplaceAll(expression, "<"+string(list)+">", "(?:"+strings.Join(list.all(), "|")+")")
		}
		return regexp.MustCompile(expression)
	})
}

const die = `\d*[dw](?:\d+|%|f)(?: flat)?`

var (
	dicePattern = pattern(`(?i)(?:^|[\s(\[{:])(` + die + `(?:\s?[-+;]\s?(?:` + die + `|\d+))*)(?:$|[-\s)\]:,.+*/])`)
	// otherDie takes only common sides, since K7 may be a room.
	otherDie = pattern(`(?i)(^|[\s(\[:])(\d*)<die>(100|10|12|20|66|[468])\b`)
	// datePattern matches the dates that a spreadsheet makes of a range such as 1-3.
	datePattern = pattern(
		`(?i)^(\d{1,2}(-|\. ?)<months>\pL?\.?|<months>-\d{1,2}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}( 00:00(:00)?)?)$`,
	)
)

func isDate(cell string) bool {
	return len(cell) > 4 && len(cell) < 20 && strings.ContainsAny(cell, "-/.") &&
		strings.ContainsAny(cell, digits) && datePattern().MatchString(cell)
}

// findDice picks dice notation out of a title or a header.
func findDice(text string) (notation, rest string) {
	plain := strings.Map(narrow, text[:min(len(text), 1000)])
	if len(text) > 1000 || !strings.ContainsAny(plain, digits+"%F") {
		return "", text
	}
	plain = otherDie().ReplaceAllString(plain, "${1}${2}d$3")
	m := dicePattern().FindStringSubmatchIndex(plain)
	if m == nil {
		return "", text
	}
	e, err := dice.Parse(plain[m[2]:m[3]])
	if err != nil {
		return "", text
	}
	before := strings.TrimRight(plain[:m[2]], " ([{:-–—")
	after := strings.TrimLeft(plain[m[3]:], " )]}:,.-–—")
	return e.String(), strings.TrimSpace(before + " " + after)
}

func isIdentifier(text string) bool {
	other := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' && c != '$' }
	return text != "" && !strings.Contains(digits, text[:1]) && !strings.ContainsFunc(text, other)
}

// joined puts the texts of several columns on one line.
func joined(texts ...string) string { return strings.Join(filled(texts), " · ") }

func filled(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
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

var roleWords = []words{spans: "rolls", starts: "starts", ends: "ends", weights: "weights", texts: "texts"}

var wordPattern = pattern(`\p{Lu}*[^\PL\p{Lu}]+|\p{Lu}+`)

// headerWords splits a header, also where it is written as RangeStart.
func headerWords(cell string) []string {
	all := wordPattern().FindAllString(cell[:min(len(cell), 200)], -1)
	if len(all) > 1 {
		return slices.DeleteFunc(all, words("small").has)
	}
	return all
}

func wordRole(word string) role {
	return role(1 + slices.IndexFunc(roleWords[1:], func(list words) bool { return list.has(word) }))
}

// headerRole goes by the most telling word: Range_Start holds starts. It is plain
// if the header has only words that we know.
func headerRole(cell string) (found role, plain bool) {
	notation, rest := findDice(cell)
	if notation != "" || bare(cell) == "#" {
		found = spans
	} else if bare(cell) == "%" {
		found = weights
	}
	words := headerWords(rest)
	plain = len(words) <= 2 && !strings.ContainsAny(rest, ",;")
	for _, word := range words {
		found = max(found, wordRole(word))
		plain = plain && wordRole(word) != unknown
	}
	if notation != "" && !plain { // As in "d6 Odds and ends".
		found = spans
	}
	return found, plain && found != unknown
}

func plainlyNamed(cell string) bool {
	_, plain := headerRole(cell)
	return plain
}

// isHeading reports whether a line only labels columns, as "Roll Result" does.
func isHeading(line string) bool {
	words := headerWords(line)
	other := func(word string) bool { return wordRole(word) != spans && wordRole(word) != texts }
	return len(words) > 0 && !slices.ContainsFunc(words, other)
}
