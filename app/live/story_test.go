package live_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/live"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/static/marathon"
)

var longSample = sync.OnceValue(func() []byte { return backup.Write(marathon.Play(20_000, 1), nil) })

var shortSample = sync.OnceValue(func() []byte { return backup.Write(marathon.Play(4_000, 1), nil) })

// tableWith gives a room whose GM has restored a backup and started a table.
func tableWith(t *testing.T, file []byte) *room {
	r := newRoom(t, 1)
	r.gm.restore(file)
	r.start()
	return r
}

// traffic is what all devices have published.
type traffic struct {
	// bySeats and byGM are the times of their publishes.
	bySeats, byGM []time.Time
	// large counts the pieces that are over half full, and largeBytes their bytes.
	large, largeBytes int
}

func (r *room) meter() *traffic {
	m := &traffic{}
	r.relay.watch = func(topic string, piece []byte) {
		if strings.HasSuffix(topic, "/gm") {
			m.bySeats = append(m.bySeats, r.clock.Now())
		} else {
			m.byGM = append(m.byGM, r.clock.Now())
		}
		if len(piece) > wire.MaxPiece/2 {
			m.large, m.largeBytes = m.large+1, m.largeBytes+len(piece)
		}
	}
	return m
}

// busiestSecond gives the most publishes in any one second.
func busiestSecond(times []time.Time) (most int) {
	first := 0
	for last, at := range times {
		for at.Sub(times[first]) >= time.Second {
			first++
		}
		most = max(most, last-first+1)
	}
	return most
}

// catchUp passes time until each seat has the whole story, and gives how long that took.
func (r *room) catchUp(meanwhile func(), seats ...*tab) (took time.Duration) {
	r.t.Helper()
	const step = 250 * time.Millisecond
	for _, seat := range seats {
		for ; !seat.seat().Stale.Empty(); took += step {
			atMost(r.t, "the time that the story has taken", took, 2*time.Minute)
			meanwhile()
			r.pass(step)
		}
	}
	return took
}

func idle() {}

func atMost[T int | time.Duration](t testing.TB, what string, got, most T) {
	t.Helper()
	if got > most {
		t.Fatalf("%s: got %v, want at most %v", what, got, most)
	}
}

func (r *room) bytesOfARoll(seat *tab) int {
	before := r.relay.bytes
	seat.do(engine.Ask{Row: 5})
	r.pass(moment)
	equal(r.t, "waiting moves", seat.seat().Moves, []live.Move(nil))
	return r.relay.bytes - before
}

func TestALongStoryArrivesInFullPiecesAndCostsNoMoreToJoinOrRollIn(t *testing.T) {
	a := marathon.Play(20_000, 1)
	a.Campaigns[0].Entries = nil
	empty := tableWith(t, backup.Write(a, nil))
	first := empty.join("Ada")
	newJoin := empty.relay.bytes
	newRoll := empty.bytesOfARoll(first)

	r := tableWith(t, longSample())
	ada := r.join("Ada")
	join := r.relay.bytes
	r.pass(time.Second / 4)
	sent := r.meter()
	took := r.catchUp(idle, ada)
	all, publishes := r.relay.bytes, len(sent.byGM)+len(sent.bySeats)
	r.agree(ada)
	roll := r.bytesOfARoll(ada)
	t.Logf("0 entries: %d bytes to be seated, %d for a roll", newJoin, newRoll)
	t.Logf("20,000 entries: %d bytes to be seated, %d for a roll", join, roll)
	t.Logf("the whole story: %d bytes in %v, in %d publishes of which %d are pages", all, took, publishes, sent.large)
	atMost(t, "bytes to be seated", join, newJoin*5/4)
	atMost(t, "bytes of a roll", roll, newRoll*5/4)
	atMost(t, "the time", took, 12*time.Second)
	atMost(t, "bytes of the story", all, 1_000_000)
	atMost(t, "publishes by both ends", publishes, 110)
	atMost(t, "the GM’s publishes in a second", busiestSecond(sent.byGM), 10)
	atMost(t, "the seat’s publishes in a second", busiestSecond(sent.bySeats), 5)
	atMost(t, "unused bytes in a page", wire.MaxPiece-sent.largeBytes/sent.large, wire.MaxPiece/5)
}

func TestSeatsThatCatchUpTogetherSharePages(t *testing.T) {
	pages := func(names ...string) int {
		r := tableWith(t, shortSample())
		sent := r.meter()
		var seats []*tab
		for _, name := range names {
			seats = append(seats, r.join(name))
		}
		r.catchUp(idle, seats...)
		r.agree(seats...)
		return sent.large
	}
	atMost(t, "pages for four seats", pages("Ada", "Bram", "Corin", "Delphi"), 2*pages("Ada"))
}

func TestPlayGoesOnWhileTheStoryArrives(t *testing.T) {
	r := tableWith(t, shortSample())
	ada := r.join("Ada")
	took := r.catchUp(func() {
		r.gm.write("From the GM.")
		ada.write("From the seat.")
	}, ada)
	atMost(t, "the time", took, 4*time.Second)
	r.pass(time.Second)
	r.agree(ada)
}

func TestALostPageIsSentAgainAlone(t *testing.T) {
	cost := func(lost int) int {
		r := tableWith(t, shortSample())
		sent := r.meter()
		r.relay.alter = func(_ *tab, piece []byte) []byte {
			if len(piece) > wire.MaxPiece/2 && sent.large == lost {
				return nil
			}
			return piece
		}
		ada := r.join("Ada")
		atMost(t, "the time", r.catchUp(idle, ada), 7*time.Second)
		r.agree(ada)
		return r.relay.bytes
	}
	whole := cost(-1)
	for _, lost := range []int{3, 11} {
		atMost(t, fmt.Sprint("extra bytes when page ", lost, " is lost"), cost(lost)-whole, wire.MaxPiece*3/2)
	}
}

func TestAStoryThatIsChangedOnItsWayArrivesThroughAStorm(t *testing.T) {
	r := tableWith(t, shortSample())
	seats := []*tab{r.join("Ada"), r.join("Bram")}
	r.relay.weather = stormy
	for range 12 {
		r.pass(time.Duration(r.luck.IntN(1500)) * time.Millisecond)
		old, _ := r.gm.Journal().At(r.luck.IntN(r.gm.Journal().Len()))
		r.gm.do(engine.DeleteEntry{Entry: old.ID})
	}
	r.pass(lull)
	r.catchUp(idle, seats...)
	r.relay.weather = fair
	r.pass(lull)
	r.agree(seats...)
}

func TestARemovedSeatIsSentNoMorePages(t *testing.T) {
	r := tableWith(t, shortSample())
	ada := r.join("Ada")
	r.pass(time.Second / 2)
	equal(t, "whether the story has arrived", ada.seat().Stale.Empty(), false)
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Remove(ada.seat().Seat, "Ada") })
	sent := r.meter()
	r.pass(lull)
	equal(t, "pages", sent.large, 0)
}

func TestAStoryOfTheLongestEntriesArrives(t *testing.T) {
	r := newTable(t)
	for range 30 {
		r.gm.write(strings.Repeat("語", rules.MaxProse))
		r.gm.write(noise(r.luck, rules.MaxProse))
	}
	ada := r.join("Ada")
	r.catchUp(idle, ada)
	r.agree(ada)
}

// noise is a text that hardly deflates.
func noise(luck *rand.Rand, length int) string {
	var text bytes.Buffer
	for range length {
		text.WriteRune('一' + luck.Int32N(20_000))
	}
	return text.String()
}
