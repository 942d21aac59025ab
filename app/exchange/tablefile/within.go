package tablefile

import "strings"

// labelWithin finds the first label that is wanted among a text's words, and gives the words before it.
func labelWithin(text string, wanted func(line) bool) (before string, l line) {
	for i := 0; i < min(len(text), 300) && len(text) < 10_000; i++ {
		if i > 0 && text[i-1] != ' ' || !strings.Contains(digits+"(", text[i:i+1]) {
			continue
		}
		if l = labelled(text[i:]); l.spans == nil { // As in "on 4, it rains".
			l = labelled(strings.Replace(text[i:], ", ", ": ", 1))
		}
		if l.spans != nil && wanted(l) {
			return strings.TrimRight(text[:i], " ,;|"), l
		}
	}
	return text, line{}
}

// rollsWithin offers the ranges that stand in a list's texts: after the rows' own numbers, as in
// "2. 4-6 Rain", after a few words, or at the end.
func (r *reader) rollsWithin(d *draft) {
	var rolled []item
	for _, it := range d.items {
		r.tick()
		before, l := labelWithin(it.whole(), line.numbered)
		switch {
		case l.spans == nil:
			return
		case l.rest == "":
			l.rest = strings.TrimRight(before, " :-–")
		case before != "" && l.mark != ":":
			l.rest = it.whole()
		}
		rolled = append(rolled, item{line: it.line, spans: l.spans, text: l.rest})
	}
	c := countItems(rolled)
	d.rollsLeft = c.breaks == 0 && c.rows > 1 && c.all.ranged && (c.all.from <= 2 || c.endsOnDie())
	if d.rollsLeft && r.offer(asText, asNumbered) {
		d.items, d.rollsLeft = rolled, false
	}
}

// runIn parts a title from the rows that follow it on its line, as in "Roll d6: 1-4 rain, 5-6 fog".
func runIn(l line) []line {
	title, rows := labelWithin(l.text, line.numbered)
	if rows.spans == nil || !strings.HasSuffix(title, ":") || rows.first().from > 2 {
		return []line{l}
	}
	return []line{{at: l.at, text: title}, rows}
}
