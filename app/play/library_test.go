package play_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/pair"
	"yesand/app/play"
	"yesand/rules"
	"yesand/rules/yesno"
)

// parcel is what one device has packed for another.
type parcel struct {
	id      rules.ID
	changes []byte
}

// packFor gives all that another device lacks.
func (t *tab) packFor(other *tab) (parcels []parcel) {
	t.profile.t.Helper()
	library, theirs := t.Library(), other.Library().Summaries()
	ours := library.Summaries()
	for _, id := range slices.Sorted(maps.Keys(ours)) {
		if library.Lacks(theirs[id], ours[id]) {
			changes, err := library.Changes(id, theirs[id])
			t.must(err)
			parcels = append(parcels, parcel{id, changes})
		}
	}
	return parcels
}

func (t *tab) unpack(parcels []parcel) (err error) {
	for _, p := range parcels {
		err = errors.Join(err, t.Library().Take("other", p.id, p.changes))
	}
	return err
}

// level has devices send each other what they lack, all at once, until none lacks anything.
func level(devices ...*tab) {
	t := devices[0].profile.t
	t.Helper()
	for range 10 {
		post, waiting := map[*tab][]parcel{}, 0
		for _, to := range devices {
			for _, from := range devices {
				post[to] = append(post[to], from.packFor(to)...)
			}
			waiting += len(post[to])
		}
		if waiting == 0 {
			return
		}
		for _, to := range devices {
			if err := to.unpack(post[to]); err != nil && !errors.Is(err, archive.ErrMisfit) {
				t.Fatalf("got %v, want no error", err)
			}
		}
	}
	for _, d := range devices {
		t.Log(d.Library().Summaries())
	}
	t.Fatal("the devices still lack something after 10 rounds, want them level")
}

func (t *tab) id() rules.ID { return t.Campaigns.Open().ID }

func (t *tab) summary() pair.Summary { return t.Library().Summaries()[t.id()] }

func (t *tab) bringBack() { t.must(t.Deleted.BringBack(t.Deleted.List()[0])) }

func sorted(texts []string) []string { return slices.Sorted(slices.Values(texts)) }

func TestANewDeviceIsGivenEverythingAndOpensIt(t *testing.T) {
	laptop, _ := ferry(t)
	phone := newProfile(t).open()
	level(laptop, phone)
	equal(t, phone.names(), []string{"The Last Ferry"})
	equal(t, phone.story(), laptop.story())
	equal(t, phone.tables(), laptop.tables())
}

func TestPairedDevicesMergeAndKeepTheirConflicts(t *testing.T) {
	laptop, phone := ferry(t)
	laptop.write("On the laptop.")
	laptop.editHero(func(p *campaign.Profile) { p.Concept = "Smuggler" })
	phone.write("On the phone.")
	phone.editHero(func(p *campaign.Profile) { p.Concept = "Pilot" })
	level(laptop, phone)
	for _, device := range []*tab{laptop, phone} {
		equal(t, device.story()[len(device.story())-2:], []string{"On the laptop.", "On the phone."})
		equal(t, device.conflicts(), []string{"Tamsin concept: Pilot, or Smuggler"})
	}
}

func backupOf(story campaign.Snapshot) []byte {
	return backup.Write(archive.Archive{Campaigns: []archive.CampaignData{{Snapshot: story}}}, nil)
}

// longStory gives two level devices with a story of some entries, and a world and a past to match.
func longStory(t *testing.T, entries int) (laptop, phone *tab) {
	story := campaign.Snapshot{Campaign: campaign.New("long", "Long")}
	c := &story.Campaign
	for n := 1; n <= entries; n++ {
		author := merge.AuthorOf(fmt.Sprint(n / 40))
		c.Ledger, _ = c.Ledger.Tick(author, 1)
		e := journal.Entry{ID: journal.NewEntryID(journal.EntryID(n), author), At: 1_700_000_000}
		e.Body, e.SortKey.Run = journal.Prose(fmt.Sprint("Line ", n)), 1
		story.Entries = append(story.Entries, e)
		if n%50 == 0 {
			name := fmt.Sprint("p", n)
			item := journal.WorldItem{ID: rules.ID(name), Kind: journal.PlaceItem, Name: name}
			c.State.World = append(c.State.World, item)
		}
	}
	c.Revision, c.LastEntry = entries, journal.EntryID(entries)
	laptop, phone = newProfile(t).open(), newProfile(t).open()
	laptop.restore(backupOf(story), archive.Choices{})
	level(laptop, phone)
	return laptop.reload(), phone.reload()
}

func TestOneChangeCostsTheSameHoweverLongTheStory(t *testing.T) {
	cost := func(entries int) int {
		laptop, phone := longStory(t, entries)
		laptop.write("A bell rings.")
		laptop.editItem(0, func(item *journal.WorldItem) { item.Note = "Flooded" })
		laptop.profile.pagesRead, phone.profile.pagesRead = 0, 0
		parcels := laptop.packFor(phone)
		phone.must(phone.unpack(parcels))
		equal(t, len(laptop.packFor(phone))+len(phone.packFor(laptop)), 0)
		equal(t, phone.State().World[0].Note, "Flooded")
		equal(t, laptop.profile.pagesRead+phone.profile.pagesRead, 0)
		return len(parcels[0].changes) + len(laptop.summary()) + len(phone.summary())
	}
	if short, long := cost(200), cost(20_000); long*100 > short*115 {
		t.Errorf("got %d bytes at 20,000 entries and %d at 200, want at most 1.15 times as many", long, short)
	}
}

func TestAnEditFarBackCrosses(t *testing.T) {
	laptop, phone := longStory(t, 1000)
	laptop.do(engine.DeleteEntry{Entry: laptop.entry(950).ID})
	level(laptop, phone)
	phone.do(engine.DeleteEntry{Entry: phone.entry(3).ID})
	laptop.write("Meanwhile.")
	level(laptop, phone)
	equal(t, phone.story(), laptop.story())
	equal(t, phone.Journal().Len(), 999)
}

func TestChangesThatWereLeftStillFitADeviceThatPlayedOn(t *testing.T) {
	laptop, phone := ferry(t)
	laptop.write("Mistake.")
	level(laptop, phone)
	laptop.write("On the laptop.")
	laptop.editHero(func(p *campaign.Profile) { p.Concept = "Smuggler" })
	left := laptop.packFor(phone)
	phone.do(engine.DeleteEntry{Entry: phone.entry(phone.Journal().Len() - 1).ID})
	phone.write("On the phone.")
	phone.editHero(func(p *campaign.Profile) { p.Concept = "Pilot" })
	phone.editItem(pell, func(item *journal.WorldItem) { item.Note = "Deaf" })
	phone.must(phone.unpack(slices.Concat(left, left)))
	equal(t, phone.story()[len(phone.story())-2:], []string{"On the laptop.", "On the phone."})
	equal(t, slices.Contains(phone.story(), "Mistake."), false)
	equal(t, phone.State().World[pell].Note, "Deaf")
	equal(t, phone.conflicts(), []string{"Tamsin concept: Pilot, or Smuggler"})
}

func TestARollAboutWhatWasHiddenMeanwhileArrivesHidden(t *testing.T) {
	laptop, phone := ferry(t)
	laptop.do(engine.Ask{Question: "Is it raining?", Row: 5})
	unrelated := laptop.packFor(phone)
	laptop.do(engine.Ask{Question: "Is Old Pell here?", Row: 5})
	left := laptop.packFor(phone)
	phone.do(engine.Hide{ID: phone.State().World[pell].ID})
	equal(t, errors.Is(phone.unpack(unrelated), archive.ErrMisfit), true)
	phone.must(phone.unpack(left))
	level(laptop, phone)
	for _, device := range []*tab{laptop, phone} {
		roll := device.entry(device.Journal().Len() - 1)
		equal(t, fmt.Sprint(roll.Question, " ", roll.Secret), "Is Old Pell here? true")
	}
}

func TestAnArrivingChangeLeavesDraftsUndoAndTheSlotAlone(t *testing.T) {
	laptop, phone := ferry(t)
	phone.write("Mine.")
	phone.Drafts.Set(play.ProseDraft, "Half a thought")
	heads := func() []string {
		isOther := func(key string) bool { return !strings.HasPrefix(key, "yesand:head:") }
		return slices.DeleteFunc(phone.copy.Keys(), isOther)
	}
	before, opened := heads(), phone.Opened()
	laptop.write("Theirs.")
	level(laptop, phone)
	equal(t, heads(), before)
	equal(t, phone.Opened(), opened)
	phone = phone.reload()
	equal(t, phone.Drafts.Get(play.ProseDraft), "Half a thought")
	equal(t, laptop.Drafts.Get(play.ProseDraft), "")
	_, err := phone.Undo()
	phone.must(err)
	level(laptop, phone)
	equal(t, laptop.story()[len(laptop.story())-1], "Theirs.")
	equal(t, slices.Contains(laptop.story(), "Mine."), false)
}

func TestAnotherTabsWaitingCommandOutlivesAnArrivingChange(t *testing.T) {
	laptop, phone := ferry(t)
	phone.write("First tab.")
	second := phone.profile.open()
	second.write("Second tab.")
	laptop.write("Laptop.")
	phone.must(phone.unpack(laptop.packFor(phone)))
	phone.profile.pass(3 * time.Second)
	level(laptop, phone)
	equal(t, sorted(laptop.story()[len(laptop.story())-3:]), []string{"First tab.", "Laptop.", "Second tab."})
}

func TestWhatDoesNotFitChangesNothingAndComesLater(t *testing.T) {
	laptop, phone := ferry(t)
	laptop.write(strings.Repeat("A long night. ", 300))
	laptop.must(laptop.Campaigns.Create("Second"))
	laptop.write("Begun.")
	before := phone.story()
	phone.profile.room = phone.copy.Used() + 100
	for _, p := range laptop.packFor(phone) {
		equal(t, errors.Is(phone.unpack([]parcel{p}), archive.ErrFull), true)
	}
	equal(t, phone.story(), before)
	equal(t, phone.Backups.Health().Failure, nil)
	phone.profile.room = archive.Capacity
	level(laptop, phone)
	equal(t, len(phone.story()), len(before)+1)
	equal(t, phone.names(), []string{"The Last Ferry", "Second"})
}

func TestUnsavedPlayReachesThePairedDevice(t *testing.T) {
	laptop, phone := ferry(t)
	phone.profile.room = 0
	phone.write("Unsaved.")
	level(laptop, phone)
	equal(t, laptop.story(), phone.story())
}

func TestADeletionCrossesAndSoDoesBringingBack(t *testing.T) {
	laptop, phone := ferry(t)
	story := laptop.id()
	laptop.Campaigns.Delete(story)
	level(laptop, phone)
	equal(t, phone.Deleted.List()[0].ID, story)
	equal(t, phone.id() == story, false)
	phone.bringBack()
	level(laptop, phone)
	equal(t, laptop.id(), story)
	equal(t, len(laptop.Deleted.List()), 0)
}

func TestAnErasedThingStaysErasedUnlessItIsPlayedOrBroughtBack(t *testing.T) {
	for name, test := range map[string]struct {
		before, after func(phone *tab)
		back          bool
	}{
		"left alone":   {func(*tab) {}, func(*tab) {}, false},
		"played":       {func(phone *tab) { phone.write("Unseen.") }, func(*tab) {}, true},
		"brought back": {func(*tab) {}, (*tab).bringBack, true},
	} {
		t.Run(name, func(t *testing.T) {
			laptop, phone := ferry(t)
			story := laptop.id()
			laptop.Campaigns.Delete(story)
			laptop.must(laptop.Campaigns.Purge(story))
			test.before(phone)
			level(laptop, phone)
			test.after(phone)
			level(laptop, phone)
			equal(t, laptop.Campaigns.Stored(story), test.back)
			equal(t, len(phone.Deleted.List()) == 0, test.back)
		})
	}
}

func TestATablesDeletionCrosses(t *testing.T) {
	laptop, phone := ferry(t)
	laptop.must(laptop.Tables.Delete(laptop.Tables.List()[0]))
	laptop.must(laptop.Deleted.Purge(laptop.Deleted.List()[0]))
	level(laptop, phone)
	equal(t, phone.Deleted.List()[0].Name, "Weather")
	equal(t, len(laptop.Deleted.List())+len(laptop.tables()), 0)
	phone.bringBack()
	level(laptop, phone)
	equal(t, laptop.tables(), phone.tables())
	equal(t, len(laptop.tables()), 1)
}

func TestAStoryThatIsKeptApartNeitherGivesNorTakes(t *testing.T) {
	laptop, phone := ferry(t)
	story := laptop.id()
	phone.write("Phone.")
	left := phone.packFor(laptop)
	laptop.Paired.KeepApart(story, true)
	laptop.write("Laptop.")
	laptop.must(laptop.unpack(left))
	level(laptop, phone)
	equal(t, laptop.reload().Campaigns.Open().Apart, true)
	equal(t, slices.Contains(laptop.story(), "Phone.") || slices.Contains(phone.story(), "Laptop."), false)
	laptop.Paired.KeepApart(story, false)
	level(laptop, phone)
	equal(t, laptop.story(), phone.story())

	laptop.Paired.KeepApart(story, true)
	laptop.Campaigns.Delete(story)
	laptop.must(laptop.Campaigns.Purge(story))
	level(laptop, phone)
	equal(t, phone.names(), []string{"The Last Ferry"})
	equal(t, laptop.Campaigns.Stored(story), false)
}

func TestBlankStoriesAndSeatsCopiesStayHome(t *testing.T) {
	laptop := newProfile(t).open()
	laptop.Drafts.Set(play.ProseDraft, "Not yet")
	seat := campaign.Snapshot{Campaign: campaign.New(campaign.SeatCopyID(1, "gm"), "At the table")}
	seat.Campaign.Revision = 1
	laptop.restore(backupOf(seat), archive.Choices{})
	equal(t, laptop.names(), []string{"My story", "At the table"})
	equal(t, len(laptop.Library().Summaries()), 0)
}

func TestNamesakesSettleAlikeOnBothDevices(t *testing.T) {
	laptop, phone := newProfile(t).open(), newProfile(t).open()
	for _, device := range []*tab{laptop, phone} {
		device.must(device.Campaigns.Create("Saga"))
		device.saveTable("Weather", "Fog")
	}
	level(laptop, phone)
	equal(t, sorted(laptop.names()), []string{"Saga", "Saga (2)"})
	equal(t, sorted(phone.names()), sorted(laptop.names()))
	equal(t, phone.tables(), laptop.tables())
	equal(t, len(phone.tables()), 2)
}

func TestACallFollowsATableThatIsNumbered(t *testing.T) {
	for _, callerFirst := range []bool{true, false} {
		laptop, phone := newProfile(t).open(), newProfile(t).open()
		laptop.saveTable("Weather", "Fog")
		laptop.saveTable("Morning", "{Weather}")
		if callerFirst {
			phone.saveTable("Evening", "{Weather}")
		}
		phone.saveTable("Weather", "Hail")
		if !callerFirst {
			phone.saveTable("Evening", "{Weather}")
		}
		level(laptop, phone)
		want := []string{"Evening: {Weather (2)}", "Morning: {Weather}", "Weather: Fog", "Weather (2): Hail"}
		equal(t, laptop.tables(), want)
		equal(t, phone.tables(), want)
	}
}

func TestAPageThatTheBrowserDroppedIsMendedFromThePairedDevice(t *testing.T) {
	laptop, phone := longStory(t, 400)
	maps.DeleteFunc(phone.profile.stored, func(key, _ string) bool { return isJournalPage(key) })
	phone = phone.reload()
	equal(t, phone.Journal().Missing() > 0, true)
	level(laptop, phone)
	equal(t, phone.reload().story(), laptop.story())
	equal(t, len(laptop.story()), 400)
}

func TestAnUnreadableStoryIsReplacedFromThePairedDevice(t *testing.T) {
	laptop, phone := ferry(t)
	for key, value := range phone.profile.stored {
		if strings.HasPrefix(key, "yesand:head:") {
			phone.profile.stored[key] = value[:len(value)/2]
		}
	}
	phone = phone.reload()
	level(laptop, phone)
	equal(t, phone.names(), []string{"Unreadable story in the bin", "The Last Ferry"})
	equal(t, phone.story(), laptop.story())
	equal(t, laptop.names(), []string{"The Last Ferry"})
}

func TestACopyOfAStoryThatIsKeptApartIsKeptApartToo(t *testing.T) {
	laptop, _ := ferry(t)
	story, file := laptop.id(), laptop.file()
	laptop.Paired.KeepApart(story, true)
	laptop.write("Later.")
	laptop.restore(file, keepBoth)
	_, err := laptop.Campaigns.Rescue(story)
	laptop.must(err)
	phone := newProfile(t).open()
	level(laptop, phone)
	equal(t, len(laptop.names()), 3)
	equal(t, phone.Campaigns.Stored(phone.id()), false)
}

func TestVersion2CopiesComeLevel(t *testing.T) {
	laptop, phone := newProfile(t).open(), newProfile(t).open()
	laptop.restore(version2(t, 900, func(_ map[string]any, entries []any) []any { return entries }), archive.Choices{})
	shorter := version2(t, 800, func(_ map[string]any, entries []any) []any { return entries[1:] })
	phone.restore(shorter, archive.Choices{})
	phone.write("Since the update.")
	level(laptop, phone)
	equal(t, phone.story(), laptop.story())
}

func TestThreeDevicesEndEqualWhateverArrivesLate(t *testing.T) {
	for seed := range uint64(40) {
		luck := rand.New(rand.NewPCG(seed, 0))
		laptop, phone := ferry(t)
		devices := []*tab{laptop, phone, newProfile(t).open()}
		level(devices...)
		late, typed := map[*tab][]parcel{}, []string{}
		for turn := range 40 {
			i, words := luck.IntN(3), fmt.Sprint("Words ", turn)
			d := devices[i]
			switch luck.IntN(9) {
			case 0:
				d.write(words)
				typed = append(typed, words)
			case 1:
				d.editHero(func(p *campaign.Profile) { p.Concept = words })
			case 2:
				d.do(engine.SaveItem{Item: journal.WorldItem{Kind: journal.PlaceItem, Name: words}})
			case 3:
				d.editItem(luck.IntN(len(d.State().World)), func(item *journal.WorldItem) { item.Note = words })
			case 4:
				d.do(engine.NewScene{Title: words})
			case 5:
				d.write(words + ", undone")
				late[devices[(i+1)%3]] = d.packFor(devices[(i+1)%3])
				_, err := d.Undo()
				d.must(err)
			case 6:
				if err := d.unpack(late[d]); err != nil && !errors.Is(err, archive.ErrMisfit) {
					t.Fatalf("seed %d: got %v, want no error", seed, err)
				}
			case 7:
				late[d] = append(devices[luck.IntN(3)].packFor(d), late[d]...)
			case 8:
				level(d, devices[luck.IntN(3)])
			}
		}
		level(devices...)
		for _, d := range devices {
			equal(t, d.story(), laptop.story())
			equal(t, merge.Encode(d.State()), merge.Encode(laptop.State()))
			equal(t, d.conflicts(), laptop.conflicts())
		}
		story := laptop.story()
		equal(t, slices.DeleteFunc(typed, func(words string) bool { return slices.Contains(story, words) }), []string{})
		equal(t, strings.Contains(strings.Join(story, "\n"), "undone"), false)
	}
}

func FuzzTake(f *testing.F) {
	for _, p := range frozenParcels(f) {
		f.Add(p.Changes)
	}
	f.Add(`{"version":3,"story":{"patch":{"ledger":{},"values":{"/name":"\"A\""},"revision":9,"lastEntry":9}}}` +
		"\n" + `{"id":1,"prose":"Rain."}`)
	f.Add(`{"version":3,"tombstone":{"id":"story","moved":5}}`)
	f.Add(`{"version":3,"story":{"patch":{"ledger":{"marks":[null]},"values":{"":"{}","x":"1"}},"start":{"n":-1}}}`)
	f.Fuzz(func(t *testing.T, changes string) {
		device := newProfile(t).open()
		device.write("Mine.")
		if device.Library().Take("other", device.id(), []byte(changes)) != nil {
			equal(t, device.story(), []string{"Mine."})
		}
		equal(t, device.reload().Backups.Health().Unreadable, nil)
	})
}

func TestOneEditOnBothDevicesDuringAFightIsOneConflict(t *testing.T) {
	laptop, phone := ferry(t)
	goblin := campaign.Lineup{Recruits: []campaign.Recruit{campaign.ReadRecruit("Goblin")}}
	laptop.do(engine.StartFight{Lineup: laptop.State().WithHeroes(goblin)})
	level(laptop, phone)
	laptop.editHero(func(p *campaign.Profile) { p.Concept = "Smuggler" })
	phone.editHero(func(p *campaign.Profile) { p.Concept = "Pilot" })
	level(laptop, phone)
	for _, device := range []*tab{laptop, phone} {
		equal(t, device.conflicts(), []string{"Tamsin concept: Pilot, or Smuggler"})
		equal(t, device.State().Fight.Fighter(device.hero().ID).Concept, "Pilot")
	}

	laptop.editHero(func(p *campaign.Profile) { p.Concept = "Spy" })
	phone.editHero(func(p *campaign.Profile) { p.Gear = []yesno.Gear{{Name: "Rope"}} })
	level(laptop, phone)
	fighter := phone.State().Fight.Fighter(phone.hero().ID)
	equal(t, []string{fighter.Concept, fighter.Gear[0].Name}, []string{"Spy", "Rope"})
	equal(t, phone.conflicts(), []string{"Tamsin concept: Spy, or Smuggler"})
}
