package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/picture"
)

// NamedPictures finds every hash in anything that is stored or waits to be: stories, the bin, earlier
// copies, undo steps, drafts, other tabs' mail and a live table's records. It reads values as text and
// follows no list, so it also finds what only a rescue could reach. It fails if an adventure or part of a
// story cannot be read, since that may name any picture.
func (s *Store) NamedPictures(progress campaign.Progress) (map[picture.Hash]bool, error) {
	scan := hashScan{found: map[picture.Hash]bool{}, read: map[string]string{}}
	// Storage can change at each pause, so the second pass has none. It reads only what has changed.
	for _, pause := range []campaign.Progress{progress, nil} {
		for _, name := range namesUnder(s.storage, prefix) {
			value, _ := s.storage.Get(prefix + name)
			if err := scan.add(prefix+name, value); err != nil {
				return nil, err
			}
			pause.Pause()
		}
	}
	unsaved := s.Unsaved()
	for _, key := range slices.Sorted(maps.Keys(unsaved)) {
		if err := scan.add(key, unsaved[key]); err != nil {
			return nil, err
		}
	}
	return scan.found, nil
}

// hashScan gathers the hashes in stored values.
type hashScan struct {
	found map[picture.Hash]bool
	// read has the envelope of the value last read under each key. It holds the value's checksum.
	read map[string]string
}

func (scan hashScan) add(key, value string) error {
	if value == "" {
		return nil
	}
	envelope := strings.Clone(value[:min(len(value), envelopeSize)])
	if scan.read[key] == envelope && strings.HasPrefix(envelope, "ya") {
		return nil
	}
	scan.read[key] = envelope
	text, err := textOfValue(key, value)
	for _, hash := range hashesIn(text) {
		scan.found[hash] = true
	}
	mayNameAny := strings.HasPrefix(key, headPrefix) || strings.HasPrefix(key, pagePrefix) ||
		strings.HasPrefix(key, adventurePrefix)
	if mayNameAny || errors.Is(err, archive.ErrNewer) {
		return err
	}
	return nil
}

// textOfValue gives as much as can be read of any stored value.
func textOfValue(key, value string) ([]byte, error) {
	body, _, err := unwrap(value)
	mayBeCompressed := strings.HasPrefix(key, pagePrefix) || strings.HasPrefix(key, tablePrefix) ||
		strings.HasPrefix(key, adventurePrefix)
	if !mayBeCompressed || bytes.ContainsAny(body, "{[") { // A bundle is a page of plain JSON.
		return []byte(value), err
	}
	text, _, err := unwrapCompressed(value)
	return text, err
}

// hashesIn finds each run of hexadecimal digits that is as long as a hash, however deeply it is quoted.
func hashesIn(text []byte) (hashes []picture.Hash) {
	isOther := func(r rune) bool { return (r < '0' || r > '9') && (r < 'a' || r > 'f') }
	for digits := range bytes.FieldsFuncSeq(text, isOther) {
		if len(digits) == picture.HashLength {
			hashes = append(hashes, picture.Hash(digits))
		}
	}
	return hashes
}
