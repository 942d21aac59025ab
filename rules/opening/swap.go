package opening

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/rules"
)

// swap is some words, and what takes their place.
type swap struct{ old, new string }

// apply makes all the swaps at once, on whole words only. Where two could be made, the longer is.
func apply(text string, swaps []swap) string {
	longestFirst := func(a, b swap) int { return cmp.Compare(len(b.old), len(a.old)) }
	swaps = slices.SortedStableFunc(slices.Values(swaps), longestFirst)
	var done strings.Builder
	for at := 0; at < len(text); {
		i := slices.IndexFunc(swaps, func(s swap) bool { return s.startsAt(text, at) })
		if i < 0 {
			done.WriteByte(text[at])
			at++
			continue
		}
		words := swaps[i].new
		if hasCapital(swaps[i].old) && startsSentence(text[:at]) {
			words = rules.Capital(words)
		}
		rest := text[at+len(swaps[i].old):]
		stop, size := utf8.DecodeRuneInString(rest)
		if EndsSentence(words) && !EndsSentence(swaps[i].old) && isFullStop(stop) {
			rest = rest[size:]
		}
		done.WriteString(words)
		at = len(text) - len(rest)
	}
	return done.String()
}

func (s swap) startsAt(text string, at int) bool {
	return s.old != "" && strings.HasPrefix(text[at:], s.old) && !withinWord(text, at) &&
		!withinWord(text, at+len(s.old))
}

// withinWord reports whether a place in a text has a letter on each side, in a script that spaces its words.
func withinWord(text string, at int) bool {
	spaced := func(r rune) bool { return unicode.IsUpper(r) || unicode.IsLower(r) || unicode.IsDigit(r) }
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return spaced(before) && spaced(after)
}

// startsSentence reports whether what comes after a text would start a sentence, a line or a quotation.
func startsSentence(after string) bool {
	after = strings.TrimRight(after, " ")
	last, _ := utf8.DecodeLastRuneInString(after)
	return after == "" || last == '\n' || unicode.Is(unicode.Pi, last) || EndsSentence(after)
}
