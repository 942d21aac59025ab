package tablefile

import (
	"cmp"
	"slices"
	"strings"
)

// tally counts the kinds of cell in one column.
type tally struct {
	count
	role  role
	plain bool
	// words counts the cells that start with no number, length their bytes, and distinct those that differ.
	filled, numbers, wholes, words, length, distinct int
}

func (t tally) numeric() bool { return 2*t.numbers > t.filled }

func (t tally) whole() bool { return 2*t.wholes > t.filled }

// isSequence reports whether the column is numbers that take up from one another.
func (t tally) isSequence() bool {
	return t.numeric() && (t.numbers > 1 || t.all.ranged) && t.breaks == 0
}

func (g *spreadsheet) tally(column int) (t tally) {
	t.role, t.plain = headerRole(g.header.cell(column))
	seen := map[string]bool{}
	for _, rec := range g.rows {
		g.tick()
		cell := rec.cell(column)
		if blank(cell) {
			continue
		}
		seen[cell] = true
		t.filled, t.length, t.distinct = t.filled+1, t.length+len(cell), len(seen)
		switch s := cellSpans(cell); {
		case s != nil && s[0].single():
			t.add(s)
			t.numbers, t.wholes = t.numbers+1, t.wholes+1
		case s != nil && (!strings.Contains(cell, ",") || s[0].follows(t.all)): // A weight can be 2,5.
			t.add(s)
			t.numbers++
		case numeric(cell), t.role == spans && t.plain && labelled(cell).numbered():
			t.numbers, t.breaks = t.numbers+1, t.breaks+1
		case !strings.ContainsAny(cell[:1], digits+"+-"):
			t.words++
		}
	}
	return t
}

// firstBlock finds the column that numbers the rows, by its header or else, as a
// guess, by its cells.
func (g *spreadsheet) firstBlock(d *draft) (b block, guessed bool) {
	hasText := slices.ContainsFunc(g.tallies, func(t tally) bool { return t.role == texts })
	// "Last name" is text; a column plainly called Weight must hold weights.
	find := func(k role) int {
		holds := func(t tally) bool { return t.role == k && (t.numeric() || t.plain && hasText) }
		return slices.IndexFunc(g.tallies, holds)
	}
	span, start, end, weight := find(spans), find(starts), find(ends), find(weights)
	counter := g.header.cell(span) == "#" || strings.EqualFold(g.header.cell(span), "index")
	key := slices.IndexFunc(g.tallies, tally.numeric)
	t, next := g.tallies[max(0, key)], g.tallies[key+1]
	switch {
	case start >= 0 && (span < 0 || end >= 0):
		return block{key: start, end: end}, false
	case span >= 0 && (weight < 0 || !counter) && (!t.isSequence() || g.tallies[span].isSequence()):
		return block{key: span, end: -1}, false
	case end >= 0 && g.tallies[end].plain:
		d.bounds = true
		return block{key: end, end: -1}, false
	case weight >= 0 && (counter || !t.all.ranged || key == weight && !t.isSequence()):
		return block{key: weight, end: -1, weighted: true}, false
	case key < 0, t.role == texts && next.filled == 0:
		return block{key: -1, end: -1}, false
	}
	guessed = g.header.cell(key) != ""
	hasTexts := key > 0 || g.tallies[key+2].filled > 0
	switch {
	case t.whole() && next.whole() && hasTexts && (!t.isSequence() || g.header.width == 0) && g.paired(key):
		return block{key: key, end: key + 1}, guessed
	case t.all.ranged, t.isSequence(), key == 0 && t.whole(), key == 0 && isDate(g.rows[0].cell(0)):
		d.bounds = g.extension() == ".psv" && t.breaks > 0
		return block{key: key, end: -1}, guessed
	case g.header.width > 2:
		return block{key: -1, end: -1}, true
	}
	return block{key: key, end: -1, weighted: true}, true
}

// paired reports whether two columns read as the starts and ends of ranges.
func (g *spreadsheet) paired(key int) bool {
	var c count
	for _, rec := range g.rows {
		if from, to := cellSpans(rec.cell(key)), cellSpans(rec.cell(key+1)); from != nil && to != nil {
			c.add([]span{from[0], to[0]})
		}
	}
	return 2*(c.rows-c.breaks) > len(g.rows)
}

// keys lists the columns of ranges: the first, and any that are headed or count alike.
func (g *spreadsheet) keys(first block) []int {
	keys := []int{first.key}
	if first.key < 0 || first.weighted || first.end >= 0 {
		return keys
	}
	model := g.tallies[first.key]
	for i := first.key + 1; i < g.width; i++ {
		t, name, last := g.tallies[i], g.header.cell(i), keys[len(keys)-1]
		notation, _ := findDice(name)
		between := i > last+1 && (g.tallies[i+1].filled > 0 || first.key > 0)
		headed := between && (name == g.header.cell(first.key) && name != "" || notation != "")
		goesOn := between && (span{from: t.all.from}).follows(g.tallies[last].all)
		across := between && name == "" && t.all.from == g.tallies[last].all.from+1 && model.breaks > 0
		alike := t.isSequence() && (t.all.ranged || between) && t.all.from == model.all.from && t.all.to == model.all.to
		if t.numeric() &&
			(headed || across || alike && t.role != texts || t.breaks == 0 && (goesOn || notation != "")) {
			keys = append(keys, i)
		}
	}
	return keys
}

// blocks gives each key its texts: those up to the next key, or else those before it.
func (g *spreadsheet) blocks(d *draft, first block, keys []int) (blocks []block) {
	named := slices.ContainsFunc(g.tallies, func(t tally) bool { return t.role == texts })
	varied := slices.ContainsFunc(g.tallies, func(t tally) bool { return t.words > 0 && t.distinct > 1 })
	groups := make([][]int, len(keys)+1)
	at := 0
	for i := range g.width {
		name, t := g.header.cell(i), g.tallies[i]
		filing := words("filing").has(name) && (named || name == "id") ||
			g.isSpreadsheet() && varied && t.distinct == 1 && t.filled == len(g.rows) && t.role != texts
		spare := t.role == weights && g.isSpreadsheet() || first.weighted && t.role == spans
		afterText := first.spill > 0 || slices.Contains(groups[0], i-1) || slices.Contains(groups[at], i-1)
		switch {
		case at < len(keys) && i == keys[at]:
			at++
		case i == first.end || t.filled == 0 && t.role != texts:
		case filing || name == "#" || t.plain && t.numeric() && spare:
			d.note("The column “%.40s” is left out.", name)
		case name == "" && len(keys) == 1 && afterText && strings.ContainsAny(g.rows[0].separator, ",;"):
			first.spill = cmp.Or(first.spill, i)
		case t.role == texts && t.plain && len(keys) == 1:
			groups[0], first.spill = append([]int{i}, groups[0]...), 0
		default:
			groups[at], first.spill = append(groups[at], i), 0
		}
	}
	if len(keys) == 1 {
		first.texts = append(groups[0], groups[1]...)
		return []block{first}
	}
	leftward := groups[len(keys)] == nil && groups[0] != nil
	for n, key := range keys {
		b := block{key: key, end: -1}
		for i := n; b.texts == nil && leftward && i >= 0; i-- {
			b.texts = groups[i]
		}
		for i := n + 1; b.texts == nil && i < len(groups); i++ {
			b.texts = append(slices.Clip(groups[i]), groups[0][:min(len(groups[0]), len(groups[i]))]...)
		}
		b.shared = slices.Contains(keys, key+1) || slices.Contains(keys, key-1)
		blocks = append(blocks, b)
	}
	return blocks
}
