package site

import (
	"bytes"
	"encoding/binary"
)

// The runtime finds a function from an index of buckets, each of which says where in
// the table of functions to start looking. In wasm a function has sixteen alike.
const bucketSize, bucketsOfFunction = 20, 16

// sharedStart is how many functions are made to start from the same place.
const sharedStart = 16

func bucketsFor(function int) []byte {
	bucket := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(bucket, uint32(function))
	return bytes.Repeat(bucket, bucketsOfFunction)
}

// coarsenBuckets makes the index repeat itself, and so compress, for a few more steps of
// looking. An index of any other shape is left alone.
func coarsenBuckets(table []byte) {
	const landmark = sharedStart + 1
	start := bytes.Index(table, append(bucketsFor(landmark), bucketsFor(landmark+1)...))
	if start < 0 {
		return
	}
	rest := table[start:]
	for f := landmark; bytes.HasPrefix(rest, bucketsFor(f)); f++ {
		rest = rest[copy(rest, bucketsFor(f-f%sharedStart)):]
	}
}
