package tablefile

import (
	"slices"
	"strings"

	"yesand/rules/table"
)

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
	hasText := slices.ContainsFunc(header.cells, func(cell string) bool { return headerRole(cell) == texts })
	for i := range roles {
		// "Last name" is text; a column plainly called Weight must hold weights.
		if roles[i] = headerRole(
			header.cell(i),
		); roles[i] != texts && !numbers(i) &&
			(!hasText || !plainlyNamed(header.cell(i))) {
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
		mostly(key, func(cell string) bool { return cellWeight(cell) == nil || whole(cell) }) &&
			(rows[0].cell(key-1) == "" || counts()):
		roles[key] = spans
	default:
		roles[key] = weights
		r.note("The numbers have no header that says what they are, so they were read as weights.")
	}
	return roles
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
	if counter := headerWords(
		header.cell(c.span),
	); c.weight >= 0 &&
		(len(counter) == 0 && header.cell(c.span) == "#" || slices.Contains(counter, "index")) {
		c.span = -1
	}
	named := find(texts) >= 0
	for i := from; i < to; i++ {
		switch name := header.cell(i); {
		case roles[i] == texts && (c.texts == nil || !named),
			roles[i] == unknown && !named && (name != "" || len(header.filled()) == 0):
			c.texts = append(c.texts, i)
		case roles[i] == unknown && name != "" || roles[i] == texts:
			r.note("The column “%.40s” is left out.", name)
		}
	}
	if len(c.texts) > 1 && len(header.filled()) > 0 {
		r.note("Several columns of text were joined.")
	}
	c.spill = to == len(roles) && len(c.texts) > 0 && header.cell(c.texts[len(c.texts)-1]+1) == "" &&
		roles[min(c.texts[len(c.texts)-1]+1, to-1)] != weights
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
	if last := len(
		parts,
	) - 1; c.spill && c.texts[last] > max(c.span, c.end, c.weight) &&
		c.texts[last] < len(rec.cells) {
		rest := record{cells: rec.cells[c.texts[last]:]}.filled()
		if parts[last] = strings.Join(rest, " · "); len(rest) > 1 && (rec.separator == "," || rec.separator == ";") {
			parts[last] = table.Line(
				strings.TrimRight(strings.Join(rec.raw[c.texts[last]:], rec.separator), rec.separator),
			)
		}
	}
	return strings.Join(record{cells: parts}.filled(), " · ")
}
