package store_test

import (
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"yesand/app/campaign"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/static/marathon"
)

var ids atomic.Int64

func newID() rules.ID { return rules.ID(fmt.Sprintf("id-%010d", ids.Add(1))) }

// tab plays as the app does: sync, act, commit.
type tab struct {
	*store.Store
	t       testing.TB
	history campaign.History
}

func open(t testing.TB, storage store.Storage) *tab {
	return &tab{Store: store.Open(storage, newID), t: t}
}

func (tab *tab) do(a campaign.Action) {
	tab.t.Helper()
	tab.Sync()
	g := tab.Game()
	next, change, err := g.Campaign.Do(
		a,
		campaign.World{Dice: dice.Seeded(1), Now: time.Unix(1e9, 0), NewID: newID, Journal: g.Book},
	)
	tab.must(err)
	tab.history.Record(change)
	tab.Commit(next, change.Edits)
}

func (tab *tab) undo() {
	next, edits, err := tab.history.Undo(tab.Game().Campaign)
	tab.must(err)
	tab.Commit(next, edits)
}

func (tab *tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *tab) write(text string) { tab.do(campaign.Write{Text: text}) }

func (tab *tab) everything() campaign.Archive {
	tab.t.Helper()
	a, gaps := tab.Archive(true, nil)
	if gaps != (store.Gaps{}) {
		tab.t.Fatalf("unreadable: %+v", gaps)
	}
	return a
}

// lastWords gives the newest prose of each campaign, by the campaign's name.
func (tab *tab) lastWords() map[string]string {
	last := map[string]string{}
	for _, w := range tab.everything().Campaigns {
		for _, e := range w.Entries {
			last[w.Campaign.State.Name] = e.Prose
		}
	}
	return last
}

// played gives storage that holds a campaign of n entries.
func played(t testing.TB, n int) store.Memory {
	memory := store.Memory{}
	tab := open(t, memory)
	tab.must(tab.Restore(marathon.Play(n, 1), store.KeepBoth, nil))
	return memory
}

func keys(memory store.Memory, part string) (found []string) {
	for key := range memory {
		if strings.Contains(key, part) {
			found = append(found, key)
		}
	}
	return found
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %.600s\nwant %.600s", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}

const errFull rules.Refusal = "Storage is full."

// faulty is storage that fails its nth change, counting from 1. If it dies, as
// in a crash, every later change is lost too.
type faulty struct {
	store.Memory
	n, changes int
	dies, full bool
	read       []string
}

func (f *faulty) fails() bool {
	f.changes++
	return f.n > 0 && (f.changes == f.n || f.dies && f.changes > f.n)
}

func (f *faulty) Get(key string) (string, bool) {
	f.read = append(f.read, key)
	return f.Memory.Get(key)
}

func (f *faulty) Set(key, value string) error {
	if f.fails() || f.full {
		return errFull
	}
	return f.Memory.Set(key, value)
}

func (f *faulty) Remove(key string) {
	if !f.fails() {
		f.Memory.Remove(key)
	}
}
