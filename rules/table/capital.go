package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capitals says what becomes of a row's first capital when its table is called within a sentence.
type Capitals int

// A player's rows, and names, stay as written.
const (
	AsWritten Capitals = iota
	// Phrases lose the capital, unless the first word has one wherever it stands.
	Phrases
	// NoNouns are verbs or adjectives, which always lose it.
	NoNouns
)

// usage counts how a language writes its words where they do not start a row.
type usage struct {
	seen            map[string]bool
	words, capitals int
}

func (l Library) usage() *usage {
	u := &usage{seen: map[string]bool{}}
	for _, t := range l {
		for i := 0; t.Capitals == Phrases && i < len(t.Rows); i++ {
			for n, word := range wordsOf(t.Rows[i].Text) {
				if n == 0 {
					continue
				}
				u.seen[word] = true
				u.words++
				if isCapital(word) {
					u.capitals++
				}
			}
		}
	}
	return u
}

// keepsCapital reports whether a phrase starts with a name, or with a noun in a language that gives those
// capitals. There a capital on the second word shows that the first is an adjective; elsewhere, that
// both are a name.
func (u *usage) keepsCapital(phrase string) bool {
	words := append(wordsOf(phrase), "", "")
	paired := isCapital(words[1]) && strings.HasPrefix(phrase, words[0]+" "+words[1])
	lower := u.seen[strings.ToLower(words[0])]
	if nounsHaveCapitals := 10*u.capitals > u.words; nounsHaveCapitals {
		return !paired && (!lower || u.seen[words[0]] && words[1] == "")
	}
	return !lower && (paired || u.seen[words[0]])
}

// inSentence gives a row as it should stand after the text so far.
func (d *drawer) inSentence(row string, t Table) string {
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(d.text.String(), " "))
	within := unicode.IsLetter(before) || unicode.IsDigit(before) || before == ',' || before == ';'
	if !within || t.Capitals == AsWritten || !isCapital(row) {
		return row
	}
	if d.usage == nil {
		d.usage = d.library.usage()
	}
	first, size := utf8.DecodeRuneInString(row)
	if isCapital(row[size:]) || t.Capitals == Phrases && d.usage.keepsCapital(row) {
		return row
	}
	return string(unicode.ToLower(first)) + row[size:]
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
}

func isCapital(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}
