package site

import (
	"strings"
	"testing"
)

func TestAPanicStillNamesOurFunctions(t *testing.T) {
	functions := []struct{ name, want string }{
		{"sort.Ints", "sort.Ints"}, // Too short to hold the name that stands for it.
		{"encoding/json.Unmarshal", libraryName},
		{"fmt.Print", libraryName},
		{"runtime.mallocgc", runtimeName},
		{"runtime.gopanic", "runtime.gopanic"},
		{"runtime.Goexit", "runtime.Goexit"},
		{"runtime.bgsweep", runtimeName},
		{"yesand/app/store.take[go.shape.int]", "yesand/app/store.take[]"},
		{"yesand/app/ui.Run.func1.2", "yesand/app/ui.Run"},
		{"yesand/app/ui.Run-range1", "yesand/app/ui.Run"},
		{"main.main", "main.main"},
	}
	var names string
	for _, f := range functions {
		names += f.name + "\x00"
	}
	k := nameKeeper{names: []byte(names), kept: make([]byte, len(names)), shared: map[string]int{}}
	for _, f := range functions {
		place := k.keep(strings.Index(names, f.name))
		if got, _, _ := strings.Cut(string(k.kept[place:]), "\x00"); got != f.want {
			t.Errorf("%s: got %q, want %q", f.name, got, f.want)
		}
	}
}
