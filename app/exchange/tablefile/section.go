package tablefile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
)

// sections reads what is under each heading.
func (r *reader) sections(lines []line) {
	var names [7]string
	structured := slices.ContainsFunc(lines, func(l line) bool { return l.depth > 0 || isRule(l.raw) })
	for len(lines) > 0 && len(r.drafts) <= maxTables {
		level := lines[0].level
		if l := lines[0]; level > 0 {
			clear(names[l.level:])
			names[l.level], lines = l.text, lines[1:]
			if l.level == 1 && r.Name == "" && r.drafts == nil {
				_, r.Name = findDice(l.text)
			}
		}
		end := 0
		for end < len(lines) && lines[end].level == 0 {
			end++
		}
		if end == 0 && (len(lines) == 0 || lines[0].level <= level) {
			r.around.add(names[level])
		}
		var d draft
		for _, name := range names {
			d.descend(name)
		}
		r.section(d, lines[:end], structured)
		lines = lines[end:]
	}
}

// section reads the tables and lists under one heading.
func (r *reader) section(d draft, lines []line, structured bool) {
	whole := d.name
	d.declared, d.name = findDice(d.name)
	d.sure = d.declared != ""
	var above []line
	for len(lines) > 0 {
		r.tick()
		records, size := r.pipeTable(lines)
		if size == 0 {
			size = 1
			if id := blockID(lines[0].raw); id != "" {
				r.passage(&d, above, structured, id)
				above = nil
			} else if l := newLine(lines[0].at, lines[0].raw, true); l.text != "" && !rollerPattern().MatchString(l.raw) {
				l.spaced, l.depth = lines[0].spaced, lines[0].depth
				above = append(above, l)
			}
			lines = lines[size:]
			continue
		}
		var caption []string
		labelled := len(records) > 0 && records[0].header && records[0].width == 1
		if last := len(above) - 1; last >= 0 && isCaption(above[last], d.name == "" && !labelled) {
			title := above[last].text
			if word, rest, found := strings.Cut(title, ":"); found && words("caption").has(strings.TrimSpace(word)) {
				title = rest
			}
			caption, above = []string{title}, above[:last]
		}
		r.passage(&d, above, true, "")
		t := d
		if strings.HasPrefix(lines[0].raw, "| dice: ") { // Our own exports keep their whole name.
			t.name = whole
		}
		r.titles(&t, caption)
		above, lines = nil, lines[size:]
		if len(lines) > 0 {
			t.key = blockID(lines[0].raw)
		}
		t.sure = t.sure || t.declared != ""
		r.grids(t, records)
		d.declared, d.mentioned, d.apart = "", "", false
	}
	r.passage(&d, above, structured, "")
}

// blockID finds the name that Obsidian gives to the block above, or gives "".
func blockID(raw string) string { return blockPattern().FindString(strings.TrimSpace(raw)) }

var blockPattern = pattern(`^\^\S+$`)

// rollerPattern finds a line that is only Obsidian's button for a table.
var rollerPattern = pattern("^`dice:[^`]*\\^[^`]*`$")

func isCaption(l line, unnamed bool) bool {
	raw := strings.TrimSpace(l.raw)
	bold := strings.HasPrefix(raw, "**") && strings.HasSuffix(strings.TrimSuffix(raw, ":"), "**")
	short := len(l.text) <= rules.MaxName && l.depth == 0 && !strings.HasSuffix(l.text, ".")
	_, captioned := words("caption").cut(strings.ToLower(l.text))
	return short && (bold || captioned || unnamed)
}

// passage reads lines that are not in a table. Where the text has lists or tables,
// a line that is in none and has no number is prose, or the caption of a list.
func (r *reader) passage(d *draft, lines []line, structured bool, id string) {
	var kept []line
	flush := func(id string) {
		t := *d
		t.key, t.sure = id, id != ""
		if len(kept) > 0 && (kept[len(kept)-1].depth > 0 || !structured || len(kept) > 1) {
			r.loose(t, kept)
		} else if len(kept) > 0 {
			r.prose(kept[0].text)
		}
		kept = nil
	}
	for i, l := range lines {
		r.tick()
		listed := func(l line) bool { return l.depth > 0 || l.spans != nil || strings.Contains(l.raw, "\t") }
		runsOn := len(kept) > 0 && !l.spaced
		// Prose that is wrapped has longer lines than these.
		stacked := i+1 < len(lines) && !lines[i+1].spaced && !listed(lines[i+1]) && len(l.raw) < 50
		if stacked && structured && !runsOn && !listed(l) {
			flush("")
		}
		if !structured && !isParagraph(lines, i) || listed(l) || runsOn || stacked {
			kept = append(kept, l)
			continue
		}
		flush("")
		if i+1 < len(lines) && listed(lines[i+1]) && (isCaption(l, d.name == "") || namesDice(l.text)) {
			kept = append(kept, l)
			continue
		}
		r.prose(l.text)
		notation, _ := findDice(l.text)
		d.mentioned = cmp.Or(notation, d.mentioned)
		d.apart = d.apart || words("each column").within(l.text)
	}
	flush(id)
}

// isParagraph finds a sentence that stands alone, above or below lines that do not.
func isParagraph(lines []line, i int) bool {
	alone := func(i int) bool {
		return (i == 0 || lines[i].spaced) && (i+1 == len(lines) || lines[i+1].spaced)
	}
	beside := i == 0 && len(lines) > 1 && !alone(1) || i > 0 && i+1 == len(lines) && !alone(i-1)
	return alone(i) && (beside || len(lines) == 1) && strings.HasSuffix(lines[i].text, ".")
}
