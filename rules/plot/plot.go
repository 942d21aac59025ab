// Package plot holds the prompts that give a story its shape: its opponent's moves, the turn at its
// middle, its climax, its ending and what becomes of its people. They are our addition to the two
// games, and suit any genre.
package plot

import (
	"embed"
	"slices"
	"strings"
	"unicode"

	"yesand/rules/phrasebook"
)

//go:embed data
var english embed.FS

var data = phrasebook.Section{Name: "plot", English: english}

var lists = phrasebook.Cached(func() phrasebook.Lists { return data.Lists("plot.txt") })

// List names a list of prompts.
type List string

// The lists.
const (
	Moves         List = "moves"
	Turns         List = "turns"
	Climaxes      List = "climaxes"
	Endings       List = "endings"
	HeroFates     List = "fates-hero"
	OpponentFates List = "fates-opponent"
	OtherFates    List = "fates-other"
)

// Prompts gives a list's lines, with their slots unfilled.
func (l List) Prompts() []string { return slices.Clone(lists()[string(l)]) }

// Wants gives the sentence that says what an opponent wants, from a bare verb phrase.
func Wants(aim string) string { return strings.Replace(lists()["wants"][0], "{aim}", aim, 1) }

// SaysTheEnd reports whether a passage is only the words that close a story.
func SaysTheEnd(passage string) bool {
	words := strings.TrimFunc(passage, func(r rune) bool { return !unicode.IsLetter(r) && r != '?' })
	return slices.ContainsFunc(
		lists()["the-end"],
		func(closing string) bool { return strings.EqualFold(closing, words) },
	)
}
