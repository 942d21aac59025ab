package wire

import (
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"

	"yesand/app/deflate"
	"yesand/rules"
)

// Version is the protocol's version, which every piece carries.
const Version = 3

// MaxPiece is the most bytes that are sent at once. Some brokers stall on more.
const MaxPiece = 16 << 10

// A piece is sealed with AES-GCM under a fresh nonce. Within the seal come the
// version, whether the message is deflated, its random id, the piece's index and
// the number of pieces. The seal and the first byte stay so in every version.
const (
	headerSize = 1 + 1 + 8 + 2 + 2
	pieceRoom  = MaxPiece - headerSize - 12 - 16
	// maxPartial is how many incomplete messages are kept.
	maxPartial = 16
)

// Why a piece is not read.
const (
	ErrGarbled   rules.Code = "wire.garbled"
	ErrOversized rules.Code = "wire.oversized"
	ErrNewer     rules.Code = "wire.newer"
	ErrOlder     rules.Code = "wire.older"
)

// Sealer turns messages into pieces and back.
type Sealer struct {
	aead cipher.AEAD
	// limit is the largest message that it opens.
	limit int
	// deflates is not set for a table, whose messages are encrypted already and would not shrink.
	deflates bool
	partial  []*partial
}

// NewSealer derives from a code the topic that devices meet on, and a sealer that opens
// their messages of up to limit bytes.
func NewSealer(c Code, p Purpose, limit int) (topic string, s *Sealer) {
	topic, aead := c.deriveKeys(p)
	return topic, &Sealer{aead: aead, limit: limit, deflates: p != ForTable}
}

// Encrypt seals one piece, header included.
func (s *Sealer) Encrypt(piece []byte) []byte { return s.aead.Seal(nil, nil, piece, nil) }

// Decrypt gives one piece with its header, or nil if it was not sealed with this key.
func (s *Sealer) Decrypt(sealed []byte) []byte {
	piece, _ := s.aead.Open(nil, nil, sealed, nil) // On an error the piece is nil.
	return piece
}

// partial is a message of which some pieces have arrived.
type partial struct {
	id      uint64
	pieces  [][]byte
	missing int
}

// Seal cuts a message into encrypted pieces. It deflates only a message that needs more than one.
func (s *Sealer) Seal(message []byte) (pieces [][]byte) {
	head := make([]byte, headerSize)
	head[0] = Version
	_, _ = rand.Read(head[2:10]) // It never fails.
	if s.deflates && len(message) > pieceRoom {
		message, head[1] = deflate.Pack(message, nil), 1
	}
	count := (len(message) + pieceRoom - 1) / pieceRoom
	binary.BigEndian.PutUint16(head[12:], uint16(count))
	for part := range slices.Chunk(message, pieceRoom) {
		binary.BigEndian.PutUint16(head[10:], uint16(len(pieces)))
		pieces = append(pieces, s.Encrypt(slices.Concat(head, part)))
	}
	return pieces
}

// Open takes a piece, and gives the message that it completes, if it does.
func (s *Sealer) Open(sealed []byte) ([]byte, error) {
	if len(sealed) > MaxPiece {
		return nil, ErrOversized
	}
	piece := s.Decrypt(sealed)
	switch {
	case len(piece) == 0:
		return nil, ErrGarbled
	case piece[0] > Version:
		return nil, ErrNewer
	case piece[0] < Version:
		return nil, ErrOlder
	case len(piece) <= headerSize:
		return nil, ErrGarbled
	}
	message, err := s.gather(piece)
	if err != nil || message == nil || piece[1] == 0 {
		return message, err
	}
	message, err = deflate.Unpack(message, s.limit, nil)
	switch {
	case errors.Is(err, deflate.ErrTooLong):
		return nil, ErrOversized
	case err != nil:
		return nil, ErrGarbled
	}
	return message, nil
}

// gather stores a decrypted piece, and gives its message once no piece is missing.
func (s *Sealer) gather(piece []byte) ([]byte, error) {
	id := binary.BigEndian.Uint64(piece[2:])
	index, count := int(binary.BigEndian.Uint16(piece[10:])), int(binary.BigEndian.Uint16(piece[12:]))
	if count > s.limit/pieceRoom {
		return nil, ErrOversized
	}
	i := slices.IndexFunc(s.partial, func(p *partial) bool { return p.id == id })
	if i < 0 {
		s.partial = s.partial[max(0, len(s.partial)+1-maxPartial):]
		i = len(s.partial)
		s.partial = append(s.partial, &partial{id: id, pieces: make([][]byte, count), missing: count})
	}
	p := s.partial[i]
	if index >= len(p.pieces) {
		return nil, ErrGarbled
	}
	if p.pieces[index] == nil {
		p.pieces[index] = piece[headerSize:]
		p.missing--
	}
	if p.missing > 0 {
		return nil, nil
	}
	s.partial = slices.Delete(s.partial, i, i+1)
	return slices.Concat(p.pieces...), nil
}
