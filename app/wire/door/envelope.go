package door

import (
	"encoding/binary"
	"slices"

	"yesand/app/deflate"
	"yesand/app/wire"
)

// seatHeader comes before what a seat has sealed. With nothing after it, it asks the GM to introduce
// itself.
type seatHeader struct {
	Mailbox name
	// Term names the opening of the GM's page that may act on the message, and Run that of the seat's.
	Term, Run name
	Count     uint64
	Key       wire.PublicKey
}

// hostHeader is the start of what the GM signs.
type hostHeader struct {
	Term  name
	Count uint64
}

// kind is the first byte of an envelope from the GM.
type kind byte

const (
	// introduction has the GM's public key before the signature, and the salt for its body.
	introduction kind = 'i'
	// private has the group key and a message, under a pairwise key.
	private kind = 'p'
	// broadcast has a message under the group key.
	broadcast kind = 'b'
)

func encodeHeader[H seatHeader | hostHeader](header H) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, header) // It fails only on a type of no fixed size.
	return data
}

func cutHeader[H seatHeader | hostHeader](data []byte) (header H, rest []byte, ok bool) {
	size, err := binary.Decode(data, binary.BigEndian, &header)
	return header, data[size:], err == nil
}

// seatContext is the authenticated data of a seat's message.
func seatContext(code wire.Code, header seatHeader) string {
	return string(code) + "/" + ToGM + "/" + string(encodeHeader(header))
}

// hostContext is the authenticated data of the GM's message.
func hostContext(code wire.Code, topic string, k kind) string {
	return string(code) + "/" + topic + "/" + string(k)
}

// The first byte of a packed message.
const plain, deflated = 0, 1

// pack deflates a message that would not fit one piece with its envelope. Once sealed, it would not
// shrink.
func pack(message []byte) []byte {
	const roomForEnvelopes = 200
	if len(message) > wire.MaxPiece-roomForEnvelopes {
		return slices.Concat([]byte{deflated}, deflate.Pack(message, nil))
	}
	return slices.Concat([]byte{plain}, message)
}

// unpack undoes pack. It gives nothing for a message that is damaged, or has more than limit bytes.
func unpack(packed []byte, limit int) []byte {
	if len(packed) == 0 {
		return nil
	}
	if packed[0] == plain {
		return packed[1:]
	}
	message, err := deflate.Unpack(packed[1:], limit, nil)
	if err != nil {
		return nil
	}
	return message
}

// window remembers a sender's latest counts. It lets messages overtake each other, but never come
// twice.
type window [256]uint64

// admit records a count, and reports whether it is new.
func (w *window) admit(count uint64) bool {
	slot := &w[count%uint64(len(w))]
	if count <= *slot {
		return false
	}
	*slot = count
	return true
}

// windows holds a window for each sender.
type windows[Sender comparable] map[Sender]*window

func (all windows[Sender]) admit(from Sender, count uint64) bool {
	if all[from] == nil {
		all[from] = &window{}
	}
	return all[from].admit(count)
}
