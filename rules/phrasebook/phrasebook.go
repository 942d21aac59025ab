// Package phrasebook holds the files of the language in which the rules deal, spark and prompt. English
// is built into each package that has such files, and stands in for any that another language lacks.
package phrasebook

import (
	"io/fs"
	"path"
	"sync"
	"sync/atomic"
)

// Files gives the text at a path in a language's folder, such as "spark/twists.txt", or "" if there is none.
type Files func(path string) string

var current atomic.Pointer[Files]

// Use makes a language's files those that are read from now on. Nil is English.
func Use(files Files) {
	if files == nil {
		current.Store(nil)
		return
	}
	current.Store(&files)
}

// Section is one package's part of a language's folder.
type Section struct {
	Name string
	// English has the same files under data/en.
	English fs.FS
}

// File gives the text of one of the section's files. It panics if English has no such file either.
func (s Section) File(name string) string {
	if files := current.Load(); files != nil {
		if text := (*files)(path.Join(s.Name, name)); text != "" {
			return text
		}
	}
	text, err := fs.ReadFile(s.English, path.Join("data/en", name))
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Cached is sync.OnceValue for what is made of a language's files: it is made again after Use.
func Cached[T any](build func() T) func() T {
	type edition struct {
		files *Files
		value func() T
	}
	var latest atomic.Pointer[edition]
	return func() T {
		known := latest.Load()
		if files := current.Load(); known == nil || known.files != files {
			known = &edition{files, sync.OnceValue(build)}
			latest.Store(known)
		}
		return known.value()
	}
}
