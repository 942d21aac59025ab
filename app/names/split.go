package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split gives where the words of a text are.
func Split(text string) (spans []Span) {
	open := false
	for i, r := range text {
		end := i + max(utf8.RuneLen(r), 1)
		switch {
		case !InWord(r):
			open = false
		case open && !standsAlone(r):
			spans[len(spans)-1].To = end
		default:
			spans, open = append(spans, Span{i, end}), !standsAlone(r)
		}
	}
	return spans
}

// InWord reports whether a character can be part of a word.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// standsAlone covers the scripts that put no spaces between words, in which a name
// can start at any character.
func standsAlone(r rune) bool {
	return r >= 0x0e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// IsWholeWords reports whether a stretch of a text starts and ends between words.
func IsWholeWords(text string, s Span) bool {
	joins := func(at int) bool {
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at:])
		return InWord(before) && InWord(after) && !standsAlone(before) && !standsAlone(after)
	}
	return !joins(s.From) && !joins(s.To)
}

// Capitalised reports whether a word starts with a capital letter.
func Capitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// opensSentence reports whether a word would have a capital whatever it was.
func opensSentence(text string, at int) bool {
	before := strings.TrimRight(text[:at], " \u00a0\u202f*_\"“‘„‚«¿¡(>#-")
	last, _ := utf8.DecodeLastRuneInString(before)
	return before == "" || strings.ContainsRune(".!?…\n", last)
}

// foldedWords gives the words of a text, folded.
func foldedWords(text string) (folded []string) {
	for _, s := range Split(text) {
		folded = append(folded, Fold(text[s.From:s.To]))
	}
	return folded
}

// spacedWords is Split, but keeps together the characters that nothing stands between.
func spacedWords(text string) (spans []Span) {
	for _, s := range Split(text) {
		if last := len(spans) - 1; last >= 0 && spans[last].To == s.From {
			spans[last].To = s.To
		} else {
			spans = append(spans, s)
		}
	}
	return spans
}
