package store

// Live reads what the device remembers under a name about live tables. None of it
// is in a backup, since two devices must not take one seat.
func Live[T any](s *Store, name string, last *Remembered[T]) T {
	value, _ := s.storage.Get(livePrefix + name)
	if value != last.stored || name != last.name {
		*last = Remembered[T]{name: name, stored: value}
		if _, err := unpack(value, &last.value); err != nil {
			*last = Remembered[T]{name: name, stored: value}
		}
	}
	return last.value
}

// Remembered is such a value as it was last read or set, which spares reading it
// again, and stands in for it while storage is full.
type Remembered[T any] struct {
	name, stored string
	value        T
}

// LastLive is Live without a look at storage, if the value has been read before.
func LastLive[T any](s *Store, name string, last *Remembered[T]) *T {
	if name != last.name {
		Live(s, name, last)
	}
	return &last.value
}

// SetLive stores one.
func SetLive[T any](s *Store, name string, last *Remembered[T], value T) {
	Live(s, name, last)
	last.value = value
	if packed := pack(value); s.locked == nil && s.storage.Set(livePrefix+name, packed) == nil {
		last.stored = packed
	}
}

// ForgetLive removes one.
func (s *Store) ForgetLive(name string) { s.storage.Remove(livePrefix + name) }
