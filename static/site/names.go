package site

import (
	"bytes"
	"regexp"
	"slices"
)

// The names that stand for any function of a library, and of the runtime. The first has
// the form of a method's, which the runtime takes apart to report a nil receiver. By the
// second the runtime still knows its own.
const libraryName, runtimeName = "library.(*T).f", "runtime.f"

// named matches the names that are kept: ours, and those of the runtime that a panic prints.
var named = regexp.MustCompile(`^(yesand/|main\.|runtime\.(gopanic$|[A-Z]))`)

// closure matches what the compiler adds to the name of a function for those within it.
var closure = regexp.MustCompile(`(\.(func|deferwrap|gowrap)?\d+|-range\d+|-fm)+$`)

// nameKeeper decides which functions keep their names in a panic's report.
type nameKeeper struct {
	names, kept []byte
	// shared is where each name that can stand for others has been put.
	shared map[string]int
}

// keep takes the place of a function's name, and gives the place that it is to have.
func (k *nameKeeper) keep(start int) int {
	name, _, _ := bytes.Cut(k.names[start:], []byte{0})
	short := shortName(name)
	if place, placed := k.shared[short]; placed {
		return place
	}
	if len(short) > len(name) {
		short = string(name)
	}
	k.shared[short] = start
	copy(k.kept[start:], short)
	return start
}

func shortName(name []byte) string {
	switch {
	case named.Match(name):
		return string(closure.ReplaceAll(withoutTypes(name), nil))
	case bytes.HasPrefix(name, []byte("runtime.")):
		return runtimeName
	}
	return libraryName
}

// withoutTypes drops the type arguments from a name, as the runtime does to print it.
func withoutTypes(name []byte) []byte {
	open, end := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']')
	if open < 0 || end < open {
		return name
	}
	return slices.Concat(name[:open+1], name[end:])
}
