package tablefile

import "slices"

// unfold finds the rows that a book set side by side, counting across or down.
func (r *reader) unfold(d *draft, mark string) {
	var rows []item
	for _, it := range d.items {
		for found := true; found; {
			r.tick()
			var after item
			it, after, found = cutRow(it, end(it), mark)
			rows, it = append(rows, it), after
		}
	}
	if countItems(rows).breaks > 0 || len(rows) < len(d.items)*3/2+1 {
		rows = slices.Clone(d.items)
		for i := 0; i < len(rows) && len(d.items) > 1 && len(rows) < maxColumns*len(d.items); i++ {
			r.tick()
			kept, after, found := cutRow(rows[i], end(rows[len(rows)-1]), mark)
			if !found {
				break
			}
			rows[i] = kept
			rows = append(rows, after)
		}
	}
	faces, added := len(totals(d.declared)), len(rows)-len(d.items)
	if added == 0 || faces == len(d.items) || added < 2 && len(d.items) > 1 {
		return
	}
	whole := (countItems(rows).endsOnDie() || faces == len(rows)) && added >= len(d.items)-2
	sure := whole && !countItems(d.items).endsOnDie()
	if sure || r.either(whole, "Rows are side by side", "One row to a line") {
		d.items = rows
		d.note("The lines were read as rows set side by side.")
	}
}

// cutRow splits a row's text at a label that follows a span.
func cutRow(it item, last span, mark string) (kept, after item, found bool) {
	next := func(l line) bool { return l.rest != "" && l.mark == mark && l.first().follows(last) }
	before, l := labelWithin(it.text, next)
	if l.spans == nil || before == "" {
		return it, after, false
	}
	kept = item{line: it.line, spans: it.spans, text: before}
	return kept, item{line: it.line, spans: l.spans, text: l.rest, more: it.more}, true
}
