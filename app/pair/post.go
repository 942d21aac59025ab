package pair

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"yesand/app/wire"
	"yesand/rules"
)

// kind is what a topic carries. A topic is "yesand/READER/SENDER/KIND", and then the place of a piece
// if that is retained.
type kind string

const (
	// Notices are sealed to the reader's key alone, so they reach a device whose secret is out of date.
	notices kind = "notice"
	// Letters and chunks are sealed with the circle's secret too.
	letters kind = "letter"
)

const (
	// maxLeftPieces is how many pieces are retained for one device, of one kind.
	maxLeftPieces = MaxLeft / wire.MaxPiece
	// maxUnread bounds the retained pieces that wait for a key.
	maxUnread = 2 * MaxDevices * maxLeftPieces
)

// delivery is a message that has arrived.
type delivery struct {
	from    rules.ID
	kind    kind
	message []byte
	// wasLeft is set if it was retained, so that its sender may have closed long ago.
	wasLeft bool
}

// route is the way that messages of a kind take from one device to another.
type route struct {
	from, to rules.ID
	kind     kind
}

func inbox(id rules.ID) string { return "yesand/" + string(id) + "/" }

func (r route) topic() string { return inbox(r.to) + string(r.from) + "/" + string(r.kind) }

func (r route) leftTopic(place int) string { return r.topic() + "/" + strconv.Itoa(place) }

// post carries messages between this device and those that it has keys for.
type post struct {
	identity wire.Identity
	id       rules.ID
	relays   wire.Relays
	conn     wire.Conn
	postListener

	// shared has the secret that this device has with each other alone.
	shared  map[rules.ID]wire.Secret
	secret  wire.Secret
	sealers map[route]*wire.Sealer

	// found has the retained pieces that have come, by topic, until they are cleared.
	found map[string][]byte
	// left counts the pieces that this device has had retained on each route.
	left map[route]int

	up, closed bool
	// retains is set once a relay has been seen to take a retained message.
	retains bool
	problem error
}

type postListener struct {
	// changed is told when the relay is reached or lost, or is found to retain.
	changed  func(reached bool)
	received func(delivery)
	// stranger is told of a message from a device for which there is no key.
	stranger func(rules.ID)
}

func openPost(dial wire.Dialer, identity wire.Identity, relays wire.Relays, l postListener) *post {
	p := &post{
		identity: identity, id: idOf(identity.Public), relays: relays, postListener: l,
		shared: map[rules.ID]wire.Secret{}, sealers: map[route]*wire.Sealer{},
		found: map[string][]byte{}, left: map[route]int{},
	}
	var refusal error
	p.conn = dial(relays, []string{inbox(p.id) + "#"}, wire.Listener{
		Refused:  func(why error) { refusal = why },
		Received: p.take,
		Connected: func(up bool) {
			if p.closed {
				return
			}
			p.up, p.problem = up, nil
			if !up {
				p.problem = cmp.Or(refusal, relays.Unreachable())
			}
			refusal = nil
			p.changed(up)
		},
	})
	return p
}

func (p *post) close() {
	p.closed, p.up = true, false
	p.conn.Close()
}

// setKeys says who may be spoken to, and with what secret. Retained pieces may then open.
func (p *post) setKeys(c circle) {
	shared := map[rules.ID]wire.Secret{}
	for _, m := range c.Members {
		if secret, err := p.identity.Shared(m.Key); err == nil && m.Key != p.identity.Public {
			shared[idOf(m.Key)] = secret
		}
	}
	p.shared, p.secret = shared, c.Secret
	clear(p.sealers)
	for _, topic := range slices.Sorted(maps.Keys(p.found)) {
		p.take(topic, p.found[topic])
	}
}

// sealer gives a route's, or nil if this device has no key for it.
func (p *post) sealer(r route) *wire.Sealer {
	if sealer := p.sealers[r]; sealer != nil {
		return sealer
	}
	other := r.from
	if other == p.id {
		other = r.to
	}
	key, known := p.shared[other]
	switch {
	case !known, r.kind != notices && r.kind != letters, r.kind == letters && p.secret.IsZero():
		return nil
	case r.kind == letters:
		key = key.Derive(string(p.secret[:]))
	}
	key = key.Derive(r.topic())
	_, p.sealers[r] = wire.NewSealer(wire.Code(key[:]), wire.ForPairing, maxMessage)
	return p.sealers[r]
}

// seal gives no pieces while they could not be sent.
func (p *post) seal(r route, message []byte) [][]byte {
	if sealer := p.sealer(r); sealer != nil && p.up {
		return sealer.Seal(message)
	}
	return nil
}

func (p *post) send(to rules.ID, k kind, message []byte) {
	r := route{p.id, to, k}
	for _, piece := range p.seal(r, message) {
		p.conn.Publish(r.topic(), piece)
	}
}

// leave has the relay retain a message, in place of the last. It counts the pieces, which are none
// if the message is too long.
func (p *post) leave(to rules.ID, k kind, message []byte) int {
	r := route{p.id, to, k}
	pieces := p.seal(r, message)
	if len(pieces) == 0 || len(pieces) > maxLeftPieces {
		return 0
	}
	for place, piece := range pieces {
		p.conn.Retain(r.leftTopic(place), piece)
	}
	for place := len(pieces); place < p.left[r]; place++ {
		p.conn.Retain(r.leftTopic(place), nil)
	}
	p.left[r] = len(pieces)
	return len(pieces)
}

// withdraw clears all that this device may ever have left for another.
func (p *post) withdraw(to rules.ID) {
	for place := range maxLeftPieces {
		p.conn.Retain(route{p.id, to, letters}.leftTopic(place), nil)
	}
}

// testRetention leaves a message for this device itself, which comes back unless the relay refuses it.
func (p *post) testRetention() {
	if !p.retains {
		p.conn.Retain(p.testTopic(), []byte(rand.Text()))
	}
}

func (p *post) testTopic() string { return inbox(p.id) + "test" }

// clearFound has the relay drop what another device left, of one kind, now that it has been read.
func (p *post) clearFound(from rules.ID, k kind) {
	for _, topic := range slices.Sorted(maps.Keys(p.found)) {
		if strings.HasPrefix(topic, route{from, p.id, k}.topic()) {
			p.conn.Retain(topic, nil)
			delete(p.found, topic)
		}
	}
}

func (p *post) take(topic string, piece []byte) {
	if p.closed || len(piece) == 0 || len(piece) > wire.MaxPiece {
		return
	}
	if topic == p.testTopic() {
		p.retains = true
		p.conn.Retain(topic, nil)
		p.changed(false)
		return
	}
	from, rest, _ := strings.Cut(strings.TrimPrefix(topic, inbox(p.id)), "/")
	k, _, wasLeft := strings.Cut(rest, "/")
	r := route{rules.ID(from), p.id, kind(k)}
	if _, known := p.found[topic]; wasLeft && (known || len(p.found) < maxUnread) {
		p.found[topic] = piece
	}
	sealer := p.sealer(r)
	if sealer == nil {
		p.stranger(r.from)
		return
	}
	message, err := sealer.Open(piece)
	if errors.Is(err, wire.ErrNewer) || errors.Is(err, wire.ErrOlder) {
		p.problem = err
		p.changed(false)
	}
	if message != nil {
		p.problem = nil
		p.received(delivery{r.from, r.kind, message, wasLeft})
	}
}
