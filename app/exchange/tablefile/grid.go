package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/table"
)

// grid reads rows and columns: titles, perhaps a header, and then the rows.
func (r *reader) grid(records []record) error {
	if len(records) > 2*table.MaxRows {
		return table.ErrTooManyRows
	}
	start := slices.IndexFunc(records, record.isData)
	head := slices.IndexFunc(records, func(rec record) bool { return rec.header && !rec.isData() })
	for i := start - 1; i >= 0 && head < 0; i-- {
		if records[i].isHeader() {
			head = i
		}
	}
	switch {
	case head >= 0:
	case start > 0 && len(records[start-1].filled()) > 1:
		head = start - 1
	case start < 0:
		if head = slices.IndexFunc(records, record.isHeader); head < 0 {
			return r.column(records)
		}
	}
	var header record
	titles := records[:max(start, 0)]
	if head >= 0 {
		header, titles, start = records[head], records[:head], head+1
		for _, cell := range header.cells {
			if notation, _ := findDice(bare(cell)); r.declared == "" {
				r.declared = notation
			}
		}
	}
	for _, rec := range titles {
		r.gridTitle(rec, r.declared != "")
	}
	rows := slices.DeleteFunc(slices.Clone(records[start:]), func(rec record) bool {
		return len(rec.filled()) == 0 || slices.Equal(rec.cells, header.cells)
	})
	return r.rows(header, rows)
}

// gridTitle takes the first title whole if the header has named the dice, as in
// our own exports.
func (r *reader) gridTitle(rec record, whole bool) {
	title := strings.Join(rec.filled(), ", ")
	if whole && r.Table.Name == "" {
		r.Table.Name = title
		return
	}
	r.title(title)
}

// column reads a grid of one column as the list that it is.
func (r *reader) column(records []record) error {
	var text strings.Builder
	at := 1
	for _, rec := range records {
		text.WriteString(strings.Repeat("\n", max(0, rec.at-at)) + strings.Join(rec.filled(), " "))
		at = rec.at
	}
	return r.list(text.String())
}

func (r *reader) rows(header record, rows []record) error {
	roles := r.roles(header, rows)
	// Books set a long table in blocks side by side, each with its own numbers.
	blocks := []int{0}
	for i, first := 1, slices.Index(roles, spans); i < len(roles) && first >= 0; i++ {
		if i > first+1 && roles[i] == spans && header.cell(i) == header.cell(first) {
			blocks = append(blocks, i)
		}
	}
	for b, from := range blocks {
		to := append(blocks, len(roles))[b+1]
		c := r.columns(header, roles, from, to)
		for _, rec := range rows {
			if err := r.row(c, rec); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) row(c columns, rec record) error {
	it := item{line: rec.at, text: c.text(rec)}
	key := rec.cell(cmp.Or(c.start+1, c.span+1, c.weight+1) - 1)
	bad := func(cell, what string) error {
		if cell == "" {
			return rules.Refusef("Line %d lacks %s.", rec.at, what)
		}
		if dated(cell) {
			return rules.Refusef(
				"On line %d, “%.30s” looks like a date. A spreadsheet has changed the range: format that column as text, and type it again.",
				rec.at,
				cell,
			)
		}
		return rules.Refusef("On line %d, “%.30s” is not %s.", rec.at, cell, what)
	}
	switch last := len(r.items) - 1; {
	case key == "" && it.text == "":
		return nil
	case slices.ContainsFunc(rec.cells, func(cell string) bool { return strings.EqualFold(cell, "total") }) && last > 0 && r.items[last].text != "" && c.span < 0 && c.start < 0:
		r.note("Line %d is a total, so it is left out.", rec.at)
		return nil
	case c.start < 0 && c.span < 0:
		if it.weight = cellWeight(key); it.weight == nil && key != "" {
			return bad(key, "a weight")
		}
		if c.weight < 0 {
			it = weighed(rec.at, it.text)
		} else if key == "" {
			r.note("Line %d has no weight, so it was given 1.", rec.at)
		}
	case last >= 0 && (key == "" || len(rec.filled()) == 1 && !numeric(key)):
		r.wrapped(cmp.Or(key, it.text))
		return nil
	default:
		if it.span = cellSpan(key); it.span == nil {
			return bad(key, "a number or a range")
		}
		if end := rec.cell(c.end); end != "" {
			to := cellSpan(end)
			if to == nil {
				return bad(end, "a number")
			}
			it.span.to = to.from
		}
	}
	r.items = append(r.items, it)
	return nil
}
