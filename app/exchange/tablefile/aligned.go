package tablefile

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// columnRule is the line of dashes that shows where aligned columns start.
	columnRule = pattern(`^ *[-=]{2,}( +[-=]{2,})+ *$`)
	// gappedRow is a roll and at least two more cells, with wide gaps between.
	gappedRow = pattern(`^ *\d[-–\d]*\.? {2,}[^-– ].*[^.!? ] {2,}\S`)
	wideGap   = pattern(` {2,}`)
	wordGap   = pattern(` +`)
	// shareGap is the space beside a percentage that starts or ends a line.
	shareGap = pattern(`(^\d+ ?% | \d+ ?%$)`)
	// rollGap is the space around a roll, or around the dice that head a column of rolls.
	rollGap = pattern(`(?i)(?:^| +)(\d+(?:[-–]\d+)?|\d*[dw](?:\d+|%))(?: +|$)`)
)

// gap finds what parts cells that are set out with spaces, if any are. Where the spaces are single, the header
// shows it: by naming several dice, or by having a word for each word of the rows.
func (r *reader) gap(lines []line) *regexp.Regexp {
	head := slices.IndexFunc(lines, line.numbered) - 1
	rows := lines[max(head+1, 0):]
	gapped := func(l line) bool { return strings.Contains(l.raw, "  ") && gappedRow().MatchString(l.raw) }
	shared := func(l line) bool { return strings.Contains(l.raw, "%") && shareGap().MatchString(l.raw) }
	switch {
	case r.isSpreadsheet() || len(rows) < 2:
		return nil
	case 3*countIf(rows, gapped) >= 2*len(rows):
		return wideGap()
	case countIf(lines, shared) >= max(len(lines)-1, 2) && !r.offer(asWeights, asText):
		return shareGap()
	case head < 0 || strings.ContainsAny(lines[head].raw, "\t|;,"):
		return nil
	}
	named, rest := findDice(lines[head].text)
	twoUp := func(l line) bool { return len(rollGap().FindAllString(l.text, 2)) > 1 }
	if second, _ := findDice(rest); second != "" && 2*countIf(rows, twoUp) > len(rows) {
		return rollGap()
	}
	columns := strings.Fields(rest)
	uneven := func(l line) bool { return len(strings.Fields(l.rest)) != len(columns) }
	even := named != "" && len(columns) > 1 && !startsLower(columns[1]) && !slices.ContainsFunc(rows, uneven)
	if even && r.offerApart() {
		return wordGap()
	}
	return nil
}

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
