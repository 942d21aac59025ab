package messages

import (
	"slices"
	"strings"
	"testing"
)

// englishData lists the files, by the start of their paths, whose English is data and not wording.
var englishData = []string{
	// Story that is drawn, and the grammar that fits it together.
	"rules/setting/", "rules/spark/lists.go", "rules/voice/voice.go", "rules/yesno/surprise.go",
	// What released versions saved.
	"app/format/version",
	// Words that are looked for in what players type or import, and the headers that we write for our reader.
	"app/names/at.go", "app/names/common.go", "app/campaign/lineup.go",
	"app/exchange/tablefile/columns.go", "app/exchange/tablefile/span.go", "app/exchange/tablefile/words.go",
	"app/exchange/tablefile/write.go", "app/exchange/adventuretext/quote.go",
}

// notWording lists the other strings that look like English, by the start of their files' paths.
var notWording = map[string][]string{
	// Proper names, and those of keys and of the browser's own things.
	"app/": {
		"Yes, And",
		"Yes And",
		"YES/NO Dice RPG",
		"RPGSolo, YES/NO Dice RPG",
		"Ctrl+Z",
		"noopener noreferrer",
	},
	"app/browser/": {
		"Blob",
		"File",
		"Files",
		"Image",
		"Event",
		"Enter",
		"Macintosh", "Mobile", "Android",
		"Safari/",
		"Version/",
		"Chrome/",
		"Firefox/",
	},
	// Notation: of dice, of calls to tables, and of Lonelog.
	"rules/dice/":          {" flat"},
	"rules/table/":         {" different "},
	"app/exchange/export/": {"Rd", "## Session ", "\n*Date: ", "Open", "Closed", "Abandoned", "(note: "},
	// Words that are looked for.
	"app/exchange/journalfile/": {`^(Session \d+|World)$`},
	"rules/genre/": {
		"Genre", "Look", "Base", "Person", "Enemy", "Bonus", "Near miss", "Far cry",
		"first names", "last names", "family names",
	},
	"app/exchange/tablefile/": {"To", "From (", "| dice: ", "async ", ".Item.", " different "},
	// What a book's files say to a browser.
	"app/exchange/book/": {
		"Content-Security-Policy",
		"default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'",
		"book-table book-wide",
	},
	// The names of Go fields.
	"app/campaign/pictures.go": {"Raw"},
	"app/text/tell/conflict.go": {
		"Name", "Concept", "Stats", "Skills", "Ability", "Armour", "Gear", "Notes", "Note",
		"Others", "Percents", "Mirror", "Size", "Kind", "Owner", "Pinned", "Emblem",
	},
	// Errors that only programmers read.
	"app/browser/database.go": {"browser: IndexedDB has failed", "browser: IndexedDB cannot be opened"},
	"app/browser/canvas.go":   {"browser: the picture cannot be drawn"},
	"app/deflate/":            {"deflate: too long"},
	"app/exchange/backup/":    {"backup: the format ", "json: unknown field "},
	"app/main.go":             {"the language cannot be used, so the app is in English:"},
}

func isWording(l Literal) bool {
	within := func(start string) bool { return strings.HasPrefix(l.File, start) }
	for start, others := range notWording {
		if within(start) && slices.Contains(others, l.Words) {
			return false
		}
	}
	return !slices.ContainsFunc(englishData, within)
}

func TestNoWordingBypassesTheCatalogue(t *testing.T) {
	found, err := load(t).BareEnglish()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range found {
		if isWording(l) {
			t.Errorf("%s:%d: got the plain string %q, want a text.Message", l.File, l.Line, l.Words)
		}
	}
	// This also shows that the search finds what it should.
	for start, others := range notWording {
		for _, words := range others {
			is := func(l Literal) bool { return strings.HasPrefix(l.File, start) && l.Words == words }
			if !slices.ContainsFunc(found, is) {
				t.Errorf("got no %q under %s, want it taken off the list", words, start)
			}
		}
	}
}
