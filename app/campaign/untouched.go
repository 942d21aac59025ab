package campaign

import (
	"slices"
	"unsafe"
)

// Untouched reports whether two lists are copies of one another, bit for bit. Nothing
// writes into a slice that a state holds, so that is a quick proof that they are equal.
// Equal lists that were made apart may fail it. The items must hold a string or a slice,
// which makes them a whole number of words.
func Untouched[T any](a, b []T) bool {
	x, y := bits(a), bits(b)
	shared := len(x) == len(y) && unsafe.SliceData(x) == unsafe.SliceData(y)
	return shared || slices.Equal(x, y)
}

// bits gives words, since in WebAssembly bytes.Equal goes a byte at a time.
func bits[T any](list []T) []uintptr {
	var one T
	words := int(unsafe.Sizeof(one) / unsafe.Sizeof(uintptr(0)))
	return unsafe.Slice((*uintptr)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*words)
}
