// Package store keeps campaigns in a key-value storage such as localStorage,
// where only a single write is atomic. Every save writes new values first and
// the one value that names them last, so a reader finds the old state or the
// new. docs/formats.md describes the keys and values.
package store

import (
	"maps"
	"slices"
	"strings"
)

// Storage is where the store keeps its values.
type Storage interface {
	Get(key string) (value string, found bool)
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// Capacity is how many characters of ASCII a browser's localStorage holds.
const Capacity = 5 << 20

const (
	prefix      = "yesand:"
	rootKey     = prefix + "root"
	headPrefix  = prefix + "head:"
	pagePrefix  = prefix + "page:"
	draftPrefix = prefix + "draft:"
	tablePrefix = prefix + "table:"
	// keptPrefix holds unreadable values that had to make way.
	keptPrefix = prefix + "kept:"
)

// slot names the keys of one stored copy of a campaign. A restore puts the
// same campaign in a new slot.
type slot string

func (s slot) head() string  { return headPrefix + string(s) }
func (s slot) pages() string { return pagePrefix + string(s) + ":" }

func (s slot) drafts() string { return draftPrefix + string(s) + ":" }

type write struct{ key, value string }

// writeAll makes the writes in order. All but the last must be to new keys: if
// one fails, those made are taken back.
func writeAll(storage Storage, writes []write) error {
	for i, w := range writes {
		if err := storage.Set(w.key, w.value); err != nil {
			for _, made := range writes[:i] {
				storage.Remove(made.key)
			}
			return err
		}
	}
	return nil
}

func keysUnder(storage Storage, prefix string) []string {
	keys := slices.DeleteFunc(storage.Keys(), func(key string) bool { return !strings.HasPrefix(key, prefix) })
	slices.Sort(keys)
	return keys
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

// Get implements Storage.
func (m Memory) Get(key string) (string, bool) {
	value, found := m[key]
	return value, found
}

// Set implements Storage.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove implements Storage.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys implements Storage.
func (m Memory) Keys() []string { return slices.Collect(maps.Keys(m)) }
