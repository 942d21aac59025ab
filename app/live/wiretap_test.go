package live_test

import (
	"bytes"
	"strings"

	"yesand/app/live"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
)

// The helpers here borrow the devices' own keys, to see and to say what no outsider could.

// doorFor makes a seat's door that a host's has met.
func (r *room) doorFor(secret wire.Secret, host *door.Host) *door.Seat {
	seat := door.NewSeat(secret, r.address().Code, live.MaxHostMessage)
	hello, _ := host.Open(seat.Seal(nil).Data)
	seat.Open(host.Introduce(hello).Data)
	host.Open(seat.Seal(nil).Data)
	return seat
}

// wiretap opens every envelope at a table.
type wiretap struct {
	*room
	host *door.Host
	// seats are the devices' doors by their mailboxes, and listener is one for broadcasts.
	seats    map[string]*door.Seat
	listener *door.Seat
	// group is the label of the key that the listener has.
	group string
}

// overhear opens all that is published at the table from now on. A message is to "gm", to "all" or to
// a seat's id.
func (r *room) overhear(heard func(to string, data []byte)) {
	topic, sealer := wire.NewSealer(r.address().Code, wire.ForTable, live.MaxHostMessage)
	host := door.NewHost(r.gm.Live.Secret(), r.gm.Live.HostSession().Keys, live.MaxHostMessage)
	tap := &wiretap{room: r, host: host, seats: map[string]*door.Seat{}, listener: r.doorFor(wire.NewSecret(), host)}
	r.relay.watch = func(on string, piece []byte) {
		if len(piece) > wire.MaxPiece {
			r.t.Fatalf("got a piece of %d bytes, want at most %d", len(piece), wire.MaxPiece)
		}
		envelope, _ := sealer.Open(piece)
		if envelope == nil {
			return
		}
		if to, message := tap.open(strings.TrimPrefix(on, topic+"/"), envelope); len(message) > 0 {
			heard(to, message)
		}
	}
}

func (tap *wiretap) open(topic string, envelope []byte) (to string, message []byte) {
	switch topic {
	case door.ToGM:
		letter, _ := tap.host.Open(envelope)
		return topic, letter.Message
	case door.ToAll:
		group := tap.relay.publisher.Live.HostSession().Keys.Group
		if group != tap.group {
			tap.group = group
			tap.listener.Open(tap.host.SealFor(tap.listener.ID(), group, nil)[0].Data)
		}
		news := tap.listener.Open(envelope)
		equal(tap.t, "whether a broadcast has another key than its group’s", news.Locked, false)
		return topic, news.Message
	}
	seat := tap.ownerOf(topic)
	return string(seat.ID()), seat.Open(envelope).Message
}

func (tap *wiretap) ownerOf(mailbox string) *door.Seat {
	for _, t := range tap.latestTabs() {
		if tap.seats[mailbox] == nil && door.NewSeat(t.Live.Secret(), tap.address().Code, 0).Mailbox() == mailbox {
			tap.seats[mailbox] = tap.doorFor(t.Live.Secret(), tap.host)
		}
	}
	return tap.seats[mailbox]
}

// say publishes a message of the test's own making. One to the GM is from the seat that it names, or
// else from the first. Any other is from the GM.
func (r *room) say(to string, data []byte) {
	if to != door.ToGM {
		r.publish(r.gm.Live.Host.Seal(to, data)...)
		return
	}
	from := r.gm.Live.HostSession().Seats[0].ID
	for _, t := range r.latestTabs() {
		if id := t.seat().Seat; id != "" && bytes.Contains(data, []byte(`"seat":"`+id)) {
			from = id
		}
	}
	r.sayAs(from, data)
}

// sayAs sends the GM a message under the key of a seat or a guest, as a rebuilt app could.
func (r *room) sayAs(seat rules.ID, data []byte) {
	for _, t := range r.latestTabs() {
		if t.seat().Seat == seat {
			r.publish(r.doorFor(t.Live.Secret(), r.gm.Live.Host.Door()).Seal(data))
		}
	}
}

func (r *room) latestTabs() (tabs []*tab) {
	for _, d := range r.devices {
		tabs = append(tabs, d.tabs[max(0, len(d.tabs)-1):]...)
	}
	return tabs
}

// publish sends envelopes under the table's code.
func (r *room) publish(packets ...door.Packet) {
	topic, sealer := wire.NewSealer(r.address().Code, wire.ForTable, live.MaxHostMessage)
	for _, packet := range packets {
		for _, piece := range sealer.Seal(packet.Data) {
			r.relay.publish(topic+"/"+packet.Topic, piece)
		}
	}
	r.pass(moment)
}
