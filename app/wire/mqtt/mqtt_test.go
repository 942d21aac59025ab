package mqtt_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/play/playtest"
	"yesand/app/wire"
	"yesand/app/wire/mqtt"
	"yesand/rules"
)

// What a broker sends, as MQTT 3.1.1 spells it.
const (
	connected     = "\x20\x02\x00\x00"
	notAuthorized = "\x20\x02\x00\x05"
	subscribed    = "\x90\x03\x00\x01\x00"
	notSubscribed = "\x90\x03\x00\x01\x80"
	pong          = "\xd0\x00"
	short         = "\x30\x05\x00\x01thi"
)

// long is a packet whose length takes two bytes.
var long = "\x30\xcb\x01\x00\x01t" + strings.Repeat("x", 200)

// socket is one whose other end the test plays.
type socket struct {
	opened, dropped func()
	received        func([]byte)
	sent            []string
	closed          bool
	at              time.Time
}

func (s *socket) Send(data []byte) { s.sent = append(s.sent, string(data)) }

func (s *socket) Close() { s.closed = true }

func (s *socket) gets(frame string) {
	if !s.closed {
		s.received([]byte(frame))
	}
}

// script is a line, with all that it has done.
type script struct {
	wire.Line
	clock    playtest.Clock
	sockets  []*socket
	links    []bool
	heard    []string
	refusals []rules.Code
}

func dial() *script { return dialAs("", "") }

func dialAs(user, password string) *script {
	s := &script{}
	open := func(_ string, opened func(), received func([]byte), closed func()) mqtt.Socket {
		s.sockets = append(s.sockets, &socket{opened: opened, received: received, dropped: closed, at: s.clock.Now()})
		return s.last()
	}
	relay := wire.Relay{URL: "/mqtt", User: user, Password: password}
	s.Line = mqtt.LineDialer(open, &s.clock)(relay, []string{"t"}, wire.Listener{
		Refused:   func(why error) { s.refusals = append(s.refusals, rules.RefusalOf(why).Code) },
		Connected: func(up bool) { s.links = append(s.links, up) },
		Received:  func(_ string, payload []byte) { s.heard = append(s.heard, string(payload)) },
	})
	return s
}

func (s *script) last() *socket { return s.sockets[len(s.sockets)-1] }

func (s *script) accept() *script {
	s.last().opened()
	s.last().gets(connected)
	s.last().gets(subscribed)
	return s
}

// waitForDial gives how long it is until the line opens another socket.
func (s *script) waitForDial() time.Duration {
	start, before := s.clock.Now(), len(s.sockets)
	for i := 0; i < 1000 && len(s.sockets) == before; i++ {
		s.clock.Pass(50 * time.Millisecond)
	}
	return s.last().at.Sub(start)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func TestItSpeaksMQTTAndAsksForNothingToBeKept(t *testing.T) {
	s := dial()
	s.Publish("t", []byte("too soon"))
	s.accept().Publish("t", []byte("hi"))
	s.Close()
	sent := s.last().sent
	const cleanSession = "\x10\x1c\x00\x04MQTT\x04\x02\x00\x3c\x00\x10"
	equal(t, "the start of CONNECT", sent[0][:len(cleanSession)], cleanSession)
	equal(t, "the rest", sent[1:], []string{"\x82\x06\x00\x01\x00\x01t\x00", short, "\xe0\x00"})
	s.CheckConnection()
	s.clock.Pass(time.Hour)
	equal(t, "sockets opened", len(s.sockets), 1)
	equal(t, "whether it is closed", s.last().closed, true)
}

func TestPacketsMayBeSplitAndJoinedAnyhow(t *testing.T) {
	stream := []byte(connected + subscribed + short + long + pong + short)
	for size := 1; size <= len(stream); size++ {
		s := dial()
		s.last().opened()
		for frame := range slices.Chunk(stream, size) {
			s.last().gets(string(frame))
		}
		equal(t, "what is heard", s.heard, []string{"hi", strings.Repeat("x", 200), "hi"})
		equal(t, "the links", s.links, []bool{true})
	}
}

func TestItBacksOffAndStartsOverOnceConnected(t *testing.T) {
	s := dial()
	var waits []int64
	for range 8 {
		s.last().dropped()
		waits = append(waits, s.waitForDial().Milliseconds())
	}
	equal(t, "the waits", waits, []int64{250, 500, 1000, 2000, 4000, 8000, 8000, 8000})
	s.accept().last().gets(long[:9])
	s.last().dropped()
	equal(t, "the wait after a connection", s.waitForDial(), 250*time.Millisecond)
	s.accept().last().gets(short)
	equal(t, "what is heard after half a packet was lost", s.heard, []string{"hi"})
}

func TestANudgeCutsTheWaitShort(t *testing.T) {
	s := dial()
	s.last().dropped()
	s.CheckConnection()
	s.CheckConnection()
	equal(t, "sockets opened", len(s.sockets), 2)
	s.accept().clock.Pass(10 * time.Second)
	equal(t, "sockets opened once the wait is over", len(s.sockets), 2)
}

func TestASilentDeathIsNoticed(t *testing.T) {
	s := dial()
	equal(t, "the wait for a socket that never opens", s.waitForDial(), 6250*time.Millisecond)
	s.accept()
	for range 4 {
		s.clock.Pass(15 * time.Second)
		s.last().gets(pong)
	}
	equal(t, "the links while pings are answered", s.links, []bool{false, true})
	equal(t, "the wait once they are not", s.waitForDial(), 21250*time.Millisecond)
	s.accept().CheckConnection()
	equal(t, "the wait after a nudge", s.waitForDial(), 6250*time.Millisecond)
}

func TestARefusalOrNonsenseDropsTheConnection(t *testing.T) {
	for name, answer := range map[string]string{
		"a refused connection":   notAuthorized,
		"a refused subscription": connected + notSubscribed,
		"an endless length":      "\x30" + strings.Repeat("\xff", 12),
		"an unknown packet":      "\x00\x00",
		"a topic past the end":   "\x30\x03\x00\x09t",
	} {
		s := dial()
		s.last().opened()
		s.last().gets(answer + short)
		equal(t, "the links after "+name, s.links, []bool{false})
		equal(t, "what is heard after "+name, s.heard, nil)
	}
}

func TestTheDeadlineGrowsWithEachTry(t *testing.T) {
	s := dial()
	var waits []time.Duration
	for range 3 {
		waits = append(waits, s.waitForDial().Truncate(2*time.Second))
	}
	equal(t, "the waits", waits, []time.Duration{6 * time.Second, 12 * time.Second, 24 * time.Second})
}

func TestARefusalSaysWhyAndIsTriedAgainOnlyOnANudge(t *testing.T) {
	for _, c := range []struct {
		user, answer string
		want         rules.Code
	}{
		{"", notAuthorized, "wire.loginNeeded"},
		{"gm", notAuthorized, "wire.loginRefused"},
		{"gm", "\x20\x02\x00\x04", "wire.loginRefused"},
		{"", "\x20\x02\x00\x01", "wire.clientRefused"},
		{"", connected + notSubscribed, "wire.topicsRefused"},
	} {
		s := dialAs(c.user, "")
		s.last().opened()
		s.last().gets(c.answer)
		s.clock.Pass(time.Hour)
		equal(t, "the refusals", s.refusals, []rules.Code{c.want})
		equal(t, "sockets opened", len(s.sockets), 1)
		s.CheckConnection()
		equal(t, "the links after a nudge", s.accept().links, []bool{false, true})
	}
}

func TestABrokerThatIsUnavailableIsTriedAgain(t *testing.T) {
	s := dial()
	s.last().opened()
	s.last().gets("\x20\x02\x00\x03")
	equal(t, "the wait", s.waitForDial(), 250*time.Millisecond)
}

func TestAnOversizedPacketIsSkipped(t *testing.T) {
	megabyte := "\x30\x80\x80\x40" + strings.Repeat("\x00", 1<<20)
	for _, size := range []int{3, 4096, 2 << 20} {
		s := dial().accept()
		for frame := range slices.Chunk([]byte(short+megabyte+short), size) {
			s.last().gets(string(frame))
		}
		equal(t, "what is heard", s.heard, []string{"hi", "hi"})
		equal(t, "the links", s.links, []bool{true})
	}
}

func TestOnlyAHangUpInAnswerToRetentionEndsIt(t *testing.T) {
	for answer, want := range map[string]bool{pong: true, "": false} {
		s := dial().accept()
		s.Retain("t", []byte("hi"))
		s.last().gets(answer)
		s.last().dropped()
		s.waitForDial()
		s.accept().Retain("t", []byte("hi"))
		equal(t, "whether the next is retained", slices.Contains(s.last().sent, "\x31"+short[1:]), want)
	}
}

func FuzzBroker(f *testing.F) {
	f.Add([]byte(connected+subscribed+short+long+pong), uint8(3))
	f.Fuzz(func(t *testing.T, stream []byte, size uint8) {
		s := dial()
		s.last().opened()
		for frame := range slices.Chunk(stream, 1+int(size)) {
			s.last().gets(string(frame))
		}
		s.clock.Pass(time.Minute)
		for _, payload := range s.heard {
			if !bytes.Contains(stream, []byte(payload)) {
				t.Fatalf("got %q, want only what the broker sent", payload)
			}
		}
	})
}
