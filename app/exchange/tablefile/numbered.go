package tablefile

import "slices"

// numbered reads lines as rows that start with their ranges. wins says that this reading is the best: the
// numbers cover some dice, or are plainly labels. both says that a plain list is worth trying too.
func (r *reader) numbered(d *draft, lines []line, titles int) (c count, wins, both bool) {
	if lines[0].spans == nil {
		return c, false, false
	}
	lines = splitDashes(lines)
	next, used := nextLabels(lines), len(lines)
	var labels []line
	for i, l := range lines {
		r.tick()
		switch {
		case i == 0 || l.spans != nil && l.depth < 2 && !isWrappedLine(d.items[len(d.items)-1], lines, next, i):
			d.items, labels = append(d.items, item{line: l.at, spans: l.spans, text: l.rest}), append(labels, l)
		case i > used || next[i] == len(lines) && l.spaced && l.depth == 0 && d.items[len(d.items)-1].text != "":
			used = min(used, i)
			r.prose(l.text)
		default:
			d.wrapped(l.text)
		}
	}
	marked, punctuated := countIf(labels, line.marked), countIf(labels, func(l line) bool { return l.mark != "" })
	everyLine := len(labels) == used
	r.unfold(d, lines[0].mark)
	r.rollsWithin(d)
	c = countItems(d.items)
	faces, from := totals(d.declared), c.all.from
	counts := 2*c.breaks < c.rows || c.breaks == 1 && c.falls == 0 && from == 1 && marked > 1
	switch {
	case c.rows == 1:
		return c, used == 1 && (marked == 1 || d.declared != ""), false
	case titles > 4 && titles > c.rows && (c.breaks > 0 || c.rows < 4):
		return c, false, false
	case 2*punctuated > c.rows && (counts || 5*c.rows >= used):
		d.dropIdleLabels()
		return c, true, false
	case marked > 1 || marked == 1 && c.breaks == 0:
		return c, counts || everyLine, !counts
	case c.breaks == 0:
		opens := from <= 1 && (c.rows > 2 || 2*c.rows > used+titles)
		return c, everyLine || opens || len(faces) == c.rows && faces[0] == from, len(faces) != c.rows && c.rows < 20
	case counts && (everyLine || from <= 3 && 2*c.rows >= used):
		return c, true, true
	}
	return c, c.falls == 0 && everyLine && (d.declared != "" || c.all.to == 100), everyLine
}

func end(it item) span { return it.spans[len(it.spans)-1] }

// dropIdleLabels drops labels that say nothing: Markdown numbers a list of ones by itself,
// and weights outrank a plain count.
func (d *draft) dropIdleLabels() {
	ones, weighted := true, false
	for _, it := range d.items {
		if !it.spans[0].single() {
			return
		}
		ones = ones && it.spans[0].from == 1
		weighted = weighted || weightedItem(0, it.text).weight != nil
	}
	for i := 0; i < len(d.items) && (ones || weighted); i++ {
		d.items[i] = weightedItem(d.items[i].line, d.items[i].whole())
	}
}

// splitDashes reads "6 - 20 arrows" as row 6, in a list whose rows start like that.
func splitDashes(lines []line) []line {
	dashed := countIf(lines, func(l line) bool { return l.mark == "-" || l.spans != nil && l.first().below })
	labels := countIf(lines, line.numbered)
	lines = slices.Clone(lines)
	next := nextLabels(lines)
	for i, l := range lines {
		s, rest, _ := cutNumber(l.text)
		rest, spaced := cutMark(rest, "- ", "– ", "— ")
		goesOn := l.spans == nil || next[i] < len(lines) && lines[next[i]].first().follows(l.last())
		if spaced && 3*dashed >= labels && !goesOn && l.mark == "" && l.first().ranged {
			lines[i].spans, lines[i].mark, lines[i].rest = []span{s}, "-", rest
		}
	}
	return lines
}

// isWrappedLine reports whether a line is a wrapped one that starts with a number: it
// breaks the count, which a later label takes up again.
func isWrappedLine(above item, lines []line, next []int, i int) bool {
	l, before := lines[i], end(above)
	paired := before.ranged && l.first().ranged && l.first().from == before.from
	if paired || l.first().follows(before) || l.mark != "" && l.mark == lines[0].mark && l.rest != "" {
		return false
	}
	for n, tries := next[i], 0; n < len(lines) && tries < 5; n, tries = next[n], tries+1 {
		if lines[n].first().follows(before) {
			return !l.marked() || l.first().from <= before.to || lines[0].mark != ""
		}
	}
	ended := next[i] == len(lines) && (isCommon(before.to) || before.zeros > 0 && before.from > 0)
	return ended && l.last().to < before.from ||
		!l.marked() && (lines[0].mark != "" || ended && l.first().from != before.to+2)
}
