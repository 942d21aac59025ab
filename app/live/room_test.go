package live_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/play/playtest"
	"yesand/app/redact"
	"yesand/app/store"
	"yesand/app/text"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

// moment is long enough for any exchange in fair weather, and lull for a silence
// to be noticed.
const moment, lull = 100 * time.Millisecond, 20 * time.Second

// room is some devices with one clock and one relay.
type room struct {
	t       testing.TB
	clock   *playtest.Clock
	luck    *rand.Rand
	relay   *relay
	ids     int
	gm      *tab
	devices []*device
}

func newRoom(t testing.TB, seed uint64) *room {
	r := &room{t: t, clock: &playtest.Clock{}, luck: rand.New(rand.NewPCG(seed, 1))}
	r.relay = &relay{clock: r.clock, luck: r.luck}
	r.gm = r.device("GM").open()
	return r
}

// newTable gives a room whose GM has started a table.
func newTable(t testing.TB) *room {
	r := newRoom(t, 1)
	r.start()
	return r
}

func (r *room) newID() rules.ID {
	r.ids++
	return rules.ID(fmt.Sprintf("id-%012d", r.ids))
}

func (r *room) device(name string) *device {
	d := &device{room: r, name: name, stored: store.Memory{}}
	r.devices = append(r.devices, d)
	return d
}

func (r *room) pass(d time.Duration) { r.clock.Pass(d) }

func (r *room) start() {
	r.t.Helper()
	must(r.t, r.gm.Live.Start(wire.RelaysAt("/mqtt")))
	r.pass(moment)
}

func (r *room) address() wire.Address { return r.gm.Live.HostSession().Address }

func heroGuest(name string) live.Guest {
	sheet, _ := yesno.Surprise(dice.Seeded(uint64(len(name))))
	sheet.Name = name
	return live.HeroGuest(yesno.Character{ID: rules.ID("hero-" + name), Sheet: sheet})
}

// knock brings a new device to the door.
func (r *room) knock(guest live.Guest) *tab {
	r.t.Helper()
	t := r.device(guest.Name).open()
	must(r.t, t.Live.RequestSeat(r.address(), guest))
	r.pass(moment)
	return t
}

// letIn seats the one guest at the door.
func (r *room) letIn() {
	r.t.Helper()
	wantsSeat := r.gm.Live.Host.JoinRequests()
	equal(r.t, "guests at the door", len(wantsSeat), 1)
	must(r.t, r.gm.Live.LetIn(wantsSeat[0], ""))
	r.pass(moment)
}

// join seats a new device with a hero.
func (r *room) join(name string) *tab {
	r.t.Helper()
	t := r.knock(heroGuest(name))
	r.letIn()
	equal(r.t, name+"’s standing", t.Live.Status(), live.Seated)
	return t
}

// reload closes a tab and opens another.
func (r *room) reload(t *tab) *tab {
	t.close()
	again := t.device.open()
	r.pass(moment)
	return again
}

// agree fails unless each device shows what the GM's does.
func (r *room) agree(players ...*tab) {
	r.t.Helper()
	want, world := redact.PlayerView(campaign.Campaign{State: *r.gm.State()}, r.gm.Journal())
	want.State.World = world.Items
	story := redact.PlayerEntries(*r.gm.State(), r.gm.Journal(), journal.Range{To: r.gm.Journal().Len()})
	for _, p := range players {
		name, got := p.device.name, *p.State()
		equal(r.t, name+"’s standing", p.Live.Status(), live.Seated)
		equal(r.t, name+"’s waiting moves", len(p.seat().Moves), 0)
		for i, hero := range want.State.Characters {
			want.State.Characters[i].Notes = ""
			if hero.ID == p.Live.Hero() {
				want.State.Characters[i].Notes = r.gm.profile(hero.ID).Notes
			}
		}
		got.Active, got.Latest.Seq = "", 0
		if want.State.Latest.Entry == 0 {
			got.Latest = want.State.Latest // A secret roll leaves the last public one in sight.
		}
		equal(r.t, name+"’s state", string(format.JSON(got)), string(format.JSON(want.State)))
		sameStory(r.t, name, p.entries(), story)
	}
}

func sameStory(t testing.TB, whose string, got, want journal.Entries) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if !reflect.DeepEqual(got[i], want[i]) {
			equal(t, fmt.Sprint(whose, "’s entry ", i), saved(got[i]), saved(want[i]))
		}
	}
	equal(t, "the length of "+whose+"’s story", len(got), len(want))
}

func saved(e journal.Entry) string { return string(format.JSON(format.SaveEntry(e))) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("got %v, want no error", err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\ngot  %.4000s\nwant %.4000s", what, fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}

// says fails unless an error is a given sentence, or nil if that is wanted.
func says(t testing.TB, what string, got, want error) {
	t.Helper()
	equal(t, what, text.Error(got), text.Error(want))
}

func worded(errs []error) (sentences []string) {
	for _, err := range errs {
		sentences = append(sentences, text.Error(err))
	}
	return sentences
}

func anyOf[T any](luck *rand.Rand, items ...T) (none T) {
	if len(items) == 0 {
		return none
	}
	return items[luck.IntN(len(items))]
}

func (d *device) living() []*tab {
	return slices.DeleteFunc(slices.Clone(d.tabs), func(t *tab) bool { return t.dead })
}
