package live

import (
	"errors"
	"time"

	"yesand/rules"
)

// Clock is the passing of time.
type Clock interface {
	Now() time.Time
	// After calls do later, when nothing else is running.
	After(d time.Duration, do func())
}

// Line is a connection to a relay, which mends itself. It may lose, repeat and
// reorder what is published on it.
type Line interface {
	Publish(topic string, payload []byte)
	// Nudge makes sure of the connection at once.
	Nudge()
	Close()
}

// Listener hears a line.
type Listener struct {
	// Linked hears whether each try at connecting held, and when one is lost.
	Linked func(up bool)
	Heard  func(payload []byte)
}

// Dialer opens a line that listens to some topics. It calls the listener only
// after it has returned.
type Dialer func(relay string, topics []string, l Listener) Line

// Network is what a device meets others through.
type Network struct {
	Dial  Dialer
	Clock Clock
	// Changed hears that there is something new to draw.
	Changed func()
}

// wire is a line with a code's keys, and the state of both.
type wire struct {
	Network
	Address
	line   Line
	topic  string
	sealer Sealer

	// up is set while the relay is reached, and failed once a try at it has not been.
	up, failed, closed bool
	// mismatch says that another version of the app was heard, and mismatched when.
	mismatch   error
	mismatched time.Time
}

// connect listens to some of a code's topics. greet sends something, each time that
// the relay is reached or another version of the app is heard.
func (w *wire) connect(p purpose, limit int, listen []string, greet func(), heard func(message []byte)) {
	w.topic, w.sealer.aead = w.Code.keys(p)
	w.sealer.limit = limit
	topics := make([]string, len(listen))
	for i, name := range listen {
		topics[i] = w.topic + "/" + name
	}
	w.line = w.Dial(w.Relay, topics, Listener{
		Linked: func(up bool) {
			w.up, w.failed = up, !up
			if up && !w.closed {
				greet()
			}
			w.Changed()
		},
		Heard: func(piece []byte) {
			message, err := w.sealer.Open(piece)
			switch {
			case w.closed:
			case errors.Is(err, ErrNewer), errors.Is(err, ErrOlder):
				w.meetVersion(err, greet)
			case message != nil:
				heard(message)
			}
		},
	})
}

// meetVersion answers another version, which can read enough to say what is wrong.
func (w *wire) meetVersion(mismatch error, greet func()) {
	if w.since(w.mismatched) < beat/2 {
		return // Or the two would answer each other without pause.
	}
	w.mismatch, w.mismatched = mismatch, w.Clock.Now()
	greet()
	w.Changed()
	w.Clock.After(patience, w.Changed)
}

func (w *wire) send(to string, message []byte) {
	if !w.up || w.closed {
		return
	}
	for _, piece := range w.sealer.Seal(message) {
		w.line.Publish(w.topic+"/"+to, piece)
	}
}

// every calls do again and again, until the wire is closed.
func (w *wire) every(d time.Duration, do func()) {
	w.Clock.After(d, func() {
		if !w.closed {
			do()
			w.every(d, do)
		}
	})
}

func (w *wire) since(t time.Time) time.Duration { return w.Clock.Now().Sub(t).Abs() }

// Nudge makes sure of the connection, as when a page is seen again.
func (w *wire) Nudge() { w.line.Nudge() }

// Close hangs up for good.
func (w *wire) Close() {
	if !w.closed {
		w.closed = true
		w.line.Close()
	}
}

// trouble says what is wrong with the connection itself, if anything.
func (w *wire) trouble() error {
	if w.failed {
		return rules.Refusef("%s cannot be reached. Check the connection and the address; the app keeps trying.",
			rules.Capital(RelayName(w.Relay)))
	}
	if w.since(w.mismatched) < patience {
		return w.mismatch
	}
	return nil
}
