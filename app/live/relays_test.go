package live_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"yesand/app/live"
	"yesand/app/wire"
)

func TestALoginIsUsedAfterAReloadAndLeavesInNoFile(t *testing.T) {
	r := newRoom(t, 1)
	relays := wire.Relays{{URL: "wss://a.test", User: "Zquser", Password: "Zqpassword"}}
	must(t, r.gm.Live.Start(relays))
	ada := r.device("Ada").open()
	must(t, ada.Live.RequestSeat(wire.Address{Code: r.address().Code, Relays: relays}, heroGuest("Ada")))
	r.pass(moment)
	r.letIn()
	for _, device := range []*tab{r.gm, ada} {
		again := r.reload(device)
		equal(t, "what is dialled", r.relay.lines[len(r.relay.lines)-1].relays, relays)
		backup, err := again.Backups.One(again.Campaigns.Open().ID, nil)
		must(t, err)
		for _, file := range [][]byte{backup.Data, again.Backups.Raw().Data} {
			equal(t, "whether a file holds the login", bytes.Contains(file, []byte("Zq")), false)
		}
		// Stored values may be packed, so the proof is a device that has only those of the raw data.
		for key := range again.device.stored {
			if !strings.HasPrefix(key, "yesand:") && strings.HasSuffix(key, "relays") {
				delete(again.device.stored, key)
			}
		}
		r.reload(again)
		equal(t, "what the raw data dials", r.relay.lines[len(r.relay.lines)-1].relays, wire.RelaysAt("wss://a.test"))
	}
}

func TestALentLoginGoesInNoLinkOfOnesOwn(t *testing.T) {
	r := newRoom(t, 1)
	lent := wire.Relays{{URL: "wss://a.test", User: "friend", Password: "theirs"}}
	must(t, r.gm.Live.RequestSeat(wire.Address{Code: wire.NewCode(), Relays: lent}, heroGuest("Ada")))
	must(t, r.gm.Live.Start(wire.RelaysAt("wss://a.test")))
	equal(t, "the link’s relays", r.gm.Relays.AsHosted(r.address().Relays), wire.RelaysAt("wss://a.test"))
}

func TestTheLatestLoginIsUsedExceptAtOnesOwnTable(t *testing.T) {
	r := newRoom(t, 1)
	login := func(password string) wire.Relays {
		return wire.Relays{{URL: "wss://a.test", User: "club", Password: password}}
	}
	dialled := func() wire.Relays { return r.relay.lines[len(r.relay.lines)-1].relays }
	must(t, r.gm.Live.Start(login("new")))
	ada := r.device("Ada").open()
	own := ada.Campaigns.Open().ID
	must(t, ada.Live.Start(login("stale")))
	must(t, ada.Campaigns.Create("Another"))
	must(t, ada.Live.RequestSeat(wire.Address{Code: r.address().Code, Relays: login("new")}, heroGuest("Ada")))
	r.pass(moment)
	r.letIn()
	ada = r.reload(ada)
	equal(t, "what a seat dials", dialled(), login("new"))

	seat := ada.Campaigns.Open().ID
	must(t, ada.Campaigns.Switch(own))
	equal(t, "what her own table dials", dialled(), login("stale"))
	must(t, ada.Campaigns.Switch(seat))
	equal(t, "what the seat dials after that", dialled(), login("new"))

	must(t, ada.Campaigns.Switch(own))
	must(t, ada.Live.Start(login("newest")))
	must(t, ada.Campaigns.Switch(seat))
	equal(t, "what the seat dials once she has hosted again", dialled(), login("newest"))
}

func TestASeatWhoseTimersSleepIsProddedAndStaysHere(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	ada.hidden = true
	for range 50 {
		r.pass(time.Second)
		equal(t, "whether the seat is here", r.gm.Live.Seats()[0].Here, true)
		equal(t, "its standing", ada.Live.Status(), live.Seated)
	}
	ada.crash()
	r.pass(lull)
	equal(t, "whether a seat that is gone is here", r.gm.Live.Seats()[0].Here, false)
}

func TestASeatFollowsItsTableToAnotherRelayWithTheNewLink(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	must(t, r.gm.Live.Start(wire.RelaysAt("wss://other.test")))
	r.pass(moment)
	must(t, ada.Live.RequestSeat(r.address(), heroGuest("Ada")))
	r.pass(lull)
	equal(t, "its standing", ada.Live.Status(), live.Seated)
	equal(t, "its relays", ada.seat().Relays, r.address().Relays)
	equal(t, "seats", len(r.gm.Live.Seats()), 1)
}
