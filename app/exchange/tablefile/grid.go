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

// roles settles what each column holds, by its header or else by its cells.
func (r *reader) roles(header record, rows []record) []role {
	width := len(header.cells)
	for _, rec := range rows {
		width = max(width, len(rec.cells))
	}
	roles := make([]role, min(width, 100))
	mostly := func(i int, is func(string) bool) bool {
		fits, filled := 0, 0
		for _, rec := range rows {
			if cell := rec.cell(i); cell != "" {
				if filled++; is(cell) {
					fits++
				}
			}
		}
		return 2*fits > filled
	}
	numbers := func(i int) bool { return mostly(i, numeric) }
	for i := range roles {
		if roles[i] = headerRole(header.cell(i)); roles[i] != texts && !numbers(i) {
			roles[i] = unknown
		}
	}
	if slices.ContainsFunc(roles, func(k role) bool { return k != unknown && k != texts }) {
		return roles
	}
	key := 0
	for key < len(roles) && (roles[key] == texts || !numbers(key)) {
		key++
	}
	whole := func(cell string) bool { s := cellSpan(cell); return s != nil && s.single() }
	counts := func() bool {
		return !slices.ContainsFunc(rows, func(rec record) bool { return rec.cell(key) == "" }) && len(rows) > 1 &&
			strings.TrimLeft(rows[0].cell(key), "0") == "1" && strings.TrimLeft(rows[1].cell(key), "0") == "2"
	}
	switch {
	case key == len(roles):
	case mostly(key, whole) && mostly(key+1, whole) && (key > 0 || mostly(key+2, func(string) bool { return true })):
		roles[key], roles[key+1] = starts, ends
	case slices.ContainsFunc(rows, func(rec record) bool { s := cellSpan(rec.cell(key)); return s != nil && !s.single() }),
		mostly(key, func(cell string) bool { return cellWeight(cell) == nil || whole(cell) }) && (rows[0].cell(key-1) == "" || counts()):
		roles[key] = spans
	default:
		roles[key] = weights
		r.note("The numbers have no header that says what they are, so they were read as weights.")
	}
	return roles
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

// columns are the places of a block's cells, or -1.
type columns struct {
	span, start, end, weight int
	texts                    []int
	// spill is where the last text runs on into cells that have no header.
	spill bool
}

func (r *reader) columns(header record, roles []role, from, to int) columns {
	find := func(k role) int {
		if i := slices.Index(roles[from:to], k); i >= 0 {
			return from + i
		}
		return -1
	}
	c := columns{span: find(spans), start: find(starts), end: find(ends), weight: find(weights)}
	if c.start < 0 && c.end >= 0 {
		c.span, c.end, r.bounds = c.end, -1, true
	}
	if counter := headerWords(header.cell(c.span)); c.weight >= 0 && (len(counter) == 0 && header.cell(c.span) == "#" || slices.Contains(counter, "index")) {
		c.span = -1
	}
	named := find(texts) >= 0
	for i := from; i < to; i++ {
		switch name := header.cell(i); {
		case roles[i] == texts && (c.texts == nil || !named), roles[i] == unknown && !named && (name != "" || len(header.filled()) == 0):
			c.texts = append(c.texts, i)
		case roles[i] == unknown && name != "" || roles[i] == texts:
			r.note("The column “%.40s” is left out.", name)
		}
	}
	if len(c.texts) > 1 && len(header.filled()) > 0 {
		r.note("Several columns of text were joined.")
	}
	c.spill = to == len(roles) && len(c.texts) > 0 && header.cell(c.texts[len(c.texts)-1]+1) == "" && roles[min(c.texts[len(c.texts)-1]+1, to-1)] != weights
	if len(header.filled()) == 0 && c.spill && len(c.texts) > 1 && max(c.span, c.end, c.weight) < c.texts[0] {
		c.texts = c.texts[:1]
	}
	return c
}

func (c columns) text(rec record) string {
	var parts []string
	for _, i := range c.texts {
		parts = append(parts, rec.cell(i))
	}
	if last := len(parts) - 1; c.spill && c.texts[last] > max(c.span, c.end, c.weight) && c.texts[last] < len(rec.cells) {
		rest := record{cells: rec.cells[c.texts[last]:]}.filled()
		if parts[last] = strings.Join(rest, " · "); len(rest) > 1 && (rec.separator == "," || rec.separator == ";") {
			parts[last] = table.Line(strings.TrimRight(strings.Join(rec.raw[c.texts[last]:], rec.separator), rec.separator))
		}
	}
	return strings.Join(record{cells: parts}.filled(), " · ")
}

func (r *reader) row(c columns, rec record) error {
	it := item{line: rec.at, text: c.text(rec)}
	key := rec.cell(cmp.Or(c.start+1, c.span+1, c.weight+1) - 1)
	bad := func(cell, what string) error {
		if cell == "" {
			return rules.Refusef("Line %d lacks %s.", rec.at, what)
		}
		if dated(cell) {
			return rules.Refusef("On line %d, “%.30s” looks like a date. A spreadsheet has changed the range: format that column as text, and type it again.", rec.at, cell)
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
