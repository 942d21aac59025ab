package journal

import (
	"strconv"

	"yesand/app/merge"
)

// Digest is a quick checksum of which entries a run of them has, and which versions of those. That of two
// runs together follows from theirs, so journals compare alike however they are cut into pages.
type Digest uint32

// digestBase is that of a polynomial hash. It is FNV's prime.
const digestBase = 16777619

// Then gives the digest of these entries followed by a number of others.
func (d Digest) Then(next Digest, entries int) Digest {
	for range entries {
		d *= digestBase
	}
	return d + next
}

// Digest gives the entries'.
func (es Entries) Digest() (d Digest) {
	for i := range es {
		d = d.Then(es[i].digest(), 1)
	}
	return d
}

// digest reads the texts only of an entry with no run, whose edits may be unstamped.
func (e *Entry) digest() Digest {
	var sum uint64
	mix := func(n int64) {
		sum = (sum ^ uint64(n)) * 0x9e3779b97f4a7c15 // The multiplier of Fibonacci hashing.
		sum ^= sum >> 29
	}
	mix(int64(e.ID))
	mix(int64(e.SortKey.Run))
	for _, m := range e.Marks {
		mix(int64(m.Serial))
		mix(int64(m.Mends))
	}
	mix(int64(e.SceneNumber()))
	if e.SortKey.Run == 0 {
		mix(int64(e.Identity()))
		mix(int64(len(e.Events)<<16 + len(e.Struck)))
		mix(int64(merge.AuthorOf(e.Words() + "\n" + e.Note + "\n" + e.Fight.Name + strconv.FormatBool(e.Secret))))
	}
	return Digest(sum)
}
