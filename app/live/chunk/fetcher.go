package chunk

import (
	"errors"
	"maps"
	"slices"
	"time"

	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
)

const (
	// patience is how long a request may bring nothing before it is made again.
	patience = 1500 * time.Millisecond
	// maxSilences is how many such requests in a row make a file give way to the next.
	maxSilences = 3
	// poll is how often a fetcher that lacks something looks at what is due.
	poll = 250 * time.Millisecond
	// noRoomPause is how long all fetching stops when the store will not take a file.
	noRoomPause = 30 * time.Second
	// maxUnfinished is how many files may be partly in memory.
	maxUnfinished = 4
)

// ErrNotSent is the problem of a file that the other end was asked for, and has not sent.
const ErrNotSent rules.Code = "live.pictureNotSent"

// Sink is what a Fetcher needs of its end of the table.
type Sink interface {
	// Wanted lists the files that the device should have, the most urgent first.
	Wanted() []picture.Hash
	// MayAsk reports whether this tab can ask for a file now.
	MayAsk(picture.Hash) bool
	// Ask sends a request, under the device's own name.
	Ask(Message)
	// Stored is told of a file that has arrived and is in the store.
	Stored(picture.Hash)
	// Progressed is told when Progress would answer differently.
	Progressed()
}

// Fetcher brings the files that a Sink wants into a store.
type Fetcher struct {
	// Always has a file fetched even if the store has it, as proof that the other end has it too.
	Always bool
	// Check refuses a file that is not the one asked for. It is picture.CheckFile unless it is changed.
	Check func(picture.Hash, []byte) error

	clock wire.Clock
	store Store
	sink  Sink

	downloads map[picture.Hash]*download
	// unfinished are those with chunks in memory, the one last added to at the end.
	unfinished []*download
	// request is the one that is awaited, and lastHeard when it was made or last brought a chunk.
	request   Message
	lastHeard time.Time
	silences  int
	// storeProblem is why the store refused a file, at storeFailed.
	storeProblem error
	storeFailed  time.Time

	// timer numbers the timers, of which only the latest counts. working is set during a step,
	// and woken if there has been news since it began.
	timer          int
	working, woken bool
}

// NewFetcher makes a fetcher, which does nothing until it is woken.
func NewFetcher(clock wire.Clock, store Store, sink Sink) *Fetcher {
	f := &Fetcher{Check: picture.CheckFile, clock: clock, store: store, sink: sink}
	f.downloads = map[picture.Hash]*download{}
	return f
}

// Wake has the fetcher look again at what is wanted.
func (f *Fetcher) Wake() {
	if !f.woken && !f.working {
		f.stepAfter(0)
	}
	f.woken = true
}

// Doubt has the store asked for a file again, since it may have been lost, or stored by another tab.
func (f *Fetcher) Doubt(hash picture.Hash) {
	if d := f.downloads[hash]; d != nil {
		d.checked, d.stored = false, false
	}
	f.Wake()
}

// Hurry ends every file's rest, since the other end may have it now.
func (f *Fetcher) Hurry() {
	for _, d := range f.downloads {
		d.failures, d.restUntil = 0, time.Time{}
	}
	f.Wake()
}

// Progress gives how much of a file has come, in per cent, and what keeps the rest, if anything does.
func (f *Fetcher) Progress(hash picture.Hash) (percent int, problem error) {
	if f.lacksRoom() {
		return 0, f.storeProblem
	}
	d := f.downloads[hash]
	if d == nil {
		return 0, nil
	}
	return 100 * d.arrived / max(1, len(d.chunks)), d.problem
}

// Take takes a chunk or a refusal. Any chunk of a file that is lacking is kept, whoever asked for it.
func (f *Fetcher) Take(m Message) {
	d := f.downloads[m.Hash]
	if d == nil || d.stored || d.isComplete() {
		return
	}
	awaited := m.Hash == f.request.Hash
	if len(m.Data) == 0 {
		if awaited {
			f.giveWay(d)
			f.Wake()
		}
		return
	}
	if isNew := d.add(m); !isNew {
		return
	}
	d.problem = nil
	f.noteUnfinished(d)
	if awaited {
		f.lastHeard, f.silences = f.clock.Now(), 0
	}
	endsWindow := awaited && m.Index == slices.Max(f.request.Want)
	if endsWindow || awaited && d.isComplete() {
		f.request = Message{}
	}
	if endsWindow || d.isComplete() {
		f.Wake()
	}
}

// noteUnfinished makes room for a download's chunks, by dropping those of the one longest idle.
func (f *Fetcher) noteUnfinished(d *download) {
	drop := func(other *download) bool { return other == d || other.arrived == 0 }
	f.unfinished = append(slices.DeleteFunc(f.unfinished, drop), d)
	if len(f.unfinished) > maxUnfinished {
		f.unfinished[0].dropChunks()
	}
}

// giveWay gives up the awaited request for a while.
func (f *Fetcher) giveWay(d *download) {
	d.rest(f.clock.Now(), ErrNotSent)
	f.request, f.silences = Message{}, 0
	f.sink.Progressed()
}

func (f *Fetcher) stepAfter(wait time.Duration) {
	f.timer++
	timer := f.timer
	f.clock.After(wait, func() {
		if timer != f.timer {
			return
		}
		f.working, f.woken = true, false
		lacking := f.step()
		f.working = false
		if f.woken {
			f.stepAfter(0)
		} else if lacking {
			f.stepAfter(poll)
		}
	})
}

// step stores what has arrived and asks for what is next. It reports whether anything is lacking.
func (f *Fetcher) step() bool {
	wanted := f.listWanted()
	for _, d := range wanted {
		if d.isComplete() {
			f.keep(d)
		}
	}
	lacking := false
	for _, d := range wanted {
		f.check(d)
		lacking = lacking || !d.stored
		if !d.stored && !f.lacksRoom() && !f.clock.Now().Before(d.restUntil) && f.sink.MayAsk(d.hash) {
			f.askFor(d)
			break
		}
	}
	return lacking
}

// listWanted gives a download for each file that is wanted, and forgets all others.
func (f *Fetcher) listWanted() (wanted []*download) {
	listed := map[picture.Hash]bool{}
	for _, hash := range f.sink.Wanted() {
		if listed[hash] {
			continue
		}
		if f.downloads[hash] == nil {
			f.downloads[hash] = &download{hash: hash}
		}
		listed[hash] = true
		wanted = append(wanted, f.downloads[hash])
	}
	maps.DeleteFunc(f.downloads, func(hash picture.Hash, _ *download) bool { return !listed[hash] })
	return wanted
}

// check asks the store for a file, unless it has been asked.
func (f *Fetcher) check(d *download) {
	if d.checked || f.Always {
		return
	}
	d.checked = true
	d.stored, _ = f.store.Has(d.hash) // A store that cannot answer says why when it is given the file.
	if d.stored {
		d.dropChunks()
	}
}

// keep checks a file that has arrived whole, and stores it.
func (f *Fetcher) keep(d *download) {
	file := d.takeFile()
	err := f.Check(d.hash, file)
	if err == nil {
		err = f.store.Put(d.hash, file)
	}
	switch {
	case err == nil:
		*d = download{hash: d.hash, checked: true, stored: true}
		f.sink.Stored(d.hash)
	case errors.Is(err, picture.ErrWrongHash), errors.Is(err, picture.ErrNotStorable):
		d.rest(f.clock.Now(), ErrNotSent)
	default:
		f.storeProblem, f.storeFailed = err, f.clock.Now()
	}
	f.sink.Progressed()
}

func (f *Fetcher) lacksRoom() bool {
	return f.storeProblem != nil && f.clock.Now().Sub(f.storeFailed).Abs() < noRoomPause
}

// askFor asks for a file's next chunks, unless some are still expected.
func (f *Fetcher) askFor(d *download) {
	switch {
	case d.isComplete():
		return // It arrived during this step, and the next keeps it.
	case f.request.Hash != d.hash:
		f.silences = 0
	case f.clock.Now().Sub(f.lastHeard).Abs() < patience:
		return
	case f.silences+1 >= maxSilences:
		f.giveWay(d)
		return
	default:
		f.silences++
	}
	f.request, f.lastHeard = Message{Hash: d.hash, Want: d.nextWindow()}, f.clock.Now()
	f.sink.Ask(f.request)
	if d.arrived > 0 {
		f.sink.Progressed()
	}
}
