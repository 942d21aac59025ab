package tablefile

import (
	"cmp"
	"slices"
	"strings"
)

// loose reads text that has no grammar of its own: as titled groups, as columns, or else as lists.
func (r *reader) loose(d draft, lines []line) {
	if r.groups(d, lines) {
		return
	}
	if records, score := r.delimited(lines); score > 0 && (score != wordColumns || !r.offer(eachColumn, asRows)) {
		r.grids(d, records)
		return
	}
	r.lists(d, lines)
}

// groups reads each run of lines between blank ones as a table under its title, and reports whether it did.
// Rows that have numbers or bullets are cut by those instead.
func (r *reader) groups(d draft, lines []line) bool {
	isTitle := func(l line) bool { return !strings.ContainsAny(strings.TrimRight(l.raw, ",;|\t"), ",;|\t") }
	var titles, groups [][]line
	for i := len(lines) - 3; i >= 0; i-- {
		if (i == 0 || lines[i].spaced && !lines[i-1].spaced) && isTitle(lines[i]) && lines[i].spans == nil {
			first := i + 1 + max(0, slices.IndexFunc(lines[i+1:], func(l line) bool { return !l.spaced }))
			titles, groups, lines = append(titles, lines[i:first]), append(groups, lines[first:]), lines[:i]
			i -= 2
		}
	}
	listed := func(group []line) bool {
		return 2*countIf(group, func(l line) bool { return l.bullet || l.marked() }) > len(group) ||
			group[0].spans != nil
	}
	if len(groups) < 2 || len(groups) > maxTables || len(lines) > 0 || slices.ContainsFunc(groups, listed) {
		return false
	}
	columnar := func(group []line) bool { _, score := r.delimited(group); return score > wordColumns }
	diced := countIf(groups, func(group []line) bool { return isCommon(len(group)) }) == len(groups)
	if !r.either(diced || slices.ContainsFunc(groups, columnar), asGroups, allOne) {
		return false
	}
	for i, group := range slices.Backward(groups) {
		t := d
		r.titles(&t, lineTexts(titles[i]))
		r.loose(t, group)
	}
	return true
}

func countIf[T any](all []T, is func(T) bool) (n int) {
	for _, one := range all {
		if is(one) {
			n++
		}
	}
	return n
}

// lists cuts lines into tables: at each title, and where the numbers start again.
func (r *reader) lists(d draft, lines []line) {
	start, low, labels := 0, 0, 0
	var last line // The last that has a label, since start.
	cut := func(end int) {
		r.list(d, lines[start:end])
		start, labels, d.declared = end, 0, ""
	}
	next := nextLabels(lines)
	lastAt := 0
	for i, l := range lines {
		r.tick()
		leadsOn := func(from line) bool { return next[i] < len(lines) && lines[next[i]].first().follows(from.last()) }
		switch {
		case l.depth > 1:
		case l.spans == nil:
			goesOn := labels > 0 && leadsOn(last)
			if i > start+1 && !goesOn && opensList(lines[i:]) && (labels > 0 || next[start] > i+1) {
				cut(i)
			}
		case labels > 1 && restarts(l, last, low) && (l.spaced || lastAt < i-1) && leadsOn(l):
			cut(lastAt + 1 + titleStart(lines[lastAt+1:i]))
			fallthrough
		default:
			labels++
			if labels == 1 || l.first().from < low {
				low = l.first().from
			}
			last, lastAt = l, i
		}
	}
	cut(len(lines))
}

// restarts reports whether a label goes back to where a count began.
func restarts(l, last line, low int) bool {
	from := l.first().from
	return from <= max(low, 2) && from < last.first().from && l.mark == last.mark
}

// nextLabels gives, for each line, the place of the next one that has a number.
func nextLabels(lines []line) []int {
	next, at := make([]int, len(lines)), len(lines)
	for i := len(lines) - 1; i >= 0; i-- {
		next[i] = at
		if lines[i].spans != nil && lines[i].depth < 2 {
			at = i
		}
	}
	return next
}

// titleStart finds, in the lines between two tables, the first that is the second's.
func titleStart(between []line) int {
	if i := slices.IndexFunc(between, func(l line) bool { return l.spaced }); i >= 0 || len(between) < 2 {
		return max(i, 0)
	}
	if _, rest := findDice(between[len(between)-1].text); rest == "" || isHeading(rest) {
		return len(between) - 2
	}
	return len(between) - 1
}

// opensList reports whether the first line is plainly the title of those after it.
func opensList(lines []line) bool {
	l := lines[0]
	if len(lines) < 3 || l.bullet {
		return false
	}
	return lines[1].bullet && lines[1].depth < 2 || l.spaced && (strings.HasSuffix(l.text, ":") || namesDice(l.text))
}

// namesDice reports whether a line reads as "d6 Weather" or "Weather (2d6)" do, and
// not as "1d4 rats".
func namesDice(text string) bool {
	notation, rest := findDice(text)
	if notation == "" || strings.Count(rest, " ") > 7 {
		return false
	}
	bareDie := startsWord(text) && strings.HasSuffix(text, rest)
	bracketed := strings.TrimSpace(text[:max(0, strings.LastIndexAny(text, "(["))]) == rest
	return rest == "" || isHeading(rest) || bracketed || bareDie && !startsLower(rest)
}

// list reads one table: by its numbers if they tile dice or are plainly labels, and
// else a line to a row.
func (r *reader) list(d draft, lines []line) {
	if len(lines) == 0 {
		return
	}
	if len(lines) == 1 {
		lines = runIn(lines[0])
	}
	first := firstLabel(lines)
	byNumber, around := d, r.around
	r.titles(&byNumber, lineTexts(lines[:first]))
	c, wins, sound := r.numbered(&byNumber, lines[first:], first)
	tiles := wins && (c.all.ranged || c.rows >= 10 && isCommon(c.rows))
	unrolled := r.strict && !tiles && !fitsCount(cmp.Or(d.declared, d.mentioned), lines)
	if !d.sure && (unrolled || r.wary && !wins && d.declared == "" && areFields(lines)) {
		r.around = around
		r.skipped.add(cmp.Or(d.name, lines[0].text))
		return
	}
	if sound {
		wins = r.either(wins, asNumbered, asText)
	}
	if wins {
		r.add(byNumber)
		return
	}
	r.around = around
	if first == 0 && len(lines) > 1 && countIf(lines, line.numbered) == len(lines) {
		d.note("Every line starts with a number, but they were kept as text.")
	}
	r.plain(d, lines)
}

// areFields reports whether lines are mostly a stat block's, with a bold label and no bullet.
func areFields(lines []line) bool {
	fields := countIf(lines, func(l line) bool {
		return strings.HasPrefix(l.raw, "**") && (strings.Contains(l.raw, ":**") || strings.Contains(l.raw, "**:"))
	})
	return fields > 1 && 2*fields >= len(lines)
}

// fitsCount reports whether some dice have a total for each line below any title.
func fitsCount(notation string, lines []line) bool {
	rows := 0
	for i, l := range lines {
		if named, _ := findDice(l.text); i == 0 && named != "" && !l.bullet && l.spans == nil {
			notation = named
		} else if l.depth < 2 && (l.bullet || l.spans != nil) {
			rows++
		}
	}
	return len(lines) > 1 && len(totals(notation)) == cmp.Or(rows, len(lines))
}

// firstLabel passes over titles, even one such as "100 Trinkets".
func firstLabel(lines []line) int {
	first := max(0, slices.IndexFunc(lines, line.numbered))
	second := first + 1 + slices.IndexFunc(lines[first+1:], line.numbered)
	if l := lines[first]; second > first && !l.marked() && l.first().from > 2 && lines[second].first().from == 1 {
		return second
	}
	return first
}
