package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
)

// blank reports whether a cell holds nothing, or a dash for nothing.
func blank(cell string) bool { return strings.Trim(cell, "-–— ") == "" }

// fill adds a block's rows to a draft.
func (g *spreadsheet) fill(d *draft, b block) {
	for i := 0; i < len(g.rows) && d.err == nil; i++ {
		g.tick()
		d.err = b.row(d, g.rows[i], b.text(g.rows[i], g.header))
	}
}

func (b block) row(d *draft, rec record, text string) error {
	it := item{line: rec.at, text: text}
	key, last := rec.cell(b.key), len(d.items)-1
	l := labelled(key)
	switch {
	case blank(key) && (it.text == "" || b.shared):
		return nil
	case b.key < 0:
		it = weightedItem(rec.at, it.text)
	case b.weighted && last > 0 && slices.ContainsFunc(rec.cells, words("total").has):
		d.note("Line %d is a total, so it is left out.", rec.at)
		return nil
	case b.weighted:
		it.weight = cellWeight(key)
		if key == "" {
			d.note("Line %d has no weight, so it was given 1.", rec.at)
		} else if it.weight == nil {
			return badCell(rec, key, rules.Refuse("tablefile.notAWeight", rec.at, unlinked(key)))
		}
	case l.rest != "" && !numeric(key): // The roll's cell has words too, or a space stands for a tab.
		it.spans, it.text = l.spans, joined(l.rest, it.text)
	case key != "" && blank(key), last >= 0 && it.text == "" && len(rec.cells) > 1 && !numeric(key):
		d.note("Line %d has no roll, so it is left out.", rec.at)
		return nil
	case last >= 0 && (key == "" || rec.width == 1 && !numeric(key)):
		d.wrapped(cmp.Or(key, it.text))
		return nil
	default:
		it.spans = cellSpans(key)
		if it.spans == nil || len(it.spans) > 1 && isDate(key) {
			return badCell(rec, key, rules.Refuse("tablefile.notARange", rec.at, unlinked(key)))
		}
		if end := rec.cell(b.end); end != "" {
			top := cellSpans(end)
			if top == nil {
				return badCell(rec, end, rules.Refuse("tablefile.notANumber", rec.at, unlinked(end)))
			}
			s := &it.spans[0]
			s.to, s.zeros, s.ranged = top[0].to, top[0].zeros, true
		}
	}
	d.items = append(d.items, it)
	return nil
}

// badCell refuses a cell that is blank or looks like a date, or else gives the usual refusal.
func badCell(rec record, cell string, usual error) error {
	switch {
	case cell == "": // A blank weight or top of a range is no fault.
		return rules.Refuse("tablefile.noRange", rec.at)
	case isDate(cell):
		return rules.Refuse("tablefile.date", rec.at, cell)
	}
	return usual
}

func (b block) text(rec, header record) string {
	var parts []string
	dash := ""
	if n := slices.IndexFunc(b.texts, func(i int) bool { return rec.cell(i) != "" && blank(rec.cell(i)) }); n >= 0 {
		dash = rec.cell(b.texts[n])
	}
	for _, i := range b.texts {
		switch cell := rec.cell(i); {
		case blank(cell):
		case dash != "" && header.cell(i) != "": // With some left out, the others need their names.
			parts = append(parts, header.cell(i)+": "+cell)
		default:
			parts = append(parts, cell)
		}
	}
	text := cmp.Or(joined(parts...), dash)
	if b.spill > 0 && b.spill < len(rec.raw) && text != "" {
		text += strings.TrimRight(rec.separator+strings.Join(rec.raw[b.spill:], rec.separator), rec.separator+" ")
	}
	return text
}

// block says which columns make up one table, or one stretch of it. An absent column's index is -1.
type block struct {
	// key is the column of ranges or weights. If ranges take two columns, key has the starts and end the
	// ends.
	key, end int
	weighted bool
	texts    []int
	// shared is set if other ranges lead to the same texts.
	shared bool
	// spill is where a text runs on into cells that have no header, or 0.
	spill int
}
