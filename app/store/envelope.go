package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"yesand/rules"
)

// Version is the storage format that this code writes.
const Version = 1

// Why a stored value cannot be read.
const (
	ErrDamaged rules.Refusal = "It is damaged."
	ErrNewer   rules.Refusal = "It was saved by a newer version of Yes, And."
)

// wrap puts a version and a checksum before an ASCII body. The result is not
// JSON, which spares it from being parsed by go-app's sweep at start-up.
func wrap(body []byte) string {
	return fmt.Sprintf("ya%d:%08x:", Version, crc32.ChecksumIEEE(body)) + string(body)
}

// unwrap is the one way in for stored values.
func unwrap(value string) ([]byte, error) {
	tag, rest, _ := strings.Cut(value, ":")
	sum, text, _ := strings.Cut(rest, ":")
	version, err := strconv.Atoi(strings.TrimPrefix(tag, "ya"))
	if err != nil || !strings.HasPrefix(tag, "ya") {
		return nil, ErrDamaged
	}
	if version > Version {
		return nil, ErrNewer
	}
	body := []byte(text)
	if want, err := strconv.ParseUint(sum, 16, 32); err != nil || uint32(want) != crc32.ChecksumIEEE(body) {
		return nil, ErrDamaged
	}
	return body, nil
}

// encode writes JSON on one line.
func encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only validated values of our own types come here.
	}
	return text
}

// ascii escapes JSON's other characters: one of them would make WebKit count
// the whole value at two bytes a character.
func ascii(text []byte) []byte {
	if !slices.ContainsFunc(text, func(c byte) bool { return c >= utf8.RuneSelf }) {
		return text
	}
	const hex = "0123456789abcdef"
	out := make([]byte, 0, len(text)+len(text)/4)
	var units [2]uint16
	for _, r := range string(text) {
		if r < utf8.RuneSelf {
			out = append(out, byte(r))
			continue
		}
		for _, u := range utf16.AppendRune(units[:0], r) {
			out = append(out, '\\', 'u', hex[u>>12], hex[u>>8&15], hex[u>>4&15], hex[u&15])
		}
	}
	return out
}

func pack(value any) string { return wrap(ascii(encode(value))) }

func unpack(value string, into any) error {
	body, err := unwrap(value)
	if err != nil {
		return err
	}
	return decode(body, into)
}

// decode reads JSON, and validates it if it can be.
func decode(text []byte, into any) error {
	if json.Unmarshal(text, into) != nil {
		return ErrDamaged
	}
	if v, ok := into.(rules.Validator); ok && v.Validate() != nil {
		return ErrDamaged
	}
	return nil
}

func lines(body []byte) [][]byte { return bytes.Split(body, []byte{'\n'}) }
