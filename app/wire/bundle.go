package wire

import (
	"hash/maphash"
	"slices"
)

// Bundle makes connections from lines. They publish to every relay at a pace that it takes,
// and pass on only the first copy of what arrives.
func Bundle(dial LineDialer, clock Clock) Dialer {
	return func(relays Relays, topics []string, l Listener) Conn {
		b := &bundle{listener: l, seed: maphash.MakeSeed()}
		for _, relay := range relays {
			line := &pacedLine{clock: clock, unlimited: relay.Host() == ""}
			b.lines = append(b.lines, line)
			line.Line = dial(relay, topics, Listener{
				Connected: func(up bool) { b.connected(line, up) },
				Received:  b.received,
				Refused:   l.Refused,
			})
		}
		return b
	}
}

// remembered is how many pieces, at least, are known again when they are repeated.
const remembered = 2048

type bundle struct {
	listener Listener
	lines    []*pacedLine
	seed     maphash.Seed
	// recent and earlier hold the hashes of what has arrived.
	recent, earlier map[uint64]bool
}

func (b *bundle) connected(line *pacedLine, up bool) {
	line.setUp(up)
	hopeful := func(other *pacedLine) bool { return other.state != unreachable }
	if up || !slices.ContainsFunc(b.lines, hopeful) {
		b.listener.Connected(up)
	}
}

func (b *bundle) received(topic string, payload []byte) {
	hash := maphash.String(b.seed, topic) + maphash.Bytes(b.seed, payload)
	if len(payload) == 0 || b.recent[hash] || b.earlier[hash] {
		return
	}
	if b.recent == nil || len(b.recent) == remembered {
		b.recent, b.earlier = map[uint64]bool{}, b.recent
	}
	b.recent[hash] = true
	b.listener.Received(topic, payload)
}

// Publish implements Conn.
func (b *bundle) Publish(topic string, payload []byte) {
	for _, line := range b.lines {
		line.add(publication{topic: topic, payload: payload})
	}
}

// Retain implements Conn.
func (b *bundle) Retain(topic string, payload []byte) {
	for _, line := range b.lines {
		line.add(publication{topic: topic, payload: payload, retained: true})
	}
}

// Room implements Conn.
func (b *bundle) Room() int {
	var rooms []int
	for _, line := range b.lines {
		if line.state == connected {
			rooms = append(rooms, line.room())
		}
	}
	if rooms == nil {
		return 0
	}
	return slices.Min(rooms)
}

// CheckConnection implements Conn.
func (b *bundle) CheckConnection() {
	for _, line := range b.lines {
		line.CheckConnection()
	}
}

// Close implements Conn.
func (b *bundle) Close() {
	for _, line := range b.lines {
		line.finish()
	}
}
