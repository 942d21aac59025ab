package adventuretext

import (
	"regexp"
	"slices"
	"strings"

	"yesand/app/exchange/journalfile"
)

// spokenCallouts are the kinds of Obsidian callout that hold words for the players. Any other is a GM's note.
var spokenCallouts = []string{
	"quote", "cite", "read", "read-aloud", "readaloud", "aloud", "boxed", "boxed-text", "narration", "narrate",
}

var quoteMark = regexp.MustCompile(`^ {0,3}>[ \t]?`)

// isPrivate reports whether a quote is marked as the GM's, wholly or in any part.
func isPrivate(quote journalfile.Block) bool {
	unspoken := func(kind string) bool { return !slices.Contains(spokenCallouts, kind) }
	return slices.ContainsFunc(quote.Callouts, unspoken) || privateLine().MatchString(quote.Markdown)
}

// splitQuote gives a quote's words to read aloud, and its lines that have no quote mark. Markdown would
// count those in the quote, but a note straight under a passage is as likely, and must not be read out.
func splitQuote(quote journalfile.Block) (spoken, unmarked string) {
	var marked, rest strings.Builder
	for line := range strings.Lines(quote.Markdown) {
		if mark := quoteMark.FindString(line); mark != "" {
			marked.WriteString(line[len(mark):])
		} else {
			rest.WriteString(line)
		}
	}
	spoken = withoutLabel(strings.TrimSpace(marked.String()), quote.Callouts)
	return spoken, strings.TrimSpace(rest.String())
}

// withoutLabel drops a "Read aloud:", and the kind that stands as the title of a callout with none of its own.
func withoutLabel(spoken string, callouts []string) string {
	first, rest, _ := strings.Cut(spoken, "\n")
	if len(callouts) > 0 && strings.EqualFold(strings.TrimSpace(first), "**"+callouts[0]+"**") {
		spoken = strings.TrimSpace(rest)
	}
	return spokenLabel().ReplaceAllString(spoken, "")
}
