package store

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// binned is the part of the root's line about a campaign or a record that concerns the bin.
type binned struct {
	archive.Bin
	// Expires is when it is erased, or zero for never. It is counted from when it came into this
	// device's bin, whatever the clock of the device that deleted it said.
	Expires journal.UnixTime `json:"expires,omitzero"`
}

// set puts the thing where a Bin says.
func (b *binned) set(bin archive.Bin, now journal.UnixTime) {
	switch {
	case !bin.Deleted:
		b.Expires = 0
	case !b.Deleted && bin.Moved != 0:
		b.Expires = now + campaign.KeepDeleted
	}
	b.Bin = bin
}

func (b binned) expired(now journal.UnixTime) bool {
	return b.Deleted && b.Expires != 0 && b.Expires < now
}

// bury keeps a tombstone in place of any earlier one for its id.
func (r *root) bury(t archive.Tombstone) {
	r.setOverruling(t.ID, archive.Overruling{})
	i := slices.IndexFunc(r.Tombstones, func(old archive.Tombstone) bool { return old.ID == t.ID })
	switch {
	case i < 0:
		r.Tombstones = append(r.Tombstones, t)
	case t.Moved > r.Tombstones[i].Moved:
		r.Tombstones[i] = t
	}
}

// unbury drops the tombstone of something that has come back, and gives a Bin that beats it.
func (r *root) unbury(id rules.ID, bin archive.Bin) archive.Bin {
	i := slices.IndexFunc(r.Tombstones, func(t archive.Tombstone) bool { return t.ID == id })
	if i < 0 {
		return bin
	}
	if deleted := r.Tombstones[i].Moved; deleted != 0 {
		bin.Moved = max(bin.Moved, deleted+1)
	}
	r.Tombstones = slices.Delete(r.Tombstones, i, i+1)
	return bin
}

func (s *Store) seenBy(h head) merge.Vector {
	if g, err := s.load(h); err == nil {
		return g.Campaign.Ledger.Seen
	}
	return nil
}

// HasExpired reports whether Expire has anything to do. It reads every campaign's head and every adventure.
func (s *Store) HasExpired(now journal.UnixTime) bool {
	return slices.ContainsFunc(s.root.allRefs(), func(ref recordRef) bool { return ref.expired(now) }) ||
		s.withoutExpiredPieces(now) != nil ||
		slices.ContainsFunc(s.root.Heads, func(h head) bool {
			g, err := s.load(h)
			return err == nil && (h.expired(now) || !g.Campaign.Expired(now).Ledger.Equal(g.Campaign.Ledger))
		})
}

// Expire erases what was deleted too long ago, and keeps its tombstones. A damaged campaign stays.
func (s *Store) Expire(now journal.UnixTime) {
	s.Sync()
	for _, h := range slices.Clone(s.root.Heads) {
		g, err := s.load(h)
		if err != nil {
			continue
		}
		if h.expired(now) && !g.Journal.damaged() {
			_ = s.Purge(h.ID) // It is in the bin.
		} else if c := g.Campaign.Expired(now); !c.Ledger.Equal(g.Campaign.Ledger) {
			g.Campaign = c
			s.forgetMerge(h.ID)
			s.Commit(g)
		}
	}
	s.tables.expire(now)
	s.adventures.expire(now)
	for _, a := range s.withoutExpiredPieces(now) {
		s.adventures.put(unsavedRecord(a.Adventure, nil), a.Bin, now)
	}
	s.Save()
}

// withoutExpiredPieces gives the adventures that hold any, as they are without them.
func (s *Store) withoutExpiredPieces(now journal.UnixTime) (changed []archive.Adventure) {
	all, _ := s.Adventures()
	for _, a := range all {
		if rest := a.Expired(now); !rest.Ledger.Equal(a.Ledger) {
			changed = append(changed, archive.Adventure{Adventure: rest, Bin: a.Bin})
		}
	}
	return changed
}

// TableBin says when a table went to the bin, and when it expires there.
func (s *Store) TableBin(id rules.ID) (bin archive.Bin, expires journal.UnixTime) {
	return s.root.table(id).Bin, s.root.table(id).Expires
}

// Tombstone gives that of something which was erased, and reports whether there is one.
func (s *Store) Tombstone(id rules.ID) (archive.Tombstone, bool) {
	i := slices.IndexFunc(s.root.Tombstones, func(t archive.Tombstone) bool { return t.ID == id })
	if i < 0 {
		return archive.Tombstone{}, false
	}
	return s.root.Tombstones[i], true
}

// JoinBin moves a campaign or a record into the bin or out of it, if that follows from where another copy
// is and what that one has seen.
func (s *Store) JoinBin(id rules.ID, other archive.Bin, otherSeen merge.Vector, now journal.UnixTime) {
	s.setBin(id, s.root.binned(id).Join(s.Seen(id), other, otherSeen), now)
}

func (s *Store) setBin(id rules.ID, bin archive.Bin, now journal.UnixTime) {
	if s.root.binned(id).Bin == bin {
		return
	}
	s.amend(func(r *root) { r.binned(id).set(bin, now) })
	if s.root.head(id).ID != "" && (s.game.Blank() || bin.Deleted && id == s.game.Campaign.ID) {
		s.openCurrent()
	}
	s.Save()
}

// binned finds where a campaign or a record is. If there is none it gives a blank, whose changes are lost.
func (r *root) binned(id rules.ID) *binned {
	for _, kind := range recordKinds {
		if ref := r.ref(kind, id); ref.ID != "" {
			return &ref.binned
		}
	}
	return &r.head(id).binned
}
