// Package wire carries messages between devices that share a secret Code, through a relay that
// can read none of them.
//
// From the code each device derives the same topic and the same key. A Sealer cuts a message
// into encrypted pieces, a Conn carries those to the relay, and a Channel joins the two. Pieces
// may be lost, repeated or reordered, so a protocol on top must send again what goes unanswered.
package wire

import (
	"cmp"
	"errors"
	"time"
)

// Clock tells the time and sets timers.
type Clock interface {
	Now() time.Time
	// After calls do later, when nothing else is running.
	After(d time.Duration, do func())
}

// Network is what a Channel needs from its device.
type Network struct {
	Dial  Dialer
	Clock Clock
	// Changed is called when there is something new to draw.
	Changed func()
}

// connState is how a Channel stands with its relay.
type connState int

const (
	// dialling lasts until the first try at the relay has worked or failed.
	dialling connState = iota
	connected
	unreachable
	closed
)

// Channel sends and receives whole messages at one Address. Set Network and Address, then call
// Connect.
type Channel struct {
	Network
	Address
	conn   Conn
	topic  string
	sealer *Sealer

	state  connState
	chores []*chore
	// refusal is why a relay last turned the device away.
	refusal error
	// mismatch is ErrNewer or ErrOlder if another version of the app was heard, at mismatchHeard.
	mismatch      error
	mismatchHeard time.Time
}

// Connect subscribes to some topics under the code's own, and reads messages of up to limit bytes.
// It calls greet, which should send a message, each time that the relay is reached or another
// version of the app is heard.
func (c *Channel) Connect(p Purpose, limit int, listen []string, greet func(), heard func(message []byte)) {
	c.topic, c.sealer = NewSealer(c.Code, p, limit)
	topics := make([]string, len(listen))
	for i, name := range listen {
		topics[i] = c.topic + "/" + name
	}
	c.conn = c.Dial(c.Relays, topics, Listener{
		Connected: func(up bool) {
			switch {
			case c.state == closed:
			case up:
				c.state, c.refusal = connected, nil
				greet()
			default:
				c.state = unreachable
			}
			c.Changed()
		},
		Refused: func(why error) { c.refusal = why },
		Received: func(_ string, piece []byte) {
			message, err := c.sealer.Open(piece)
			switch {
			case c.state == closed:
			case errors.Is(err, ErrNewer), errors.Is(err, ErrOlder):
				c.answerOtherVersion(err, greet)
			case message != nil:
				heard(message)
			}
			c.doOverdue()
		},
	})
}

// answerOtherVersion greets a device of another version, which can read enough of that to tell its
// player what is wrong.
func (c *Channel) answerOtherVersion(mismatch error, greet func()) {
	if c.Since(c.mismatchHeard) < Heartbeat/2 {
		return // Or the two would answer each other without pause.
	}
	c.mismatch, c.mismatchHeard = mismatch, c.Clock.Now()
	greet()
	c.Changed()
	c.Clock.After(Timeout, c.Changed)
}

// Send publishes a message on a topic under the code's own. It is dropped while the relay is out
// of reach.
func (c *Channel) Send(to string, message []byte) {
	if c.state != connected {
		return
	}
	for _, piece := range c.sealer.Seal(message) {
		c.conn.Publish(c.topic+"/"+to, piece)
	}
}

// Room is how many more pieces of bulk may be sent now.
func (c *Channel) Room() int { return c.conn.Room() }

// chore is something that is done at an interval.
type chore struct {
	every time.Duration
	do    func()
	// timerSet is when its latest timer was set, and timers counts them.
	timerSet time.Time
	timers   int
}

// Every calls do at each interval, until the channel is closed. A browser may run a hidden page's
// timers only once a minute, so whatever is overdue is also done when a piece arrives.
func (c *Channel) Every(d time.Duration, do func()) {
	task := &chore{every: d, do: do}
	c.chores = append(c.chores, task)
	c.schedule(task)
}

func (c *Channel) schedule(task *chore) {
	task.timerSet = c.Clock.Now()
	task.timers++
	timer := task.timers
	c.Clock.After(task.every, func() {
		if timer == task.timers {
			c.perform(task)
		}
	})
}

func (c *Channel) perform(task *chore) {
	if c.state != closed {
		c.schedule(task)
		task.do()
	}
}

func (c *Channel) doOverdue() {
	for _, task := range c.chores {
		if c.Since(task.timerSet) > task.every+time.Second/2 {
			c.perform(task)
		}
	}
}

// Since gives how long ago a time was. It is never negative, even if the clock was set back.
func (c *Channel) Since(t time.Time) time.Duration { return c.Clock.Now().Sub(t).Abs() }

// CheckConnection tests the connection at once. Call it when a page comes back into view.
func (c *Channel) CheckConnection() {
	if c.conn != nil {
		c.conn.CheckConnection()
	}
}

// Close hangs up for good.
func (c *Channel) Close() {
	wasOpen := c.state != closed && c.conn != nil
	c.state = closed
	if wasOpen {
		c.conn.Close()
	}
}

// Err says what is wrong with the connection itself, if anything.
func (c *Channel) Err() error {
	if c.state == unreachable {
		return cmp.Or(c.refusal, c.Relays.Unreachable())
	}
	if c.Since(c.mismatchHeard) < Timeout {
		return c.mismatch
	}
	return nil
}

// OutOfReach reports whether no relay answers at all, as against one that refuses the device.
func (c *Channel) OutOfReach() bool { return c.state == unreachable && c.refusal == nil }

// Closed reports whether it has hung up.
func (c *Channel) Closed() bool { return c.state == closed }

// Connected reports whether the relay is reached.
func (c *Channel) Connected() bool { return c.state == connected }

// ForgetMismatch stops reporting another version of the app, once a peer of this one is heard.
func (c *Channel) ForgetMismatch() { c.mismatch = nil }

const (
	// Heartbeat is how often a device with nothing to say sends a message anyway.
	Heartbeat = 5 * time.Second
	// Timeout is how long a silence lasts before the other device is taken to be away.
	Timeout = 13 * time.Second
)
