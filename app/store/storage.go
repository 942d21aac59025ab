// Package store keeps an archive in a key-value storage such as localStorage,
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
	// Hold gives a function that gets the value as it is now, or "". It may cost less than Get.
	Hold(key string) func() string
	// Set fails with archive.ErrFull when there is no room.
	Set(key, value string) error
	Remove(key string)
	Keys() []string
	// Used counts the characters of all keys and values.
	Used() int
}

const (
	prefix          = "yesand:"
	rootKey         = prefix + "root"
	writerKey       = prefix + "writer"
	linkKey         = prefix + "link"
	dealtKey        = prefix + "dealt"
	readingKey      = prefix + "reading"
	headPrefix      = prefix + "head:"
	pagePrefix      = prefix + "page:"
	draftPrefix     = prefix + "draft:"
	tablePrefix     = prefix + "table:"
	adventurePrefix = prefix + "adventure:"
	undoPrefix      = prefix + "undo:"
	mailPrefix      = prefix + "mail:"
	livePrefix      = prefix + "live:"
	// keptPrefix holds unreadable values that had to make way.
	keptPrefix = prefix + "kept:"
)

// Slot names the keys of one stored copy of a campaign or a record. A restore puts the same
// campaign in a new slot. A merge puts it in one of the same family, which has its own head and
// drafts and shares the pages and the undo steps.
type Slot string

// familyMark parts a slot's family from the rest of its name.
const familyMark = "--"

// Family is the slot that the campaign was first stored in.
func (s Slot) Family() Slot {
	family, _, _ := strings.Cut(string(s), familyMark)
	return Slot(family)
}

func (s Slot) head() string   { return headPrefix + string(s) }
func (s Slot) drafts() string { return draftPrefix + string(s) + ":" }
func (s Slot) pages() string  { return pagePrefix + string(s.Family()) + ":" }
func (s Slot) steps() string  { return undoPrefix + string(s.Family()) + ":" }

// keys lists all that are stored for the slot's family.
func (s Slot) keys(storage Storage) []string {
	return slices.DeleteFunc(storage.Keys(), func(key string) bool {
		for _, kind := range [...]string{headPrefix, pagePrefix, draftPrefix, undoPrefix, tablePrefix, adventurePrefix} {
			if rest, is := strings.CutPrefix(key, kind); is {
				slot, _, _ := strings.Cut(rest, ":")
				return Slot(slot).Family() != s.Family()
			}
		}
		return true
	})
}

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

// namesUnder lists, in order, what follows a prefix in the keys that have it.
func namesUnder(storage Storage, prefix string) (names []string) {
	for _, key := range storage.Keys() {
		if name, under := strings.CutPrefix(key, prefix); under {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

// Get implements Storage.
func (m Memory) Get(key string) (string, bool) {
	value, found := m[key]
	return value, found
}

// Hold implements Storage.
func (m Memory) Hold(key string) func() string {
	value := m[key]
	return func() string { return value }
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

// Used implements Storage.
func (m Memory) Used() (n int) {
	for key, value := range m {
		n += len(key) + len(value)
	}
	return n
}
