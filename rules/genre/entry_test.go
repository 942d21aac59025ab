package genre_test

import (
	"testing"

	"yesand/rules/genre"
)

func TestALineKeepsOnlyTheNoBreakSpacesThatHoldPunctuation(t *testing.T) {
	for text, want := range map[string]string{
		"«\u00a0Où\u00a0?\u00a0»": "«\u00a0Où\u00a0?\u00a0»",
		"\u00a0a\u00a0b\u00a0":    "a b",
		"a \u00a0: b":             "a : b",
	} {
		if got := genre.Line(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
