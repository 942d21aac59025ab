// Package chunk moves pictures' files between the devices of a live table.
//
// A Fetcher asks for a few chunks of one file at a time, and a Server sends them at a steady pace,
// so that little is ever in the way of a roll. Neither stores its progress. Any message may be lost,
// repeated or reordered: the fetcher asks again for whatever it still lacks.
//
// Both read and write their store only from the clock's timers, which may wait for the browser.
package chunk

import (
	"bytes"
	"encoding/json"
	"slices"

	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
)

const (
	// Size is the most bytes of a file in one message. With its header, that fits one piece.
	Size = 16_000
	// Window is the most chunks that one request asks for.
	Window = 8

	maxChunks = (picture.MaxStoredBytes + Size - 1) / Size
	// marker is a message's first byte. No JSON starts with it, so it tells these messages from a table's others.
	marker = '#'
)

// Store is where files are kept. A picture.Store is one.
type Store interface {
	Get(picture.Hash) ([]byte, error)
	Put(picture.Hash, []byte) error
	Has(picture.Hash) (bool, error)
}

// Message is about one file. It is a request if it has Want, a chunk if it has Data, and otherwise
// says that its sender will not send the file now. It never says why not.
type Message struct {
	Hash picture.Hash `json:"sha256"`
	// From is who sent a request. It is not sent: the receiver sets it from the envelope.
	From rules.ID `json:"-"`
	// Want lists the chunks that are asked for, counted from 0.
	Want []int `json:"want,omitempty"`
	// FileSize is the length of the whole file, and Index the place of Data in it.
	FileSize int    `json:"size,omitempty"`
	Index    int    `json:"index,omitempty"`
	Data     []byte `json:"-"`
}

// IsRequest reports whether the message asks for chunks.
func (m Message) IsRequest() bool { return len(m.Want) > 0 }

// Encode gives the marker, a line of JSON, and then the data as it is.
func (m Message) Encode() []byte {
	header, _ := json.Marshal(m) // It holds only texts and numbers.
	return slices.Concat([]byte{marker}, header, []byte{'\n'}, m.Data)
}

// IsMessage reports whether data is for Decode.
func IsMessage(data []byte) bool { return len(data) > 0 && data[0] == marker }

// Decode reads and checks a message.
func Decode(data []byte) (Message, error) {
	if !IsMessage(data) {
		return Message{}, wire.ErrGarbled
	}
	var m Message
	header, rest, _ := bytes.Cut(data[1:], []byte{'\n'})
	if err := json.Unmarshal(header, &m); err != nil {
		return Message{}, wire.ErrGarbled
	}
	m.Data = rest
	if !m.valid() {
		return Message{}, wire.ErrGarbled
	}
	return m, nil
}

func (m Message) valid() bool {
	outOfRange := func(index int) bool { return index < 0 || index >= maxChunks }
	switch {
	case m.Hash.Validate() != nil, len(m.Want) > Window, slices.ContainsFunc(m.Want, outOfRange):
		return false
	case len(m.Data) == 0:
		return true
	case m.IsRequest(), outOfRange(m.Index), m.FileSize <= 0, m.FileSize > picture.MaxStoredBytes:
		return false
	}
	return len(m.Data) == min(Size, m.FileSize-m.Index*Size)
}

// countChunks gives the number of chunks in a file of a size.
func countChunks(fileSize int) int { return (fileSize + Size - 1) / Size }
