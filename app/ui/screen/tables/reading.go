package tables

import (
	"cmp"
	"time"

	"yesand/app/campaign"
	"yesand/app/exchange/tablefile"
	"yesand/app/play"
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
	// of is what it is a reading of, and wanted what it is about to be.
	of, wanted asking
	job        *play.Job
	// edition counts the readings and their mendings.
	edition int
	// extra counts the askings to list more tables.
	extra int
}

type asking struct {
	source
	overlaps bool
}

// readTable is one of its tables, with all that is to be said of it.
type readTable struct {
	tablefile.Reading
	faults []table.Fault
	err    error
	// calls are the notes on its calls.
	calls []string
	// bareDice are the first that its rows name outside braces.
	bareDice string
	rows     rows
	open     bool
}

func (e *editor) asking() asking { return asking{e.source(), e.details.Get().Overlaps} }

func (r *reading) current(e *editor) bool { return r.edition > 0 && r.of == e.asking() }

// Follow implements session.Follower.
func (e *editor) Follow() {
	r, now := &e.reading, e.asking()
	if r.edition > 0 && now == r.wanted {
		return
	}
	r.job.Stop()
	if r.wanted, r.edition = now, r.edition+1; len(now.text) <= readAtOnce && e.s.Tables.Ready() {
		r.read(e, nil)
		return
	}
	edition := r.edition
	e.s.After(pause, func() {
		if r.edition == edition {
			r.job = e.s.Start("Reading…", func(progress campaign.Progress) { r.read(e, progress) })
		}
	})
}

// Leave implements session.Leaver.
func (e *editor) Leave() {
	e.reading.job.Stop()
	e.reading.edition++
}

func (r *reading) read(e *editor, progress campaign.Progress) {
	const openAtFirst = 5
	now := e.asking()
	document, err := tablefile.ReadAll(now.text, now.hints, func() { progress.Report(0, 1) })
	e.s.Tables.Read(progress)
	var tables []*readTable
	var own table.Library
	for i, one := range document.Tables {
		one.Table.Credit = rules.Shorten(cmp.Or(one.Table.Credit, document.Credit), table.MaxCredit-1)
		one.Table.Overlaps = one.Table.Overlaps || now.overlaps
		tables = append(tables, &readTable{Reading: one, rows: rows{place: i}, open: i < openAtFirst})
		own = append(own, one.Table)
	}
	if len(own) == 1 {
		own[0].Name = e.name(own[0].Name)
	}
	callable := callableWith(e.s, own, e.original.ID)
	for i, t := range tables {
		progress.Pause()
		if t.check(); t.err == nil {
			progress.Pause()
			t.calls, t.err = callNotes(callable, own[i])
		}
		progress.Report(i, len(tables))
	}
	if err != nil {
		tables = nil
	}
	r.Document, r.tables, r.err, r.of = document, tables, err, now
	r.edition++
}

func (t *readTable) check() {
	t.faults, t.err = t.Table.Faults()
	t.bareDice = tablefile.BareDice(t.Table)
}

func (t *readTable) sound() bool { return t.err == nil && len(t.faults) == 0 }

// sound lists the tables that have no fault.
func (r *reading) sound() (tables table.Library) {
	for _, t := range r.tables {
		if t.sound() {
			tables = append(tables, t.Table)
		}
	}
	return tables
}

// mend takes a changed table. The text of a lone one is rewritten, and stays the truth.
func (e *editor) mend(t *readTable, mended table.Table) {
	if len(e.reading.tables) > 1 {
		t.Table = mended
		t.check()
		e.reading.edition++
		return
	}
	e.fileNote = ""
	e.details.Set(details{Name: e.name(mended.Name), Overlaps: mended.Overlaps, Deck: e.details.Get().Deck})
	e.original.Credit = cmp.Or(mended.Credit, e.original.Credit)
	e.setText(tablefile.Editable(mended))
}
