package play_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/app/picture/picturetest"
	"yesand/app/play"
	"yesand/rules"
	"yesand/rules/yesno"
)

func theMere() adventure.Adventure {
	return adventure.Adventure{ID: "mere", Title: "The Mere", Parts: []adventure.Part{
		{ID: "shore", Title: "Shore", Notes: "Fog."}, {ID: "boat", Title: "Boat"}, {ID: "bell", Title: "Bell"},
	}}
}

func (t *tab) addAdventure(a adventure.Adventure) rules.ID {
	t.profile.t.Helper()
	id, err := t.Adventures.Add(a)
	t.must(err)
	return id
}

func (t *tab) prepare(id rules.ID, edit func(*adventure.Adventure)) {
	t.profile.t.Helper()
	t.must(t.Adventures.Change(id, func(a *adventure.Adventure) error {
		edit(a)
		return nil
	}))
}

// adventures gives a line for each, with its parts and their notes.
func (t *tab) adventures() (all []string) {
	for _, a := range t.Adventures.List() {
		line := a.Title + ":"
		for _, p := range a.Parts {
			line += strings.TrimRight(" "+p.Title+" "+p.Notes, " ")
		}
		all = append(all, line)
	}
	return all
}

func (t *tab) wantAdventures(want ...string) {
	t.profile.t.Helper()
	equal(t.profile.t, t.adventures(), want)
}

func (t *tab) receive(a adventure.Adventure, want play.Arrival) rules.ID {
	t.profile.t.Helper()
	equal(t.profile.t, t.Adventures.Arrival(a), want)
	id, err := t.Adventures.Receive(a, nil)
	t.must(err)
	return id
}

func noting(part int, notes string) func(*adventure.Adventure) {
	return func(a *adventure.Adventure) { a.Parts[part].Notes = notes }
}

// preparedOnTwo gives two devices with one adventure. The phone's clock is a minute on.
func preparedOnTwo(t *testing.T) (laptop, phone *tab, id rules.ID) {
	laptop, phone = ferry(t)
	id = laptop.addAdventure(theMere())
	phone.merge(laptop)
	return laptop, phone, id
}

func TestAnAdventureThatIsReceivedAgain(t *testing.T) {
	tab, first, second, third := newProfile(t).open(), theMere(), theMere(), theMere()
	second.Parts[0].Notes, third.Parts[0].Notes = "Rain.", "Hail."
	id := tab.receive(first, play.ArrivesNew)
	equal(t, tab.receive(first, play.ArrivesAgain), id)

	tab.must(tab.Adventures.Delete(id))
	equal(t, tab.receive(first, play.ArrivesNew), id)
	equal(t, len(tab.Deleted.List()), 0)

	equal(t, tab.receive(second, play.ArrivesAsUpdate), id)
	tab.wantAdventures("The Mere: Shore Rain. Boat Bell")
	equal(t, tab.Deleted.List()[0].Name, "The Mere (earlier version)")
	equal(t, tab.Adventures.Arrival(first), play.ArrivesBeside)

	tab.prepare(id, noting(1, "Mine."))
	equal(t, tab.receive(second, play.ArrivesAgain), id)
	beside := tab.receive(third, play.ArrivesBeside)
	equal(t, tab.reload().receive(third, play.ArrivesAgain), beside)
	tab.wantAdventures("The Mere: Shore Rain. Boat Mine. Bell", "The Mere (received): Shore Hail. Boat Bell")
}

func TestEditsInOneTabDoNotLengthenAnAdventuresLedger(t *testing.T) {
	tab := newProfile(t).open()
	id := tab.addAdventure(theMere())
	for i := range 20 {
		tab.prepare(id, noting(0, strings.Repeat("a", i+1)))
	}
	equal(t, len(tab.read(tab.file()).Plan().Adventures[0].Ledger.Seen), 2)
}

func TestAnAdventureMergesPartByPartAndTheMergeCanBeUndone(t *testing.T) {
	laptop, phone, id := preparedOnTwo(t)
	laptop.prepare(id, func(a *adventure.Adventure) {
		a.Parts[0].Notes, a.Parts[1].Notes = "Rain.", "Leaks."
		slices.Reverse(a.Parts)
	})
	phone.prepare(id, func(a *adventure.Adventure) { a.Parts[0].Notes, a.Parts[1].Title = "Hail.", "Raft" })
	phone.must(phone.merge(laptop).Undo())
	phone.wantAdventures("The Mere: Shore Hail. Raft Bell")

	phone.merge(laptop)
	phone.wantAdventures("The Mere: Bell Raft Leaks. Shore Hail.")
	conflict := phone.Conflicts.InAdventures()[0]
	equal(t, []string{conflict.Holder, conflict.Name, conflict.Other.Text}, []string{"The Mere", "Shore", "Rain."})
	phone.must(phone.Conflicts.Use(conflict))
	phone.must(phone.Conflicts.Dismiss(phone.Conflicts.InAdventures()...))
	laptop.merge(phone)
	laptop.wantAdventures("The Mere: Bell Raft Leaks. Shore Rain.")
	equal(t, len(laptop.Conflicts.InAdventures()), 0)
}

func TestARestoreCanKeepBothAdventuresOrReplaceMine(t *testing.T) {
	laptop, phone, id := preparedOnTwo(t)
	laptop.prepare(id, noting(0, "Rain."))
	for range 2 {
		phone.restore(laptop.file(), archive.Choices{Records: archive.KeepingBoth})
		phone.wantAdventures("The Mere: Shore Fog. Boat Bell", "The Mere (restored): Shore Rain. Boat Bell")
	}
	phone.restore(laptop.file(), archive.Choices{Records: archive.Replacing})
	equal(t, phone.adventures()[0], "The Mere: Shore Rain. Boat Bell")
	phone.must(phone.Deleted.BringBack(phone.Deleted.List()[0]))
	equal(t, slices.Contains(phone.adventures(), "The Mere: Shore Fog. Boat Bell"), true)
}

func TestTheDeletionOfAnAdventureSpreadsUnlessItMissedAnEdit(t *testing.T) {
	_, laptop, desktop := twoDevices(t)
	id := laptop.addAdventure(theMere())
	settle(laptop, desktop)
	laptop.must(laptop.Adventures.Delete(id))
	desktop.prepare(id, noting(0, "Rain."))
	settle(laptop, desktop)
	laptop.wantAdventures("The Mere: Shore Rain. Boat Bell")

	laptop.must(laptop.Adventures.Delete(id))
	laptop.must(laptop.Deleted.Purge(laptop.Deleted.List()[0]))
	settle(laptop, desktop)
	laptop.wantAdventures()
	desktop.wantAdventures()
	equal(t, desktop.Deleted.List()[0].Kind, play.DeletedAdventure)
	equal(t, errors.Is(laptop.Adventures.Recover(id), engine.ErrGone), true)

	desktop.clock.Skip(31 * 24 * time.Hour)
	desktop.write("A month on.")
	desktop.clock.Pass(time.Minute)
	equal(t, len(desktop.Deleted.List()), 0)
}

func TestAnAdventuresPicturesAreBackedUpAndSpared(t *testing.T) {
	laptop, phone := newProfile(t).open(), newProfile(t).open()
	chart, file := picturetest.Draw(1, "A chart")
	sent := theMere()
	sent.Parts[0].Handouts = []adventure.Handout{{ID: "chart", Picture: chart}}
	id, err := laptop.Adventures.Receive(sent, map[picture.Hash][]byte{chart.Hash: file})
	laptop.must(err)
	zip, _ := laptop.saveAll()
	phone.must(phone.read(zip).Apply(nil))
	phone.wantPictures(chart.Hash)

	phone.must(phone.Adventures.Delete(id))
	phone.must(phone.sweepTwice())
	equal(t, phone.holdsPicture(chart), true)
	phone.must(phone.Adventures.Purge(id))
	phone.must(phone.sweepTwice())
	equal(t, phone.holdsPicture(chart), false)
}

func TestOneStorysBackupHoldsNoOtherAdventure(t *testing.T) {
	laptop, _, _ := preparedOnTwo(t)
	one, err := laptop.Backups.One(laptop.Campaigns.Open().ID, nil)
	laptop.must(err)
	equal(t, strings.Contains(string(one.Data), "The Mere"), false)
}

func TestAnAdventureThatStorageRefusesIsInBackupsAndIsRetried(t *testing.T) {
	p := newProfile(t)
	tab := p.open()
	id := tab.addAdventure(theMere())
	p.room = 0
	tab.prepare(id, noting(0, "Rain."))
	equal(t, errors.Is(tab.Backups.Health().Failure, archive.ErrFull), true)
	for _, file := range [][]byte{tab.file(), tab.Backups.Raw().Data} {
		other := newProfile(t).open()
		other.must(other.read(file).Apply(nil))
		other.wantAdventures("The Mere: Shore Rain. Boat Bell")
	}
	p.room = archive.Capacity
	tab.must(tab.Backups.Retry())
	p.open().wantAdventures("The Mere: Shore Rain. Boat Bell")
}

func TestADamagedAdventureIsNamedAndMendedByABackup(t *testing.T) {
	p := newProfile(t)
	tab := p.open()
	tab.addAdventure(theMere())
	file := tab.file()
	for key, value := range maps.Clone(p.stored) {
		if strings.HasPrefix(key, "yesand:adventure:") {
			p.stored[key] = value[:len(value)/2]
		}
	}
	tab = p.open()
	equal(t, tab.Adventures.Unreadable(), 1)
	equal(t, tab.Backups.Everything(nil).Losses, []string{"1 adventure is damaged."})
	hopeless := newProfile(t)
	hopeless.stored = maps.Clone(p.stored)
	hopeless.open().Adventures.DeleteUnreadable()
	equal(t, hopeless.open().Adventures.Unreadable(), 0)

	tab.must(tab.read(file).Apply(nil))
	tab.wantAdventures("The Mere: Shore Fog. Boat Bell")
	equal(t, tab.Adventures.Unreadable(), 0)

	untitled := strings.Replace(string(file), `"title":"The Mere"`, `"title":""`, 1)
	wantWords(t, tab.read([]byte(untitled)).Losses()[0], "The adventure number 1 is left out.")
}

func TestAdventuresOutliveTheLossOfTheRoot(t *testing.T) {
	p := newProfile(t)
	p.open().addAdventure(theMere())
	delete(p.stored, "yesand:root")
	p.open().wantAdventures("The Mere: Shore Fog. Boat Bell")
}

func (t *tab) wantDeleted(want ...string) {
	t.profile.t.Helper()
	var got []string
	for _, thing := range t.Deleted.List() {
		got = append(got, thing.Name)
	}
	equal(t.profile.t, got, want)
}

func deletingShore(a *adventure.Adventure) { a.Parts = a.Parts[1:] }

func TestWhateverIsDeletedFromAnAdventureComesBackOnAnyDevice(t *testing.T) {
	whole := theMere()
	whole.Heroes = []adventure.Hero{
		{ID: "ann", Sheet: yesno.Sheet{Name: "Ann", Stats: yesno.Ratings{0, 1, 0, -1, 1}, MaxHealth: 3}},
	}
	whole.Cast = []adventure.Member{{ID: "pell", Kind: journal.PersonItem, Name: "Pell", Notes: "A ghost."}}
	whole.Parts[0] = adventure.Part{
		ID: "shore", Title: "Shore", Cast: []rules.ID{"pell"},
		ReadAloud: []adventure.Passage{{ID: "fog", Text: "Fog lifts."}},
		Handouts:  []adventure.Handout{{ID: "note", Title: "Note", Text: "Come alone."}},
		Rolls:     []adventure.Roll{{ID: "row", Question: "Row"}},
		Fights:    []adventure.Fight{{ID: "eels", Name: "Eels"}},
	}
	for name, remove := range map[string]func(*adventure.Adventure){
		"Shore":      deletingShore,
		"Ann":        func(a *adventure.Adventure) { a.Heroes = nil },
		"Pell":       func(a *adventure.Adventure) { a.Cast = nil },
		"Fog lifts.": func(a *adventure.Adventure) { a.Parts[0].ReadAloud = nil },
		"Note":       func(a *adventure.Adventure) { a.Parts[0].Handouts = nil },
		"Row":        func(a *adventure.Adventure) { a.Parts[0].Rolls = nil },
		"Eels":       func(a *adventure.Adventure) { a.Parts[0].Fights = nil },
	} {
		t.Run(name, func(t *testing.T) {
			laptop, phone := ferry(t)
			id := laptop.addAdventure(whole)
			phone.merge(laptop)
			laptop.prepare(id, remove)
			laptop = laptop.reload()
			laptop.wantDeleted(name)
			phone.merge(laptop)
			phone.wantDeleted(name)

			thing := phone.Deleted.List()[0]
			phone.must(phone.Deleted.BringBack(thing))
			equal(t, errors.Is(phone.Deleted.BringBack(thing), engine.ErrGone), true)
			laptop.merge(phone)
			laptop.wantDeleted()
			equal(t, laptop.Adventures.List()[0].Digest(), whole.Digest())
		})
	}
}

func TestADeletedPartIsErasedWithAllThatItHeld(t *testing.T) {
	for name, erase := range map[string]func(*tab){
		"for good": func(tab *tab) { tab.must(tab.Deleted.Purge(tab.Deleted.List()[0])) },
		"after 30 days": func(tab *tab) {
			tab.clock.Skip(31 * 24 * time.Hour)
			tab.write("A month on.")
			tab.clock.Pass(time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			tab, mere := newProfile(t).open(), theMere()
			chart, file := picturetest.Draw(1, "A chart")
			mere.Parts[0].Handouts = []adventure.Handout{{ID: "chart", Picture: chart}}
			id, err := tab.Adventures.Receive(mere, map[picture.Hash][]byte{chart.Hash: file})
			tab.must(err)
			tab.prepare(id, func(a *adventure.Adventure) { a.Parts[0].Handouts = nil })
			tab.prepare(id, deletingShore)
			tab.wantDeleted("Shore")
			tab.must(tab.sweepTwice())
			equal(t, tab.holdsPicture(chart), true)

			erase(tab)
			tab.wantDeleted()
			equal(t, strings.Contains(string(tab.file()), "Fog."), false)
			tab.must(tab.sweepTwice())
			equal(t, tab.holdsPicture(chart), false)
		})
	}
}

func TestWritingAnAdventureCallsForABackup(t *testing.T) {
	laptop, phone, id := preparedOnTwo(t)
	wantAtRisk := func(want string) {
		t.Helper()
		got, _ := laptop.Adventures.AtRisk(100)
		equal(t, got, want)
	}
	laptop.prepare(id, noting(0, strings.Repeat("a", 60)))
	wantAtRisk("")
	laptop.prepare(id, noting(1, strings.Repeat("b", 60)))
	phone.prepare(id, noting(2, "Rain."))
	laptop.merge(phone)
	laptop = laptop.reload()
	wantAtRisk("The Mere")

	one, err := laptop.Backups.One(laptop.Campaigns.Open().ID, nil)
	laptop.must(err)
	one.Saved()
	wantAtRisk("The Mere")
	laptop.Backups.Everything(nil).Saved()
	wantAtRisk("")
}
