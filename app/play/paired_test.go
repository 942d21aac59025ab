package play_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/pair/pairtest"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/reconcile"
	"yesand/rules/dice"
	"yesand/rules/yesno"
)

// household is some devices, with one clock and one relay.
type household struct {
	t        *testing.T
	clock    *playtest.Clock
	relay    *pairtest.Relay
	profiles []*profile
}

func newHousehold(t *testing.T) *household {
	clock := &playtest.Clock{}
	return &household{t: t, clock: clock, relay: pairtest.NewRelay(clock, 1)}
}

func (h *household) newDevice() *tab {
	p := newProfile(h.t)
	p.relay, h.profiles = h.relay, append(h.profiles, p)
	return p.open()
}

func (h *household) pass(d time.Duration) {
	const step = 100 * time.Millisecond
	for ; d > 0; d -= step {
		for _, p := range h.profiles {
			p.pass(0)
		}
		h.clock.Pass(step)
	}
}

func (h *household) pair(laptop, phone *tab) {
	offer, err := laptop.Paired.Offer("Laptop", pairtest.Relays)
	laptop.must(err)
	_, err = phone.Paired.Accept("Phone", offer.Address)
	phone.must(err)
	h.pass(20 * time.Second)
	equal(h.t, offer.With(), "Phone")
}

// pairedDevices gives two that are in step, with one story.
func pairedDevices(t *testing.T) (h *household, laptop, phone *tab) {
	h = newHousehold(t)
	laptop, phone = h.newDevice(), h.newDevice()
	laptop.write("Once.")
	h.pair(laptop, phone)
	wantInStep(laptop, phone)
	return h, laptop, phone
}

func wantInStep(devices ...*tab) {
	t := devices[0].profile.t
	t.Helper()
	for _, d := range devices {
		equal(t, d.story(), devices[0].story())
		if !d.Paired.Paired() || !d.Paired.Level() {
			t.Fatalf("got %+v, want every device level", d.Paired.Peers())
		}
	}
}

// kill ends a tab with no warning.
func (t *tab) kill() {
	t.page.Kill()
	t.frozen = true
}

func TestAnUnpairedDeviceContactsNobody(t *testing.T) {
	h := newHousehold(t)
	device := h.newDevice()
	device.write("Alone.")
	device.Paired.PageShown()
	h.pass(time.Minute)
	equal(t, h.relay.Dials, 0)
	ofPairing := func(key string) bool { return strings.Contains(key, "pair") }
	equal(t, slices.ContainsFunc(device.copy.Keys(), ofPairing), false)
}

func TestPairedDevicesKeepInStepAndFallSilent(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	phone.write("From the phone.")
	equal(t, phone.Paired.Level(), false)
	sketch := phone.paint(1)
	equal(t, phone.Paired.NameOf(phone.Paired.Peers()[0].ToSend[0]), "My story")
	h.pass(10 * time.Second)
	wantInStep(laptop, phone)
	laptop.wantPictures(sketch)
	bytes, writes := h.relay.Bytes, len(laptop.profile.writes)
	h.pass(5 * time.Minute)
	equal(t, []int{h.relay.Bytes, len(laptop.profile.writes)}, []int{bytes, writes})
	equal(t, strings.Contains(string(laptop.Backups.Raw().Data), "seed"), false)
}

func TestEveryKindOfChangeCrossesUnprompted(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	first := laptop.id()
	for _, change := range []func(){
		func() { laptop.saveTable("Weather", "Fog") },
		func() { laptop.saveTable("Weather", "Hail") },
		func() { laptop.must(laptop.Campaigns.Create("Second")) },
		func() { laptop.must(laptop.Campaigns.Rename(first, "First")) },
		func() { laptop.must(laptop.Tables.Delete(laptop.Tables.List()...)) },
		func() { laptop.Campaigns.Delete(laptop.id()) },
		func() {
			laptop.must(laptop.Adventures.ChangeOrStart(adventure.Adventure{ID: "mill"}, func(a *adventure.Adventure) {
				a.Title = "The Mill"
			}))
		},
	} {
		change()
		h.pass(5 * time.Second)
		equal(t, phone.names(), laptop.names())
		equal(t, phone.tables(), laptop.tables())
	}
	equal(t, phone.Paired.NameOf("mill"), "The Mill")
}

func TestAPictureFarBackCrossesUnlessItsStoryIsKeptApart(t *testing.T) {
	h := newHousehold(t)
	laptop, phone := h.newDevice(), h.newDevice()
	laptop.paint(1)
	laptop.Paired.KeepApart(laptop.id(), true)
	laptop.must(laptop.Campaigns.Create("Shared"))
	shared := laptop.paint(2)
	for n := range 150 {
		laptop.write(fmt.Sprint("Line ", n))
	}
	h.pair(laptop, phone)
	equal(t, phone.names(), []string{"Shared"})
	phone.wantPictures(shared)
	wantInStep(laptop, phone)
}

func TestWhatVersion2StoredCrossesAndIsNotReadAgainAtEachStart(t *testing.T) {
	h := newHousehold(t)
	laptop, phone := h.newDevice(), h.newDevice()
	frozen, err := os.ReadFile("../store/testdata/v2-every-kind.json")
	laptop.must(err)
	laptop.must(json.Unmarshal(frozen, &laptop.profile.stored))
	laptop.kill()
	laptop = laptop.profile.open()
	h.pair(laptop, phone)
	phone.must(phone.Campaigns.Switch(laptop.id()))
	wantInStep(laptop, phone)
	equal(t, phone.tables(), laptop.tables())
	equal(t, phone.Backups.Health().Failure, nil)

	laptop.kill()
	laptop = laptop.profile.open()
	laptop.profile.pagesRead = 0
	equal(t, laptop.Paired.Level(), true)
	equal(t, laptop.profile.pagesRead, 0)
}

func TestAChangeCrossesWhileTheOtherDeviceIsClosed(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	laptop.kill()
	phone.write("On the bus.")
	h.pass(10 * time.Second)
	phone.kill()
	laptop = laptop.profile.open()
	laptop.write("At the desk.")
	h.pass(10 * time.Second)
	equal(t, laptop.story(), []string{"Once.", "At the desk.", "On the bus."})
	laptop.kill()
	phone = phone.profile.open()
	h.pass(10 * time.Second)
	equal(t, phone.story(), laptop.story())
}

func TestOneTabTalksAndAnotherTakesOverFromIt(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	second := laptop.profile.open()
	for _, writer := range []*tab{laptop, second, phone} {
		writer.write("More.")
		h.pass(time.Minute)
		wantInStep(laptop, second, phone)
		equal(t, h.relay.Connections(), 2)
	}
	second.kill()
	laptop.write("After the crash.")
	h.pass(30 * time.Second)
	wantInStep(laptop, phone)

	third := laptop.profile.open()
	h.pass(10 * time.Second)
	third.Paired.PageClosed()
	third.kill()
	phone.write("After the goodbye.")
	h.pass(10 * time.Second)
	wantInStep(laptop, phone)
}

func TestFullStorageSaysWhatIsWaiting(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	phone.profile.room = phone.copy.Used() + 1000
	laptop.write(strings.Repeat("A long night. ", 300))
	h.pass(5 * time.Second)
	other := phone.Paired.Peers()[0]
	equal(t, other.Problem, error(archive.ErrFull))
	equal(t, phone.Paired.NameOf(other.ToReceive[0]), "My story")
	phone.profile.room = archive.Capacity
	h.pass(time.Minute)
	wantInStep(laptop, phone)
}

func TestAHostedTableGoesOnThroughAnArrivingChange(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	laptop.must(laptop.Live.Start(pairtest.Relays))
	player := h.newDevice()
	sheet, _ := yesno.Surprise(dice.Seeded(1))
	player.must(player.Live.RequestSeat(laptop.Live.HostSession().Address, live.Guest{Name: "Bram", Sheet: &sheet}))
	h.pass(5 * time.Second)
	laptop.must(laptop.Live.LetIn(laptop.Live.Host.JoinRequests()[0], ""))
	h.pass(5 * time.Second)
	epoch := player.SeatEpoch()

	phone.do(engine.DeleteEntry{Entry: phone.entry(0).ID}, engine.Write{Text: "From the GM’s phone."})
	laptop.write("From the GM’s laptop.")
	h.pass(10 * time.Second)
	wantInStep(laptop, phone)
	equal(t, player.story(), laptop.story())
	equal(t, player.SeatEpoch(), epoch)
	equal(t, phone.Live.HostSession().Code, "")
	equal(t, len(player.Library().Summaries()), 0)
}

func TestThePlayerIsToldWhenAnotherDeviceDeletesTheOpenStory(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	open := phone.id()
	laptop.must(laptop.Campaigns.Create("Second"))
	laptop.write("Begun.")
	h.pass(10 * time.Second)
	laptop.Campaigns.Delete(laptop.id())
	h.pass(10 * time.Second)
	equal(t, len(phone.Deleted.Displaced()), 0)

	laptop.Campaigns.Delete(open)
	h.pass(10 * time.Second)
	phone = phone.reload()
	equal(t, phone.Deleted.Displaced(), []play.Displaced{{ID: open, Name: "My story"}})
	equal(t, len(laptop.Deleted.Displaced()), 0)
	laptop.bringBack()
	h.pass(20 * time.Second)
	equal(t, len(phone.Deleted.Displaced()), 0)
}

func TestAConflictsVersionsNameTheirDevices(t *testing.T) {
	h := newHousehold(t)
	laptop, phone := h.newDevice(), h.newDevice()
	laptop.do(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PlaceItem, Name: "The inn"}})
	h.pair(laptop, phone)
	for device, words := range map[*tab]string{laptop: "Laptop’s", phone: "Phone’s"} {
		device.editItem(0, func(item *journal.WorldItem) { item.Note = words })
		device.must(device.Campaigns.Rename(device.id(), words))
	}
	h.pass(20 * time.Second)
	labels := func(device *tab) (all []string) {
		for _, kept := range device.kept() {
			c := device.Paired.WithDevices(kept.Conflict)
			for _, v := range []reconcile.Version{c.InUse, c.Other} {
				all = append(all, fmt.Sprintf("%s %q %t", v.Text, v.Device, v.Here))
			}
		}
		return slices.Compact(sorted(all))
	}
	equal(t, labels(laptop.reload()), []string{`Laptop’s "" true`, `Phone’s "Phone" false`})
	equal(t, labels(phone), []string{`Laptop’s "Laptop" false`, `Phone’s "" true`})
}
