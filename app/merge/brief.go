package merge

import (
	"slices"
	"strings"
)

// briefSerials is how many of a vector's serials a Brief spells out.
const briefSerials = 4

// Brief stands for a ledger, in a size that does not grow with it.
type Brief struct {
	// Latest are the highest serials that the copy has seen, and Older is a checksum of the rest.
	Latest Vector `json:"latest,omitempty"`
	Older  uint32 `json:"older,omitzero"`
	// Weight rises with each change that the copy sees.
	Weight int64 `json:"weight,omitzero"`
	// Mends is a checksum of the marks that merges made, for which no serial accounts.
	Mends uint32 `json:"mends,omitzero"`
}

// Brief gives the ledger's.
func (l Ledger) Brief() (b Brief) {
	serials := slices.Sorted(slices.Values(l.Seen))
	older := max(0, len(serials)-briefSerials)
	b.Latest, b.Older = b.Latest.With(serials[older:]...), sumOf(serials[:older])
	for _, s := range serials {
		b.Weight += 1 + int64(s/Authors)
	}
	for _, m := range l.Marks {
		if m.Mends > 0 || strings.HasPrefix(string(m.Path), alternatives) {
			b.Mends += uint32(m.digest())
		}
	}
	return b
}

// sumOf is zero for no serials, and does not depend on their order.
func sumOf(serials []Serial) (sum uint32) {
	for _, s := range serials {
		sum += uint32(mix(0, uint64(s)))
	}
	return sum
}

// Covers reports whether the copy seems to have seen all that another has. If it is wrong, this copy is
// the heavier, so the other never seems to cover it too.
func (b Brief) Covers(other Brief) bool {
	if b.Weight == other.Weight {
		return b.Older == other.Older && slices.Equal(b.Latest, other.Latest)
	}
	return b.Weight > other.Weight && (len(other.Latest) == 0 || b.Latest.Has(slices.Max(other.Latest)))
}

// expand gives the vector that a Brief stands for. It reports false unless this one covers it, and agrees
// with it about the older authors.
func (v Vector) expand(b Brief) (Vector, bool) {
	if !b.Latest.Valid() || !v.Covers(b.Latest) {
		return nil, false
	}
	var older Vector
	if b.Older != 0 && len(b.Latest) > 0 {
		cut := slices.Min(b.Latest)
		older = slices.DeleteFunc(slices.Clone(v), func(s Serial) bool {
			return s >= cut || b.Latest.Latest(s.Author()) != 0
		})
	}
	return older.With(b.Latest...), sumOf(older) == b.Older
}
