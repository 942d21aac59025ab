package archive

import (
	"yesand/app/journal"
	"yesand/app/merge"
)

// Summary is what a device tells its paired ones of a campaign, a table or an adventure. It does not grow
// with the thing.
type Summary struct {
	// Apart declines the others' copies. Nothing else is set with it.
	Apart bool `json:"apart,omitzero"`
	// Erased says that only a tombstone is left.
	Erased bool `json:"erased,omitzero"`
	Bin
	merge.Brief
	// Overruled is when its latest Overruling was made.
	Overruled journal.UnixTime `json:"overruled,omitzero"`
	// Digest is the same for copies that have the same content and the same ledger.
	Digest uint64 `json:"digest,omitzero"`
	// Starts are some of the ways in which a campaign's journal starts, the longest first.
	Starts []Start `json:"starts,omitempty"`
}

// Start is the first entries of a journal.
type Start struct {
	Entries int            `json:"n"`
	Digest  journal.Digest `json:"d"`
}

// Lacks reports whether the copy would gain anything from another. Of two that differ, at least one does.
func (s Summary) Lacks(other Summary) bool {
	switch {
	case s.Apart || other.Apart:
		return false
	case other.Erased:
		return !s.Deleted && s.Moved < other.Moved
	case s.Erased:
		return !other.Deleted && (other.Moved >= s.Moved || !s.Covers(other.Brief))
	case s.Overruled != other.Overruled:
		return s.Overruled < other.Overruled
	case s.Deleted && !other.Deleted && other.Moved >= s.Moved, !s.Deleted && other.Deleted && other.Moved > s.Moved:
		return true
	}
	ahead := s.Weight > other.Weight && s.Covers(other.Brief)
	return s.Digest != other.Digest && !ahead
}
