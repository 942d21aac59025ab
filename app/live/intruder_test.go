package live_test

import (
	"crypto/ed25519"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"

	"yesand/app/deflate"
	"yesand/app/format"
	"yesand/app/live"
	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
)

// intruder is a rebuilt app that holds a table's code, records all its traffic and forgets no key. It
// makes and reads envelopes as docs/protocol.md describes them, without package door.
type intruder struct {
	*room
	identity wire.Identity
	mailbox  []byte
	count    uint64
	recorded []door.Packet

	gm       wire.PublicKey
	pairwise wire.Secret
}

const nameSize, countSize = 8, 8

// intrude starts recording, and learns the GM's key.
func (r *room) intrude() *intruder {
	x := &intruder{room: r, identity: wire.NewSecret().Identity(), mailbox: []byte("intruder")}
	topic, sealer := wire.NewSealer(r.address().Code, wire.ForTable, live.MaxHostMessage)
	r.relay.watch = func(on string, piece []byte) {
		if envelope, _ := sealer.Open(piece); envelope != nil {
			x.recorded = append(x.recorded, door.Packet{Topic: strings.TrimPrefix(on, topic+"/"), Data: envelope})
		}
	}
	x.publish(door.Packet{Topic: "gm", Data: x.header(make([]byte, nameSize), wire.PublicKey{})})
	x.gm = wire.PublicKey(x.lastOn(hex.EncodeToString(x.mailbox))[1:])
	var err error
	x.pairwise, err = x.identity.Shared(x.gm)
	must(r.t, err)
	return x
}

func (x *intruder) lastOn(topic string) []byte {
	for _, packet := range slices.Backward(x.recorded) {
		if packet.Topic == topic {
			return packet.Data
		}
	}
	x.t.Fatalf("got nothing on %s, want an envelope", topic)
	return nil
}

// signedPart gives what follows the signature in an envelope from the GM: the term, the count and the body.
func signedPart(envelope []byte) []byte {
	if envelope[0] == 'i' {
		envelope = envelope[len(wire.PublicKey{}):]
	}
	return envelope[1+ed25519.SignatureSize:]
}

// term is the one that the GM last named.
func (x *intruder) term() (term []byte) {
	for _, packet := range x.recorded {
		if packet.Topic != "gm" {
			term = signedPart(packet.Data)[:nameSize]
		}
	}
	return term
}

func (x *intruder) header(term []byte, key wire.PublicKey) []byte {
	x.count++
	return slices.Concat(x.mailbox, term, []byte("some run"), binary.BigEndian.AppendUint64(nil, x.count), key[:])
}

const seatHeaderSize = 3*nameSize + countSize + len(wire.PublicKey{})

func (x *intruder) context(topic string, rest []byte) string {
	return string(x.address().Code) + "/" + topic + "/" + string(rest)
}

// sendWith sends the GM a message under the intruder's pairwise key, with any public key in its header.
func (x *intruder) sendWith(key wire.PublicKey, message []byte) {
	header := x.header(x.term(), key)
	sealed := x.pairwise.Cipher().Seal(append([]byte{0}, message...), x.context("gm", header))
	x.publish(door.Packet{Topic: "gm", Data: slices.Concat(header, sealed)})
}

func (x *intruder) send(msg live.SeatMessage) { x.sendWith(x.identity.Public, format.JSON(msg)) }

func (x *intruder) askFor(hash picture.Hash) {
	x.sendWith(x.identity.Public, chunk.Message{Hash: hash, Want: []int{0}}.Encode())
}

// id is the intruder's own.
func (x *intruder) id() rules.ID { return door.SeatID(x.identity.Public) }

// sit knocks with a hero, and is let in.
func (x *intruder) sit() {
	guest := heroGuest("Mallory")
	x.send(live.SeatMessage{Seat: x.id(), Guest: &guest})
	x.letIn()
	x.send(live.SeatMessage{Seat: x.id()})
}

// groupKeys lists all that the intruder was ever sent.
func (x *intruder) groupKeys() (keys []wire.Secret) {
	for _, packet := range x.recorded {
		if content, ok := x.decrypt(packet, x.pairwise); ok && packet.Topic != "gm" {
			keys = append(keys, wire.Secret(content))
		}
	}
	return keys
}

func (x *intruder) decrypt(packet door.Packet, key wire.Secret) ([]byte, bool) {
	if packet.Topic == "gm" {
		header, sealed := packet.Data[:seatHeaderSize], packet.Data[seatHeaderSize:]
		return key.Cipher().Open(sealed, x.context("gm", header))
	}
	return key.Cipher().Open(signedPart(packet.Data)[nameSize+countSize:], x.context(packet.Topic, packet.Data[:1]))
}

// reads gives all that was recorded, as it is and under each key that the intruder has had.
func (x *intruder) reads() string {
	var all strings.Builder
	keys := append(slices.Compact(x.groupKeys()), x.pairwise)
	for _, packet := range x.recorded {
		all.Write(packet.Data)
		for _, key := range keys {
			content, ok := x.decrypt(packet, key)
			if !ok {
				continue
			}
			all.Write(content)
			if packet.Data[0] == 'p' {
				content = content[len(key):]
			}
			inflated, _ := deflate.Unpack(content[1:], live.MaxHostMessage, nil) // Most are not deflated.
			all.Write(inflated)
		}
	}
	return all.String()
}

// canRead fails unless the intruder can read each of some words, or none of them.
func (x *intruder) canRead(want bool, words ...string) {
	x.t.Helper()
	read := x.reads()
	for _, w := range words {
		equal(x.t, "whether the intruder can read "+w, strings.Contains(read, w), want)
	}
}

// broadcast publishes a message under the latest group key, with a signature of the caller's making.
func (x *intruder) broadcast(message []byte, sign func(content []byte, context string) []byte) {
	keys, context := x.groupKeys(), x.context("all", []byte("b"))
	sealed := keys[len(keys)-1].Cipher().Seal(append([]byte{0}, message...), context)
	x.count++
	content := slices.Concat(x.term(), binary.BigEndian.AppendUint64(nil, 1<<20+x.count), sealed)
	x.publish(door.Packet{Topic: "all", Data: append([]byte("b"), sign(content, context)...)})
}
