package text

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// And lists words as a sentence does: "a, b and c".
func And(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	others := strings.Join(words[:last], ", ")
	if soundI().MatchString(words[last]) {
		return T("%[1]s and %[2]s // before a word that starts with the sound i", others, words[last])
	}
	return T("%[1]s and %[2]s", others, words[last])
}

// soundI matches the words before which Spanish says "e" for "y".
var soundI = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[hH]?[iíIÍ][^aeo]`) })

// Sentences sets whole sentences one after another, leaving out empty ones.
func Sentences(sentences ...string) string { return join(" ", sentences) }

// Dotted sets labels in one line with dots between, leaving out empty ones.
func Dotted(labels ...string) string { return join(" · ", labels) }

func join(separator string, parts []string) string {
	isEmpty := func(part string) bool { return part == "" }
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), isEmpty), separator)
}

// Percent writes a whole percentage.
func Percent(n int) string { return T("%d%%", n) }

// Quoted puts a player's words in quotation marks.
func Quoted(words string) string { return T("“%s”", words) }
