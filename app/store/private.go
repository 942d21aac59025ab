package store

// privatePrefix is outside prefix, so that what it holds is in no raw data file.
const privatePrefix = "yesand-private:"

// LoadPrivate reads a private key, a secret or a password. These never leave the device: they are
// in no backup, transfer or raw data file. It gives the zero value if there is none, or it is damaged.
func LoadPrivate[T any](s *Store, name string) T {
	var value, none T
	stored, _ := s.storage.Get(privatePrefix + name)
	if _, err := unpack(stored, &value); err != nil {
		return none
	}
	return value
}

// SetPrivate stores a value for LoadPrivate.
func SetPrivate[T any](s *Store, name string, value T) error {
	if s.locked != nil {
		return s.locked
	}
	return s.storage.Set(privatePrefix+name, pack(value))
}

// ForgetPrivate removes the value that SetPrivate stored under a name.
func (s *Store) ForgetPrivate(name string) { s.storage.Remove(privatePrefix + name) }
