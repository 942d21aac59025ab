// Package link packs things into the fragment of a link, where no server sees
// them. docs/formats.md describes the payload.
package link

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"yesand/app/deflate"
	"yesand/rules"
)

// Version is the payload format that this code writes.
const Version = 3

// MaxInflated is the most that a link may hold, in bytes.
const MaxInflated = 64 << 10

// Kind is the letter that says what a payload holds.
type Kind byte

// The kinds.
const (
	Character Kind = 'c'
	Builder   Kind = 'b'
	Table     Kind = 't'
	Genre     Kind = 'g'
	Adventure Kind = 'a'
	// Join is a live table's address, and Transfer that of a campaign being sent.
	Join     Kind = 'j'
	Transfer Kind = 'x'
	// Pairing is the address at which a device waits to be paired.
	Pairing Kind = 'p'
)

// Why a link cannot be made or opened.
const (
	ErrEmpty    rules.Code = "link.empty"
	ErrForeign  rules.Code = "link.foreign"
	ErrCut      rules.Code = "link.cut"
	ErrAltered  rules.Code = "link.altered"
	ErrNewer    rules.Code = "link.newer"
	ErrTooLarge rules.Code = "link.tooLarge"
	ErrKind     rules.Code = "link.kind"
)

const (
	plain, deflated = 0, 1
	sumDigits       = 8
)

// pack ends with the checksum in hex, because chat apps take a final - or _ for
// punctuation and leave it out of the link.
func pack(kind Kind, content []byte) (string, error) {
	if len(content) > MaxInflated {
		return "", ErrTooLarge
	}
	body := append([]byte{plain}, content...)
	if packed := deflate.Pack(content, nil); len(packed) < len(content) {
		body = append([]byte{deflated}, packed...)
	}
	body = append(binary.AppendUvarint(nil, uint64(len(body))), body...)
	text := strconv.Itoa(Version) + string(kind) + base64.RawURLEncoding.EncodeToString(body)
	return text + sum(text), nil
}

func sum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

// Payload is a link's fragment, checked.
type Payload struct {
	Kind Kind
	// Text is the fragment without whatever had stuck to it.
	Text    string
	version int
	content []byte
}

// Mark is the payload's checksum, which identifies every copy of one link.
func (p Payload) Mark() string { return p.Text[len(p.Text)-sumDigits:] }

// Open checks a fragment, or a whole link amid other text. It ignores what
// messages tend to add: a full stop, a bracket, a tracking query, a line break.
func Open(pasted string) (Payload, error) {
	text := strings.TrimSpace(pasted)
	i := max(strings.LastIndex(text, "#1"), strings.LastIndex(text, "#2"), strings.LastIndex(text, "#3"))
	if i >= 0 {
		text = text[i+1:]
	} else if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	} else if strings.Contains(text, "://") {
		text = ""
	}
	if text == "" {
		return Payload{}, ErrEmpty
	}
	p, err := unpack(leadingPayload(text))
	if err != nil {
		if mended, again := unpack(leadingPayload(strings.Join(strings.Fields(text), ""))); again == nil {
			return mended, nil
		}
	}
	return p, err
}

func leadingPayload(text string) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	return strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, alphabet))], "-_")
}

func unpack(text string) (Payload, error) {
	rest := strings.TrimLeft(text, "0123456789")
	version, err := strconv.Atoi(text[:len(text)-len(rest)])
	switch {
	case err != nil || version < 1 || version > Version && len(rest) < sumDigits:
		return Payload{}, ErrForeign
	case version > Version:
		return Payload{}, ErrNewer
	case len(rest) > 2*MaxInflated:
		return Payload{}, ErrTooLarge
	case len(rest) < 1+4+sumDigits:
		return Payload{}, ErrCut
	}
	encoded, signed := rest[1:len(rest)-sumDigits], text[:len(text)-sumDigits]
	start, _ := base64.RawURLEncoding.DecodeString(rest[1:5]) // The alphabet is checked already.
	size, n := binary.Uvarint(start)
	if sum(signed) != text[len(signed):] {
		if n > 0 && base64.RawURLEncoding.EncodedLen(n+int(size)) > len(encoded) {
			return Payload{}, ErrCut
		}
		return Payload{}, ErrAltered
	}
	body, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || n <= 0 || size == 0 || len(body) != n+int(size) {
		return Payload{}, ErrAltered
	}
	content, err := contentOf(body[n:])
	return Payload{Kind: Kind(rest[0]), Text: text, version: version, content: content}, err
}

// contentOf reads a body: a byte that says whether the content is deflated, and then the content.
func contentOf(body []byte) (content []byte, err error) {
	content = body[1:]
	if body[0] == deflated {
		content, err = deflate.Unpack(content, MaxInflated, nil)
	}
	switch {
	case errors.Is(err, deflate.ErrTooLong), len(content) > MaxInflated:
		return nil, ErrTooLarge
	case err != nil, body[0] > deflated:
		return nil, ErrAltered
	}
	return content, nil
}
