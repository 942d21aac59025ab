package languages

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"yesand/rules"
	"yesand/rules/genre"
	"yesand/rules/phrasebook"
)

// grammar has the files and the lists whose words are a language's own, and may be as few as it needs.
var grammar = []string{"names/cues.txt", "voice/voice.txt", "spark/cues.txt", "articles", "the-end"}

// checkLists compares one of the rules' files with the English.
func (r report) checkLists(name, file, english string) {
	got, want := phrasebook.Lists{}, phrasebook.Lists{}
	got.Add(file)
	want.Add(english)
	switch {
	case path.Dir(name) == "setting":
		r.checkGenre(name, file, english)
	case path.Base(name) == "words.txt": // Its lists are its own, and the openings are tried in play.
	case path.Base(name) == "shapes.txt":
		r.checkLength(name, "the shapes", len(got), len(want))
	default:
		for heading := range want {
			r.checkList(name, heading, got, want)
		}
	}
	if name == "voice/voice.txt" {
		r.checkForms(name, got["Forms"])
	}
}

func (r report) checkList(name, heading string, got, want phrasebook.Lists) {
	if _, found := got[heading]; !found {
		if isWordSet := strings.HasPrefix(heading, "<"); !isWordSet {
			r.add(name, "the heading %q is missing", heading)
		}
		return
	}
	if slices.Contains(grammar, name) || slices.Contains(grammar, heading) {
		return
	}
	rows, english := got.Rows(heading), want.Rows(heading)
	r.checkLength(name, heading, len(rows), len(english))
	r.checkSlots(name, heading, rows, english)
	for i, row := range rows {
		if slices.ContainsFunc(rows[:i], func(other string) bool { return strings.EqualFold(other, row) }) {
			r.add(name, "%s: got %q twice, want it once", heading, row)
		}
	}
}

func (r report) checkLength(name, list string, got, want int) {
	if got < want {
		r.add(name, "%s: got %d, want at least %d as in English", list, got, want)
	}
}

// checkSlots wants each row to have the slots that every English row has. Only a spark, whose
// calls are tried in play, may have one that no English row has.
func (r report) checkSlots(name, heading string, rows, english []string) {
	known := placeholders(strings.Join(english, " "))
	for _, row := range rows {
		for _, slot := range append(known, "_") {
			lacks := func(row string) bool { return !strings.Contains(strings.ToLower(row), strings.ToLower(slot)) }
			if lacks(row) && !slices.ContainsFunc(english, lacks) {
				r.add(name, "%s: got %q, want %s in it", heading, row, slot)
			}
		}
		for _, slot := range placeholders(row) {
			if path.Dir(name) == "setting/sequel" && !slices.Contains(known, slot) {
				r.add(name, "%s: got %s in %q, want only %q", heading, slot, row, known)
			}
		}
	}
}

func (r report) checkForms(name string, forms []string) {
	const columns = 7 // The six persons, and a name.
	for _, line := range forms {
		if got := len(phrasebook.Cells(line)); got != columns {
			r.add(name, "Forms: got %d columns in %q, want %d", got, line, columns)
		}
	}
}

// shortKinds are the lists whose entries become names.
var shortKinds = []genre.Kind{genre.Troubles, genre.Finds, genre.Concepts, genre.Goals, genre.Titles, genre.Enemies}

func (r report) checkGenre(name, file, english string) {
	got, err := genre.Read(file)
	if err != nil {
		r.add(name, "%v", err)
		return
	}
	for _, fault := range got.Faults {
		r.add(name, "line %d, %q: %v", fault.Line, fault.Text, fault.Cause)
	}
	want, _ := genre.Read(english) // It is checked against itself.
	if got.Genre.Look != want.Genre.Look {
		r.add(name, "got the look %q, want %q", got.Genre.Look, want.Genre.Look)
	}
	for _, kind := range genre.Kinds {
		entries, english := got.Genre.Lists[kind].Entries, want.Genre.Lists[kind].Entries
		r.checkLength(name, kind.Heading(), len(entries), len(english))
		for _, entry := range entries {
			if form := brokenForm(kind, entry); form != "" {
				r.add(name, "%s: got %q, want %s", kind.Heading(), entry, form)
			}
		}
	}
}

// brokenForm describes the form that an entry should have, or gives "" if it has it.
func brokenForm(kind genre.Kind, entry string) string {
	facts := genre.Facts(entry)
	words := facts[0]
	isShort := utf8.RuneCountInString(words) <= rules.MaxName && words == rules.Capital(words)
	switch {
	case strings.Contains(entry, "'"):
		return "’ for an apostrophe"
	case slices.Contains(shortKinds, kind) && (!isShort || strings.ContainsAny(words, ".,")):
		return "a short capitalised text with no stop or comma"
	case kind == genre.Places && !strings.Contains(entry, ", "):
		return "a name, a comma and a description"
	case len(facts) < 2 && (kind == genre.Concepts || kind == genre.Opponents || kind == genre.Enemies):
		return "its facts after a bar"
	}
	return ""
}
