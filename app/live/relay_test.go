package live_test

import (
	"math/rand/v2"
	"slices"
	"time"

	"yesand/app/play/playtest"
	"yesand/app/wire"
)

// relay is a broker in memory, with all the faults that a wire.Conn may have.
type relay struct {
	clock *playtest.Clock
	luck  *rand.Rand
	weather
	lines []*conn
	// downUntil is when it is back from a restart.
	downUntil time.Time

	dials int
	// bytes counts what has been published.
	bytes int
	// publisher is the tab that published last.
	publisher *tab
	// watch sees every piece that is published, and alter each that is delivered.
	watch func(topic string, piece []byte)
	alter func(to *tab, piece []byte) []byte
}

// weather is what befalls a piece on its way to each listener.
type weather struct {
	loss, repeats float64
	// delay is the longest that most take. One in twenty takes ten times that.
	delay time.Duration
}

var (
	fair   = weather{}
	stormy = weather{loss: 0.15, repeats: 0.15, delay: 400 * time.Millisecond}
)

// conn implements wire.Conn.
type conn struct {
	relay      *relay
	tab        *tab
	relays     wire.Relays
	topics     []string
	listener   wire.Listener
	up, closed bool
}

func (r *relay) dialer(t *tab) wire.Dialer {
	return func(relays wire.Relays, topics []string, listener wire.Listener) wire.Conn {
		l := &conn{relay: r, tab: t, relays: relays, topics: topics, listener: listener}
		r.lines = append(r.lines, l)
		r.dials++
		t.After(time.Millisecond, l.connect)
		return l
	}
}

func (l *conn) connect() {
	if l.closed {
		return
	}
	now := l.relay.clock.Now()
	if now.Before(l.relay.downUntil) || now.Before(l.tab.device.offlineUntil) {
		l.drop()
		return
	}
	l.up = true
	l.listener.Connected(true)
}

func (l *conn) drop() {
	l.up = false
	l.tab.After(time.Second, l.connect)
	l.listener.Connected(false)
}

func (l *conn) open() bool { return l.up && !l.closed && !l.tab.dead }

func (l *conn) CheckConnection() {}

func (l *conn) Retain(topic string, piece []byte) { l.Publish(topic, piece) }

func (l *conn) Room() int { return wire.BulkRate }

func (l *conn) Close() { l.closed = true }

func (l *conn) Publish(topic string, piece []byte) {
	if !l.open() {
		return
	}
	l.relay.bytes += len(piece)
	l.relay.publisher = l.tab
	if l.relay.watch != nil {
		l.relay.watch(topic, piece)
	}
	l.relay.publish(topic, piece)
}

func (r *relay) publish(topic string, piece []byte) {
	for _, l := range r.lines {
		if !l.open() || !slices.Contains(l.topics, topic) || r.luck.Float64() < r.loss {
			continue
		}
		r.deliver(l, topic, piece)
		for r.luck.Float64() < r.repeats {
			r.deliver(l, topic, piece)
		}
	}
}

func (r *relay) deliver(l *conn, topic string, piece []byte) {
	delay := time.Duration(r.luck.Float64() * float64(r.delay))
	if r.luck.IntN(20) == 0 {
		delay *= 10
	}
	if r.alter != nil {
		piece = r.alter(l.tab, piece)
	}
	l.tab.After(time.Millisecond+delay, func() {
		if l.open() {
			l.listener.Received(topic, piece)
		}
	})
}

// restart drops every line, and takes no other for a while.
func (r *relay) restart(downFor time.Duration) {
	r.downUntil = r.clock.Now().Add(downFor)
	r.dropLines(func(*conn) bool { return true })
}

func (r *relay) dropLines(chosen func(*conn) bool) {
	for _, l := range r.lines {
		if l.open() && chosen(l) {
			l.drop()
		}
	}
}
