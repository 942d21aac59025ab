package tables

import (
	"cmp"
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/exchange/tablefile"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

// readAtOnce is the longest text that is read between one keystroke and the next.
// A longer one is read between taps, once the typing has paused.
const readAtOnce, pause = 4_000, 300 * time.Millisecond

// reading is what the editor's text was understood to hold.
type reading struct {
	tablefile.Document
	tables []*readTable
	err    error
	// samples has a roll for each of its choices.
	samples []string
	// collection is set if there are several tables, or one that Save all has saved.
	collection bool
	// of is what it is a reading of, and wanted what it is about to be.
	of, wanted input
	job        *play.Job
	// version changes whenever the tables do. It is 0 before the first reading.
	version int
	// cancelled counts the readings that were given up, so that one still waiting to start knows.
	cancelled int
	// mended counts the changes to the editor's mends.
	mended int
}

// input is all that a reading depends on.
type input struct {
	source
	name     string
	overlaps bool
	mended   int
}

// readTable is one of its tables, with all that is to be said of it.
type readTable struct {
	tablefile.Reading
	// unmended is the table as the text has it.
	unmended table.Table
	faults   []table.Fault
	err      error
	// calls are the notes on its calls.
	calls []string
	// bareDice are the first that its rows name outside braces.
	bareDice string
	// place is its place among the text's tables.
	place int
	open  bool
}

func (e *editor) input() input {
	d := e.details.Get()
	if e.reading.collection { // No row calls a collection.
		d.Name = ""
	}
	return input{e.source(), d.Name, d.Overlaps, e.reading.mended}
}

func (r *reading) current(e *editor) bool { return r.version > 0 && r.of == e.input() }

// startReading reads a short text at once, and a long one when the typing has paused.
func (e *editor) startReading() {
	r := &e.reading
	r.cancel()
	r.wanted = e.input()
	if len(r.wanted.text) <= readAtOnce && e.S.Game.Tables.Ready() {
		r.read(e, nil)
		return
	}
	cancelled := r.cancelled
	e.S.Stage.After(pause, func() {
		if r.cancelled == cancelled && !r.current(e) {
			r.job = e.S.Game.StartJob(text.T("Reading…"), func(progress campaign.Progress) { r.read(e, progress) })
		}
	})
}

// cancel gives up the reading that is under way or waiting, if there is one.
func (r *reading) cancel() {
	r.job.Stop()
	r.cancelled++
}

func (r *reading) read(e *editor, progress campaign.Progress) {
	const openAtFirst = 5
	now := e.input()
	document, err := tablefile.ReadAll(now.text, now.hints, func() { progress.Report(0, 1) })
	e.S.Game.Tables.Read(progress)
	var tables []*readTable
	for i, one := range document.Tables {
		one.Table.Credit = rules.Shorten(cmp.Or(one.Table.Credit, document.Credit), table.MaxCredit-1)
		one.Table.Overlaps = one.Table.Overlaps || now.overlaps
		t := &readTable{Reading: one, unmended: one.Table, place: i, open: i < openAtFirst}
		tables = append(tables, t)
	}
	own := e.getMends().Apply(unmended(tables))
	for i, t := range tables {
		t.Table = own[i]
	}
	collection := len(own) > 1 || len(own) == 1 && e.getReceipts().For(own)[0].ID != ""
	if len(own) == 1 && !collection {
		own[0].Name = e.name(own[0].Name)
	}
	callable := callableWith(e.S, own, e.original.ID)
	for i, t := range tables {
		progress.Pause()
		t.check()
		if t.err == nil {
			progress.Pause()
			t.calls, t.err = callNotes(callable, own[i])
		}
		progress.Report(i, len(tables))
	}
	if err != nil {
		tables = nil
	}
	r.Document, r.tables, r.err, r.of = document, tables, err, now
	r.collection, r.samples = collection && err == nil, samples(document.Readings)
	r.version++
}

func (t *readTable) check() {
	t.faults, t.err = t.Table.Faults()
	t.bareDice = tablefile.BareDice(t.Table)
}

func (t *readTable) sound() bool { return t.err == nil && len(t.faults) == 0 }

func asMended(tables []*readTable) (all table.Library) {
	for _, t := range tables {
		all = append(all, t.Table)
	}
	return all
}

func unmended(tables []*readTable) (all table.Library) {
	for _, t := range tables {
		all = append(all, t.unmended)
	}
	return all
}

// openFaulty unfolds the tables that need mending, and folds the rest.
func (r *reading) openFaulty() {
	for _, t := range r.tables {
		t.open = !t.sound()
	}
	r.version++
}

// mend takes a changed table.
func (e *editor) mend(t *readTable, mended table.Table) {
	if e.reading.collection {
		e.mendOneOfSeveral(t, mended)
		return
	}
	e.fileNote = ""
	e.details.Set(details{Name: e.name(mended.Name), Overlaps: mended.Overlaps, Deck: e.deck()})
	e.original.Credit = cmp.Or(mended.Credit, e.original.Credit)
	e.setText(tablefile.Editable(mended))
	e.setMends(nil)
}

func (e *editor) mendOneOfSeveral(t *readTable, mended table.Table) {
	r := &e.reading
	upToDate := r.current(e) && slices.Contains(r.tables, t)
	e.setMends(e.getMends().With(unmended(r.tables), t.unmended, mended))
	r.mended++
	t.Table = mended
	t.check()
	if upToDate {
		// The text need not be read again, which for a long one takes a while.
		r.of, r.wanted = e.input(), e.input()
	}
	r.version++
}
