package opening

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"yesand/rules"
	"yesand/rules/table"
)

// slot is a gap in a line, which takes one part of the cards. It judges a text by its first word alone.
type slot struct {
	part part
	// lowers are the words that lose their capital within a sentence.
	lowers wordSet
	// needs, unless it is empty, has the only words that fit. Those of refuses never do.
	needs, refuses wordSet
}

// wordSet holds words in lower case.
type wordSet map[string]bool

// anyCapital stands in a wordSet for every word that does not start in lower case, as a name does not.
const anyCapital = "*"

// starts reports whether a text's first word is in the set.
func (set wordSet) starts(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return set[strings.ToLower(firstWord(text))] || set.elides(text) || set[anyCapital] && !unicode.IsLower(first)
}

// elides reports whether a text starts with a word of the set that ends in an apostrophe, as "l’" does.
func (set wordSet) elides(text string) bool {
	at := strings.IndexAny(text, "'’")
	return at > 0 && set[strings.ToLower(text[:at])+"’"]
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return strings.TrimRightFunc(word, unicode.IsPunct)
}

// part is a card, or a piece of one, by the name that the data gives it.
type part string

const (
	heroCard     part = "hero"
	conceptCard  part = "concept"
	placeCard    part = "place"
	goalCard     part = "goal"
	troubleCard  part = "trouble"
	opponentCard part = "opponent"
	wantsCard    part = "wants"
)

// wholeCards are the parts that are all of a card. Every language has a slot named for each.
var wholeCards = []part{heroCard, conceptCard, placeCard, goalCard, troubleCard, opponentCard, wantsCard}

var parts = map[part]func(Cards) string{
	heroCard:          func(c Cards) string { return c.Hero },
	conceptCard:       func(c Cards) string { return c.Concept },
	placeCard:         func(c Cards) string { return c.Place },
	goalCard:          func(c Cards) string { return c.Goal },
	troubleCard:       func(c Cards) string { return c.Trouble },
	opponentCard:      func(c Cards) string { return c.Opponent },
	"opponent name":   func(c Cards) string { return nameIn(c.Opponent) },
	"opponent detail": func(c Cards) string { return detailIn(c.Opponent) },
	wantsCard:         func(c Cards) string { return c.Wants },
}

// nameIn gives what comes before a card's first comma, and detailIn the rest.
func nameIn(card string) string {
	name, _, _ := strings.Cut(tidy(card), ", ")
	return name
}

func detailIn(card string) string {
	_, detail, _ := strings.Cut(tidy(card), ", ")
	return detail
}

// words gives what goes in a slot, and reports whether it fits. A slot that is written with a
// capital starts a sentence, and gives its words one.
func (l Language) words(name string, cards Cards) (string, bool) {
	s := l.slots[strings.ToLower(name)]
	text := tidy(parts[s.part](cards))
	if !s.fits(text) {
		return "", false
	}
	if name != strings.ToLower(name) {
		return rules.Capital(text), true
	}
	return s.lower(text), true
}

func (s slot) fits(text string) bool {
	return text != "" && !s.refuses.starts(text) && (len(s.needs) == 0 || s.needs.starts(text))
}

// lower takes the capital from a first word that is known to be no name. A word with more capitals keeps them.
func (s slot) lower(text string) string {
	first := rules.Cut(text, 1)
	rest := text[len(first):]
	shouts := strings.ContainsFunc(strings.TrimPrefix(firstWord(text), first), unicode.IsUpper)
	if shouts && !s.lowers.elides(text) || !s.lowers.starts(text) {
		return text
	}
	return strings.ToLower(first) + rest
}

// Described gives someone from a list as they would read after a name, and reports whether they
// need one: "A ferryman" does, and "Old Pell, the ferryman" does not.
func (l Language) Described(someone string) (detail string, nameless bool) {
	detail = l.slots[string(opponentCard)].lower(someone)
	first, _ := utf8.DecodeRuneInString(detail)
	return detail, unicode.IsLetter(first) && !unicode.IsUpper(first)
}

// tidy makes one line of a card, with no stop or comma at either end.
func tidy(card string) string {
	loose := func(r rune) bool { return r == ' ' || unicode.Is(unicode.Terminal_Punctuation, r) && !isOutcry(r) }
	return strings.TrimFunc(table.Line(card), loose)
}

func isFullStop(r rune) bool { return unicode.Is(unicode.Sentence_Terminal, r) && !isOutcry(r) }

// isOutcry reports whether a mark ends a sentence with more than a full stop would say.
func isOutcry(r rune) bool { return strings.ContainsRune("!?…！？؟", r) }

// EndsSentence reports whether a text ends as a sentence does, perhaps within quotes or brackets.
func EndsSentence(text string) bool {
	closing := func(r rune) bool { return unicode.In(r, unicode.Quotation_Mark, unicode.Pe) }
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(text, closing))
	return isOutcry(last) || isFullStop(last)
}
