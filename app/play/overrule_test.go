package play_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/play"
)

var replaceMine = archive.Choices{Campaigns: archive.Replacing, Records: archive.Replacing}

// binnedStories gives the prose of each story in Recently deleted, which it brings back to read.
func (t *tab) binnedStories() (all [][]string) {
	for _, l := range t.Campaigns.List() {
		if l.Deleted {
			t.must(t.Campaigns.Recover(l))
			t.must(t.Campaigns.Switch(l.ID))
			all = append(all, t.story())
		}
	}
	return all
}

// regretted gives two devices that are in step, and a backup from before their latest line.
func regretted(t *testing.T) (h *household, laptop, phone *tab, file []byte) {
	h, laptop, phone = pairedDevices(t)
	file = laptop.file()
	laptop.write("Regretted.")
	h.pass(10 * time.Second)
	return h, laptop, phone, file
}

func TestAReplaceHoldsOnEveryPairedDevice(t *testing.T) {
	h, laptop, phone, file := regretted(t)
	tablet := h.newDevice()
	offer, err := laptop.Paired.Offer("Laptop", laptop.Paired.Relays())
	laptop.must(err)
	_, err = tablet.Paired.Accept("Tablet", offer.Address)
	tablet.must(err)
	h.pass(20 * time.Second)
	tablet.kill()

	story := laptop.id()
	laptop.restore(file, replaceMine)
	h.pass(20 * time.Second)
	equal(t, laptop.story(), []string{"Once."})
	phone.write("Afresh.")
	h.pass(10 * time.Second)
	tablet = tablet.profile.open()
	h.pass(time.Minute)
	wantInStep(laptop, phone, tablet)
	for _, device := range []*tab{laptop, phone, tablet} {
		equal(t, device.id(), story)
		equal(t, device.story(), []string{"Once.", "Afresh."})
		equal(t, device.binnedStories(), [][]string{{"Once.", "Regretted."}})
	}
}

func TestPlayThatAReplaceOvertookIsInRecentlyDeleted(t *testing.T) {
	h, laptop, phone, file := regretted(t)
	phone.write("Unseen.")
	late := phone.packFor(laptop)
	laptop.restore(file, replaceMine)
	equal(t, errors.Is(laptop.unpack(late), archive.ErrMisfit), true)
	h.pass(20 * time.Second)
	wantInStep(laptop, phone)
	equal(t, phone.story(), []string{"Once."})
	equal(t, phone.Deleted.Displaced(), []play.Displaced{{ID: phone.id(), Name: "My story", Replaced: true}})
	phone.Deleted.NoteSeen(phone.id())
	equal(t, len(phone.Deleted.Displaced()), 0)
	equal(t, phone.binnedStories(), [][]string{{"Once.", "Regretted.", "Unseen."}})
}

func TestADeviceThatNeverHadWhatWasDroppedKeepsItsOwnPlay(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	file := laptop.file()
	laptop.write("Regretted.")
	laptop.restore(file, replaceMine)
	phone.write("Unseen.")
	h.pass(20 * time.Second)
	wantInStep(laptop, phone)
	equal(t, phone.story(), []string{"Once.", "Unseen."})
	equal(t, phone.names(), []string{"My story"})
}

func TestAReplaceWaitsForRoomToKeepWhatItDisplaces(t *testing.T) {
	h, laptop, phone, file := regretted(t)
	phone.profile.room = phone.copy.Used() + 300
	laptop.restore(file, replaceMine)
	h.pass(20 * time.Second)
	equal(t, laptop.story(), []string{"Once."})
	equal(t, phone.story(), []string{"Once.", "Regretted."})
	equal(t, phone.Paired.Peers()[0].Problem, error(archive.ErrFull))
	phone.profile.room = archive.Capacity
	h.pass(2 * time.Minute)
	wantInStep(laptop, phone)
	equal(t, phone.binnedStories(), [][]string{{"Once.", "Regretted."}})
}

func TestDevicesComeLevelWhenAReplacedStoryIsErased(t *testing.T) {
	h, laptop, phone, file := regretted(t)
	story := laptop.id()
	laptop.restore(file, replaceMine)
	laptop.Campaigns.Delete(story)
	laptop.must(laptop.Campaigns.Purge(story))
	h.pass(time.Minute)
	wantInStep(laptop, phone)
}

func (t *tab) titleMill(title string) {
	retitle := func(a *adventure.Adventure) { a.Title = title }
	t.must(t.Adventures.ChangeOrStart(adventure.Adventure{ID: "mill"}, retitle))
}

func (t *tab) binnedNames() (names []string) {
	for _, thing := range t.Deleted.List() {
		names = append(names, thing.Name)
	}
	return sorted(names)
}

func TestReplacedTablesAndAdventuresHoldToo(t *testing.T) {
	h, laptop, phone := pairedDevices(t)
	laptop.saveTable("Weather", "Fog")
	laptop.titleMill("The Mill")
	stranger := newProfile(t).open()
	stranger.merge(laptop)
	stranger.saveTable("Names", "Ada")
	laptop.saveTable("Weather", "Hail")
	laptop.saveTable("Names", "Bram")
	laptop.titleMill("The Ruin")
	h.pass(10 * time.Second)

	laptop.restore(stranger.file(), replaceMine)
	h.pass(time.Minute)
	wantInStep(laptop, phone)
	for _, device := range []*tab{laptop, phone} {
		equal(t, device.tables(), []string{"Names: Ada", "Weather: Fog"})
		equal(t, device.ownTitles(), []string{"The Mill"})
		equal(t, device.binnedNames(), []string{"Names", "The Ruin", "Weather"})
	}
}

func TestAnUndoneMergeHoldsOnEveryPairedDevice(t *testing.T) {
	for _, fromToolbar := range []bool{false, true} {
		h, laptop, phone := pairedDevices(t)
		laptop.saveTable("Weather", "Fog")
		laptop.titleMill("The Mill")
		stranger := newProfile(t).open()
		stranger.merge(laptop)
		stranger.write("Merged in.")
		stranger.saveTable("Weather", "Hail")
		if !fromToolbar {
			stranger.titleMill("The Ruin")
		}
		merged := laptop.merge(stranger)
		h.pass(10 * time.Second)
		equal(t, slices.Contains(phone.story(), "Merged in."), true)

		if fromToolbar {
			for range 2 {
				_, err := laptop.Undo()
				laptop.must(err)
			}
		} else {
			laptop.must(merged.Undo())
		}
		h.pass(time.Minute)
		wantInStep(laptop, phone)
		for _, device := range []*tab{laptop, phone} {
			equal(t, device.story(), []string{"Once."})
			equal(t, device.tables(), []string{"Weather: Fog"})
			equal(t, device.ownTitles(), []string{"The Mill"})
		}

		laptop.must(laptop.Redo())
		h.pass(time.Minute)
		wantInStep(laptop, phone)
		equal(t, phone.story(), []string{"Once.", "Merged in."})
		equal(t, phone.binnedStories(), [][]string{{"Once.", "Merged in."}})
	}
}
