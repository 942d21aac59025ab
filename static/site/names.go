package site

import (
	"bytes"
	"slices"
)

// libraryName stands for any function of a library. It has the form of a method's
// name, which the runtime takes apart to report a nil receiver.
const libraryName = "library.(*T).f\x00"

// named are the starts of the names that are kept. The runtime reads some of its own.
var named = []string{"yesand/", "main.", "runtime", "internal/"}

// nameKeeper decides which functions keep their names in a panic's report.
type nameKeeper struct {
	names, kept []byte
	// shared is where libraryName has been put, or 0.
	shared int
}

// keep takes the place of a function's name, and gives the place that it is to have.
func (k *nameKeeper) keep(start int) int {
	name, _, _ := bytes.Cut(k.names[start:], []byte{0})
	ours := slices.ContainsFunc(named, func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) })
	switch {
	case ours || k.shared == 0 && len(name) < len(libraryName):
		copy(k.kept[start:], withoutTypes(name))
		return start
	case k.shared == 0:
		k.shared = start
		copy(k.kept[start:], libraryName)
	}
	return k.shared
}

// withoutTypes drops the type arguments from a name, as the runtime does to print it.
func withoutTypes(name []byte) []byte {
	open, end := bytes.IndexByte(name, '['), bytes.LastIndexByte(name, ']')
	if open < 0 || end < open {
		return name
	}
	return slices.Concat(name[:open+1], name[end:])
}
