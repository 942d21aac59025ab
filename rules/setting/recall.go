package setting

import (
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/opening"
	"yesand/rules/table"
)

// longestQuote is how much of a last passage is recalled, in characters.
const longestQuote = 300

// Recall tells how the prequel ended, in one of several ways. Any number will do for the way.
func (p Prequel) Recall(way int) string {
	paragraphs := strings.Split(strings.TrimSpace(p.LastPassage), "\n\n")
	quote := lastWords(table.Line(paragraphs[len(paragraphs)-1]))
	list := leftOffRecalls
	if quote == "" {
		list = untoldRecalls
	} else if p.Ended {
		list = endedRecalls
	}
	nested := strings.NewReplacer(strings.Fields(innerQuotes.line(0))...)
	return strings.Replace(list.line(way), "{ending}", nested.Replace(quote), 1)
}

// lastWords gives the end of a paragraph that is too long to quote: its last sentences, or failing those
// its last words.
func lastWords(paragraph string) string {
	letters := []rune(paragraph)
	if len(letters) <= longestQuote {
		return paragraph
	}
	words := strings.Split(string(letters[len(letters)-longestQuote:]), " ")
	if len(words) == 1 {
		return rules.Shorten(paragraph, longestQuote)
	}
	if end := slices.IndexFunc(words[:len(words)-1], opening.EndsSentence); end >= 0 {
		return strings.Join(words[end+1:], " ")
	}
	return "…" + strings.Join(words[1:], " ") // The first may be part of a word.
}
