package store

import (
	"cmp"

	"yesand/app/campaign"
	"yesand/rules"
)

// LoadLive reads what the device remembers under a name about live tables. None of it
// is in a backup, since two devices must not take one seat.
func LoadLive[T any](s *Store, name string, last *Cached[T]) T {
	value, _ := s.storage.Get(livePrefix + name)
	if value != last.stored || name != last.name {
		*last = Cached[T]{name: name, stored: value}
		version, err := unpack(value, &last.value)
		if err != nil {
			*last = Cached[T]{name: name, stored: value}
		} else if old, is := any(&last.value).(upgrader); is {
			old.Upgrade(version)
		}
	}
	return last.value
}

// upgrader is a value that has steps to take from the version in which it was stored.
type upgrader interface{ Upgrade(version int) }

// Cached is such a value as it was last read or set, which spares reading it
// again, and stands in for it while storage is full.
type Cached[T any] struct {
	name, stored string
	value        T
	// unsaved is set while storage has refused the value.
	unsaved bool
}

// Unsaved reports whether storage has refused the value.
func (c *Cached[T]) Unsaved() bool { return c.unsaved }

// LivePart names a value that is stored apart from another, and forgotten with it.
func LivePart(name, part string) string { return name + ":" + part }

// CachedLive is LoadLive without a look at storage, if the value has been read before.
func CachedLive[T any](s *Store, name string, last *Cached[T]) *T {
	if name != last.name {
		LoadLive(s, name, last)
	}
	return &last.value
}

// SetLive stores a value for LoadLive.
func SetLive[T any](s *Store, name string, last *Cached[T], value T) {
	LoadLive(s, name, last)
	last.value, last.unsaved = value, true
	if packed := pack(value); s.locked == nil && s.storage.Set(livePrefix+name, packed) == nil {
		last.stored, last.unsaved = packed, false
	}
}

// RetryLive stores a value that found no room, unless another tab has stored one since.
func RetryLive[T any](s *Store, last *Cached[T]) {
	if !last.unsaved {
		return
	}
	if value := LoadLive(s, last.name, last); last.unsaved {
		SetLive(s, last.name, last, value)
	}
}

// ForgetLive removes the value that SetLive stored under a name.
func (s *Store) ForgetLive(name string) { s.storage.Remove(livePrefix + name) }

// forgetTable removes all that the device remembers of a campaign's table.
func (s *Store) forgetTable(id rules.ID) {
	s.ForgetLive(string(id))
	for _, part := range namesUnder(s.storage, livePrefix+LivePart(string(id), "")) {
		s.ForgetLive(LivePart(string(id), part))
	}
}

// Add stores a campaign with a new id, wholly or not at all, and does not open it.
func (s *Store) Add(w campaign.Snapshot) error {
	if s.failure != nil {
		s.save()
	}
	if err := cmp.Or(s.locked, s.failure); err != nil {
		return err
	}
	g := s.newGame(w.Campaign, Slot(s.newName()))
	g.Journal.fill(w.Entries, nil)
	next := s.root.clone()
	next.Heads = append(next.Heads, head{ID: w.Campaign.ID, Slot: g.Slot()})
	if err := s.switchRoot(next, g.writes(g.rebundle())); err != nil {
		return err
	}
	s.root, s.amendments = next, nil
	return nil
}
