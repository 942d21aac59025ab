package search

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"yesand/app/campaign/words"
)

// ourWords are all those that the telling of an entry can add to what was saved.
//
//go:embed ourwords.txt
var ourWords string

// Sieve tells from an entry's saved text that it cannot answer a query, which is much
// quicker than reading it. It holds the words sought that only a player can have written.
type Sieve struct {
	words  []string
	phrase bool
}

// Sieve gives the query's. One that has none but our own words passes everything.
func (q Query) Sieve() (s Sieve) {
	for _, t := range q.terms {
		s.phrase = s.phrase || t.quoted
		for word := range strings.FieldsFuncSeq(t.text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if !strings.Contains(ourWords, strings.TrimSuffix(word, "s")) {
				s.words = append(s.words, word)
			}
		}
	}
	return s
}

// Passes reports whether an entry that is saved as some JSON may answer the query.
func (s Sieve) Passes(saved []byte) bool {
	// An escape may stand for a letter, and emphasis may cut a word of a phrase.
	if s.words == nil || bytes.Contains(saved, []byte(`\u`)) || s.phrase && bytes.ContainsAny(saved, "*_~") {
		return true
	}
	text := words.Fold(string(saved))
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(text, word) })
}
