package names

import (
	"slices"
	"strings"
	"unicode/utf8"

	"yesand/rules"
)

// Name is what something is called.
type Name struct {
	ID   rules.ID
	Full string
	// Others are further names for it, with commas between.
	Others string
	Kind   Kind
	// Former marks a name that it no longer has.
	Former bool
}

// Kind says how much of a name stands for the whole.
type Kind int

// The kinds of name.
const (
	// Phrase is known only by all its words.
	Phrase Kind = iota
	// Place is also known by a capitalised word that no other name has, except
	// at the start of a sentence, where any word has a capital.
	Place
	// Person is known by such a word anywhere.
	Person
)

// Mention is a name in a text.
type Mention struct {
	Span
	ID rules.ID
}

// Matcher finds names in time that grows with the text, however many they are.
type Matcher struct {
	forms map[string]form
	// longest is the most words in any form that starts with a word.
	longest map[string]int
	// words are those of every form, folded.
	words map[string]bool
	// takesS are those words of people's names that are no everyday word, and so mean the person with an s too.
	takesS map[string]bool
}

// form is one way of writing a name. With no id, several names share it.
type form struct {
	id rules.ID
	// capital is set if the form counts only with a capital letter. within is set if that capital must not
	// be the one that starts a sentence.
	capital, within bool
	// cued is set for a person's name that is also a word, which the words around it must not rule out.
	cued   bool
	source source
}

// source is where a form comes from. Of two names that share a form, the lower source has it.
type source int

const (
	wholeName source = iota
	partOfName
	partOfOtherName
)

// NewMatcher indexes some names. If two have the same full name, it means the first.
func NewMatcher(names []Name) *Matcher {
	x := &Matcher{forms: map[string]form{}, longest: map[string]int{}, words: map[string]bool{}}
	x.takesS = map[string]bool{}
	for _, name := range names {
		x.addWhole(name, name.Full)
	}
	for _, name := range names {
		for other := range strings.SplitSeq(name.Others, ",") {
			x.addWhole(name, other)
		}
	}
	for _, name := range names {
		if name.Former {
			x.addParts(name, name.Full, partOfOtherName)
		} else {
			x.addParts(name, name.Full, partOfName)
		}
		x.addParts(name, name.Others, partOfOtherName)
	}
	return x
}

func (x *Matcher) addWhole(name Name, text string) {
	spans := Split(text)
	if len(spans) == 0 {
		return
	}
	isProperName := name.Kind == Person && !article(text[spans[0].From:spans[0].To]) // Not "the Guard".
	for _, word := range foldedWords(text) {
		x.words[word] = true
		if isProperName && !isCommon(word) {
			x.takesS[word] = true
		}
	}
	f := form{id: name.ID}
	if telling := tellingWords(text); len(telling) == 1 && Capitalised(telling[0]) {
		alone := len(spans) == 1 || len(spans) == 2 && article(text[spans[0].From:spans[0].To])
		f.capital = alone && (name.Kind != Person || everyday()[Fold(telling[0])])
		f.cued = len(spans) == 1 && name.isAmbiguous(telling[0])
	}
	x.addForm(text, spans, f)
	if len(spans) > 2 && article(text[spans[0].From:spans[0].To]) && Capitalised(text[spans[1].From:]) {
		// An article may change or join another word: "au Port Gris".
		x.addForm(text, spans[1:], form{id: name.ID, capital: true, source: partOfName})
	}
}

func (x *Matcher) addForm(text string, spans []Span, f form) {
	first, whole := indexKey(text, spans[:1]), indexKey(text, spans)
	if old, taken := x.forms[whole]; !taken || f.source < old.source {
		x.forms[whole], x.longest[first] = f, max(x.longest[first], len(spans))
	}
}

func (x *Matcher) addParts(name Name, text string, from source) {
	const shortest = 3
	for i, word := range tellingWords(text) {
		if name.Kind == Phrase || !Capitalised(word) || utf8.RuneCountInString(word) < shortest {
			continue
		}
		part := Fold(word)
		old, taken := x.forms[part]
		switch {
		case !taken || from < old.source:
			cued := name.isAmbiguous(word)
			givenName := cued && i == 0
			within := name.Kind == Place || everyday()[part] && !givenName
			x.forms[part] = form{id: name.ID, capital: true, within: within, cued: cued, source: from}
			x.longest[part] = max(x.longest[part], 1)
		case old.source == from && old.id != name.ID:
			x.forms[part] = form{source: from}
		}
	}
}

// isAmbiguous reports whether a word of a person's name is an everyday word too.
func (n Name) isAmbiguous(word string) bool {
	return n.Kind == Person && slices.Contains(cues().ambiguous, Fold(word))
}

func article(word string) bool { return small()[Fold(word)] && articles()[Fold(word)] }

// tellingWords are those of a name that could tell it from another.
func tellingWords(name string) (telling []string) {
	for _, s := range Split(name) {
		if word := name[s.From:s.To]; !small()[Fold(word)] {
			telling = append(telling, word)
		}
	}
	return telling
}

// indexKey is a run of words as the index has it.
func indexKey(text string, run []Span) string {
	folded := Fold(text[run[0].From:run[len(run)-1].To])
	if len(run) == 1 {
		return folded
	}
	return strings.Join(strings.Fields(folded), " ")
}

// Mentions finds the names in a text, in order. The longest wins.
func (x *Matcher) Mentions(text string) []Mention { return x.find(text, false) }

// Hints is Mentions for a text typed in haste, which may have no capitals.
func (x *Matcher) Hints(text string) []Mention { return x.find(text, true) }

func (x *Matcher) find(text string, ignoreCase bool) (found []Mention) {
	if len(x.forms) == 0 {
		return nil
	}
	rest := Split(text)
	for i, s := range rest {
		rest[i].To = s.From + x.stemLength(text[s.From:s.To])
	}
	for len(rest) > 0 {
		n := min(x.longest[indexKey(text, rest[:1])], len(rest))
		for ; n > 0; n-- {
			f := x.forms[indexKey(text, rest[:n])]
			if f.id != "" && f.fits(text, rest[n-1], ignoreCase) {
				found = append(found, Mention{Span{rest[0].From, rest[n-1].To}, f.id})
				break
			}
		}
		rest = rest[max(n, 1):]
	}
	return found
}

// stemLength gives how much of a word could be a name: all but Korean particles, or the s of a person's
// genitive, as in "Annas Schwert".
func (x *Matcher) stemLength(word string) int {
	stem, endsInS := strings.CutSuffix(word, "s")
	if endsInS && Capitalised(word) && x.takesS[Fold(stem)] && !x.words[Fold(word)] {
		return len(stem)
	}
	return withoutParticles(word, x.words)
}

// fits reports whether a form's last word is written as the form needs.
func (f form) fits(text string, last Span, ignoreCase bool) bool {
	word := text[last.From:last.To]
	if f.cued && (!Capitalised(word) || cues().isOnlyAWord(text, last)) {
		return false
	}
	if !f.capital || ignoreCase && !everyday()[Fold(word)] {
		return true
	}
	return Capitalised(word) && (!f.within || !opensSentence(text, last.From))
}
