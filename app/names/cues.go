package names

import (
	"embed"
	"slices"
	"strings"
	"unicode/utf8"

	"yesand/rules/phrasebook"
)

//go:embed data
var english embed.FS

var data = phrasebook.Section{Name: "names", English: english}

var cues = phrasebook.Cached(func() wordCues { return readCues(data.File("cues.txt")) })

// wordCues tell a person's name from the everyday word that is spelt like it, in one language.
// Every entry is folded.
type wordCues struct {
	// ambiguous are the names that are words too, and askers those of them that can open a question.
	ambiguous, askers []string
	// afterSubject are words that show the name before them to be a person, even in a question.
	afterSubject []string
	// neverAfterPerson are words that show the name before them to be a word, where it opens a sentence.
	neverAfterPerson []string
	// openings and endings are set phrases, which start or end with a name that is only a word there.
	openings, endings []string
}

// readCues reads lists under their headings. What comes before the first heading is a comment.
func readCues(file string) wordCues {
	lists := map[string][]string{}
	for _, section := range strings.Split(file, "\n# ")[1:] {
		heading, body, _ := strings.Cut(section, "\n")
		for entry := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == ',' || r == '\n' }) {
			lists[heading] = append(lists[heading], strings.TrimSpace(entry))
		}
	}
	return wordCues{
		ambiguous:        lists["ambiguous"],
		askers:           lists["askers"],
		afterSubject:     lists["after-subject"],
		neverAfterPerson: lists["never-after-person"],
		openings:         lists["openings"],
		endings:          lists["endings"],
	}
}

// cueReach is how many bytes on either side of a name are read for cues. It keeps the time for a text linear.
const cueReach = 240

// isOnlyAWord reports whether a capitalised name is, at its place in a text, the everyday word.
func (c wordCues) isOnlyAWord(text string, name Span) bool {
	if !opensClause(text, name.From) {
		return c.endsPhrase(text[max(0, name.From-cueReach):name.To])
	}
	ahead := text[name.From:min(len(text), name.To+cueReach)]
	if c.opensPhrase(ahead) {
		return true
	}
	word, rest := Fold(text[name.From:name.To]), ahead[name.To-name.From:]
	next := nextWord(rest)
	switch {
	case next == "":
		return false
	case slices.Contains(c.neverAfterPerson, Fold(next)):
		return true
	case !slices.Contains(c.askers, word) || slices.Contains(c.afterSubject, next):
		return false
	}
	return Capitalised(next) || endsAsQuestion(rest)
}

func (c wordCues) opensPhrase(text string) bool {
	folded := Fold(text)
	return slices.ContainsFunc(c.openings, func(phrase string) bool {
		return strings.HasPrefix(folded, phrase) && IsWholeWords(folded, Span{0, len(phrase)})
	})
}

func (c wordCues) endsPhrase(text string) bool {
	folded := Fold(text)
	return slices.ContainsFunc(c.endings, func(phrase string) bool {
		return strings.HasSuffix(folded, phrase) && IsWholeWords(folded, Span{len(folded) - len(phrase), len(folded)})
	})
}

// opensClause is opensSentence, and also holds at the start of a quotation and after a label.
func opensClause(text string, at int) bool {
	last, _ := utf8.DecodeLastRuneInString(text[:at])
	mark, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text[:at], " "))
	return opensSentence(text, at) || strings.ContainsRune("\"'“‘(", last) || strings.ContainsRune(":·", mark)
}

// nextWord gives the word that a text starts with after spaces, or "" if anything else comes first.
func nextWord(text string) string {
	spans := Split(text)
	if len(spans) == 0 || strings.Trim(text[:spans[0].From], " ") != "" {
		return ""
	}
	return text[spans[0].From:spans[0].To]
}

// endsAsQuestion reports whether the first sentence of a text ends with a question mark. One that
// runs into a quotation does not count, since the mark would be the speaker's.
func endsAsQuestion(text string) bool {
	end := strings.IndexAny(text, ".!?…\n:;\"“‘")
	return end >= 0 && text[end] == '?'
}
