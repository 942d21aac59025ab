package pair_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"yesand/app/pair"
	"yesand/app/pair/pairtest"
	"yesand/rules"
)

func TestAChangeCrossesAtOnce(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(3)
	devices[1].write("story", "hello")
	equal(t, "what waits", devices[1].peer(devices[0]).ToSend, []rules.ID{"story"})
	h.clock.Pass(time.Second)
	h.wantLevel(devices...)
	equal(t, "retained bytes", h.relay.Retained(), 0)
}

func TestOneLineCostsTheSameAmongManyRecords(t *testing.T) {
	cost := func(records int) int {
		h := newHome(t, 1)
		devices := h.paired(2)
		for i := range records {
			devices[0].write(rules.ID(fmt.Sprint("table-", i)), "a row")
		}
		h.settle()
		before := h.relay.Bytes
		devices[0].write("story", "a roll")
		h.settle()
		h.wantLevel(devices...)
		return h.relay.Bytes - before
	}
	if few, many := cost(1), cost(500); many > few+few/20 {
		t.Errorf("got %d bytes among 500 records, want about the %d among 1", many, few)
	}
}

func TestOneLineForAClosedDeviceStaysSmallAfterARestart(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	for i := range 500 {
		devices[0].write(rules.ID(fmt.Sprint("table-", i)), "a row")
	}
	h.settle()
	devices[1].shut()
	for range 2 {
		devices[0].write("story", "a roll")
		h.settle()
		devices[0].shut()
		devices[0].open()
	}
	h.settle()
	if left := h.relay.Retained(); left == 0 || left > 1<<10 {
		t.Errorf("got %d retained bytes, want some, and at most 1 KB", left)
	}
}

func TestSmallChangesCrossWhileOneIsClosed(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	laptop, phone := devices[0], devices[1]
	phone.shut()
	laptop.shut()
	laptop.open()
	laptop.write("story", noise(200))
	laptop.write("long", noise(300))
	drawn := laptop.draw("story", 1)
	h.clock.Pass(10 * time.Second)
	if left := h.relay.Retained(); left < 200<<10 || left > pair.MaxLeft {
		t.Fatalf("got %d retained bytes, want 200 KB to 256 KB", left)
	}
	equal(t, "whether all was left", laptop.peer(phone).Left, false)
	laptop.shut()

	phone.open()
	h.settle()
	equal(t, "the story", phone.notebooks["story"], laptop.notebooks["story"])
	waiting := phone.peer(laptop)
	equal(t, "what waits", waiting, pair.Peer{
		ID: waiting.ID, Name: "Laptop", LastHeard: waiting.LastHeard,
		ToReceive: []rules.ID{"long"}, PicturesToReceive: 1,
	})
	if left := h.relay.Retained(); left > 1<<10 {
		t.Fatalf("got %d retained bytes, want only an acknowledgement", left)
	}

	laptop.open()
	h.clock.Pass(10 * time.Second)
	_, err := phone.pictures.Get(drawn)
	must(t, err)
	h.wantLevel(devices...)
	equal(t, "retained bytes", h.relay.Retained(), 0)
}

func TestDevicesThatAreNeverOpenTogether(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	devices[0].shut()
	devices[1].shut()
	for turn := range 6 {
		d, other := devices[turn%2], devices[1-turn%2]
		d.open()
		h.clock.Pass(time.Second)
		equal(t, "notebooks on opening", d.notebooks, other.notebooks)
		for range 20 {
			d.write("story", "a roll")
			h.clock.Pass(time.Second)
		}
		h.clock.Pass(time.Second)
		equal(t, "whether all was left", d.peer(other).Left, true)
		d.shut()
	}
}

func TestARelayThatRefusesRetention(t *testing.T) {
	h := newHome(t, 1)
	h.relay.RefusesRetention = true
	devices := h.paired(2)
	devices[1].shut()
	devices[0].write("story", "waits")
	h.settle()
	equal(t, "whether it was left", devices[0].peer(devices[1]).Left, false)
	devices[1].open()
	h.clock.Pass(time.Second)
	h.wantLevel(devices...)
}

func TestALargeStoryCrossesWhileItIsPlayed(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	h.relay.Weather = pairtest.Stormy
	devices[0].write("story", noise(1000))
	for range 90 {
		h.clock.Pass(time.Second)
		devices[0].write("story", "a roll")
	}
	if lines := len(devices[1].notebooks["story"]["Laptop"]); lines < 70 {
		t.Fatalf("got %d lines after 90 s, want most of 91", lines)
	}
	h.settle()
	h.wantLevel(devices...)
}

func TestBothHearOfFullStorage(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	devices[1].full = true
	devices[0].write("story", "no room")
	h.settle()
	refused(t, devices[0].Peers()[0].Problem, pair.ErrNotTaken)
	refused(t, devices[1].Peers()[0].Problem, errFull)
	devices[1].full = false
	h.settle()
	h.wantLevel(devices...)
}

func TestAPictureThatNobodyHasIsNotAskedFor(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	must(t, devices[0].pictures.Delete(devices[0].draw("story", 1)))
	h.settle()
	before := h.relay.Bytes
	h.settle()
	equal(t, "bytes", h.relay.Bytes, before)
	equal(t, "level", devices[1].Level(), true)
}

func TestOneTabServes(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	laptop, phone := devices[0], devices[1]
	serves := false
	_, second := laptop.openTab(func() bool { return serves })
	laptop.write("story", "first")
	h.settle()
	second.Wake()
	h.settle()
	equal(t, "connections", h.relay.Connections(), 2)
	equal(t, "what the second tab shows", second.Peers(), laptop.Peers())

	laptop.shut()
	serves, laptop.Session = true, second
	phone.write("story", "second")
	second.Wake()
	h.settle()
	h.wantLevel(devices...)
}

var evenings = flag.Int("evenings", 6, "how many seeded evenings to play")

func TestEvenings(t *testing.T) {
	const marker = "MARKER"
	for seed := range uint64(*evenings) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			h, luck := newHome(t, seed), rand.New(rand.NewPCG(seed, 1))
			h.relay.Weather, h.relay.RefusesRetention = pairtest.Stormy, seed%4 == 3
			h.forbid(marker)
			devices, written := h.paired(3+int(seed%3)), 0
			for range 150 {
				d, id := devices[luck.IntN(len(devices))], rules.ID(fmt.Sprint(marker, luck.IntN(4)))
				switch luck.IntN(20) {
				case 0, 1:
					d.shut()
				case 2, 3, 4:
					d.shut()
					d.open()
				case 5:
					h.relay.Restart(time.Duration(luck.IntN(20)) * time.Second)
				case 6:
					d.full = luck.IntN(2) == 0
				case 7:
					d.draw(id, luck.IntN(100))
					written++
				case 8:
					d.write(id, noise(luck.IntN(60)))
					written++
				default:
					d.write(id, marker)
					written++
				}
				h.clock.Pass(time.Duration(luck.IntN(4000)) * time.Millisecond)
			}
			for _, d := range devices {
				d.shut()
				d.full = false
				d.open()
			}
			h.settle()
			h.wantLevel(devices...)
			for _, book := range devices[0].notebooks {
				for _, lines := range book {
					written -= len(lines)
				}
			}
			equal(t, "lines lost", written, 0)
		})
	}
}
