package setting

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxQuestion is the length of the longest first question.
const maxQuestion = 69

// Opening tells the deal as a paragraph of plain text. A sentence that a card
// would not fit gives way to a plainer one for each card in it.
func (d Deal) Opening() string {
	phrases := []phrase{heroPhrase(d.Hero), placePhrase(d.Place), goalPhrase(d.Goal), troublePhrase(d.Trouble)}
	var told []string
	for _, sentence := range d.shape().sentences {
		told = append(told, tell(sentence, phrases)...)
	}
	return strings.Join(told, " ")
}

func tell(sentence string, phrases []phrase) []string {
	var plain, swaps []string
	fits := true
	for _, p := range phrases {
		if strings.Contains(sentence, p.slot()) {
			plain = append(plain, p.alone)
			swaps = append(swaps, p.slot(), p.inline)
			fits = fits && p.inline != ""
		}
	}
	if !fits {
		return plain
	}
	return []string{strings.NewReplacer(swaps...).Replace(sentence)}
}

// Question suggests a first thing to ask, in under 70 characters.
func (d Deal) Question() string {
	place := placePhrase(d.Place)
	name, _, _ := strings.Cut(place.inline, ", ")
	question := strings.Replace(d.shape().question, place.slot(), name, 1)
	unnamed := name == "" || slices.Contains([]string{"a", "an"}, firstWord(name))
	if unnamed || utf8.RuneCountInString(question) > maxQuestion {
		return d.shape().placeless
	}
	return question
}
