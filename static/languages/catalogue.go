package languages

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"yesand/app/text"
)

const catalogueFile = "messages.json"

func (r report) checkCatalogue(f Folder, english text.Language) {
	if got := f.Catalogue.Tag.String(); got != f.Tag {
		r.add(catalogueFile, "got the tag %q, want %q", got, f.Tag)
	}
	for _, id := range shared(r, f.Catalogue.Messages, english.Messages) {
		r.checkWording(id, f.Catalogue.Messages[id], english.Messages[id])
	}
	categories := pluralCategories(f.Catalogue.Tag)
	for _, id := range shared(r, f.Catalogue.Plurals, english.Plurals) {
		forms := f.Catalogue.Plurals[id]
		if got := slices.Sorted(maps.Keys(forms)); !slices.Equal(got, categories) {
			r.add(catalogueFile, "%q: got the plural forms %q, want %q", id, got, categories)
		}
		for category, words := range forms {
			other := english.Plurals[id]["other"]
			if category != "other" && slices.Contains(arguments(other), count) {
				words += " " + count // "One die" need not give its number.
			}
			r.checkWording(id, words, other)
		}
	}
}

// shared gives the ids that both catalogues have, and reports the rest.
func shared[T any](r report, translated, english map[text.Message]T) (ids []text.Message) {
	for id := range translated {
		if _, current := english[id]; !current {
			r.add(catalogueFile, "%q is stale: English has no such message", id)
		}
	}
	for id := range english {
		if _, found := translated[id]; found {
			ids = append(ids, id)
		} else {
			r.add(catalogueFile, "%q is missing", id)
		}
	}
	return ids
}

func (r report) checkWording(id text.Message, words, english string) {
	if strings.TrimSpace(words) == "" && english != "" {
		r.add(catalogueFile, "%q is empty", id)
	}
	if strings.Contains(words, " // ") {
		r.add(catalogueFile, "%q: got %q, want no note for translators", id, words)
	}
	if got, want := arguments(words), arguments(english); !slices.Equal(got, want) {
		r.add(catalogueFile, "%q: got the arguments %q in %q, want %q", id, got, words, want)
	}
	got, want := placeholders(words), placeholders(english)
	if isReference := !strings.Contains(english, "%") && len(want) > 0; isReference && len(got) != len(want) {
		r.add(catalogueFile, "%q: got %q in braces, want %q", id, got, want)
	}
}

var braces = regexp.MustCompile(`\{[^{}]*\}`)

// placeholders lists what a text has in braces, each once and in order.
func placeholders(words string) []string {
	return slices.Compact(slices.Sorted(slices.Values(braces.FindAllString(words, -1))))
}

// verb matches one of fmt's verbs, or a stray percent sign, and captures its index and its letter.
var verb = regexp.MustCompile(`%[+.\d]*(?:\[(\d+)\])?(.?)`)

// count is the argument that picks a plural form.
const count = "%[1]d"

// arguments lists a text's verbs with their indexes written out, each once and in order.
func arguments(words string) (verbs []string) {
	index := 0
	for _, match := range verb.FindAllStringSubmatch(words, -1) {
		if match[0] == "%%" {
			continue
		}
		index++
		if explicit, err := strconv.Atoi(match[1]); err == nil {
			index = explicit
		}
		verbs = append(verbs, "%["+strconv.Itoa(index)+"]"+match[2])
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

var categoryNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
	plural.Other: "other",
}

// pluralCategories lists those that a language's whole numbers fall in, and "other", in order.
func pluralCategories(tag language.Tag) []string {
	found := map[string]bool{"other": true}
	for n := range 1000 {
		found[categoryNames[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)]] = true
	}
	return slices.Sorted(maps.Keys(found))
}
