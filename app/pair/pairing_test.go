package pair_test

import (
	"encoding/json"
	"maps"
	"testing"
	"time"

	"yesand/app/pair"
	"yesand/app/pair/pairtest"
)

func TestALoneDeviceDialsNobody(t *testing.T) {
	h := newHome(t, 1)
	d := h.newDevice("Laptop")
	d.write("story", "alone")
	d.CheckConnection()
	h.settle()
	equal(t, "dials", h.relay.Dials, 0)

	offer, err := d.Offer(d.name, pairtest.Relays)
	must(t, err)
	offer.Cancel()
	d.shut()
	d.open()
	h.settle()
	equal(t, "dials and connections after that", []int{h.relay.Dials, h.relay.Connections()}, []int{1, 0})
}

func TestACodeWorksOnce(t *testing.T) {
	h := newHome(t, 1)
	laptop, phone, stranger := h.newDevice("Laptop"), h.newDevice("Phone"), h.newDevice("Stranger")
	laptop.write("story", "before")
	offer, _ := h.meet(laptop, phone)
	refused(t, h.accept(stranger, offer.Address).Err(), pair.ErrCodeUsed)
	h.settle()
	refused(t, h.accept(stranger, offer.Address).Err(), pair.ErrNoAnswer)
	h.settle()
	equal(t, "the stranger's notebooks", len(stranger.notebooks), 0)
	h.wantLevel(laptop, phone)
}

func TestACodeExpires(t *testing.T) {
	h := newHome(t, 1)
	laptop, phone := h.newDevice("Laptop"), h.newDevice("Phone")
	offer, err := laptop.Offer(laptop.name, pairtest.Relays)
	must(t, err)
	h.clock.Pass(pair.CodeLife)
	refused(t, offer.Err(), pair.ErrCodeExpired)
	refused(t, h.accept(phone, offer.Address).Err(), pair.ErrNoAnswer)
}

func TestEitherDeviceMayBePairedAlready(t *testing.T) {
	h := newHome(t, 1)
	phone := h.paired(2)[1]
	phone.write("story", "early")
	h.pair(h.newDevice("Tablet"), phone)
	h.pair(phone, h.newDevice("Desktop"))
	h.pair(phone, h.devices[0])
	h.settle()
	h.wantLevel(h.devices...)
}

func TestPairingsThatAreRefused(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(4)
	_, accepted := h.meet(devices[0], devices[0])
	refused(t, accepted.Err(), pair.ErrOwnCode)

	theirs, others := h.newDevice("Theirs"), h.newDevice("Others")
	h.pair(theirs, others)
	_, accepted = h.meet(devices[0], theirs)
	refused(t, accepted.Err(), pair.ErrBothPaired)

	early, err := devices[0].Offer(devices[0].name, pairtest.Relays)
	must(t, err)
	h.pair(devices[1], h.newDevice("Fifth"))
	refused(t, h.accept(h.newDevice("Sixth"), early.Address).Err(), pair.ErrTooMany)
	_, err = devices[2].Offer("Tablet", pairtest.Relays)
	refused(t, err, pair.ErrTooMany)
	_, err = theirs.Offer(" ", pairtest.Relays)
	refused(t, err, pair.ErrBadName)
}

func TestANewNameReachesTheOthers(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(2)
	must(t, devices[0].Rename("Work laptop"))
	h.settle()
	equal(t, "the name", devices[1].Peers()[0].Name, "Work laptop")
}

func (d *device) secret() string {
	var stored struct{ Circle struct{ Secret string } }
	must(d.home, json.Unmarshal(d.vault["pair"], &stored))
	return stored.Circle.Secret
}

func TestUnpairingReachesAClosedDevice(t *testing.T) {
	for _, forgets := range []bool{false, true} {
		h := newHome(t, 1)
		devices := h.paired(3)
		laptop, phone, tablet := devices[0], devices[1], devices[2]
		laptop.write("story", "shared")
		h.settle()
		old := laptop.secret()
		phone.shut()
		tablet.shut()
		must(t, laptop.Unpair(laptop.peer(tablet).ID))
		laptop.write("story", "private")
		h.settle()
		if forgets {
			h.relay.Forget()
		} else {
			laptop.shut()
		}
		phone.open()
		h.settle()
		equal(t, "the phone's lines", phone.notebooks["story"]["Laptop"], []string{"shared", "private"})
		if phone.secret() == old || phone.secret() != laptop.secret() {
			t.Fatalf("got the secrets %s and %s, want one that is not %s", phone.secret(), laptop.secret(), old)
		}

		tablet.open()
		h.settle()
		equal(t, "the tablet's lines", tablet.notebooks["story"]["Laptop"], []string{"shared"})
		equal(t, "what the tablet keeps private", tablet.vault, map[string][]byte{})
	}
}

func TestAnUnpairedDeviceWithItsOldKeysGetsAndGivesNothing(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(3)
	laptop, phone, tablet := devices[0], devices[1], devices[2]
	keys := maps.Clone(tablet.vault)
	must(t, laptop.Unpair(laptop.peer(tablet).ID))
	h.settle()
	laptop.write("story", "private")
	tablet.shut()
	tablet.vault, tablet.full = keys, true
	tablet.write("other", "unwanted")
	tablet.open()
	h.settle()
	equal(t, "notebooks", []int{len(phone.notebooks), len(tablet.notebooks)}, []int{1, 1})
	h.wantLevel(laptop, phone)
}

func TestTwoUnpairingsAtOnceEndInASecretThatNeitherKnows(t *testing.T) {
	h := newHome(t, 1)
	devices := h.paired(4)
	h.relay.Restart(time.Minute)
	must(t, devices[0].Unpair(devices[0].peer(devices[2]).ID))
	must(t, devices[1].Unpair(devices[1].peer(devices[3]).ID))
	halfway := map[string]bool{devices[0].secret(): true, devices[1].secret(): true}
	devices[0].write("story", "after")
	h.settle()
	equal(t, "whether the secret was known to an unpaired device", halfway[devices[0].secret()], false)
	h.wantLevel(devices[:2]...)
}

func TestTheLastUnpairingHangsUpBoth(t *testing.T) {
	for name, part := range map[string]func(*device) error{
		"unpair": func(d *device) error { return d.Unpair(d.Peers()[0].ID) },
		"leave":  (*device).Leave,
	} {
		h := newHome(t, 1)
		devices := h.paired(2)
		devices[0].write("story", "kept")
		h.settle()
		devices[1].shut()
		devices[0].write("story", "too late")
		h.settle()
		must(t, part(devices[0]))
		h.clock.Pass(15 * time.Second)
		equal(t, name+": connections", h.relay.Connections(), 0)
		devices[1].open()
		h.settle()
		equal(t, name+": connections and retained bytes", []int{h.relay.Connections(), h.relay.Retained()}, []int{0, 0})
		equal(t, name+": lines", devices[1].notebooks["story"]["Laptop"], []string{"kept"})

		h.pair(devices[1], devices[0])
		h.settle()
		h.wantLevel(devices...)
	}
}

func TestNamesakesAreNumberedAlikeOnEveryDevice(t *testing.T) {
	for seed := range uint64(5) {
		h := newHome(t, seed)
		first := h.newDevice("Laptop")
		for _, want := range []string{"Laptop (2)", "Laptop (3)"} {
			offer, err := first.Offer("Laptop", pairtest.Relays)
			must(t, err)
			h.clock.Pass(time.Minute)
			h.accept(h.newDevice("Laptop"), offer.Address)
			equal(t, "who was paired", offer.With(), want)
		}
		h.settle()
		for i, want := range [][]string{
			{"Laptop", "Laptop (2)", "Laptop (3)"},
			{"Laptop (2)", "Laptop", "Laptop (3)"},
			{"Laptop (3)", "Laptop", "Laptop (2)"},
		} {
			d := h.devices[i]
			equal(t, "a device’s name and its peers’", []string{d.Name(), d.Peers()[0].Name, d.Peers()[1].Name}, want)
		}
		must(t, h.devices[1].Rename("Study"))
		h.settle()
		equal(t, "the names after a rename", []string{h.devices[1].Name(), h.devices[2].Name()},
			[]string{"Study", "Laptop (2)"})
	}
}
