package tablefile

import (
	"cmp"
	"slices"
	"strconv"

	"yesand/app/text"
	"yesand/rules/dice"
)

// spreadsheet is a header, which may be empty, over rows.
type spreadsheet struct {
	*reader
	header record
	rows   []record
	width  int
	// tallies has one for each column, and two blanks.
	tallies []tally
}

// read makes tables of the sheet.
func (g *spreadsheet) read(d draft) {
	g.pairDigits(&d)
	g.tallies = make([]tally, g.width+2)
	for i := range g.width {
		g.tallies[i] = g.tally(i)
	}
	first, guessed := g.firstBlock(&d)
	keys := g.keys(first)
	sure, likely := g.rolled(d, first, g.tallies[max(0, first.key)])
	sure = sure || first.key >= 0 && !guessed && (!first.weighted || g.width < 4) && g.header.width > 1
	if g.strict && !sure && !likely {
		g.skipped.add(cmp.Or(d.name, joined(g.header.cells...)))
		return
	}
	if len(keys) == 1 && g.readGroups(&d, first) {
		return
	}
	if first.weighted && g.risesToWhole(first.key) {
		d.bounds = !g.offer("Numbers are tops of ranges", asWeights)
	}
	if guessed && first.weighted && !d.bounds {
		d.note("The numbers have no header that says what they are, so they were read as weights.")
	}
	if guessed && !sure && len(keys) == 1 && first.key >= 0 && !first.weighted {
		d.note("No header names dice, so the column “%.40s” was taken as the roll.", g.header.cell(first.key))
	}
	var parts []*draft
	blocks := g.blocks(&d, first, keys)
	for t := d; len(blocks) > 0; t.key = "" {
		// Books set a long table in blocks side by side, each with its own numbers.
		n := 1
		for n < len(blocks) && !blocks[n].shared && g.tallies[blocks[n].key].all.from > g.tallies[blocks[0].key].all.from {
			n++
		}
		if one := g.tables(g.withHeader(t, blocks[0]), blocks[:n]); one != nil && !blocks[0].shared {
			parts = append(parts, one)
		}
		blocks = blocks[n:]
	}
	g.joinAll(d, parts, eachColumn)
}

// rolled reports whether the sheet is surely a random table, and whether it is likely one.
func (g *spreadsheet) rolled(d draft, first block, key tally) (sure, likely bool) {
	if d.sure || d.declared != "" {
		return true, true
	}
	if first.key < 0 || first.weighted {
		return g.width == 1, false
	}
	named, _ := findDice(joined(g.header.cells...))
	faces := totals(d.mentioned)
	mentioned := len(faces) > 1 && key.all.from == faces[0] && key.all.to == faces[len(faces)-1]
	bare := g.header.width < 2 && (key.isSequence() || key.all.from == 1 && key.breaks == key.numbers-1)
	ranks := slices.ContainsFunc(headerWords(g.header.cell(first.key)), words("ranks").has)
	tiles := key.isSequence() && (key.last.above || (key.all.from <= 2 || key.all.from == 11) && key.endsOnDie())
	return named != "" || mentioned && !ranks || bare, tiles && !ranks
}

// withHeader takes a block's dice and label from the header.
func (g *spreadsheet) withHeader(d draft, b block) draft {
	notation, label := findDice(g.header.cell(b.key))
	for _, i := range b.texts {
		if named, _ := findDice(g.header.cell(i)); notation == "" && (b.key < 0 || plainlyNamed(g.header.cell(i))) {
			notation = named
		}
	}
	d.declared = cmp.Or(notation, d.declared)
	if len(b.texts) > 0 && !b.shared {
		_, text := findDice(g.header.cell(b.texts[0]))
		label = cmp.Or(text, label)
	}
	if !plainlyNamed(label) {
		d.label = label
	}
	if b.shared {
		d.descend(cmp.Or(label, g.header.cell(b.key)))
	}
	return d
}

// apart reports whether a block's texts are each a table, and names the usual reading. Columns of short
// phrases that never repeat are likelier to be that than one row and its details.
func (g *spreadsheet) apart(d draft, b block) (apart bool, usual text.Message) {
	var lengths []int
	described, distinct := 0, b.key == 0 && !b.weighted && len(g.rows) > 3
	for _, i := range b.texts {
		t := g.tallies[i]
		if 2*t.words > t.filled {
			lengths = append(lengths, t.length/t.filled)
		}
		if t.role == texts || words("details").has(g.header.cell(i)) {
			described++
		}
		distinct = distinct && t.distinct == len(g.rows) && 2*t.words > t.filled
	}
	if len(lengths) < 2 || b.shared {
		return false, oneTable
	}
	alike := slices.Max(lengths) <= 2*slices.Min(lengths)
	if described > 0 && len(lengths) == 2 && !alike {
		return false, oneTable
	}
	dieEach := dice.Name(cmp.Or(d.mentioned, d.declared)) == strconv.Itoa(len(b.texts))+dice.Flat(len(g.rows))
	if d.apart || dieEach || described == 0 && (b.key < 0 || alike && distinct) {
		return !g.offer(eachColumn, oneTable), eachColumn
	}
	return g.offerApart(), oneTable
}

// offerApart reports whether this reading makes a table of each column, where the usual one does not.
func (r *reader) offerApart() bool {
	apart := r.offer(oneTable, eachColumn)
	return r.offer(oneTable, joinColumns) || apart
}

// tables makes a table of some blocks, which it returns, or one of each of their columns.
func (g *spreadsheet) tables(d draft, blocks []block) *draft {
	b := blocks[0]
	apart, usual := true, eachColumn
	crossed := b.key >= 0 && countsAcross(g.header)
	if !crossed {
		apart, usual = g.apart(d, b)
	}
	if !apart {
		t := g.add(d)
		if len(b.texts) > 1 && g.header.cell(b.texts[1]) != "" {
			t.note("Several columns of text were joined.")
		}
		for _, b := range blocks {
			g.fill(t, b)
		}
		return t
	}
	var parts []*draft
	picker := draft{name: d.name, parents: d.parents, key: d.key}
	for n, i := range b.texts {
		t := g.add(d)
		notation, name := findDice(g.header.cell(i))
		t.key, t.label, t.declared = "", "", cmp.Or(notation, t.declared)
		if crossed || name == "" {
			name = cmp.Or(d.name, text.T("Column")) + " " + cmp.Or(name, strconv.Itoa(n+1))
		}
		t.descend(name)
		for _, b := range blocks {
			b.texts, b.spill = b.texts[min(n, len(b.texts)):min(n+1, len(b.texts))], 0
			g.fill(t, b)
		}
		if s := cellSpans(g.header.cell(i)); s != nil && crossed {
			picker.items = append(picker.items, item{spans: s, text: g.call(t)})
		}
		parts = append(parts, t)
	}
	if b.key < 0 && !g.header.header {
		g.note("The first line of the columns was taken as their names.")
	}
	if crossed {
		g.add(picker).note("The grid is rolled in two steps: this table picks a column, which is a table of its own.")
	} else {
		g.joinAll(d, parts, usual)
	}
	return nil
}
