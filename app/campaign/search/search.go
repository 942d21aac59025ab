// Package search finds entries by their words, whatever their case or accents.
package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
)

// Filter picks a kind of entry.
type Filter int

// The filters.
const (
	Everything Filter = iota
	Story
	Rolls
	Scenes
)

func (f Filter) String() string {
	return [...]string{"Everything", "Story only", "Rolls only", "Scenes"}[f]
}

// Admits reports whether the entry is of the kind.
func (f Filter) Admits(e campaign.Entry) bool {
	return f == Everything || f == Story && e.IsStory() || f == Rolls && !e.IsStory() ||
		f == Scenes && campaign.Is[campaign.Scene](e)
}

// Query is what to look for.
type Query struct {
	filter Filter
	words  []string
}

// For makes a query for entries that have all the typed words, in any order.
func For(typed string, f Filter) Query { return Query{f, strings.Fields(Fold(typed))} }

// Matches reports whether an entry answers the query.
func (q Query) Matches(e campaign.Entry) bool {
	if !q.filter.Admits(e) || len(q.words) == 0 {
		return q.filter.Admits(e)
	}
	text := Fold(tell.Text(e))
	for _, word := range q.words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// Fold writes text in lower case and without accents.
func Fold(text string) string {
	return string(fold(make([]byte, 0, len(text)), text))
}

func fold(out []byte, text string) []byte {
	for i, r := range text {
		if r < utf8.RuneSelf {
			if r >= 'A' && r <= 'Z' {
				r += 'a' - 'A'
			}
			out = append(out, byte(r))
		} else if parts := norm.NFKD.PropertiesString(text[i:]).Decomposition(); parts != nil {
			out = fold(out, string(parts))
		} else if plain := unmarked(unicode.ToLower(r)); plain != "" {
			out = append(out, plain...)
		} else if !isAccent(r) {
			out = utf8.AppendRune(out, unicode.ToLower(r))
		}
	}
	return out
}

// isAccent covers Latin, Greek and Cyrillic accents, and Hebrew and Arabic
// points. In other scripts a mark makes another letter.
func isAccent(r rune) bool { return r < 0x700 && unicode.Is(unicode.Mn, r) }

// unmarked covers what Unicode does not take apart.
func unmarked(r rune) string {
	const pairs = " ßss æae œoe øo łl đd ðd þth ħh ıi ςσ ’' ‘' “\" ”\" −- –- "
	_, rest, found := strings.Cut(pairs, " "+string(r))
	if !found {
		return ""
	}
	plain, _, _ := strings.Cut(rest, " ")
	return plain
}
