package store_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"yesand/app/campaign"
	"yesand/app/store"
	"yesand/rules/table"
	"yesand/static/marathon"
)

// stored is all that a new tab would find, but for the ids that differ from run
// to run, and for the blank campaign that it opens when there is none.
func stored(t *testing.T, memory store.Memory) campaign.Archive {
	tab := open(t, maps.Clone(memory))
	a := tab.everything()
	var kept []campaign.Whole
	for _, w := range a.Campaigns {
		if w.Campaign.ID == a.Current {
			w.Campaign.State.Name += ", open"
		}
		if tab.Holds(w.Campaign.ID) {
			w.Campaign.ID = ""
			kept = append(kept, w)
		}
	}
	a.Campaigns, a.Current = kept, ""
	return a
}

func TestAFailureAtAnyStepLeavesTheOldStateOrTheNew(t *testing.T) {
	long, brimming := played(t, 350), played(t, 350)
	// Play until the next entry is the one that seals a page.
	for tab := open(t, brimming); ; tab.write("Another line.") {
		trial := maps.Clone(brimming)
		if open(t, trial).write("The next line."); len(trial) > len(brimming) {
			break
		}
	}
	binned := maps.Clone(long)
	binner := open(t, binned)
	old := binner.Game().Campaign.ID
	binner.must(binner.Create("Second"))
	binner.Delete(old)

	tabled := maps.Clone(long)
	binner.must(open(t, tabled).PutTable(weather("Fog")))

	restore := func(clash store.Clash) func(*tab) {
		return func(tab *tab) { _ = tab.Restore(marathon.Play(250, 1), clash, nil) }
	}
	for name, c := range map[string]struct {
		before store.Memory
		save   func(*tab)
	}{
		"first save":       {store.Memory{}, func(tab *tab) { tab.write("Once upon a time.") }},
		"roll":             {long, func(tab *tab) { tab.do(campaign.Ask{Row: 5}) }},
		"sealing a page":   {brimming, func(tab *tab) { tab.write("The next line.") }},
		"a huge entry":     {long, func(tab *tab) { tab.write(strings.Repeat("語", 50_000)) }},
		"editing a page":   {long, func(tab *tab) { tab.do(campaign.Rewrite{Entry: 2, Text: "Changed."}) }},
		"splitting a page": {long, func(tab *tab) { tab.do(campaign.Write{Text: "Squeezed in.", Before: 5}) }},
		"deleting":         {long, func(tab *tab) { tab.do(campaign.Erase{Entry: 2}) }},
		"a draft":          {long, func(tab *tab) { tab.SetDraft("prose", "Half a") }},
		"settings":         {long, func(tab *tab) { tab.ChangeSettings(func(s *campaign.Settings) { s.OwnDice = true }) }},
		"a new campaign":   {long, func(tab *tab) { tab.must(tab.Create("Second")) }},
		"to the bin":       {long, func(tab *tab) { tab.Delete(old) }},
		"out of the bin":   {binned, func(tab *tab) { tab.must(tab.Switch(old)) }},
		"purging":          {binned, func(tab *tab) { _ = tab.Purge(old) }},
		"a new table":      {long, func(tab *tab) { tab.must(tab.PutTable(weather("Fog"))) }},
		"editing a table":  {tabled, func(tab *tab) { tab.must(tab.PutTable(weather("Hail"))) }},
		"deleting a table": {tabled, func(tab *tab) { tab.DeleteTable("weather") }},
		"restore of tables": {tabled, func(tab *tab) {
			a := marathon.Play(5, 2)
			a.Tables = table.Library{weather("Hail")}
			_ = tab.Restore(a, store.Replace, nil)
		}},
		"first restore":  {store.Memory{}, restore(store.KeepBoth)},
		"restore beside": {long, restore(store.KeepBoth)},
		"restore over":   {long, restore(store.Replace)},
	} {
		t.Run(name, func(t *testing.T) {
			whole := &faulty{Memory: maps.Clone(c.before)}
			c.save(open(t, whole))
			before, after := stored(t, c.before), stored(t, whole.Memory)
			if reflect.DeepEqual(before, after) {
				t.Fatal("the save changed nothing")
			}
			for n := 1; n <= whole.changes; n++ {
				for _, dies := range []bool{false, true} {
					storage := &faulty{Memory: maps.Clone(c.before), n: n, dies: dies}
					tab := open(t, storage)
					c.save(tab)
					if got := stored(
						t,
						storage.Memory,
					); !reflect.DeepEqual(got, before) &&
						!reflect.DeepEqual(got, after) {
						t.Fatalf("step %d of %d (crash: %v) left a mix", n, whole.changes, dies)
					}
					if !dies && tab.Failure() != nil && !strings.Contains(name, "restore") {
						tab.Save()
						equal(t, stored(t, storage.Memory), after)
					}
				}
			}
		})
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
	equal(t, tab.Failure(), error(errFull))
	equal(t, inMemory.Entries(), 370)
	salvaged, _, err := store.Salvage(tab.Raw(), newID, nil)
	tab.must(err)
	equal(t, salvaged, inMemory)

	storage.full = false
	tab.Save()
	equal(t, tab.Failure(), nil)
	equal(t, open(t, storage).everything(), inMemory)
}

func TestTwoTabsOverwriteNothing(t *testing.T) {
	memory := played(t, 100)
	tabs := []*tab{open(t, memory), open(t, memory)}
	for i := range 240 {
		tabs[i%2].write(fmt.Sprint("Line ", i))
	}
	for i, e := range open(t, memory).everything().Campaigns[0].Entries[100:] {
		equal(t, e.Prose, fmt.Sprint("Line ", i))
	}
	equal(t, tabs[1].Game().Book.Len(), 340)
}

func TestPlayThatDivergedIsKeptAsARecoveredCampaign(t *testing.T) {
	memory := played(t, 250)
	storage := &faulty{Memory: memory, full: true}
	ours, theirs := open(t, storage), open(t, memory)
	name := ours.Game().Campaign.State.Name
	ours.write("Ours.")
	theirs.do(campaign.Erase{Entry: 2})
	theirs.write("Theirs.")
	storage.full = false
	ours.Save()
	equal(t, ours.TakeRecovered(), true)
	reopened := open(t, memory)
	equal(t, reopened.lastWords(), map[string]string{name: "Theirs.", name + " (recovered)": "Ours."})
	equal(t, reopened.everything().Entries(), 250+251)
}

func damage(memory store.Memory, key string, at int) string {
	memory[key] = memory[key][:at] + "!" + memory[key][at+1:]
	return memory[key]
}

func TestADamagedPageCostsOnlyThatPageAndIsKept(t *testing.T) {
	memory := played(t, 350)
	key := keys(memory, ":page:")[0]
	damaged := damage(memory, key, 500)
	tab := open(t, memory)
	tab.write("Play goes on.")
	a, gaps := tab.Archive(true, nil)
	equal(t, [...]int{a.Entries(), gaps.Entries, tab.Game().Book.Lost()}, [...]int{251, 100, 100})
	equal(t, strings.Contains(string(tab.Raw()), damaged) && memory[key] == damaged, true)
}

func TestUnreadableDataIsNeverOverwritten(t *testing.T) {
	for _, part := range []string{":root", ":head:"} {
		for _, want := range []error{store.ErrDamaged, store.ErrNewer} {
			memory := played(t, 350)
			key := keys(memory, part)[0]
			if errors.Is(want, store.ErrNewer) {
				memory[key] = "ya2" + memory[key][3:]
			} else {
				damage(memory, key, len(memory[key])-3)
			}
			before := maps.Clone(memory)
			tab := open(t, memory)
			equal(t, errors.Is(errors.Join(tab.Locked(), tab.Unreadable()), want), true)
			tab.write("Meanwhile.")
			for k, value := range before {
				if memory[k] != value && (k == key || !strings.HasSuffix(k, ":root")) {
					t.Errorf("%s, %v: %s changed", part, want, k)
				}
			}
		}
	}
}

func TestWhatIsDamagedCanBeRescued(t *testing.T) {
	memory := played(t, 350)
	want := open(t, memory).everything().Campaigns[0]
	damage(memory, "yesand:root", 30)
	tab := open(t, memory)
	tab.must(tab.Rebuild())
	equal(t, tab.everything().Campaigns[0], want)

	head := keys(memory, ":head:")[0]
	memory[head] = memory[head][:len(memory[head])-10]
	tab = open(t, memory)
	tab.must(tab.Rescue(want.Campaign.ID))
	a, _ := open(t, memory).Archive(false, nil)
	equal(t, a.Campaigns[0].Entries, want.Entries[:349])
}

func weather(text string) table.Table {
	t := table.List("Weather", []string{"Sun", text})
	t.ID = "weather"
	return t
}

func TestRestoredTablesNeitherDoubleNorOverwrite(t *testing.T) {
	tab := open(t, store.Memory{})
	tab.must(tab.PutTable(weather("Fog")))
	same, changed := tab.everything(), tab.everything()
	changed.Tables = table.Library{weather("Hail")}
	tab.must(tab.Restore(same, store.KeepBoth, nil))
	tab.must(tab.Restore(changed, store.KeepBoth, nil))
	tables, _ := tab.Tables()
	equal(t, fmt.Sprintln(len(tables), tables[0].Rows[1].Text, tables[1].Name), "2 Fog Weather (restored)\n")
}
