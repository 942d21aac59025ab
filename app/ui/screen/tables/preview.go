package tables

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/rules"
)

// tablesAtOnce is how many tables are listed before the player asks for more.
const tablesAtOnce = 60

// preview shows how the text reads, with all that was guessed or left out.
func (e *editor) preview() app.UI {
	r, d := &e.reading, e.details.Get()
	plain := func(on bool) { e.details.Change(func(d *details) { d.Hints.Plain, d.Hints.Choice = on, 0 }) }
	deck := func(bool) { e.details.Change(func(d *details) { d.Deck = !d.Deck }) }
	plainHint := text.T("For lines whose numbers are part of the text.")
	deckHint := text.T("A row that comes up stays out until you reshuffle.")
	return kit.Stack(
		app.H2().Text(text.T("How it reads")),
		kit.If(!r.current(e), kit.Progress(text.T("Reading…"), r.percent())),
		kit.Fault(r.err),
		warnings(slices.Concat(r.Notes, []string{e.fileNote})),
		kit.If(r.Credit != "", kit.Hint(text.T("Kept with it: %s", r.Credit))),
		&readTables{Editor: e, Version: r.version},
		kit.Checkbox(text.T("Take each line as a row"), plainHint, d.Hints.Plain, plain),
		kit.If(
			len(r.tables) == 1 && !r.collection,
			kit.Checkbox(text.T("Draw it like a deck"), deckHint, e.deck(), deck),
		),
	)
}

// warnings renders the notes that are not empty.
func warnings(notes []string) app.UI {
	return kit.Stack(kit.Each(notes, func(note string) app.UI { return kit.If(note != "", kit.Warning(note)) })...)
}

func (r *reading) percent() int {
	if r.job == nil {
		return 0
	}
	return r.job.Percent()
}

// readTables shows the tables of the editor's reading. A keystroke that leaves the reading's
// version alone does not render them.
type readTables struct {
	app.Compo
	Editor  *editor
	Version int

	// moreAsked counts the times that the player has asked for more tables.
	moreAsked int
}

func (v *readTables) Render() app.UI {
	tables := v.Editor.reading.tables
	if len(tables) == 1 {
		return kit.Stack(v.one(tables[0]))
	}
	var faulty []string
	for _, t := range tables {
		if !t.sound() {
			faulty = append(faulty, t.Table.Name)
		}
	}
	shown := min(len(tables), tablesAtOnce*(1+v.moreAsked))
	lines := []app.UI{
		kit.If(tables != nil, kit.P(text.N("%d table.", "%d tables.", len(tables)))),
		kit.If(
			faulty != nil,
			kit.Problem(text.T("Left out unless mended below: %s", rules.Shorten(text.And(faulty), 600))),
		),
	}
	lines = append(lines, kit.Each(tables[:shown], v.folded)...)
	more := kit.Button(text.T("Show more tables"), func() { v.moreAsked++ })
	return kit.Stack(append(lines, kit.If(shown < len(tables), more))...)
}

func (v *readTables) folded(t *readTable) app.UI {
	detail := size(t.Table.Dice, len(t.Table.Rows))
	if !t.sound() {
		detail = text.Dotted(detail, text.T("needs mending"))
	} else if n := len(t.Notes) + len(t.calls); n > 0 {
		detail = text.Dotted(detail, text.N("%d note", "%d notes", n))
	}
	var within app.UI
	if t.open {
		within = v.one(t)
	}
	return kit.Unfolding(kit.Words(t.Table.Name, detail), t.open, func() { t.open = !t.open }, within)
}

func (v *readTables) one(t *readTable) app.UI {
	e := v.Editor
	return kit.Stack(
		kit.Fault(t.err),
		e.mending(t),
		warnings(slices.Concat(t.calls, t.Notes)),
		e.bareDice(t),
		&rowsCard{Edit: func(i int) { e.editRow(t, i) }, Place: t.place, Dice: t.Table.Dice, Rows: t.Table.Rows},
	)
}
