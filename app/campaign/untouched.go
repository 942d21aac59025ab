package campaign

import "unsafe"

// Untouched reports whether two lists are copies of one another, bit for bit. Nothing
// writes into a slice that a state holds, so that is a quick proof that they are equal.
// Equal lists that were made apart may fail it. The items must hold a string or a slice,
// which makes them a whole number of words.
func Untouched[T any](a, b []T) bool {
	x, y := bits(a), bits(b)
	if len(x) != len(y) {
		return false
	}
	if unsafe.SliceData(x) == unsafe.SliceData(y) {
		return true
	}
	// In WebAssembly, bytes.Equal would go a byte at a time.
	for i := range x {
		if x[i] != y[i] {
			return false
		}
	}
	return true
}

func bits[T any](list []T) []uintptr {
	var one T
	words := int(unsafe.Sizeof(one) / unsafe.Sizeof(uintptr(0)))
	return unsafe.Slice((*uintptr)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*words)
}
