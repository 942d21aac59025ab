// Package text words everything that a player reads. Each sentence goes through one
// catalogue, in which its English is its id.
package text

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Message is a whole English sentence or label, with fmt's verbs for its arguments. %d
// groups thousands as the language does. `make messages` extracts every constant of this type.
//
// A message may end in a note for translators, as in "Light // armour". It is never shown,
// and it keeps apart two messages that are the same only in English.
type Message string

// English gives the message without its note.
func (m Message) English() string {
	english, _, _ := strings.Cut(string(m), " // ")
	return english
}

// The player's language: its tag, its printer, and its messages that take no count.
var (
	tag          = language.English
	printer      = message.NewPrinter(language.English, message.Catalog(catalog.NewBuilder()))
	translations map[Message]string
)

// Tag names the player's language, as HTML's lang attribute does.
func Tag() string { return tag.String() }

// T words a message in the player's language.
func T(m Message, args ...any) string {
	words := cmp.Or(translations[m], m.English())
	if !strings.Contains(words, "%") {
		return words // The printer costs far more than this, and a search words every entry.
	}
	return printer.Sprintf(message.Key(string(m), words), args...)
}

// N words a message whose form depends on a count, which is its first argument. The
// English form for other counts than one is its id.
func N(one, other Message, count int, args ...any) string {
	english := other
	if count == 1 {
		english = one
	}
	return printer.Sprintf(message.Key(string(other), english.English()), append([]any{count}, args...)...)
}

// Language is a catalogue as its file holds it.
type Language struct {
	Tag      language.Tag       `json:"tag"`
	Messages map[Message]string `json:"messages"`
	Plurals  map[Message]Forms  `json:"plurals"`
}

// Forms are a counted message's wordings, by their CLDR category, such as "one" or "other".
type Forms map[string]string

// Use makes a language the player's. A message that it lacks stays in English.
func Use(l Language) error {
	builder := catalog.NewBuilder() // T looks the other messages up itself, which spares the start compiling them.
	for id, forms := range l.Plurals {
		if err := builder.Set(l.Tag, string(id), forms.selector()); err != nil {
			return fmt.Errorf("message %q: %w", id, err)
		}
	}
	tag, printer, translations = l.Tag, message.NewPrinter(l.Tag, message.Catalog(builder)), l.Messages
	return nil
}

// selector picks a form by the first argument. "other" fits any count, so it is tried last.
func (f Forms) selector() catalog.Message {
	var cases []any
	for _, category := range slices.Sorted(maps.Keys(f)) {
		if category != "other" {
			cases = append(cases, category, f[category])
		}
	}
	return plural.Selectf(1, "%d", append(cases, "other", f["other"])...)
}
