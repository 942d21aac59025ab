package tablefile

import "strings"

var (
	// columnRule is the line of dashes that shows where aligned columns start.
	columnRule = pattern(`^ *[-=]{2,}( +[-=]{2,})+ *$`)
	// gappedRow is a roll and at least two more cells, with wide gaps between.
	gappedRow = pattern(`^ *\d[-–\d]*\.? {2,}[^-– ].*[^.!? ] {2,}\S`)
	wideGap   = pattern(` {2,}`)
)

// alignedTables rewrites with pipes each table whose columns are set out with spaces under a rule.
// Every row stays on its line.
func (r *reader) alignedTables(lines []string) {
	for at, rule := range lines {
		r.tick()
		if len(rule) > 1000 || strings.Trim(rule, "-= ") != "" || !columnRule().MatchString(rule) {
			continue
		}
		lines[at] = "|-|"
		if at > 0 && len(filled(alignedCells(lines[at-1], rule))) > 1 {
			lines[at-1] = "|" + strings.Join(alignedCells(lines[at-1], rule), "|") + "|"
		}
		var row []string
		for i, start := at+1, at; i < len(lines); i++ {
			r.tick()
			cells, spaced := alignedCells(lines[i], rule), lines[i-1] == "" && row == nil
			closed := strings.Contains(lines[i], "--") && strings.Trim(strings.TrimSpace(lines[i]), "-") == ""
			if closed || spaced && len(filled(cells)) > 0 && !numeric(cells[0]) {
				break
			}
			if len(filled(cells)) == 0 || columnRule().MatchString(lines[i]) {
				row, lines[i] = nil, ""
				continue
			}
			if cells[0] != "" || row == nil || i > start+maxColumns {
				row, start = make([]string, len(cells)), i
			}
			for n, cell := range cells {
				row[n] += " " + cell
			}
			lines[i] = ""
			lines[start] = "|" + strings.Join(row, "|") + "|"
		}
	}
}

// alignedCells gives each word of a line to the column of the rule in which it starts.
func alignedCells(line, rule string) (cells []string) {
	rest, done := []rune(strings.ReplaceAll(line, "|", `\|`)), 0
	for at := 2; at < len(rule) && len(cells) < maxColumns; at++ {
		if rule[at-1] != ' ' || rule[at] == ' ' || at <= strings.IndexAny(rule, "-=") {
			continue
		}
		end := min(max(at-1-done, 0), len(rest))
		for end < len(rest) && rest[end] != ' ' {
			end++
		}
		cells, rest, done = append(cells, strings.TrimSpace(string(rest[:end]))), rest[end:], done+end
	}
	return append(cells, strings.TrimSpace(string(rest)))
}

// piped rewrites a line of a table that is drawn as boxes, or written for LaTeX or DokuWiki.
func piped(line string) string {
	bare := strings.TrimSpace(line)
	row, latex := strings.CutSuffix(strings.TrimSpace(strings.TrimSuffix(bare, `\hline`)), `\\`)
	isBorder := func(c rune) bool { return c >= '─' && c <= '╿' || strings.ContainsRune("+-=: ", c) }
	switch {
	case strings.TrimFunc(bare, isBorder) == "" && len(bare) > 3 && strings.ContainsAny(bare, "+─━═"):
		return ""
	case strings.HasPrefix(bare, "│"), strings.HasPrefix(bare, "║"), len(bare) > 2 && bare[:2] == "^ ":
		return strings.NewReplacer("│", "|", "║", "|", "^", "|").Replace(bare)
	case latex && strings.Contains(row, " & "):
		return "|" + strings.ReplaceAll(row, " & ", "|")
	}
	return line
}
