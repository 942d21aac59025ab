package door_test

import (
	"bytes"
	"slices"
	"testing"

	"yesand/app/wire"
	"yesand/app/wire/door"
)

const limit = 64 << 10

var (
	gmSecret, seatSecret = wire.Secret{1}, wire.Secret{2}
	labels               = door.Labels{Table: "table", Salt: "salt", Group: "group"}
)

// meet gives a seat that a host has heard, and has given the group key.
func meet(host *door.Host, device wire.Secret) *door.Seat {
	seat := door.NewSeat(device, labels.Code(gmSecret), limit)
	hello, _ := host.Open(seat.Seal(nil).Data)
	seat.Open(host.Introduce(hello).Data)
	host.Open(seat.Seal(nil).Data)
	seat.Open(host.SealFor(seat.ID(), labels.Group, nil)[0].Data)
	return seat
}

func newTable() (*door.Host, *door.Seat) {
	host := door.NewHost(gmSecret, labels, limit)
	return host, meet(host, seatSecret)
}

// Stored tables and seats rest on these.
func TestACodeAndASeatsIDKeepTheirDerivation(t *testing.T) {
	_, seat := newTable()
	got := []string{string(labels.Code(gmSecret)), string(seat.ID()), seat.Mailbox()}
	want := []string{"V6X9M654YJM5811D", "key-a2w2m6jockz7gp642fqzpbasidx4ij2q", "5faa9c23b92b3a12"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMessagesMayOvertakeButNotRepeat(t *testing.T) {
	host, seat := newTable()
	var sent [][]byte
	for range 200 {
		sent = append(sent, seat.Seal([]byte("hello")).Data)
	}
	for _, want := range []bool{true, false} {
		for i, data := range slices.Backward(sent) {
			if _, got := host.Open(data); got != want {
				t.Fatalf("message %d: got opened %v, want %v", i, got, want)
			}
		}
	}
}

func TestAFloodOfGuestsLetsNothingBeReplayed(t *testing.T) {
	host, seat := newTable()
	recorded := seat.Seal([]byte("hello")).Data
	host.Open(recorded)
	for range 600 {
		guest := door.NewSeat(seatSecret, labels.Code(gmSecret), limit)
		hello, _ := host.Open(guest.Seal(nil).Data)
		guest.Open(host.Introduce(hello).Data)
		host.Open(guest.Seal(nil).Data)
	}
	if letter, _ := host.Open(recorded); letter.Current {
		t.Errorf("got %+v, want it not to be current", letter)
	}
}

func TestEveryBitOfAnEnvelopeCounts(t *testing.T) {
	host, seat := newTable()
	message := []byte("hello")
	fromHost := func(data []byte) []byte { return seat.Open(data).Message }
	fromSeat := func(data []byte) []byte {
		letter, _ := host.Open(data)
		return letter.Message
	}
	for _, c := range []struct {
		packet door.Packet
		open   func([]byte) []byte
	}{
		{seat.Seal(message), fromSeat},
		{host.SealFor(seat.ID(), labels.Group, message)[0], fromHost},
		{host.SealForAll(nil, labels.Group, message)[0], fromHost},
	} {
		for i := range c.packet.Data {
			flipped := slices.Clone(c.packet.Data)
			flipped[i] ^= 1 << (i % 8)
			if got := slices.Concat(c.open(flipped), c.open(c.packet.Data[:i])); len(got) > 0 {
				t.Fatalf("to %s, changed or cut at %d: got %q, want nothing", c.packet.Topic, i, got)
			}
		}
		if got := c.open(c.packet.Data); !bytes.Equal(got, message) {
			t.Errorf("to %s: got %q, want %q", c.packet.Topic, got, message)
		}
	}
}

func TestAnEnvelopeOpensUnderNoOtherCode(t *testing.T) {
	_, seat := newTable()
	renewed := labels
	renewed.Salt = "another"
	host := door.NewHost(gmSecret, renewed, limit)
	if letter, ok := host.Open(seat.Seal([]byte("hello")).Data); ok {
		t.Errorf("got %+v, want nothing", letter)
	}
	news := seat.Open(host.SealForAll(nil, labels.Group, []byte("hello"))[0].Data)
	if news.Message != nil {
		t.Errorf("got %+v, want no news", news)
	}
}

func TestAnyMessageThatIsNotDeflatedFitsOnePiece(t *testing.T) {
	host, seat := newTable()
	_, sealer := wire.NewSealer(labels.Code(gmSecret), wire.ForTable, limit)
	for size := wire.MaxPiece - 300; size < wire.MaxPiece; size++ {
		message := make([]byte, size)
		for _, packet := range append(host.SealFor(seat.ID(), labels.Group, message), seat.Seal(message)) {
			if got := len(sealer.Seal(packet.Data)); got != 1 {
				t.Fatalf("%d bytes to %s: got %d pieces, want 1", size, packet.Topic, got)
			}
		}
	}
}

func FuzzEnvelope(f *testing.F) {
	host, seat := newTable()
	f.Add(seat.Seal([]byte("hello")).Data)
	f.Add(host.Introduce(door.Letter{}).Data)
	f.Add(host.SealFor(seat.ID(), labels.Group, []byte("hello"))[0].Data)
	f.Add(host.SealForAll(nil, labels.Group, []byte("hello"))[0].Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		host, seat := newTable()
		if letter, _ := host.Open(data); letter.Current {
			t.Errorf("got %+v, want nothing to act on", letter)
		}
		if got := seat.Open(data).Message; len(got) > 0 && string(got) != "hello" {
			t.Errorf("got %q, want only what the GM signed", got)
		}
	})
}
