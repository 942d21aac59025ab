package play_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/pair/pairtest"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
)

// profile is one localStorage as a browser keeps it: every tab has a copy, and
// hears of the others' writes a little later, in the one order they landed.
type profile struct {
	t      *testing.T
	stored store.Memory
	writes []write
	tabs   []*tab
	// room bounds what it holds.
	room int
	// file is the one that can be linked, if any.
	file     play.RememberedFile
	pictures faultyPictures
	// relay is the one that tabs can reach, if any. They then keep its time.
	relay *pairtest.Relay
	// pagesRead counts the times that any tab has fetched a page of a journal.
	pagesRead int
}

type write struct {
	by         *tab
	key, value string
	removed    bool
}

func newProfile(t *testing.T) *profile {
	return &profile{t: t, stored: store.Memory{}, room: archive.Capacity}
}

type tab struct {
	*play.Game
	profile *profile
	copy    store.Memory
	heard   int
	clock   *playtest.Clock
	page    *pairtest.Tab
	frozen  bool
	refused []error
}

// tabStorage is a tab's side of the profile.
type tabStorage struct {
	store.Memory
	tab *tab
}

func isJournalPage(key string) bool {
	return strings.HasPrefix(key, "yesand:page:") && !strings.Contains(key, ":list-") &&
		!strings.Contains(key, ":ledger-")
}

func (s tabStorage) Get(key string) (string, bool) {
	if isJournalPage(key) {
		s.tab.profile.pagesRead++
	}
	return s.Memory.Get(key)
}

func (s tabStorage) Hold(key string) func() string {
	value, _ := s.Get(key)
	return func() string { return value }
}

func (s tabStorage) Set(key, value string) error {
	if s.Used()+len(value)-len(s.Memory[key]) > s.tab.profile.room {
		return archive.ErrFull
	}
	s.tab.profile.land(write{by: s.tab, key: key, value: value})
	return s.Memory.Set(key, value)
}

func (s tabStorage) Remove(key string) {
	s.tab.profile.land(write{by: s.tab, key: key, removed: true})
	s.Memory.Remove(key)
}

func (w write) apply(m store.Memory) {
	if m[w.key] = w.value; w.removed {
		delete(m, w.key)
	}
}

func (p *profile) land(w write) {
	p.writes = append(p.writes, w)
	w.apply(p.stored)
}

func (p *profile) open() *tab {
	t := &tab{profile: p, copy: maps.Clone(p.stored), heard: len(p.writes), clock: &playtest.Clock{}}
	if len(p.tabs) > 0 {
		t.clock.Skip(p.tabs[0].clock.Now().Sub(t.clock.Now()))
	}
	device := playtest.Device(tabStorage{Memory: t.copy, tab: t}, t.clock)
	device.LinkedFile, device.Pictures = p.file, &p.pictures
	if p.relay != nil {
		t.page = p.relay.NewTab()
		device.Clock, device.Dial = t.page, t.page.Dial
	}
	device.Changed = func(refusal error) {
		if refusal != nil {
			t.refused = append(t.refused, refusal)
		}
	}
	t.Game, p.tabs = play.Open(device), append(p.tabs, t)
	return t
}

// hear takes up to n of the writes that have landed, and reports whether there
// were any. One that the tab has since overwritten changes nothing.
func (t *tab) hear(n int) (some bool) {
	for ; n > 0 && t.heard < len(t.profile.writes) && !t.frozen; n-- {
		w := t.profile.writes[t.heard]
		t.heard++
		ours := func(later write) bool { return later.by == t && later.key == w.key }
		if some = true; w.by != t && !slices.ContainsFunc(t.profile.writes[t.heard:], ours) {
			w.apply(t.copy)
			t.SyncTabs()
		}
	}
	return some
}

// pass lets time go by, with every write heard by every tab that is not frozen.
func (p *profile) pass(d time.Duration) {
	const step = 100 * time.Millisecond
	for ; d >= 0; d -= step {
		for slices.ContainsFunc(p.tabs, func(t *tab) bool { return t.hear(1000) }) {
			continue
		}
		for _, t := range p.tabs {
			if t.frozen {
				t.clock.Skip(step)
			} else {
				t.clock.Pass(step)
			}
		}
	}
}

func (t *tab) must(err error) {
	t.profile.t.Helper()
	if err != nil {
		t.profile.t.Fatalf("got %v, want no error", err)
	}
}

func (t *tab) write(text string) {
	t.profile.t.Helper()
	t.must(t.Send(engine.Write{Text: text}))
}

func (t *tab) entry(position int) journal.Entry {
	e, _ := t.Journal().At(position)
	return e
}

// words gives those of every entry in the open campaign.
func (t *tab) words() (all []string) {
	t.profile.t.Helper()
	w, losses := t.Backups.PublicSnapshot(nil)
	equal(t.profile.t, losses, nil)
	for _, e := range w.Entries {
		all = append(all, e.Words())
	}
	return all
}

func (t *tab) names() (all []string) {
	for _, l := range t.Campaigns.List() {
		all = append(all, l.Name+map[bool]string{true: " in the bin"}[l.Deleted])
	}
	return all
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %.900s\nwant %.900s", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
}
