package play_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/exchange/delta"
	"yesand/app/format"
	"yesand/app/store"
	"yesand/rules"
)

// The v3-paired files in testdata never change. They are what a laptop and a phone had stored after each was
// used without the other, and what the laptop would then have sent.

func readFrozenPair[T any](t testing.TB, name string) (value T) {
	text, err := os.ReadFile("testdata/v3-paired-" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// frozenParcel is the laptop's summary of one thing, and its changes for the phone.
type frozenParcel struct {
	ID               rules.ID
	Summary, Changes string
}

func frozenParcels(t testing.TB) []frozenParcel { return readFrozenPair[[]frozenParcel](t, "changes") }

func (h *household) frozenDevice(file, name string) *tab {
	p := newProfile(h.t)
	p.stored = readFrozenPair[map[string]store.Memory](h.t, file)[name]
	p.relay, h.profiles = h.relay, append(h.profiles, p)
	return p.open()
}

// wantLaptopsChanges fails unless the frozen phone has all that was done on either device.
func wantLaptopsChanges(phone *tab) {
	t := phone.profile.t
	t.Helper()
	equal(t, sorted(phone.names()), []string{"Erased in the bin", "Second", "The Last Ferry", "The Tide"})
	equal(t, phone.story(), []string{"1: The landing", "It rains.", "At the desk.", "On the bus."})
	equal(t, phone.hero().Concept, "Smuggler")
	equal(t, phone.tables(), []string{"Weather: Hail"})
	equal(t, phone.Adventures.List()[0].Title, "The Mill")
	equal(t, phone.Backups.Everything(nil).Losses, nil)
}

func TestVersion3sPairedDevicesMeetAgainWithNoNewScan(t *testing.T) {
	h := newHousehold(t)
	h.clock.Skip(time.Hour)
	laptop, phone := h.frozenDevice("devices", "Laptop"), h.frozenDevice("devices", "Phone")
	h.pass(20 * time.Second)
	wantInStep(laptop, phone)
	wantLaptopsChanges(phone)
	equal(t, []string{laptop.Paired.Peers()[0].Name, phone.Paired.Peers()[0].Name}, []string{"Phone", "Laptop"})

	phone.write("On we go.")
	h.pass(10 * time.Second)
	wantInStep(laptop, phone)
}

// The laptop has deleted a part of an adventure, and then replaced the story while the phone was closed.
func TestVersion3sReplaceAndDeletedPartStillHold(t *testing.T) {
	h := newHousehold(t)
	h.clock.Skip(time.Hour)
	laptop, phone := h.frozenDevice("replaced", "Laptop"), h.frozenDevice("replaced", "Phone")
	h.pass(20 * time.Second)
	wantInStep(laptop, phone)
	equal(t, phone.story(), []string{"Once."})
	equal(t, phone.binnedStories(), [][]string{{"Once.", "Regretted."}})

	phone.wantDeleted("Shore")
	phone.must(phone.Deleted.BringBack(phone.Deleted.List()[0]))
	parts := phone.Adventures.List()[0].Parts
	equal(t, parts[0].Notes, "Eels.")
	equal(t, parts[1].LeadsTo, []rules.ID{"isle", "deep"})
}

func TestVersion3sSummariesAndChangesAreReadWholeAndTaken(t *testing.T) {
	laptop := newHousehold(t).frozenDevice("devices", "Laptop")
	phone := newHousehold(t).frozenDevice("devices", "Phone")
	for _, p := range frozenParcels(t) {
		var summary archive.Summary
		phone.must(json.Unmarshal([]byte(p.Summary), &summary))
		equal(t, string(format.JSON(summary)), p.Summary)
		equal(t, string(laptop.Library().Summaries()[p.ID]), p.Summary)

		changes, err := delta.Read(p.ID, []byte(p.Changes), nil)
		phone.must(err)
		equal(t, string(delta.Write(changes, nil)), p.Changes)
		phone.must(phone.Library().Take("laptop", p.ID, []byte(p.Changes)))
	}
	wantLaptopsChanges(phone)
}
