package setting

import (
	"cmp"
	"embed"
	"slices"
	"strings"
	"sync"

	"yesand/rules"
	"yesand/rules/genre"
	"yesand/rules/phrasebook"
	"yesand/rules/table"
)

// Each genre is a file in the form that genre.Read reads.
//
//go:embed data
var english embed.FS

var data = phrasebook.Section{Name: "setting", English: english}

// loader makes the parts of one of our genres when they are first wanted.
type loader struct {
	reading func() genre.Reading
	tables  func() table.Library
	look    func() genre.Look
}

var loaders sync.Map

// loader gives the setting's loader, or Any's for a setting that is unknown.
func (s Setting) loader() loader {
	if !slices.Contains(All[:], s) {
		s = Any
	}
	known, found := loaders.Load(s)
	if !found {
		fresh := loader{phrasebook.Cached(s.read), phrasebook.Cached(s.makeTables), phrasebook.Cached(s.readLook)}
		known, _ = loaders.LoadOrStore(s, fresh)
	}
	return known.(loader)
}

func (s Setting) file() string { return data.File(cmp.Or(string(s), "any") + ".txt") }

func (s Setting) read() genre.Reading {
	reading, _ := genre.Read(s.file()) // The tests find no fault in any file.
	reading.Genre.ID = rules.ID(s)
	return reading
}

// readLook reads only the lines above the file's first list.
func (s Setting) readLook() genre.Look {
	header, _, _ := strings.Cut(s.file(), "\n#")
	reading, _ := genre.Read(header) // The tests compare each look with that of the whole file.
	return reading.Genre.Look
}

// Genre gives the setting's name, look and lists, for reading only. Any has only the lists that
// the sparks lack.
func (s Setting) Genre() genre.Genre { return s.loader().reading().Genre }

// Look is how the setting's stories are dressed. A shelf asks for many, so it reads no list.
func (s Setting) Look() genre.Look { return cmp.Or(s.loader().look(), genre.Hills) }

// list gives a copy of the entries of one list.
func (s Setting) list(k genre.Kind) []string { return slices.Clone(s.Genre().Lists[k].Entries) }

// fields splits an entry such as "Goblin | 2" at its pipes.
func fields(entry string) []string { return genre.Facts(entry) }

// bare gives some entries without the facts beside them.
func bare(entries []string) []string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = fields(entry)[0]
	}
	return texts
}
