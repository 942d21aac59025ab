package tablefile

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// plain reads a row from each line, below any titles.
func (r *reader) plain(d draft, lines []line) {
	titles := 0
	for titles < min(4, len(lines)-1) && r.isTitle(&d, lines[titles:], titles == 0) {
		titles++
	}
	r.titles(&d, lineTexts(lines[:titles]))
	lines = lines[titles:]
	parts := strings.Split(lines[0].text, ", ")
	if len(lines) == 1 && len(parts) > 2 && !r.offer("Commas part the rows", asRows) {
		t := r.add(d)
		t.note("The line was split at its commas.")
		for _, word := range parts {
			t.items = append(t.items, weightedItem(lines[0].at, word))
		}
		return
	}
	if last := lines[len(lines)-1]; len(lines) > 2 && last.spaced && isCredit(last.text) {
		r.prose(last.text)
		lines = lines[:len(lines)-1]
	}
	t := r.add(d)
	if (d.name == "" && titles == 0 || r.isSpreadsheet()) && r.isName(lines) {
		t.name, lines = cmp.Or(t.name, lines[0].text), lines[1:]
	}
	for _, l := range lines {
		r.tick()
		if !strings.Contains(l.text, "{") { // Mythic sets a row's description off with a bar.
			l.text = strings.ReplaceAll(l.text, "|", " · ")
		}
		if len(t.items) > 0 && (l.depth > 1 || l.depth == 1 && !l.bullet && l.spans == nil) {
			t.wrapped(l.text)
		} else {
			t.items = append(t.items, weightedItem(l.at, l.text))
		}
	}
	r.rollsWithin(t)
}

// isName reports whether a first line that nothing sets apart is the list's name. It is in doubt unless
// the lines are just as many as a die has faces.
func (r *reader) isName(lines []line) bool {
	first, rows := lines[0].text, len(lines)-1
	if rows < 2 || lines[0].bullet || strings.Count(first, " ") > 5 {
		return false
	}
	isLower := func(l line) bool { return l.text == strings.ToLower(l.text) }
	stem := strings.TrimSuffix(r.hints.FileName, path.Ext(r.hints.FileName))
	header := words("lists").has(first) || isLower(lines[0]) && countIf(lines, isLower) == 1
	likely := r.isSpreadsheet() && header || strings.EqualFold(first, stem) || rows >= 20 && isCommon(rows)
	return (likely || r.isSpreadsheet() || rows > 2 && !isCommon(len(lines))) && r.either(likely, asNamed, asRows)
}

func (r *reader) isTitle(d *draft, lines []line, top bool) bool {
	l, rest := lines[0], lines[1:]
	notation, title := findDice(l.text)
	hasDice := func(l line) bool { notation, _ := findDice(l.text); return notation != "" }
	switch {
	case l.bullet:
		return false
	case strings.HasSuffix(l.text, ":"), strings.HasPrefix(l.text, "# "), notation != "" && isHeading(title):
		return true
	case slices.ContainsFunc(rest[:min(len(rest), 3)], func(l line) bool { return l.bullet }):
		return true
	case isHeading(l.text):
		role, _ := headerRole(l.text)
		return role == texts
	case notation != "":
		// The dice of a title are at one end of it, or are to be rolled.
		_, told := words("roll").cut(strings.ToLower(l.text))
		placed := strings.Contains(l.text, title) || told
		counted := placed && len(totals(notation)) == len(rest) && title != strings.ToLower(title)
		alone := !slices.ContainsFunc(rest[:min(len(rest), 200)], hasDice)
		if counted && namesDice(l.text) || alone && (counted || namesDice(l.text)) {
			return counted && namesDice(l.text) || !r.offer(asNamed, asRows)
		}
	}
	if top && d.name == "" && len(rest) > 1 && rest[0].spaced && !rest[1].spaced && !r.offer(asNamed, asRows) {
		d.note("The first line stands apart, so it was taken as the title.")
		return true
	}
	return false
}
