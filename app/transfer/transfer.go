// Package transfer sends a file from one device to another over a wire.Channel. The Sender
// shows a code, and serves the first Receiver that asks with it. The receiver pulls the file a
// few parts at a time, and asks again for whatever does not arrive.
package transfer

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"yesand/app/format"
	"yesand/app/wire"
	"yesand/rules"
)

// A transfer's topics.
const toSender, toReceiver = "sender", "receiver"

const (
	// partSize is small enough for a part, in base64, to fit one of the wire's pieces.
	partSize = 11 << 10
	// maxMessage is the most bytes that either end reads as one message.
	maxMessage = 256 << 10
	// partsPerRequest is how many parts are asked for at a time.
	partsPerRequest = 8
	// silenceLimit is how long a receiver goes on asking before it takes silence for an answer.
	silenceLimit = 5 * time.Second
)

// parcel is the one kind of message in a transfer. A receiver's asks for the parts from Part on,
// and asking past the last says that it has stored them all. A sender's holds one part.
type parcel struct {
	Receiver string `json:"receiver"`
	Part     int    `json:"part"`
	Parts    int    `json:"parts,omitempty"`
	Data     []byte `json:"data,omitempty"`
	Taken    bool   `json:"taken,omitempty"`
}

// What keeps a transfer from going on.
const (
	ErrNoSender rules.Code = "transfer.noSender"
	ErrTaken    rules.Code = "transfer.taken"
)

// Sender offers some bytes to the first device that asks with its code.
type Sender struct {
	wire.Channel
	parts    [][]byte
	receiver string
	sent     int
}

// NewSender starts offering data under a fresh code.
func NewSender(n wire.Network, relays wire.Relays, data []byte) *Sender {
	s := &Sender{Channel: wire.Channel{Network: n, Address: wire.Address{Code: wire.NewCode(), Relays: relays}}}
	s.parts = slices.Collect(slices.Chunk(data, partSize))
	s.Connect(wire.ForTransfer, maxMessage, []string{toSender}, s.greet, s.receive)
	return s
}

// greet sends an empty parcel, from which a receiver of another version learns that it is one.
func (s *Sender) greet() { s.Send(toReceiver, format.JSON(parcel{})) }

func (s *Sender) receive(message []byte) {
	var asked parcel
	if json.Unmarshal(message, &asked) != nil || asked.Receiver == "" || asked.Part < 0 || asked.Part > len(s.parts) {
		return
	}
	s.receiver = cmp.Or(s.receiver, asked.Receiver)
	if s.receiver != asked.Receiver {
		s.Send(toReceiver, format.JSON(parcel{Receiver: asked.Receiver, Taken: true}))
		return
	}
	s.sent = max(s.sent, asked.Part)
	for i := asked.Part; i < min(asked.Part+partsPerRequest, len(s.parts)); i++ {
		s.Send(toReceiver, format.JSON(parcel{Receiver: s.receiver, Part: i, Parts: len(s.parts), Data: s.parts[i]}))
	}
	s.Changed()
}

// Percent says how much has arrived.
func (s *Sender) Percent() int { return 100 * s.sent / len(s.parts) }

// Arrived reports whether the receiver has stored it all.
func (s *Sender) Arrived() bool { return s.sent == len(s.parts) }

// Problem says what is wrong with the connection, if anything.
func (s *Sender) Problem() error { return s.Err() }

// Receiver fetches what a sender offers.
type Receiver struct {
	wire.Channel
	id    string
	limit int
	parts [][]byte
	// next is the first part that is missing, and asked the first not asked for.
	next, asked int
	lastHeard   time.Time
	taken       bool
	done        func([]byte)
	// confirmed is set once the whole has been stored.
	confirmed bool
}

// NewReceiver starts fetching, up to a limit, and calls done with the whole. The sender serves
// only the first id that asks.
func NewReceiver(n wire.Network, at wire.Address, id rules.ID, limit int, done func([]byte)) *Receiver {
	r := &Receiver{Channel: wire.Channel{Network: n, Address: at}, id: string(id), limit: limit, done: done}
	r.lastHeard = n.Clock.Now()
	r.Connect(wire.ForTransfer, maxMessage, []string{toReceiver}, r.ask, r.receive)
	r.Every(time.Second, func() {
		if r.Since(r.lastHeard) >= time.Second && !r.taken {
			r.ask()
			r.Changed()
		}
	})
	return r
}

func (r *Receiver) whole() bool { return r.parts != nil && r.next == len(r.parts) }

// Confirm tells the sender that the whole has been stored.
func (r *Receiver) Confirm() {
	r.confirmed = true
	r.ask()
	r.Clock.After(silenceLimit, r.Close) // Until then it says so again, in case that was lost.
}

// Leave hangs up, but lets a confirmation finish.
func (r *Receiver) Leave() {
	if !r.confirmed {
		r.Close()
	}
}

func (r *Receiver) ask() {
	if r.whole() && !r.confirmed {
		return
	}
	r.asked = r.next + partsPerRequest
	r.Send(toSender, format.JSON(parcel{Receiver: r.id, Part: r.next}))
}

func (r *Receiver) receive(message []byte) {
	var p parcel
	if json.Unmarshal(message, &p) != nil || p.Receiver != r.id || p.Parts < 0 || p.Parts > r.limit/partSize+1 {
		return
	}
	defer r.Changed()
	if r.parts == nil && p.Parts > 0 {
		r.parts = make([][]byte, p.Parts)
	}
	r.taken = p.Taken
	if p.Part < r.next || p.Part >= len(r.parts) || len(p.Data) > partSize {
		return
	}
	r.parts[p.Part], r.lastHeard = p.Data, r.Clock.Now()
	for r.next < len(r.parts) && r.parts[r.next] != nil {
		r.next++
	}
	if r.next >= min(r.asked, len(r.parts)) {
		r.ask()
	}
	if r.whole() {
		r.done(slices.Concat(r.parts...))
	}
}

// Percent says how much has arrived.
func (r *Receiver) Percent() int { return 100 * r.next / max(len(r.parts), 1) }

// Problem says what keeps the transfer from going on, if anything does.
func (r *Receiver) Problem() error {
	switch {
	case r.taken:
		return ErrTaken
	case r.Err() == nil && r.Since(r.lastHeard) > silenceLimit && r.Percent() < 100:
		return ErrNoSender
	}
	return r.Err()
}
