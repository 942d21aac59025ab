//go:build bench && !js

package e2e

import (
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/pair/pairtest"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
)

// bytesAfterRolls pairs a new device with one that has a story, on a relay in memory. It gives the bytes
// that both publish after each of some rolls, until they are level and silent.
func bytesAfterRolls(b *testing.B, entries int) (bytes samples) {
	clock := &playtest.Clock{}
	relay := pairtest.NewRelay(clock, 1)
	open := func(storage store.Memory) *play.Game {
		device := playtest.Device(storage, clock)
		device.Dial = relay.NewTab().Dial
		return play.Open(device)
	}
	laptop, phone := open(stored(b, entries)), open(store.Memory{})
	settle := func() {
		clock.Pass(10 * time.Minute)
		if got, want := phone.Journal().Len(), laptop.Journal().Len(); got != want || !laptop.Paired.Level() {
			b.Fatalf("got %d entries and the peers %+v, want %d and level", got, laptop.Paired.Peers(), want)
		}
	}
	offer, err := laptop.Paired.Offer("Laptop", pairtest.Relays)
	must(b, err)
	_, err = phone.Paired.Accept("Phone", offer.Address)
	must(b, err)
	settle()
	for range 15 {
		before := relay.Bytes
		must(b, laptop.Send(engine.RollOdds{Question: "Is the ferry there?"}))
		settle()
		bytes.add(float64(relay.Bytes - before))
	}
	return bytes
}

func BenchmarkPairedBytes(b *testing.B) {
	const figure = "Bytes to bring a paired device level after one roll, at 20,000 entries"
	report(figure, "200 entries", bytesAfterRolls(b, 20_000), bytesAfterRolls(b, 200))
}
