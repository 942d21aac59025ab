package rules

import (
	"strings"
	"unicode/utf8"
)

// The longest texts a player may write, in characters.
const (
	MaxName     = 100
	MaxQuestion = 1_000
	MaxProse    = 50_000
)

// CheckLength refuses text of more than limit characters. What names the text
// as the subject of a sentence: "A question".
func CheckLength(what, text string, limit int) error {
	if len(text) <= limit {
		return nil
	}
	if n := utf8.RuneCountInString(text); n > limit {
		return Refusef("%s can have at most %s characters; this has %s.", what, Thousands(limit), Thousands(n))
	}
	return nil
}

// CheckName refuses a blank or overlong name. Whose is the thing named: "A
// modifier".
func CheckName(whose, name string) error {
	if strings.TrimSpace(name) == "" {
		return Refusef("%s needs a name.", whose)
	}
	if len(name) <= MaxName {
		return nil
	}
	return CheckLength(whose+"’s name", name, MaxName)
}

// CheckRange refuses a number outside low to high.
func CheckRange(what string, n, low, high int) error {
	if n < low || n > high {
		return Refusef("%s must be from %s to %s, not %s.", what, Thousands(low), Thousands(high), Thousands(n))
	}
	return nil
}

// Validator is anything that can say what is wrong with it.
type Validator interface{ Validate() error }

// CheckEach returns the first fault among items.
func CheckEach[T Validator](items []T) error {
	for _, item := range items {
		if err := item.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Marked adds a word in brackets to a name, shortening the name if it must.
func Marked(name, mark string) string {
	mark = " (" + mark + ")"
	return Cut(name, MaxName-utf8.RuneCountInString(mark)) + mark
}

// Shorten is Cut with an ellipsis to show where.
func Shorten(text string, limit int) string {
	if Cut(text, limit) == text {
		return text
	}
	return strings.TrimSpace(Cut(text, limit-1)) + "…"
}

// Cut keeps the first limit characters of text.
func Cut(text string, limit int) string {
	for i := range text {
		if limit--; limit < 0 {
			return text[:i]
		}
	}
	return text
}
