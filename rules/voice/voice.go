// Package voice finds the grammatical person in which a player writes of their hero, and rewords the
// sparks, which say "you", to match. All that it knows of a language is in its data.
package voice

import (
	"embed"
	"regexp"
	"strings"
	"unicode"

	"yesand/rules/phrasebook"
)

// Person is a way to refer to the hero. Those after You are in the order of the data's columns.
type Person int

// The persons.
const (
	You Person = iota
	I
	We
	She
	He
	They
)

// Voice is how a player refers to their hero. The zero Voice is that of the sparks.
type Voice struct {
	Person Person
	// Name, if set, is used for the first mention, and Person for any others.
	Name string
}

// Named is the voice for a character of whom only the name is known.
func Named(name string) Voice { return Voice{Person: They, Name: name} }

//go:embed data
var english embed.FS

var data = phrasebook.Section{Name: "voice", English: english}

// language is the data, made ready for use.
type language struct {
	cues       map[string]Person
	quotations *regexp.Regexp
	// forms gives a phrase in each Person and then with a name, by its wording for You.
	forms map[string][]string
	// longest counts the words of the longest phrase.
	longest int
}

var loaded = phrasebook.Cached(func() language {
	lists := data.Lists("voice.txt")
	l := language{cues: map[string]Person{}, forms: map[string][]string{}}
	l.quotations = regexp.MustCompile(strings.Join(lists["Quotations"], "|"))
	for person, name := range [...]string{You: "you", I: "I", We: "we", She: "she", He: "he", They: "they"} {
		for _, word := range lists.Rows("Cues: " + name) {
			l.cues[word] = Person(person)
		}
	}
	for _, line := range lists["Forms"] {
		cells := phrasebook.Cells(line)
		l.forms[cells[You]] = cells
		l.longest = max(l.longest, len(strings.Fields(cells[You])))
	}
	return l
})

// span is where a word is in a text.
type span struct{ from, to int }

// narratedWords finds the words of a text that are outside its quotations.
func (l language) narratedWords(text string) (words []span) {
	blank := func(quotation string) string { return strings.Repeat(" ", len(quotation)) }
	inWord := false
	for i, r := range l.quotations.ReplaceAllStringFunc(text, blank) + " " {
		isLetter := unicode.In(r, unicode.Letter, unicode.Mark)
		switch {
		case isLetter && !inWord:
			words = append(words, span{from: i})
		case !isLetter && inWord:
			words[len(words)-1].to = i
		}
		inWord = isLetter
	}
	return words
}

// cue gives the person that a word of a text gives away, if any.
func (l language) cue(text string, word span) (Person, bool) {
	person, isCue := l.cues[strings.ToLower(text[word.from:word.to])]
	return person, isCue
}
