package messages

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"yesand/app/text"
)

// Traced gives a translation in which each message, and each of its arguments, is between marks that take
// no room. With them and the originals, a browser test can turn a page's texts back into English.
//
// A mark is in Unicode's tag characters: "<N:" and ">" around a message whose English is originals[N], and
// "(N:" and ")" around its Nth argument, or "(N#:" if that is a number. An original has "{N}" in its place.
func Traced(translation, english text.Language) (traced text.Language, originals []string) {
	trace := func(words, original string) string {
		parts, originalParts := heading.FindStringSubmatch(words), heading.FindStringSubmatch(original)
		if words == "" || parts == nil || originalParts == nil {
			return words
		}
		placeholder := func(n int, _ string) string { return fmt.Sprintf("{%d}", n) }
		originals = append(originals, strings.ReplaceAll(eachVerb(originalParts[2], placeholder), "%%", "%"))
		opening := unseen(fmt.Sprintf("<%d:", len(originals)-1))
		return parts[1] + opening + eachVerb(parts[2], markArgument) + unseen(">") + parts[3]
	}
	traced = text.Language{Tag: translation.Tag, Messages: map[text.Message]string{}}
	for _, id := range slices.Sorted(maps.Keys(translation.Messages)) {
		traced.Messages[id] = trace(translation.Messages[id], english.Messages[id])
	}
	traced.Plurals = map[text.Message]text.Forms{}
	for id, forms := range translation.Plurals {
		traced.Plurals[id] = text.Forms{}
		for category, words := range forms {
			original := cmp.Or(english.Plurals[id][category], english.Plurals[id]["other"])
			traced.Plurals[id][category] = trace(words, original)
		}
	}
	return traced, originals
}

// heading matches a message of one line. It sets apart the marks of a Markdown heading, and its anchor.
var heading = regexp.MustCompile(`^(#+ )?(.*?)( \{#.*\})?$`)

func markArgument(n int, verb string) string {
	opening := fmt.Sprintf("(%d", n)
	if strings.ContainsAny(verb, "df") {
		opening += "#"
	}
	return unseen(opening+":") + verb + unseen(")")
}

// eachVerb replaces each verb of a message, given the number of its argument.
func eachVerb(message string, replace func(n int, verb string) string) string {
	n := 0
	return verb.ReplaceAllStringFunc(message, func(found string) string {
		if found == "%%" {
			return found
		}
		n++
		if explicit, err := strconv.Atoi(verb.FindStringSubmatch(found)[1]); err == nil {
			n = explicit
		}
		return replace(n, found)
	})
}

// unseen writes ASCII in tag characters.
func unseen(mark string) string {
	const firstTag = 0xE0000
	return strings.Map(func(r rune) rune { return firstTag + r }, mark)
}
