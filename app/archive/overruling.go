package archive

import (
	"slices"

	"yesand/app/journal"
	"yesand/app/merge"
)

// Overruling is a player's choice of one copy of something over another, by Replace or by undoing a merge.
// Paired devices follow the latest, where they would otherwise merge back what it dropped.
type Overruling struct {
	At journal.UnixTime `json:"at"`
	// Dropped has each author's latest change that this choice, or an earlier one, left out.
	Dropped merge.Vector `json:"dropped,omitempty"`
}

// After gives the overruling once a copy has taken another's place, given what each had seen. It stays as
// it is if nothing was dropped.
func (o Overruling) After(displaced, chosen merge.Vector, now journal.UnixTime) Overruling {
	if chosen.Covers(displaced) {
		return o
	}
	dropped := slices.DeleteFunc(o.Dropped.With(displaced...), chosen.Has)
	return Overruling{At: max(now, o.At+1), Dropped: dropped}
}

// Displaces reports whether a copy has any change that was dropped, and that the chosen copy still lacks.
func (o Overruling) Displaces(seen, chosen merge.Vector) bool {
	return slices.ContainsFunc(o.Dropped, func(dropped merge.Serial) bool {
		return !chosen.Has(min(dropped, seen.Latest(dropped.Author())))
	})
}
