package tablefile

import (
	"strings"

	"yesand/rules/table"
)

// pipeTable reads the table that lines start with, if any, and says how many it took.
// GFM would drop the cells past a header's width, and any table with a faulty rule.
func (r *reader) pipeTable(lines []line) (records []record, size int) {
	ruled := func(i int) bool {
		return i+1 < len(lines) && isRule(lines[i+1].raw) && strings.Contains(lines[i].raw, "|")
	}
	headed := ruled(0)
	for ; size < len(lines); size++ {
		r.tick()
		l := lines[size]
		piped := strings.HasPrefix(l.raw, "|")
		if !piped && (!headed || size > 0 && l.spaced || !strings.Contains(l.raw, "|")) {
			break
		}
		if size > 1 && ruled(size) && (l.spaced || !numeric(pipeCells(l.raw)[0])) && !isRule(l.raw) {
			break
		}
		if isRule(l.raw) {
			continue
		}
		rec := newRecord(l.at, pipeCells(l.raw))
		rec.header = headed && size == 0 && (!rec.data || !numeric(rec.cell(0)))
		rec.data = rec.data && !rec.header
		if first := strings.Trim(rec.cell(0), "{}"); rec.header && roll(first) == rec.cell(0) {
			rec.cells[0] = first // A header's roll is the table's dice, and no call.
		}
		if rec.width > 0 {
			records = append(records, rec)
		}
	}
	return records, size
}

// pipeCells splits a row at its pipes, but not within [[Note|label]].
func pipeCells(line string) (cells []string) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "|")
	start, lastClose, linked := 0, strings.LastIndex(line, "]]"), false
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == '\\':
			i++
		case line[i] == '[' || line[i] == ']':
			linked = i > 0 && i < lastClose && line[i-1:i+1] == "[["
		case line[i] == '|' && !linked:
			cells, start = append(cells, inline(line[start:i])), i+1
		}
	}
	if start < len(line) || cells == nil {
		cells = append(cells, inline(line[start:]))
	}
	return cells
}

// htmlTables rewrites each HTML table with pipes.
func htmlTables(source string) string {
	parts := strings.Split(source, "<table")
	for i, part := range parts[1:] {
		body, after, closed := strings.Cut("<table"+part, "</table>")
		parts[i+1] = "<table" + part
		if !closed || strings.HasSuffix(parts[i], `\`) {
			continue
		}
		rows := tagPattern().ReplaceAllStringFunc(table.Line(body), func(tag string) string {
			switch name := tagName(tag); {
			case name == "tr" && tag[1] != '/':
				return "\n"
			case (name == "td" || name == "th") && tag[1] != '/':
				return "|"
			}
			return tagSpace(tag)
		})
		parts[i+1] = "\n" + rows + "\n\n" + after
	}
	return strings.Join(parts, "")
}
