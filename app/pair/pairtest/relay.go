// Package pairtest is a relay in memory that retains messages, for tests of paired devices.
package pairtest

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"yesand/app/wire"
)

// Weather is what befalls a piece on its way to each listener.
type Weather struct {
	Loss, Repeats float64
	// Delay is the longest that most take. One in twenty takes ten times that.
	Delay time.Duration
}

// Stormy weather drops, repeats and reorders.
var Stormy = Weather{Loss: 0.15, Repeats: 0.15, Delay: 400 * time.Millisecond}

// Relays is the address to give for a Relay. It is not the site's own, so publishing is paced.
var Relays = wire.RelaysAt("wss://relay.test/mqtt")

// Relay is a broker. Its weather is fair until it is changed.
type Relay struct {
	Weather
	// RefusesRetention has it hang up on a connection's first retained message, and ignore the rest.
	RefusesRetention bool
	// Watch sees every piece that is published.
	Watch func(topic string, piece []byte)
	// Dials counts the connections that were asked for, and Bytes the topics and payloads that were published.
	Dials, Bytes int

	clock     wire.Clock
	luck      *rand.Rand
	lines     []*line
	retained  map[string][]byte
	downUntil time.Time
}

// NewRelay makes one whose luck follows from a seed.
func NewRelay(clock wire.Clock, seed uint64) *Relay {
	return &Relay{clock: clock, luck: rand.New(rand.NewPCG(seed, 0)), retained: map[string][]byte{}}
}

// Tab is a page's clock and its way to the relay, which both stop when it is killed.
type Tab struct {
	relay *Relay
	dead  bool
}

// NewTab opens one.
func (r *Relay) NewTab() *Tab { return &Tab{relay: r} }

// Kill ends the page with no warning.
func (t *Tab) Kill() { t.dead = true }

// Now implements wire.Clock.
func (t *Tab) Now() time.Time { return t.relay.clock.Now() }

// After implements wire.Clock.
func (t *Tab) After(d time.Duration, do func()) {
	t.relay.clock.After(d, func() {
		if !t.dead {
			do()
		}
	})
}

// Yield implements play.Clock.
func (*Tab) Yield() {}

// Dial is a wire.Dialer.
func (t *Tab) Dial(relays wire.Relays, topics []string, l wire.Listener) wire.Conn {
	return wire.Bundle(t.dialLine, t)(relays, topics, l)
}

func (t *Tab) dialLine(_ wire.Relay, topics []string, listener wire.Listener) wire.Line {
	l := &line{tab: t, topics: topics, listener: listener}
	t.relay.lines = append(slices.DeleteFunc(t.relay.lines, (*line).isGone), l)
	t.relay.Dials++
	t.After(time.Millisecond, l.connect)
	return l
}

// Connections counts those that are open, or being tried.
func (r *Relay) Connections() int {
	return len(slices.DeleteFunc(slices.Clone(r.lines), (*line).isGone))
}

// Retained counts the bytes that it keeps.
func (r *Relay) Retained() (bytes int) {
	for _, piece := range r.retained {
		bytes += len(piece)
	}
	return bytes
}

// Forget drops all that is retained.
func (r *Relay) Forget() { clear(r.retained) }

// Restart forgets, drops every connection, and takes no other for a while.
func (r *Relay) Restart(downFor time.Duration) {
	r.Forget()
	r.downUntil = r.clock.Now().Add(downFor)
	for _, l := range slices.Clone(r.lines) {
		if l.isOpen() {
			l.drop()
		}
	}
}

// Publish passes a piece on, as if a stranger had sent it.
func (r *Relay) Publish(topic string, piece []byte) {
	for _, l := range r.lines {
		l.offer(topic, piece)
	}
}

type line struct {
	tab                 *Tab
	topics              []string
	listener            wire.Listener
	up, closed, refused bool
}

func (l *line) isGone() bool { return l.closed || l.tab.dead }

func (l *line) isOpen() bool { return l.up && !l.isGone() }

func (l *line) connect() {
	r := l.tab.relay
	switch {
	case l.closed:
	case r.clock.Now().Before(r.downUntil):
		l.drop()
	default:
		l.up = true
		l.listener.Connected(true)
		for _, topic := range slices.Sorted(maps.Keys(r.retained)) {
			l.offer(topic, r.retained[topic])
		}
	}
}

func (l *line) drop() {
	l.up = false
	l.tab.After(time.Second, l.connect)
	l.listener.Connected(false)
}

func (l *line) offer(topic string, piece []byte) {
	r := l.tab.relay
	matches := func(filter string) bool {
		prefix, isWild := strings.CutSuffix(filter, "#")
		return filter == topic || isWild && strings.HasPrefix(topic, prefix)
	}
	if !l.isOpen() || !slices.ContainsFunc(l.topics, matches) || r.luck.Float64() < r.Loss {
		return
	}
	for again := true; again; again = r.luck.Float64() < r.Repeats {
		delay := time.Duration(r.luck.Float64() * float64(r.Delay))
		if r.luck.IntN(20) == 0 {
			delay *= 10
		}
		l.tab.After(time.Millisecond+delay, func() {
			if l.isOpen() {
				l.listener.Received(topic, piece)
			}
		})
	}
}

// Publish implements wire.Line.
func (l *line) Publish(topic string, piece []byte) {
	r := l.tab.relay
	if !l.isOpen() {
		return
	}
	r.Bytes += len(topic) + len(piece)
	if r.Watch != nil {
		r.Watch(topic, piece)
	}
	r.Publish(topic, piece)
}

// Retain implements wire.Line.
func (l *line) Retain(topic string, piece []byte) {
	r := l.tab.relay
	switch {
	case !l.isOpen(), l.refused:
	case r.RefusesRetention:
		l.refused, l.up = true, false
		l.tab.After(time.Millisecond, l.drop)
	default:
		r.retained[topic] = piece
		if len(piece) == 0 {
			delete(r.retained, topic)
		}
		l.Publish(topic, piece)
	}
}

// CheckConnection implements wire.Line.
func (*line) CheckConnection() {}

// Close implements wire.Line.
func (l *line) Close() { l.closed = true }
