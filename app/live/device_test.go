package live_test

import (
	"maps"
	"time"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/play/playtest"
	"yesand/app/store"
	"yesand/rules/dice"
)

// storageLag is how long a tab takes to see what another has stored.
const storageLag = 5 * time.Millisecond

// device is a browser profile.
type device struct {
	room   *room
	name   string
	stored store.Memory
	spool  spool
	// files are its pictures.
	files files
	tabs  []*tab
	// refuses says which keys there is no room for.
	refuses      func(key string) bool
	offlineUntil time.Time
	// told are the sentences that came after the tap that caused them.
	told []error
}

// tab is a page on a device. It is its game's clock and storage.
type tab struct {
	*play.Game
	device *device
	copy   store.Memory
	// lagging is set while it has yet to see another tab's writes.
	dead, lagging bool
	// hidden is set while its game's timers run only once a minute.
	hidden bool
}

func (d *device) open() *tab {
	r := d.room
	t := &tab{device: d, copy: maps.Clone(d.stored)}
	d.tabs = append(d.tabs, t)
	t.Game = play.Open(play.Device{
		Storage:  tabStorage{Memory: t.copy, tab: t},
		Clock:    tabClock{Clock: r.clock, tab: t},
		Dice:     dice.Seeded(r.luck.Uint64()),
		NewID:    r.newID,
		Pictures: &d.files,
		Spool:    &d.spool,
		Dial:     r.relay.dialer(t),
		Changed: func(why error) {
			if why != nil {
				d.told = append(d.told, why)
			}
		},
	})
	return t
}

// goOffline cuts the device off for a while.
func (d *device) goOffline(long time.Duration) {
	d.offlineUntil = d.room.clock.Now().Add(long)
	d.room.relay.dropLines(func(l *conn) bool { return l.tab.device == d })
}

// After calls do later, unless the tab is gone by then.
func (t *tab) After(d time.Duration, do func()) {
	t.device.room.clock.After(d, func() {
		if !t.dead {
			do()
		}
	})
}

// crash ends the tab with no warning.
func (t *tab) crash() { t.dead = true }

// close ends it as a browser does.
func (t *tab) close() {
	t.Suspend()
	t.Live.PageClosed()
	t.crash()
}

// front brings the tab before its player's eyes.
func (t *tab) front() {
	t.SyncTabs()
	t.Live.PageShown()
}

func (t *tab) do(a engine.Action, faces ...int) {
	t.device.room.t.Helper()
	must(t.device.room.t, t.Send(a, faces...))
}

func (t *tab) write(text string) {
	t.device.room.t.Helper()
	t.do(engine.Write{Text: text})
}

func (t *tab) entries() (all journal.Entries) {
	for i := range t.Journal().Len() {
		e, _ := t.Journal().At(i)
		all = append(all, e)
	}
	return all
}

// count gives the number of entries that have some words.
func (t *tab) count(words string) (n int) {
	for _, e := range t.entries() {
		if e.Words() == words {
			n++
		}
	}
	return n
}

func (t *tab) seat() live.SeatSession { return t.Live.SeatSession() }

type tabClock struct {
	*playtest.Clock
	tab *tab
}

func (c tabClock) After(d time.Duration, do func()) {
	if c.tab.hidden {
		d = max(d, time.Minute)
	}
	c.tab.After(d, do)
}

type tabStorage struct {
	store.Memory
	tab *tab
}

func (s tabStorage) Set(key, value string) error {
	d := s.tab.device
	if d.refuses != nil && d.refuses(key) {
		return archive.ErrFull
	}
	d.stored[key] = value
	s.tellOthers()
	return s.Memory.Set(key, value)
}

func (s tabStorage) Remove(key string) {
	s.tab.device.stored.Remove(key)
	s.tellOthers()
	s.Memory.Remove(key)
}

func (s tabStorage) tellOthers() {
	for _, other := range s.tab.device.tabs {
		if other == s.tab || other.dead || other.lagging {
			continue
		}
		other.lagging = true
		other.After(storageLag, func() {
			other.lagging = false
			clear(other.copy)
			maps.Copy(other.copy, other.device.stored)
			other.SyncTabs()
		})
	}
}
