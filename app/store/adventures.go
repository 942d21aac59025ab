package store

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/rules"
)

// Adventures gives the player's adventures by title, in the bin or not, for reading only. It counts
// those outside the bin that are unreadable.
func (s *Store) Adventures() (all []archive.Adventure, unreadable int) {
	for _, ref := range s.root.Adventures {
		if a, readable := s.Adventure(ref.ID); readable {
			all = append(all, a)
		} else if !ref.Deleted {
			unreadable++
		}
	}
	slices.SortFunc(all, func(a, b archive.Adventure) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)), cmp.Compare(a.ID, b.ID))
	})
	return all, unreadable
}

// Adventure gives one, in the bin or not, and reports whether it can be read.
func (s *Store) Adventure(id rules.ID) (archive.Adventure, bool) {
	stored, readable := s.adventures.get(id)
	if !readable {
		return archive.Adventure{}, false
	}
	stored.ID = id
	return archive.Adventure{Adventure: stored, Bin: s.root.ref(adventureKind, id).Bin}, true
}

// HoldsAdventure reports whether an id is that of one here, even a deleted or an unreadable one.
func (s *Store) HoldsAdventure(id rules.ID) bool { return s.root.ref(adventureKind, id).ID != "" }

// AdventureExpires says when one in the bin is erased, or gives zero for never.
func (s *Store) AdventureExpires(id rules.ID) journal.UnixTime {
	return s.root.ref(adventureKind, id).Expires
}

// PutAdventures stores some as they are given, all or none.
func (s *Store) PutAdventures(now journal.UnixTime, all ...archive.Adventure) error {
	if err := rules.CheckEach(all); err != nil {
		return err
	}
	for _, a := range all {
		s.adventures.put(unsavedRecord(a.Adventure, nil), a.Bin, now)
	}
	s.Save()
	return nil
}

// WriteAdventure stores one that the player has just edited, and counts that as writing which no backup holds.
func (s *Store) WriteAdventure(now journal.UnixTime, a archive.Adventure) error {
	if err := a.Validate(); err != nil {
		return err
	}
	old, _ := s.Adventure(a.ID)
	written := max(1, len(format.JSON(a.Content()))-len(format.JSON(old.Content())))
	s.adventures.put(unsavedRecord(a.Adventure, nil), a.Bin, now)
	s.amend(func(r *root) { r.ref(adventureKind, a.ID).Written += written })
	s.Save()
	return nil
}

// AdventureAtRisk finds one outside the bin in which at least so many characters were written since its
// latest backup. It reads no other.
func (s *Store) AdventureAtRisk(written int) (archive.Adventure, bool) {
	for _, ref := range s.root.Adventures {
		if ref.Deleted || ref.Written < written {
			continue
		}
		if a, readable := s.Adventure(ref.ID); readable {
			return a, true
		}
	}
	return archive.Adventure{}, false
}

// MoveAdventure puts one in the bin, or takes it out.
func (s *Store) MoveAdventure(id rules.ID, deleted bool, now journal.UnixTime) {
	s.adventures.move(id, s.adventures.moved(id, deleted, now), now)
	s.Save()
}

// DeleteUnreadableAdventures puts the damaged ones in the bin, where they expire.
func (s *Store) DeleteUnreadableAdventures(now journal.UnixTime) {
	for _, ref := range slices.Clone(s.root.Adventures) {
		if _, readable := s.Adventure(ref.ID); !readable {
			s.adventures.move(ref.ID, ref.Move(true, now), now)
		}
	}
	s.Save()
}

// PurgeAdventure removes one for good.
func (s *Store) PurgeAdventure(id rules.ID, now journal.UnixTime) {
	s.adventures.purge(id, now)
	s.Save()
}
