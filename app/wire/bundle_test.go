package wire_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"yesand/app/play/playtest"
	"yesand/app/wire"
)

// line is a wire.Line whose relay the test plays.
type line struct {
	wire.Listener
	clock  *playtest.Clock
	sent   []string
	times  []time.Time
	closed bool
}

func (l *line) Publish(topic string, _ []byte) {
	l.sent, l.times = append(l.sent, topic), append(l.times, l.clock.Now())
}

func (l *line) Retain(topic string, payload []byte) { l.Publish(topic+"="+string(payload), nil) }
func (l *line) CheckConnection()                    {}
func (l *line) Close()                              { l.closed = true }

// bundle is a connection, with its lines and all that it has told its listener.
type bundle struct {
	wire.Conn
	clock playtest.Clock
	lines []*line
	links []bool
	heard []string
}

func (b *bundle) dialer() wire.Dialer {
	return wire.Bundle(func(_ wire.Relay, _ []string, l wire.Listener) wire.Line {
		b.lines = append(b.lines, &line{Listener: l, clock: &b.clock})
		return b.lines[len(b.lines)-1]
	}, &b.clock)
}

func dialBundle(urls ...string) *bundle {
	b := &bundle{}
	b.Conn = b.dialer()(wire.RelaysAt(urls...), nil, wire.Listener{
		Connected: func(up bool) { b.links = append(b.links, up) },
		Received:  func(topic string, payload []byte) { b.heard = append(b.heard, topic+":"+string(payload)) },
	})
	return b
}

func connectedTo(url string) (*bundle, *line) {
	b := dialBundle(url)
	b.lines[0].Connected(true)
	return b, b.lines[0]
}

var fullPiece = make([]byte, wire.MaxPiece)

func TestAConnectionIsUpWhileAnyRelayIs(t *testing.T) {
	b := dialBundle("wss://a.test", "wss://b.test")
	first, second := b.lines[0], b.lines[1]
	first.Connected(false)
	equal(t, "the links while one is still being tried", b.links, nil)
	equal(t, "the room while none is up", b.Room(), 0)
	second.Connected(true)
	b.Publish("one", nil)
	first.Connected(true)
	b.Publish("both", nil)
	second.Connected(false)
	equal(t, "the links while one is left", b.links, []bool{true, true})
	first.Connected(false)
	equal(t, "the links", b.links, []bool{true, true, false})
	equal(t, "what each was sent", [][]string{first.sent, second.sent}, [][]string{{"both"}, {"one", "both"}})
}

func TestARepeatIsDropped(t *testing.T) {
	b := dialBundle("wss://a.test", "wss://b.test")
	for range 2 {
		for _, l := range b.lines {
			l.Connected(true)
			l.Received("t", []byte("kept"))
			l.Received("u", []byte("kept"))
			l.Received("cleared", nil)
		}
	}
	equal(t, "what is heard", b.heard, []string{"t:kept", "u:kept"})
}

func TestNoSecondHasMoreThanTenPublishes(t *testing.T) {
	b, l := connectedTo("wss://a.test")
	for i := range 30 {
		b.Publish("bulk", fullPiece)
		b.Publish("urgent", nil)
		b.clock.Pass(time.Duration(i) * 7 * time.Millisecond)
	}
	b.clock.Pass(10 * time.Second)
	equal(t, "publishes", len(l.sent), 60)
	for i := wire.PublishRate; i < len(l.times); i++ {
		if took := l.times[i].Sub(l.times[i-wire.PublishRate]); took < time.Second {
			t.Fatalf("got 11 publishes in %v, want a second at least", took)
		}
	}
}

func TestWhatIsUrgentPassesBulk(t *testing.T) {
	b, l := connectedTo("wss://a.test")
	equal(t, "the room at first", b.Room(), wire.BulkRate)
	for range 100 {
		b.Publish("bulk", fullPiece)
	}
	b.clock.Pass(3 * time.Second)
	b.Publish("roll", nil)
	equal(t, "the latest publish", l.sent[len(l.sent)-1], "roll")
	equal(t, "the room meanwhile", b.Room(), 0)
	b.clock.Pass(time.Minute)
	equal(t, "the room afterwards", b.Room(), wire.BulkRate)
}

func TestAFullQueueKeepsTheLatestAndAGoodbyeIsSent(t *testing.T) {
	b, l := connectedTo("wss://a.test")
	for i := range 1000 {
		b.Publish(fmt.Sprint(i), nil)
	}
	b.Retain("r", []byte("old"))
	b.Retain("r", []byte("new"))
	b.Publish("bye", nil)
	b.Close()
	b.clock.Pass(5 * time.Second)
	equal(t, "the last publishes", strings.Join(l.sent[len(l.sent)-3:], " "), "999 r=new bye")
	equal(t, "whether it is closed", l.closed, true)
}

func TestTheSitesOwnRelayIsNotPaced(t *testing.T) {
	b, l := connectedTo("/mqtt")
	for range 100 {
		b.Publish("bulk", fullPiece)
	}
	equal(t, "publishes", len(l.sent), 100)
}

func TestAPieceDoesWhatAHiddenPagesTimersHaveNot(t *testing.T) {
	b, done := &bundle{}, 0
	c := wire.Channel{Network: wire.Network{Dial: b.dialer(), Clock: &b.clock, Changed: func() {}}}
	c.Address = wire.Address{Code: wire.NewCode(), Relays: wire.RelaysAt("/mqtt")}
	c.Connect(wire.ForTransfer, wire.MaxPiece, nil, func() {}, func([]byte) {})
	c.Every(wire.Heartbeat, func() { done++ })
	b.clock.Skip(2 * wire.Heartbeat)
	b.lines[0].Received("t", []byte("any piece"))
	equal(t, "times done on waking", done, 1)
	b.clock.Pass(wire.Heartbeat)
	equal(t, "times done a heartbeat later", done, 2)
}
