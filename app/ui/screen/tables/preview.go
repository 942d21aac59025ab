package tables

import (
	"slices"
	"strconv"

	"yesand/app/ui/kit"
	"yesand/rules"
)

// tablesAtOnce is how many tables are listed before the player asks for more.
const tablesAtOnce = 60

// preview shows how the text reads, with all that was guessed or left out.
func (e *editor) preview() *kit.Node {
	r, d := &e.reading, e.details.Get()
	plain := func(on bool) { e.details.Change(func(d *details) { d.Hints.Plain, d.Hints.Choice = on, 0 }) }
	deck := func(on bool) { e.details.Change(func(d *details) { d.Deck = on }) }
	const deckHint = "A row that comes up stays out until you reshuffle."
	return kit.Stack(
		kit.Tag("h2", "How it reads"),
		kit.If(!r.current(e), kit.Progress("Reading…", r.percent())),
		kit.Fault(r.err),
		e.choices(),
		kit.Stack(kit.Each(r.Notes, kit.Warning)...).Add(kit.If(e.fileNote != "", kit.Warning(e.fileNote))),
		kit.If(r.Credit != "", kit.Hint("Kept with it: "+r.Credit)),
		kit.Memo("reading"+strconv.Itoa(e.visit)+" "+strconv.Itoa(r.edition)+" "+strconv.Itoa(r.drawn()), e.tables),
		kit.Checkbox("Take each line as a row", "For lines whose numbers are part of the text.", d.Hints.Plain, plain),
		kit.If(len(r.tables) == 1, kit.Checkbox("Draw it like a deck", deckHint, d.Deck, deck)),
	)
}

func (r *reading) percent() int {
	if r.job == nil {
		return 0
	}
	return r.job.Percent()
}

// drawn changes whenever more or less of the reading is on show.
func (r *reading) drawn() int {
	n := r.extra
	for i, t := range r.tables {
		if n += t.rows.extra; t.open {
			n += (i + 1) * 7919
		}
	}
	return n
}

func (e *editor) choices() *kit.Node {
	all := e.reading.Choices
	if len(all) < 2 {
		return nil
	}
	const label = "It can be read in more than one way"
	chips := kit.Chips(label)
	for i, name := range all {
		pick := func() { e.details.Change(func(d *details) { d.Hints.Choice = i }) }
		chips.Add(kit.Chip(name, pick).Pressed(i == e.reading.of.hints.Choice))
	}
	return kit.Captioned(label, chips)
}

func (e *editor) tables() *kit.Node {
	r := &e.reading
	if len(r.tables) == 1 {
		return kit.Stack(e.one(r.tables[0]))
	}
	list := kit.Stack(kit.If(r.tables != nil, kit.P(rules.Count(len(r.tables), "table", "tables")+".")))
	var faulty []string
	for _, t := range r.tables {
		if !t.sound() {
			faulty = append(faulty, t.Table.Name)
		}
	}
	if faulty != nil {
		list.Add(kit.Problem("Left out unless mended below: " + rules.Shorten(rules.List(faulty), 600)))
	}
	shown := min(len(r.tables), tablesAtOnce*(1+r.extra))
	for _, t := range r.tables[:shown] {
		list.Add(e.folded(t))
	}
	return list.Add(kit.If(shown < len(r.tables), kit.Button("Show more tables", func() { r.extra++ })))
}

func (e *editor) folded(t *readTable) *kit.Node {
	detail := size(t.Table)
	if !t.sound() {
		detail += " · needs mending"
	} else if n := len(t.Notes) + len(t.calls); n > 0 {
		detail += " · " + rules.Count(n, "note", "notes")
	}
	var within *kit.Node
	if t.open {
		within = e.one(t)
	}
	return kit.Unfolding(kit.Words(t.Table.Name, detail), t.open, func() { t.open = !t.open }, within)
}

func (e *editor) one(t *readTable) *kit.Node {
	return kit.Stack(
		kit.Fault(t.err),
		e.mending(t),
		kit.Stack(kit.Each(slices.Concat(t.calls, t.Notes), kit.Warning)...),
		e.bareDice(t),
		t.rows.node(t.Table, nil, func(i int) { e.editRow(t, i) }),
	)
}
