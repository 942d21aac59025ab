//go:build !js

package e2e

import (
	"fmt"
	"net"
	"slices"
	"testing"
	"time"

	"yesand/app/wire"
	"yesand/app/wire/mqtt"
)

// eventLoop runs the app's MQTT client on one goroutine, as a page does.
type eventLoop struct {
	t      *testing.T
	events chan func()
}

func (eventLoop) Now() time.Time { return time.Now() }

func (l eventLoop) After(d time.Duration, do func()) { time.AfterFunc(d, func() { l.post(do) }) }

func (l eventLoop) post(do func()) {
	select {
	case l.events <- do:
	case <-l.t.Context().Done():
	}
}

func (l eventLoop) await(want string, done func() bool) {
	l.t.Helper()
	for end := time.After(time.Minute); !done(); {
		select {
		case do := <-l.events:
			do()
		case <-end:
			l.t.Fatalf("got nothing in a minute, want %s", want)
		}
	}
}

// stream is an mqtt.Socket over a connection.
type stream struct {
	conn   net.Conn
	closed bool
}

func (s *stream) Send(data []byte) { _, _ = s.conn.Write(data) } // The reader reports a hang-up.

func (s *stream) Close() {
	s.closed = true
	_ = s.conn.Close()
}

func (l eventLoop) open(host string, opened func(), received func([]byte), closed func()) mqtt.Socket {
	conn, err := net.Dial("tcp", host)
	if err != nil {
		l.t.Fatal(err)
	}
	return l.socketOver(conn, opened, received, closed)
}

func (l eventLoop) socketOver(conn net.Conn, opened func(), received func([]byte), closed func()) mqtt.Socket {
	s := &stream{conn: conn}
	tell := func(do func()) {
		l.post(func() {
			if !s.closed {
				do()
			}
		})
	}
	go func() {
		tell(opened)
		for {
			frame := make([]byte, wire.MaxPiece)
			n, err := conn.Read(frame)
			if err != nil {
				tell(closed)
				return
			}
			tell(func() { received(frame[:n]) })
		}
	}()
	return s
}

// subscriber is a line to a Mosquitto, with all that it has been told.
type subscriber struct {
	wire.Line
	links []bool
	heard []string
}

func (l eventLoop) subscribe(m *mosquitto) *subscriber {
	s := &subscriber{}
	at := wire.Relay{URL: fmt.Sprint("127.0.0.1:", m.plain), User: relayUser, Password: relayPassword}
	s.Line = mqtt.LineDialer(l.open, l)(at, []string{"yesand/t"}, wire.Listener{
		Connected: func(up bool) { s.links = append(s.links, up) },
		Received:  func(_ string, payload []byte) { s.heard = append(s.heard, string(payload)) },
	})
	l.await("a connection", func() bool { return slices.Contains(s.links, true) })
	return s
}

func TestTheRecipesMosquittoRetains(t *testing.T) {
	t.Parallel()
	loop, m := eventLoop{t, make(chan func())}, recipeMosquitto(t, "")
	early := loop.subscribe(m)
	early.Retain("yesand/t", []byte("kept"))
	loop.await("an echo", func() bool { return early.heard != nil })
	late := loop.subscribe(m)
	loop.await("what was retained", func() bool { return slices.Contains(late.heard, "kept") })
}

func TestAMosquittoThatHangsUpOnRetentionStillServes(t *testing.T) {
	t.Parallel()
	loop := eventLoop{t, make(chan func())}
	s := loop.subscribe(recipeMosquitto(t, "retain_available false"))
	s.Retain("yesand/t", []byte("lost"))
	loop.await("a hang-up and a new connection", func() bool { return len(s.links) == 3 })
	s.Retain("yesand/t", []byte("not tried"))
	s.Publish("yesand/t", []byte("passed on"))
	loop.await("an echo", func() bool { return s.heard != nil })
	if want := []bool{true, false, true}; !slices.Equal(s.links, want) {
		t.Errorf("got the links %v, want %v", s.links, want)
	}
}
