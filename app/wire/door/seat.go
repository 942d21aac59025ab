package door

import (
	"slices"

	"yesand/app/wire"
	"yesand/rules"
)

// Seat is a player's side of the door, for one opening of their page.
type Seat struct {
	code   wire.Code
	device wire.Secret
	// limit is the largest message that it opens.
	limit int

	// gm and pairwise are known once the GM has introduced itself, and group once it has let the seat in.
	gm       wire.PublicKey
	pairwise wire.Cipher
	group    wire.Secret

	sent  seatHeader
	heard windows[name]
}

// NewSeat makes a device's way to the table that has a code, for messages of up to limit bytes.
func NewSeat(device wire.Secret, code wire.Code, limit int) *Seat {
	mailbox := device.Derive("yesand-mailbox-" + string(code))
	sent := seatHeader{Mailbox: name(mailbox[:]), Run: newName()}
	return &Seat{code: code, device: device, limit: limit, sent: sent, heard: windows[name]{}}
}

// Mailbox is the seat's own topic.
func (s *Seat) Mailbox() string { return s.sent.Mailbox.String() }

// ID is the seat's id at this table, or "" until the GM has introduced itself. It outlasts a change of
// code.
func (s *Seat) ID() rules.ID {
	if s.gm.IsZero() {
		return ""
	}
	return SeatID(s.sent.Key)
}

// Seal makes the envelope that only the GM can open. Until the GM has introduced itself, it drops the
// message and asks for that.
func (s *Seat) Seal(message []byte) Packet {
	if s.gm.IsZero() {
		return Packet{ToGM, encodeHeader(s.sent)}
	}
	s.sent.Count++
	sealed := s.pairwise.Seal(pack(message), seatContext(s.code, s.sent))
	return Packet{ToGM, slices.Concat(encodeHeader(s.sent), sealed)}
}

// News is what an envelope from the GM has brought. One that is forged, damaged or repeated brings none.
type News struct {
	Message []byte
	// Introduced says that the GM has introduced itself, and so did not act on what the seat last sent.
	Introduced bool
	// Locked says that there is a broadcast for which the seat has no key.
	Locked bool
}

// Open reads an envelope.
func (s *Seat) Open(data []byte) News {
	if len(data) == 0 {
		return News{}
	}
	switch k, rest := kind(data[0]), data[1:]; {
	case k == introduction:
		return News{Introduced: s.meet(rest)}
	case s.gm.IsZero():
		return News{Locked: k == broadcast}
	case k == private:
		return s.openPrivate(rest)
	case k == broadcast:
		return s.openBroadcast(rest)
	}
	return News{}
}

// meet takes an introduction, and reports whether it is that of the GM whom the code names.
func (s *Seat) meet(data []byte) bool {
	var gm wire.PublicKey
	signed := data[copy(gm[:], data):]
	header, salt, ok := verify(gm, signed, hostContext(s.code, s.Mailbox(), introduction))
	if !ok || codeOf(gm, string(salt)) != s.code {
		return false
	}
	if s.gm.IsZero() {
		identity := s.device.Derive("yesand-seat-" + string(gm[:])).Identity()
		shared, err := identity.Shared(gm)
		if err != nil {
			return false
		}
		s.gm, s.pairwise, s.sent.Key = gm, shared.Cipher(), identity.Public
	}
	return gm == s.gm && s.admit(header)
}

func (s *Seat) openPrivate(signed []byte) News {
	context := hostContext(s.code, s.Mailbox(), private)
	header, sealed, ok := verify(s.gm, signed, context)
	if !ok || !s.admit(header) {
		return News{}
	}
	content, _ := s.pairwise.Open(sealed, context) // If it does not open, it has no key and no message.
	var group wire.Secret
	packed := content[copy(group[:], content):]
	if !group.IsZero() {
		s.group = group
	}
	return News{Message: unpack(packed, s.limit)}
}

func (s *Seat) openBroadcast(signed []byte) News {
	context := hostContext(s.code, ToAll, broadcast)
	header, sealed, ok := verify(s.gm, signed, context)
	if !ok || !s.admit(header) {
		return News{}
	}
	packed, ok := s.group.Cipher().Open(sealed, context)
	return News{Message: unpack(packed, s.limit), Locked: !ok}
}

// admit reports whether a message is new. If it is, the seat names its term from then on.
func (s *Seat) admit(header hostHeader) bool {
	if !s.heard.admit(header.Term, header.Count) {
		return false
	}
	s.sent.Term = header.Term
	return true
}

func verify(gm wire.PublicKey, signed []byte, context string) (header hostHeader, body []byte, ok bool) {
	content, ok := gm.Verify(signed, context)
	if !ok {
		return hostHeader{}, nil, false
	}
	return cutHeader[hostHeader](content)
}
