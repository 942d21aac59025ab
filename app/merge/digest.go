package merge

import (
	"reflect"
	"sync"
)

// Digest is a checksum of a record. Versions that are Equal have the same one, on any device.
func Digest[T any](record T) uint64 { return digest(valueOf(record)) }

func digest(v reflect.Value) (sum uint64) {
	switch {
	case v.Kind() == reflect.Struct:
		for _, i := range storedFieldsOf(v.Type()) {
			sum = mix(sum, digest(v.Field(i)))
		}
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		for i := range v.Len() {
			sum = mix(sum, digest(v.Index(i)))
		}
	case v.Kind() == reflect.Map:
		for key, value := range v.Seq2() {
			sum += mix(mix(0, digest(key)), digest(value))
		}
	case v.Kind() == reflect.Pointer, v.Kind() == reflect.Interface:
		if !v.IsNil() {
			sum = mix(0, digest(v.Elem()))
		}
	case v.Kind() == reflect.String:
		sum = hash(v.String())
	case v.CanInt():
		sum = uint64(v.Int())
	case v.CanUint():
		sum = v.Uint()
	case !v.IsZero():
		sum = hash(string(encode(v)))
	}
	return sum
}

// storedFields caches storedFieldsOf.
var storedFields sync.Map

// storedFieldsOf gives the indexes of a struct's fields, but for those that its JSON leaves out. Those are in no
// other device's copy.
func storedFieldsOf(t reflect.Type) (indexes []int) {
	if known, found := storedFields.Load(t); found {
		return known.([]int)
	}
	for i := range t.NumField() {
		if t.Field(i).Tag.Get("json") != "-" {
			indexes = append(indexes, i)
		}
	}
	storedFields.Store(t, indexes)
	return indexes
}

func mix(sum, n uint64) uint64 {
	sum = (sum + n + 1) * 0x9e3779b97f4a7c15 // The multiplier of Fibonacci hashing.
	return sum ^ sum>>29
}

// Digest is a checksum of what the ledger knows. It leaves out the items that tombstones hold, which
// each device lets expire by its own clock.
func (l Ledger) Digest() uint64 {
	sum := mix(Digest(l.Base), Digest(l.Seen))
	for _, m := range l.Marks {
		sum = mix(sum, m.digest())
	}
	return sum
}

func (m *Mark) digest() uint64 { return mix(hash(string(m.Path)), Digest(m.Stamp)) }
