package play_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/deflate"
	"yesand/app/exchange/backup"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/reconcile"
	"yesand/app/store"
	"yesand/app/text"
	"yesand/rules/table"
	"yesand/static/marathon"
)

func (t *tab) read(data []byte) *play.Restore {
	t.profile.t.Helper()
	r, err := t.Backups.Read(data, nil)
	t.must(err)
	return r
}

func (t *tab) restore(data []byte, choices archive.Choices) {
	t.profile.t.Helper()
	r := t.read(data)
	r.Choose(choices)
	t.must(r.Apply(nil))
}

var keepBoth = archive.Choices{Campaigns: archive.KeepingBoth, Records: archive.KeepingBoth}

// playedOn gives a tab that has changed its campaign, a table and a setting since
// a backup of everything.
func playedOn(t *testing.T) (tab *tab, file []byte) {
	tab = newProfile(t).open()
	tab.write("Before.")
	tab.saveTable("Weather", "Fog")
	tab.saveTable("Omens", "{weather} at noon")
	tab.saveTable("Loot", "A key")
	file = tab.Backups.Everything(nil).Data
	tab.write("After.")
	tab.saveTable("Weather", "Hail")
	tab.ChangeSettings(func(s *archive.Settings) { s.OwnDice = true })
	return tab, file
}

func TestKeepBothTouchesNothingOfMineAndDoublesNothing(t *testing.T) {
	tab, file := playedOn(t)
	for range 2 {
		tab.restore(file, keepBoth)
		equal(t, tab.names(), []string{"My story", "My story (restored)"})
		equal(t, tab.tables(), []string{
			"Loot: A key", "Omens: {weather} at noon", "Omens (restored): {Weather (restored)} at noon",
			"Weather: Hail", "Weather (restored): Fog",
		})
		equal(t, tab.Settings().OwnDice, true)
		equal(t, tab.words(), []string{"Before."})
	}
	equal(t, tab.read(tab.Backups.Everything(nil).Data).Plan().Changes(), false)
}

func TestReplacingACampaignLeavesMyTablesAndCanBeTakenBack(t *testing.T) {
	tab, file := playedOn(t)
	tab.restore(file, archive.Choices{Campaigns: archive.Replacing})
	equal(t, tab.words(), []string{"Before."})
	equal(t, slices.Contains(tab.tables(), "Weather: Hail"), true)

	old := tab.Campaigns.List()[0]
	equal(t, old.Replaced, true)
	tab.must(tab.Campaigns.Recover(old))
	tab.must(tab.Campaigns.Switch(old.ID))
	equal(t, tab.names(), []string{"My story (recovered)", "My story"})
	equal(t, tab.profile.open().words(), []string{"Before.", "After."})
}

func TestAReplacedTableCanBeTakenBack(t *testing.T) {
	tab, file := playedOn(t)
	tab.restore(file, archive.Choices{Records: archive.Replacing, TakeSettings: true})
	equal(t, tab.Settings().OwnDice, false)
	tab.must(tab.Tables.Recover(tab.Tables.Deleted()[0]))
	equal(t, tab.profile.open().tables(), []string{
		"Loot: A key", "Omens: {weather} at noon", "Weather: Fog", "Weather (recovered): Hail",
	})
}

func TestANewDeviceTakesEverythingUnderDistinctNames(t *testing.T) {
	old, _ := playedOn(t)
	file := old.Backups.Everything(nil).Data
	fresh := newProfile(t).open()
	fresh.must(fresh.read(file).Apply(nil))
	equal(t, fresh.Backups.Everything(nil).Data, file)

	used := newProfile(t).open()
	used.write("Another story of the same name.")
	used.must(used.read(file).Apply(nil))
	equal(t, used.names(), []string{"My story", "My story (2)"})
	equal(t, used.Settings().OwnDice, false)
}

func TestAPlanThatNoLongerFitsIsShownAgainAndNotApplied(t *testing.T) {
	tab := newProfile(t).open()
	tab.write("Before.")
	r := tab.read(tab.Backups.Everything(nil).Data)
	tab.write("After.")
	equal(t, r.Apply(nil), error(store.ErrStale))
	equal(t, r.Plan().Campaigns[0].Merged.Preview.Relation(), reconcile.Older)
	equal(t, tab.names(), []string{"My story"})
}

func TestTheDateOfABackupIsKeptForEachCampaign(t *testing.T) {
	tab, file := playedOn(t)
	made := journal.UnixTimeOf(tab.clock.Now())
	tab.profile.pass(time.Minute)
	tab.restore(file, keepBoth)
	list := tab.Campaigns.List()
	equal(t, [...]journal.UnixTime{list[0].BackedUp, list[1].BackedUp}, [...]journal.UnixTime{0, made})
}

func TestReplacingWorksInStorageThatIsMostlyFull(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	tab := p.open()
	file := backup.Write(marathon.Play(6000, 1), nil)
	tab.must(tab.read(file).Apply(nil))
	tab.write("Since the backup.")
	tab.copy["filler"] = strings.Repeat("x", archive.Capacity-tab.copy.Used()*3/2)

	r := tab.read(file)
	r.Choose(archive.Choices{Campaigns: archive.Replacing})
	equal(t, r.Discards(), true)
	equal(t, bytes.Contains(r.Replaced(nil).Data, []byte("Since the backup.")), true)
	tab.must(r.Apply(nil))
	equal(t, [...]int{len(p.open().words()), len(tab.names())}, [...]int{6000, 1})
}

func TestARestoreThatCannotFitChangesNothing(t *testing.T) {
	p := newProfile(t)
	tab := p.open()
	tab.must(tab.read(backup.Write(marathon.Play(300, 1), nil)).Apply(nil))
	p.room = tab.copy.Used() + 2000
	before := maps.Clone(p.stored)
	r := tab.read(backup.Write(marathon.Play(900, 1), nil))
	r.Choose(archive.Choices{Campaigns: archive.Replacing})
	equal(t, errors.Is(r.Apply(nil), play.ErrTight), true)
	equal(t, text.Error(r.Apply(nil)), "Nothing was restored. "+text.Error(archive.ErrFull))
	equal(t, p.stored, before)
}

func TestARestoreThatBringsNoCampaignOpensNone(t *testing.T) {
	tab := newProfile(t).open()
	tab.write("In the first.")
	tab.saveTable("Weather", "Fog")
	file := tab.Backups.Everything(nil).Data
	tab.must(tab.Campaigns.Create("Second"))
	r := tab.read(file)
	equal(t, r.Plan().Changes(), false)
	tab.must(r.Apply(nil))
	equal(t, [...]string{tab.State().Name, tab.profile.open().State().Name}, [...]string{"Second", "Second"})

	tab.saveTable("Weather", "Hail")
	tab.restore(file, keepBoth)
	equal(t, tab.tables(), []string{"Weather: Hail", "Weather (restored): Fog"})
	equal(t, tab.State().Name, "Second")
}

func TestDeletedTablesAreBackedUpAndComeBackToTheBin(t *testing.T) {
	old := newProfile(t).open()
	old.write("A line.")
	old.saveTable("Weather", "Fog")
	old.must(old.Tables.Delete(old.Tables.List()...))
	old.saveTable("Weather", "Hail")
	for _, file := range [][]byte{old.Backups.Everything(nil).Data, old.Backups.Raw().Data} {
		fresh := newProfile(t).open()
		fresh.must(fresh.read(file).Apply(nil))
		equal(t, fresh.read(file).Plan().Changes(), false)
		equal(t, fresh.tables(), []string{"Weather: Hail"})
		equal(t, fresh.Tables.Deleted(), old.Tables.Deleted())
		fresh.must(fresh.Tables.Recover(fresh.Tables.Deleted()[0]))
		equal(t, fresh.profile.open().tables(), []string{"Weather: Hail", "Weather (recovered): Fog"})
	}
}

func TestADeletedTableInABackupLeavesMyLaterOneAlone(t *testing.T) {
	tab := newProfile(t).open()
	tab.saveTable("Weather", "Fog")
	tab.must(tab.Tables.Delete(tab.Tables.List()...))
	file := tab.Backups.Everything(nil).Data
	changed := tab.Tables.Deleted()[0]
	changed.Rows = []table.Row{{From: 1, To: 1, Text: "Hail"}}
	tab.must(tab.Tables.Recover(changed))
	tab.restore(file, archive.Choices{Records: archive.Replacing})
	equal(t, tab.tables(), []string{"Weather: Hail"})
	equal(t, tab.Tables.Deleted()[0].Rows[0].Text, "Fog")
}

func TestABackupOfADeviceWhoseOnlyCampaignIsDamagedRestoresItsTables(t *testing.T) {
	p := newProfile(t)
	old := p.open()
	old.write("Soon damaged.")
	old.saveTable("Weather", "Fog")
	for key := range p.stored {
		if strings.Contains(key, ":head:") {
			p.stored[key] += "!"
		}
	}
	fresh := newProfile(t).open()
	fresh.must(fresh.read(p.open().Backups.Everything(nil).Data).Apply(nil))
	fresh.write("Play goes on.")
	reopened := fresh.profile.open()
	equal(t, reopened.tables(), []string{"Weather: Fog"})
	equal(t, reopened.words(), []string{"Play goes on."})
}

func TestATransferIsNoBackup(t *testing.T) {
	laptop, phone := newProfile(t).open(), newProfile(t).open()
	send := func() archive.Listing {
		file, err := laptop.Backups.One(laptop.Campaigns.Open().ID, nil)
		laptop.must(err)
		r, err := phone.Backups.ReadSent(deflate.Pack(file.Data, nil), nil)
		phone.must(err)
		phone.must(r.Apply(nil))
		return phone.Campaigns.Open()
	}
	laptop.write("One.")
	arrived := send()
	equal(t, [...]int{int(arrived.BackedUp), arrived.SinceBackup}, [...]int{0, 1})

	phone.Backups.Everything(nil).Saved()
	laptop.profile.pass(time.Second)
	laptop.write("Two.")
	arrived = send()
	equal(t, [...]int{int(arrived.BackedUp), arrived.SinceBackup}, [...]int{1_800_000_000, 1})
}

func TestExportingWithNoCampaignGivesAnEmptyStory(t *testing.T) {
	tab := newProfile(t).open()
	tab.write("Soon gone.")
	tab.Campaigns.Delete(tab.Campaigns.Open().ID)
	w, _ := tab.Backups.PublicSnapshot(nil)
	equal(t, fmt.Sprint(w.Campaign.State.Name, len(w.Entries)), "0")
}
