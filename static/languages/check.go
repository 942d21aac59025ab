package languages

import (
	"fmt"
	"maps"
	"slices"
)

// report collects the faults of a folder, each once.
type report map[string]bool

func (r report) add(file, format string, args ...any) {
	r[file+": "+fmt.Sprintf(format, args...)] = true
}

// Check lists a folder's faults, each with the file that it is in. It changes the program's language as it works.
func (f Folder) Check(english Folder) []string {
	r := report{}
	r.checkCatalogue(f, english.Catalogue)
	r.checkFiles(f.Lists, english.Lists, r.checkLists)
	r.checkFiles(f.Adventures, english.Adventures, r.checkAdventure)
	if err := f.While(r.checkInPlay); err != nil {
		r.add(catalogueFile, "%v", err)
	}
	return slices.Sorted(maps.Keys(r))
}

// checkFiles pairs each file with the English one.
func (r report) checkFiles(files, english map[string]string, check func(path, file, english string)) {
	for path := range files {
		if english[path] == "" {
			r.add(path, "English has no such file")
		}
	}
	for path := range english {
		if files[path] == "" {
			r.add(path, "the file is missing")
		} else {
			check(path, files[path], english[path])
		}
	}
}
