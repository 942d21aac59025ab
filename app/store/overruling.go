package store

import (
	"maps"

	"yesand/app/archive"
	"yesand/app/merge"
	"yesand/rules"
)

// Overruling gives the latest that this device knows of for a campaign or a record. It is zero if there is none.
func (s *Store) Overruling(id rules.ID) archive.Overruling { return s.root.Overrulings[id] }

// SetOverruling saves it.
func (s *Store) SetOverruling(id rules.ID, o archive.Overruling) {
	if s.Overruling(id).At != o.At {
		s.amend(func(r *root) { r.setOverruling(id, o) })
		s.Save()
	}
}

// setOverruling makes a new map, since clones of the root share the old one.
func (r *root) setOverruling(id rules.ID, o archive.Overruling) {
	all := map[rules.ID]archive.Overruling{}
	maps.Copy(all, r.Overrulings)
	all[id] = o
	if o.At == 0 {
		delete(all, id)
	}
	r.Overrulings = all
}

// Seen gives the changes that a campaign or a record has seen. It is empty for one that cannot be read.
func (s *Store) Seen(id rules.ID) merge.Vector {
	if t, readable := s.Table(id); readable {
		return t.Seen()
	}
	if a, readable := s.Adventure(id); readable {
		return a.Seen()
	}
	if !s.Holds(id) {
		return nil
	}
	return s.seenBy(*s.root.head(id))
}
