package adventuretext

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"yesand/rules/phrasebook"
)

//go:embed labels.txt
var labelsFile string

var (
	// privateLine finds a line of a quote that is labelled as the GM's, or that tries to open a callout.
	privateLine = pattern(`(?m)^[\t\pZ>*_(\[#-]*((<private section>|<private note>)[*_\pZ]*([:.\])—–]|$)|\[!)`)
	// privateHeading heads a section in which even the quotes are the GM's.
	privateHeading = pattern(`^<private section>[^\pL\pN]*$`)
	// spokenLabel is a quote's first words where they only say that it is to be read aloud.
	spokenLabel  = pattern(`^[*_]*<read aloud>[*_\pZ]*(:[*_]*|[ \t]*(\n|$))\s*`)
	pitchLabel   = pattern(`^[*_]*<pitch>[*_\pZ]*:[*_]*\s*`)
	pitchHeading = pattern(`^<pitch>$`)
)

// pattern compiles an expression on first use. In it, <NAME> stands for any line of that list in labels.txt.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		lists := phrasebook.Lists{}
		lists.Add(labelsFile)
		for range 2 { // A list may name another.
			for name, lines := range lists {
				expression = strings.ReplaceAll(expression, "<"+name+">", "("+strings.Join(lines, "|")+")")
			}
		}
		return regexp.MustCompile("(?i)" + expression)
	})
}
