package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/names"
	"yesand/rules/dice"
)

// withoutFirst gives a record less its first cell.
func (rec record) withoutFirst() record {
	less := newRecord(rec.at, rec.cells[min(1, len(rec.cells)):])
	less.raw, less.separator, less.header = rec.raw[min(1, len(rec.raw)):], rec.separator, rec.header
	return less
}

// pairDigits makes one column of two that count 1 1, 1 2 and so on to 6 6, as two dice do.
// The first may be blank where it repeats.
func (g *spreadsheet) pairDigits(d *draft) {
	var paired []record
	tens, faces, top := "", 0, 0
	for _, rec := range g.rows {
		tens = cmp.Or(rec.cell(0), tens)
		spans := digitSpans(cellSpans(tens), cellSpans(rec.cell(1)))
		if spans == nil || len(rec.cells) < 3 {
			return
		}
		faces, top = faces+len(spans)*(spans[0].to-spans[0].from+1), spans[len(spans)-1].to
		rec = rec.withoutFirst()
		rec.cells = slices.Concat([]string{tens + ";" + rec.cell(0)}, rec.cells[1:])
		paired = append(paired, rec)
	}
	if sides := top / 11; sides > 1 && top%11 == 0 && faces == sides*sides {
		d.note("The first two columns were read as two dice, the first giving the tens.")
		g.rows, g.header, g.width = paired, g.header.withoutFirst(), g.width-1
		g.header.cells = slices.Concat([]string{dice.DigitDice(2, sides)}, g.header.cells[min(1, len(g.header.cells)):])
		g.header.width = len(filled(g.header.cells))
	}
}

// rowGroups cuts the rows where their first cell changes, if that is a name which several share.
func (g *spreadsheet) rowGroups() (groups [][]record) {
	group := func(rec record) string { return names.Fold(strings.TrimSuffix(rec.cell(0), ".")) }
	seen := map[string]bool{}
	for rows := g.rows; len(rows) > 0; {
		name := group(rows[0])
		n := slices.IndexFunc(rows, func(rec record) bool { return group(rec) != name })
		if n < 0 {
			n = len(rows)
		}
		g.tick()
		if n < 2 || name == "" || seen[name] {
			return nil
		}
		seen[name], groups, rows = true, append(groups, rows[:n]), rows[n:]
	}
	return groups
}

// readGroups makes a table of each group, and reports whether it did. That is plain if their
// ranges start again. Weights may as well be those of one table.
func (g *spreadsheet) readGroups(d *draft, b block) bool {
	if b.key < 1 || g.width < 3 || g.tallies[0].numeric() {
		return false
	}
	groups := g.rowGroups()
	goesOn := func(rows []record) bool {
		first := cellSpans(rows[0].cell(b.key))
		return first == nil || first[0].from > 2
	}
	if len(groups) < 2 || len(groups) > maxTables || !b.weighted && slices.ContainsFunc(groups, goesOn) {
		return false
	}
	if b.weighted && !g.offer(allOne, asGroups) {
		d.note("The first column sorts the rows into groups, but they were read as one table.")
		return false
	}
	for _, rows := range groups {
		t, part := *d, spreadsheet{reader: g.reader, header: g.header.withoutFirst(), width: g.width - 1}
		t.key, t.sure = "", true
		t.descend(rows[0].cell(0))
		for _, rec := range rows {
			part.rows = append(part.rows, rec.withoutFirst())
		}
		part.read(t)
	}
	return true
}

// risesToWhole reports whether a column of weights looks like running totals.
func (g *spreadsheet) risesToWhole(column int) bool {
	last := 0.0
	for _, rec := range g.rows {
		weight := cellWeight(rec.cell(column))
		if weight == nil || *weight <= last {
			return false
		}
		last = *weight
	}
	return len(g.rows) > 2 && (last == 1 || last == 100)
}
