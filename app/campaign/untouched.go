package campaign

import (
	"bytes"
	"unsafe"
)

// Untouched reports whether two lists are copies of one another, bit for bit. Nothing
// writes into a slice that a state holds, so that is a quick proof that they are equal.
// Equal lists that were made apart may fail it.
func Untouched[T any](a, b []T) bool { return bytes.Equal(bits(a), bits(b)) }

func bits[T any](list []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), len(list)*int(unsafe.Sizeof(one)))
}
