package live

import (
	"yesand/app/live/chunk"
	"yesand/app/wire/door"
	"yesand/rules"
)

// Send signs and publishes a message: for all seats, or for the eyes of the one seat or guest that
// has an id.
func (h *Host) Send(to string, message []byte) {
	if !h.Connected() {
		return
	}
	for _, packet := range h.seal(to, message) {
		h.Channel.Send(packet.Topic, packet.Data)
	}
}

func (h *Host) seal(to string, message []byte) []door.Packet {
	session := h.game.HostSession()
	if to == toAll {
		return h.door.SealForAll(h.presentSeatIDs(), session.Keys.Group, message)
	}
	if findSeat(session.Seats, rules.ID(to)) == nil {
		return h.door.SealFor(rules.ID(to), "", message)
	}
	return h.door.SealFor(rules.ID(to), session.Keys.Group, message)
}

func (h *Host) presentSeatIDs() (ids []rules.ID) {
	for _, seat := range h.game.HostSession().Seats {
		if h.Here(seat.ID) {
			ids = append(ids, seat.ID)
		}
	}
	return ids
}

// open takes an envelope from a seat or a guest. A tab that does not serve acts on nothing, so it may
// read what is meant for the one that does, to show who is here.
func (h *Host) open(data []byte) {
	letter, ok := h.door.Open(data)
	switch {
	case !ok:
	case !letter.Current && h.game.Serves():
		packet := h.door.Introduce(letter)
		h.Channel.Send(packet.Topic, packet.Data)
	case chunk.IsMessage(letter.Message):
		h.pictures.take(letter.From, letter.Message)
	default:
		if msg, err := ReadSeatMessage(letter.Message); err == nil && msg.Seat == letter.From {
			h.receive(msg)
		}
	}
}
