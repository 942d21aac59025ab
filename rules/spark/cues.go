package spark

import (
	"regexp"
	"strings"
	"unicode"

	"yesand/rules/phrasebook"
)

// heroMark stands for a hero's name in a question, as cues read it.
const heroMark = "@"

// cue is a pattern that gives away the kind of a question.
type cue struct {
	kind    Kind
	pattern *regexp.Regexp
}

// cues are the language's, in the order in which they are tried. Their file explains its notation.
var cues = phrasebook.Cached(func() (all []cue) {
	written := data.Lists("cues.txt")
	var sets []string
	for heading := range written {
		if strings.HasPrefix(heading, "<") {
			sets = append(sets, heading, "(?:"+strings.Join(written.Rows(heading), "|")+")")
		}
	}
	spellOut := strings.NewReplacer(sets...)
	for _, line := range written["cues"] {
		kind, pattern, _ := strings.Cut(line, ": ")
		all = append(all, cue{Kind(kind), regexp.MustCompile("(?:^| )(?:" + spellOut.Replace(pattern) + ")(?: |$)")})
	}
	return all
})

// KindOf guesses the kind of a question, which may name some heroes. With no cue it is an
// observation, whose twists assume the least.
func KindOf(question string, heroes ...string) Kind {
	read := markHeroes(plainWords(question), heroes)
	for _, c := range cues() {
		if c.pattern.MatchString(read) {
			return c.kind
		}
	}
	return AnObservation
}

// plainWords gives a text's words in lower case, with one space between them and nothing else.
func plainWords(text string) string {
	between := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}

// markHeroes puts heroMark in place of each hero's whole name, or of its first word.
func markHeroes(words string, heroes []string) string {
	words = " " + words + " "
	for _, hero := range heroes {
		whole := plainWords(hero)
		first, _, _ := strings.Cut(whole, " ")
		words = strings.ReplaceAll(words, " "+whole+" ", " "+heroMark+" ")
		if !isArticle(first) {
			words = strings.ReplaceAll(words, " "+first+" ", " "+heroMark+" ")
		}
	}
	return strings.TrimSpace(words)
}
