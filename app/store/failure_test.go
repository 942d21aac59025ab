package store_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules/table"
	"yesand/static/marathon"
)

// found is all that a new tab would find, but for the ids that differ from run
// to run, and for the blank campaign that it opens when there is none.
func found(t *testing.T, memory store.Memory) string {
	tab := open(t, maps.Clone(memory))
	a := tab.everything()
	var kept []archive.CampaignData
	for _, data := range a.Campaigns {
		if data.Campaign.ID == a.Current {
			data.Campaign.State.Name += ", open"
		}
		if tab.Holds(data.Campaign.ID) {
			data.Campaign.ID = ""
			kept = append(kept, data)
		}
	}
	a.Campaigns, a.Current, a.TableLogs = kept, "", nil
	return string(backup.Write(a, nil))
}

func mere(pitch string) (a archive.Adventure) {
	a.ID, a.Title, a.Pitch = "mere", "The Mere", pitch
	return a
}

func (tab *tab) prepare(pitch string) { tab.must(tab.PutAdventures(1e9, mere(pitch))) }

func TestAFailureAtAnyStepLeavesTheOldStateOrTheNew(t *testing.T) {
	t.Parallel()
	long, brimming := played(t, 350), played(t, 350)
	// Play until the next entry is the one that seals a page.
	for tab := open(t, brimming); ; tab.write("Another line.") {
		trial := maps.Clone(brimming)
		if open(t, trial).write("The next line."); len(trial) > len(brimming) {
			break
		}
	}
	binned, tabled, first := maps.Clone(long), maps.Clone(long), frozenStorage(t, "v1-every-kind.json")
	binner := open(t, binned)
	old := binner.Game().Campaign.ID
	binner.create("Second")
	binner.Delete(old, 1e9)
	binner.must(open(t, tabled).PutTable(weather("Fog")))

	prepared := maps.Clone(long)
	open(t, prepared).prepare("Fog")

	do := func(a engine.Action) func(*tab) { return func(tab *tab) { tab.do(a) } }
	restore := func(choices archive.Choices) func(*tab) {
		a := marathon.Play(250, 1)
		a.Tables, a.Adventures = table.Library{weather("Hail")}, []archive.Adventure{mere("Hail")}
		return func(tab *tab) { _ = tab.restore(a, choices) }
	}
	second, fifth := open(t, long).entry(1), open(t, long).entry(4)
	ownDice := func(s *archive.Settings) { s.OwnDice = true }
	for name, c := range map[string]struct {
		before store.Memory
		save   func(*tab)
	}{
		"first save":         {store.Memory{}, do(engine.Write{Text: "Once upon a time."})},
		"roll":               {long, do(engine.Ask{Row: 5})},
		"sealing a page":     {brimming, do(engine.Write{Text: "The next line."})},
		"a huge entry":       {long, do(engine.Write{Text: strings.Repeat("語", 50_000)})},
		"editing a page":     {long, do(engine.RewriteEntry{Entry: second, Text: "Changed."})},
		"splitting a page":   {long, do(engine.Write{Text: "Squeezed in.", Before: fifth})},
		"deleting":           {long, do(engine.DeleteEntry{Entry: second})},
		"a draft":            {long, func(tab *tab) { tab.SetDraft("prose", "Half a") }},
		"settings":           {long, func(tab *tab) { tab.ChangeSettings(ownDice) }},
		"a new campaign":     {long, func(tab *tab) { tab.create("Second") }},
		"to the bin":         {long, func(tab *tab) { tab.Delete(old, 1e9) }},
		"out of the bin":     {binned, func(tab *tab) { tab.Recover(old, 1e9) }},
		"a new table":        {long, func(tab *tab) { tab.must(tab.PutTable(weather("Fog"))) }},
		"editing a table":    {tabled, func(tab *tab) { tab.must(tab.PutTable(weather("Hail"))) }},
		"deleting a table":   {tabled, (*tab).binWeather},
		"a new adventure":    {long, func(tab *tab) { tab.prepare("Fog") }},
		"a new pitch":        {prepared, func(tab *tab) { tab.prepare("Hail") }},
		"binning adventures": {prepared, func(tab *tab) { tab.MoveAdventure("mere", true, 1e9) }},
		"a merging restore":  {prepared, restore(archive.Choices{})},
		"first restore":      {store.Memory{}, restore(keepBoth)},
		"restore beside":     {long, restore(keepBoth)},
		"restore over":       {tabled, restore(replace)},
		"migrating, a roll":  {first, do(engine.Ask{Row: 5})},
		"migrating, an edit": {first, do(engine.RewriteEntry{Entry: 2, Text: "Changed."})},
		"migrating restore":  {first, restore(replace)},
		"purging":            {binned, func(tab *tab) { _ = tab.Purge(old) }},
	} {
		t.Run(name, func(t *testing.T) {
			whole := &faulty{Memory: maps.Clone(c.before)}
			c.save(open(t, whole))
			before, after := found(t, c.before), found(t, whole.Memory)
			if before == after {
				t.Fatal("got no change, want the save to make one")
			}
			for n := 1; n <= whole.changes; n++ {
				for _, dies := range []bool{false, true} {
					storage := &faulty{Memory: maps.Clone(c.before), n: n, dies: dies}
					tab := open(t, storage)
					c.save(tab)
					if got := found(t, storage.Memory); got != before && got != after {
						t.Fatalf("write %d of %d (crash: %v): got a mix, want the old state or the new",
							n, whole.changes, dies)
					}
					if !dies && tab.Health().Failure != nil && !strings.Contains(name, "restore") {
						tab.Save()
						equal(t, found(t, storage.Memory), after)
					}
				}
			}
		})
	}
}

func TestWhatACutPurgeOrRestoreLeavesIsSweptAndNotOffered(t *testing.T) {
	binned := played(t, 350)
	binner := open(t, binned)
	old := binner.Game().Campaign.ID
	binner.Delete(old, 1e9)
	for name, c := range map[string]struct {
		before store.Memory
		change func(*tab)
	}{
		"purge":   {binned, func(tab *tab) { _ = tab.Purge(old) }},
		"restore": {store.Memory{}, func(tab *tab) { _ = tab.restore(marathon.Play(450, 2), keepBoth) }},
	} {
		memory := maps.Clone(c.before)
		c.change(open(t, &faulty{Memory: memory, n: 3, dies: true}))
		tab := open(t, memory)
		tab.FindOrphans()
		tab.CleanUp()
		if got := keys(memory, ""); len(got) != 1 || len(tab.List()) != 1 || !tab.Game().Blank() {
			t.Errorf("%s: got the keys %q and %+v, want only a root and a blank campaign", name, got, tab.List())
		}
	}
}

func TestUnsavedPlayIsInTheBackupAndIsRetried(t *testing.T) {
	storage := &faulty{Memory: played(t, 120), full: true}
	tab := open(t, storage)
	for i := range 250 {
		tab.write(fmt.Sprint("Line ", i))
	}
	tab.SetDraft("prose", "And then")
	inMemory := tab.everything()
	equal(t, tab.Health().Failure, error(archive.ErrFull))
	equal(t, inMemory.Entries(), 370)
	salvaged, err := store.Salvage(tab.Raw(), playtest.NewID, nil)
	tab.must(err)
	same(t, salvaged, inMemory)

	storage.full = false
	tab.Save()
	equal(t, tab.Health().Failure, nil)
	same(t, open(t, storage).everything(), inMemory)
}

func TestPurgingWorksWithNoRoomAtAll(t *testing.T) {
	memory := frozenStorage(t, "v1-every-kind.json")
	tab := open(t, &faulty{Memory: memory, room: memory.Used()})
	tab.must(tab.Purge(tab.List()[0].ID))
	equal(t, [...]int{len(open(t, memory).List()), len(keys(memory, ":head:"))}, [...]int{1, 1})
}
