package store_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
	"yesand/static/marathon"
)

// tab plays as a lone writer does: sync, act, commit, tidy.
type tab struct {
	*store.Store
	t      testing.TB
	id     rules.ID
	author merge.Author
}

func open(t testing.TB, storage store.Storage) *tab {
	return &tab{Store: store.Open(storage, playtest.NewID), t: t, id: "tab", author: 7}
}

func (tab *tab) do(a engine.Action) {
	tab.t.Helper()
	tab.Sync()
	g := tab.Game()
	cmd := engine.Command{From: tab.id, ID: g.Campaign.Revision + 1, At: 1e9, Action: a, Author: tab.author}
	r, err := engine.Do(g.Campaign, cmd, engine.Env{Dice: dice.Seeded(1), Journal: g.Journal, History: g})
	tab.must(err)
	g.Apply(r)
	if tab.Commit(g); tab.NeedsCleanup() {
		tab.CleanUp()
	}
}

func (tab *tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("got %v, want no error", err)
	}
}

// entry gives the id of the open campaign's entry at a position.
func (tab *tab) entry(position int) journal.EntryID {
	e, _ := tab.Game().Journal.At(position)
	return e.ID
}

func (tab *tab) write(text string) { tab.do(engine.Write{Text: text}) }

func (tab *tab) create(name string) {
	tab.AddAndOpen(campaign.Snapshot{Campaign: campaign.New(playtest.NewID(), name)})
}

func (tab *tab) plan(a archive.Archive, choices archive.Choices) store.Restore {
	return tab.Prepare(tab.Device(a, nil).Plan(a, choices, playtest.NewID))
}

func (tab *tab) restore(a archive.Archive, choices archive.Choices) error {
	return tab.Restore(tab.plan(a, choices), nil)
}

var (
	keepBoth = archive.Choices{Campaigns: archive.KeepingBoth, Records: archive.KeepingBoth, TakeSettings: true}
	merging  = archive.Choices{}
	replace  = archive.Choices{Campaigns: archive.Replacing, Records: archive.Replacing}
)

func (tab *tab) everything() archive.Archive {
	tab.t.Helper()
	a := tab.Everything(nil)
	if a.Losses != nil {
		tab.t.Fatalf("got the losses %q, want none", a.Losses)
	}
	return a
}

// lastWords gives the newest entry's words in each campaign, by the campaign's name.
func (tab *tab) lastWords() map[string]string {
	last := map[string]string{}
	for _, data := range tab.everything().Campaigns {
		for _, e := range data.Entries {
			last[data.Name()] = e.Words()
		}
	}
	return last
}

// played gives storage that holds a campaign of n entries.
func played(t testing.TB, n int) store.Memory {
	memory := store.Memory{}
	tab := open(t, memory)
	tab.must(tab.restore(marathon.Play(n, 1), keepBoth))
	return memory
}

func weather(text string) table.Table {
	t := table.List("Weather", []string{"Sun", text})
	t.ID = "weather"
	return t
}

// keys lists those that have a part, in order.
func keys(memory store.Memory, part string) []string {
	found := slices.DeleteFunc(memory.Keys(), func(key string) bool { return !strings.Contains(key, part) })
	slices.Sort(found)
	return found
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %.600s\nwant %.600s", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}

// same compares archives as they are backed up, line by line.
func same(t testing.TB, got, want archive.Archive) {
	t.Helper()
	gotLines := strings.Split(string(backup.Write(got, nil)), "\n")
	for i, line := range strings.Split(string(backup.Write(want, nil)), "\n") {
		equal(t, gotLines[min(i, len(gotLines)-1)], line)
	}
}

// faulty is storage that fails its nth change, counting from 1. If it dies, as
// in a crash, every later change is lost too.
type faulty struct {
	store.Memory
	n, changes int
	dies, full bool
	// room bounds what it holds, if above zero.
	room int
	read []string
	held int
}

func (f *faulty) fails() bool {
	f.changes++
	return f.n > 0 && (f.changes == f.n || f.dies && f.changes > f.n)
}

func (f *faulty) Get(key string) (string, bool) {
	f.read = append(f.read, key)
	return f.Memory.Get(key)
}

func (f *faulty) Hold(key string) func() string {
	f.held++
	return f.Memory.Hold(key)
}

func (f *faulty) Set(key, value string) error {
	if f.fails() || f.full || f.room > 0 && f.Used()+len(value)-len(f.Memory[key]) > f.room {
		return archive.ErrFull
	}
	return f.Memory.Set(key, value)
}

func (f *faulty) Remove(key string) {
	if !f.fails() {
		f.Memory.Remove(key)
	}
}

func (tab *tab) binWeather() {
	tab.must(tab.SetTables([]store.TableState{{Table: weather("Rain"), Deleted: true}}, 1e9, nil))
}
