package tablefile

import (
	"slices"
	"strings"
)

// grids cuts records into tables, where the numbers start again below a title or a
// header.
func (r *reader) grids(d draft, records []record) {
	start, last, top := 0, -1, 0
	for i, rec := range records {
		r.tick()
		s := cellSpans(rec.cell(0))
		if s == nil || !rec.data {
			continue
		}
		titled := last >= 0 && last < i-1 && records[i-1].cell(0) != ""
		if titled && s[0].from > 0 && s[0].from <= 2 && top > s[0].from {
			r.grid(d, records[start:last+1])
			start, d.key, d.declared = last+1, "", ""
		}
		last, top = i, s[0].to
	}
	r.grid(d, records[start:])
}

// grid reads rows and columns: titles, perhaps a header, and then the rows.
func (r *reader) grid(d draft, records []record) {
	records = transposed(records)
	start := slices.IndexFunc(records, func(rec record) bool { return rec.data })
	for start > 0 && records[start-1].lone().rest != "" && records[start-1].lone().first().from <= 2 {
		start-- // This row has a space where the others have a tab.
	}
	head := slices.IndexFunc(records, func(rec record) bool { return rec.header })
	wide := slices.IndexFunc(records, func(rec record) bool { return rec.width > 1 })
	for i := start - 1; i > head && start-i < 10; i-- {
		if records[i].isHeader() && (head < 0 || records[head].width < 2) {
			head = i
		}
	}
	switch {
	case head >= 0:
	case start > 0 && records[start-1].width > 1:
		head = start - 1
	case start < 0 && wide >= 0:
		head = wide
	case start < 0:
		r.column(d, records)
		return
	}
	g := spreadsheet{reader: r}
	titles := records[:max(start, 0)]
	if head >= 0 {
		g.header, titles, start = records[head], records[:head], head+1
	}
	for _, rec := range records[start:] {
		if rec.width > 0 && (rec.width == 1 || !slices.Equal(rec.cells, g.header.cells)) {
			g.rows = append(g.rows, rec)
			g.width = max(g.width, len(rec.cells))
		}
	}
	var above []string
	for _, rec := range titles {
		above = append(above, strings.Join(filled(rec.cells), strings.TrimSpace(rec.separator)+" "))
	}
	// Our own exports name their dice in the header, so their title is all name.
	if len(above) > 0 && g.header.cell(1) == "To" && strings.HasPrefix(g.header.cell(0), "From (") {
		d.name, above = above[0], above[1:]
	}
	r.titles(&d, above)
	d.Table.Overlaps = slices.Contains(g.header.cells, overlapsHeader)
	g.width = max(g.width, len(g.header.cells))
	switch {
	case len(g.rows) == 0:
		r.prose(joined(g.header.cells...))
	case g.width > maxColumns:
		r.add(d).err = errTooManyColumns
	default:
		g.read(d)
	}
}

// transposed stands a table upright if its ranges run across the page.
func transposed(records []record) []record {
	for i, rec := range records[:min(len(records), 2)] {
		below := records[i+1:]
		if len(below) == 0 || len(below) > 10 || numeric(below[0].cell(0)) {
			continue
		}
		final := below[len(below)-1]
		short := func(rec record) bool { return !strings.HasSuffix(joined(rec.cells...), "00") }
		resultsAbove := rec.header && final.width > 3 && countsAcross(final) && !slices.ContainsFunc(below, short)
		if !resultsAbove && !countsAcross(rec) {
			continue
		}
		upright := slices.Clone(records[:i])
		for n := range upright {
			upright[n].header = false
		}
		for column, cell := range rec.cells {
			cells := []string{cell}
			for _, rec := range below {
				cells = append(cells, rec.cell(column))
			}
			upright = append(upright, newRecord(rec.at, cells))
		}
		return upright
	}
	return records
}

// countsAcross reports whether a record's cells count up from 1 or 2, after any label.
func countsAcross(rec record) bool {
	var c count
	for i, cell := range slices.DeleteFunc(slices.Clone(rec.cells), blank) {
		if s := cellSpans(cell); s != nil {
			c.add(s)
		} else if i > 0 {
			return false
		}
	}
	return c.rows > 1 && c.rows <= maxColumns && c.breaks == 0 && c.all.to > 2 && (c.all.from <= 2 || c.all.ranged)
}

// column reads a grid of one column as the list that it is.
func (r *reader) column(d draft, records []record) {
	var lines []line
	for i, rec := range records {
		r.tick()
		l := rec.lone()
		l.at, l.spaced = rec.at, i > 0 && rec.at > records[i-1].at+1
		if l.text != "" {
			lines = append(lines, l)
		}
	}
	r.lists(d, lines)
}
