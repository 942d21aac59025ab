package archive

import (
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// Bin says whether a campaign, a table or an adventure is in the bin.
type Bin struct {
	Deleted bool `json:"deleted,omitempty"`
	// Moved is when the player last put it there or took it out. It is zero for what version 2,
	// a restore or a rescue put there, which never expires.
	Moved journal.UnixTime `json:"moved,omitzero"`
}

// Move gives the Bin once the player has put the thing in or taken it out.
func (b Bin) Move(deleted bool, now journal.UnixTime) Bin {
	if deleted == b.Deleted {
		return b
	}
	return Bin{Deleted: deleted, Moved: max(now, b.Moved+1)}
}

// Tombstone is what is left of a campaign, a table or an adventure that has expired or was deleted for good.
type Tombstone struct {
	ID rules.ID `json:"id"`
	// Moved is zero if nobody deleted it: it was moved out to a file, or its Bin had no time. Such a
	// tombstone is in no backup, and only keeps the linked file from bringing the thing back.
	Moved journal.UnixTime `json:"moved"`
	// Seen is what the deleted copy had seen. Any other edit beats the deletion.
	Seen merge.Vector `json:"seen,omitempty"`
}

// whereabouts is a copy's Bin, with what that copy has seen.
type whereabouts struct {
	Bin
	seen merge.Vector
}

func (t Tombstone) whereabouts() whereabouts { return whereabouts{Bin{true, t.Moved}, t.Seen} }

// join gives the later of two copies' moves, unless that is a deletion which missed an edit.
func (a whereabouts) join(b whereabouts) Bin {
	if !a.Deleted {
		a, b = b, a
	}
	switch {
	case a.Deleted == b.Deleted:
		return Bin{a.Deleted, max(a.Moved, b.Moved)}
	case b.Moved >= a.Moved:
		return b.Bin
	case a.seen.Covers(b.seen):
		return a.Bin
	}
	return Bin{Moved: a.Moved + 1}
}

// Join gives where a thing belongs once a copy in this Bin has met another, given what each has seen.
func (b Bin) Join(seen merge.Vector, other Bin, otherSeen merge.Vector) Bin {
	return whereabouts{b, seen}.join(whereabouts{other, otherSeen})
}

// buries reports whether one of the tombstones is of a copy, and beats it.
func buries(tombstones []Tombstone, id rules.ID, other whereabouts) (Bin, bool) {
	for _, t := range tombstones {
		if t.ID == id && t.whereabouts().join(other).Deleted {
			return Bin{true, t.Moved}, true
		}
	}
	return Bin{}, false
}

// TableLog is what a device knows of a table's past.
type TableLog struct {
	Ledger merge.Ledger `json:"ledger,omitzero"`
	// Moved is that of the table's Bin.
	Moved journal.UnixTime `json:"moved,omitzero"`
}

// Expire takes out of the campaigns and the adventures whatever was deleted from them too long ago.
func (a *Archive) Expire(now journal.UnixTime) {
	for i := range a.Campaigns {
		a.Campaigns[i].Campaign = a.Campaigns[i].Campaign.Expired(now)
	}
	for i := range a.Adventures {
		a.Adventures[i].Adventure = a.Adventures[i].Expired(now)
	}
}
