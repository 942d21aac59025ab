// Package mqtt is a connection to any MQTT 3.1.1 broker, over a WebSocket that it is
// handed. It publishes at most once, in a clean session.
package mqtt

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"yesand/app/wire"
	"yesand/rules"
)

// Socket is an open stream of bytes.
type Socket interface {
	Send(data []byte)
	Close()
}

// Opener starts to open a socket. It calls its three functions only after it has
// returned, and none of them once the socket is closed from this end.
type Opener func(address string, opened func(), received func([]byte), closed func()) Socket

const (
	keepAlive = 60 * time.Second
	pingEvery = 15 * time.Second
	// The broker may take firstDeadline to answer. Each time that it does not, it is given twice
	// as long, up to longestDeadline. Once connected, it has twice what connecting took.
	firstDeadline, longestDeadline = 6 * time.Second, 48 * time.Second
	// A lost connection is tried again after firstWait, and then after twice as
	// long each time, up to longestWait.
	firstWait, longestWait = 250 * time.Millisecond, 8 * time.Second
	// A packet above maxPacket is skipped. MQTT allows none above largestPacket.
	maxPacket, largestPacket = 64 << 10, 1<<28 - 1
)

// Dialer makes connections from sockets.
func Dialer(open Opener, clock wire.Clock) wire.Dialer {
	return wire.Bundle(LineDialer(open, clock), clock)
}

// LineDialer makes lines from sockets.
func LineDialer(open Opener, clock wire.Clock) wire.LineDialer {
	retainsNothing := map[string]bool{}
	return func(relay wire.Relay, topics []string, l wire.Listener) wire.Line {
		c := &client{open: open, clock: clock, relay: relay, topics: topics, listener: l}
		c.deadline, c.retainsNothing = firstDeadline, retainsNothing
		c.connect()
		return c
	}
}

type client struct {
	open     Opener
	clock    wire.Clock
	relay    wire.Relay
	topics   []string
	listener wire.Listener

	socket     Socket
	up, closed bool
	// tries counts connections made and lost, so that a timer can tell that it is stale.
	tries          int
	wait, deadline time.Duration
	dialled        time.Time
	// retainsNothing holds the relays that hung up when they were asked to retain.
	retainsNothing map[string]bool
	// pings and pongs count those of this connection. The broker has taken its first retained
	// publication once there are retainedBy pongs.
	pings, pongs, retainedBy int
	// unread is the start of a packet, and frames counts those received.
	unread []byte
	frames int
	// skipping is how many bytes of an oversized packet are still to come.
	skipping int
}

func (c *client) after(d time.Duration, do func()) {
	try := c.tries
	c.clock.After(d, func() {
		if c.tries == try && !c.closed {
			do()
		}
	})
}

func (c *client) connect() {
	c.tries++
	c.dialled = c.clock.Now()
	c.socket = c.open(c.relay.URL, c.greet, c.receive, c.hungUp)
	c.after(c.deadline, func() {
		if !c.up {
			c.timeOut()
		}
	})
}

func (c *client) greet() {
	msg := packets.NewControlPacket(packets.Connect).(*packets.ConnectPacket)
	msg.ProtocolName, msg.ProtocolVersion, msg.CleanSession = "MQTT", 4, true
	msg.ClientIdentifier, msg.Keepalive = string(wire.NewCode()), uint16(keepAlive.Seconds())
	msg.Username, msg.UsernameFlag = c.relay.User, c.relay.User != ""
	msg.Password, msg.PasswordFlag = []byte(c.relay.Password), c.relay.Password != ""
	c.write(msg)
}

func (c *client) write(p packets.ControlPacket) {
	var out bytes.Buffer
	_ = p.Write(&out) // A bytes.Buffer takes everything.
	c.socket.Send(out.Bytes())
}

func (c *client) closeSocket() {
	c.socket.Close()
	c.tries++
	c.socket, c.up, c.unread, c.skipping = nil, false, nil, 0
	c.pings, c.pongs, c.retainedBy = 0, 0, 0
}

// drop gives the connection up, and tries again after a while.
func (c *client) drop() {
	c.closeSocket()
	c.wait = min(max(2*c.wait, firstWait), longestWait)
	c.after(c.wait, c.connect)
	c.listener.Connected(false)
}

func (c *client) timeOut() {
	c.deadline = min(2*c.deadline, longestDeadline)
	c.drop()
}

// hungUp takes the end of the socket. MQTT 3.1.1 gives a broker no other way to refuse retention.
func (c *client) hungUp() {
	if c.pongs < c.retainedBy {
		c.retainsNothing[c.relay.URL] = true
	}
	c.drop()
}

// turnedAway takes the return code of a refused CONNECT.
func (c *client) turnedAway(code byte) {
	aboutLogin := code == packets.ErrRefusedBadUsernameOrPassword || code == packets.ErrRefusedNotAuthorised
	switch {
	case code == packets.ErrRefusedServerUnavailable:
		c.drop()
	case aboutLogin && c.relay.User == "":
		c.giveUp(rules.Refuse("wire.loginNeeded", c.relayName()))
	case aboutLogin:
		c.giveUp(rules.Refuse("wire.loginRefused", c.relayName()))
	default:
		c.giveUp(rules.Refuse("wire.clientRefused", c.relayName()))
	}
}

func (c *client) relayName() string { return cmp.Or(c.relay.Host(), c.relay.URL) }

// giveUp says why the relay will not serve, and does not try again by itself.
func (c *client) giveUp(why error) {
	c.closeSocket()
	if c.listener.Refused != nil {
		c.listener.Refused(why)
	}
	c.listener.Connected(false)
}

// receive takes a frame, which may hold part of a packet, or several.
func (c *client) receive(frame []byte) {
	c.frames++
	c.unread = append(c.unread, frame...)
	c.skip()
	for try := c.tries; len(c.unread) > 1 && c.tries == try && !c.closed; {
		length, digits := binary.Uvarint(c.unread[1:])
		if digits < 0 || length > largestPacket {
			c.drop()
			return
		}
		end := 1 + digits + int(length)
		if length > maxPacket {
			c.skipping = end
			c.skip()
			continue
		}
		if digits == 0 || len(c.unread) < end {
			return
		}
		p, err := packets.ReadPacket(bytes.NewReader(c.unread[:end]))
		c.unread = c.unread[end:]
		if err != nil {
			c.drop()
			return
		}
		c.handle(p)
	}
}

// skip discards what has come of an oversized packet.
func (c *client) skip() {
	n := min(c.skipping, len(c.unread))
	c.unread, c.skipping = c.unread[n:], c.skipping-n
}

func (c *client) handle(packet packets.ControlPacket) {
	const refused = 0x80
	switch p := packet.(type) {
	case *packets.ConnackPacket:
		if p.ReturnCode != packets.Accepted {
			c.turnedAway(p.ReturnCode)
			return
		}
		listen := packets.NewControlPacket(packets.Subscribe).(*packets.SubscribePacket)
		listen.MessageID, listen.Topics, listen.Qoss = 1, c.topics, make([]byte, len(c.topics))
		c.write(listen)
	case *packets.SubackPacket:
		if slices.Contains(p.ReturnCodes, refused) {
			c.giveUp(rules.Refuse("wire.topicsRefused", c.relayName()))
			return
		}
		c.up, c.wait = true, 0
		c.deadline = min(max(firstDeadline, 2*c.clock.Now().Sub(c.dialled)), longestDeadline)
		c.after(pingEvery, c.keepUp)
		c.listener.Connected(true)
	case *packets.PublishPacket:
		c.listener.Received(p.TopicName, p.Payload)
	case *packets.PingrespPacket:
		c.pongs++
	}
}

func (c *client) keepUp() {
	c.ping()
	c.after(pingEvery, c.keepUp)
}

// ping drops a connection that has died in silence, as a locked phone's does.
func (c *client) ping() {
	frames := c.frames
	c.pings++
	c.write(packets.NewControlPacket(packets.Pingreq))
	c.after(c.deadline, func() {
		if c.frames == frames {
			c.timeOut()
		}
	})
}

// Publish implements wire.Line.
func (c *client) Publish(topic string, payload []byte) { c.publish(topic, payload, false) }

// Retain implements wire.Line.
func (c *client) Retain(topic string, payload []byte) {
	if c.retainsNothing[c.relay.URL] {
		return
	}
	c.publish(topic, payload, true)
	if c.up && c.retainedBy == 0 {
		c.ping()
		c.retainedBy = c.pings
	}
}

func (c *client) publish(topic string, payload []byte, retain bool) {
	if c.up {
		p := packets.NewControlPacket(packets.Publish).(*packets.PublishPacket)
		p.TopicName, p.Payload, p.Retain = topic, payload, retain
		c.write(p)
	}
}

// CheckConnection implements wire.Line.
func (c *client) CheckConnection() {
	switch {
	case c.closed:
	case c.up:
		c.ping()
	case c.socket == nil:
		c.wait = 0
		c.connect()
	}
}

// Close implements wire.Line.
func (c *client) Close() {
	if c.up {
		c.write(packets.NewControlPacket(packets.Disconnect))
	}
	if c.socket != nil {
		c.socket.Close()
	}
	c.socket, c.up, c.closed = nil, false, true
}
