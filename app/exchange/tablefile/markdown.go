package tablefile

import (
	"slices"
	"strings"

	"yesand/rules/table"
)

var (
	rulePattern   = pattern(`^\|?(\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?$`)
	escapePattern = pattern(`\\([[:punct:]])|(?i)<br\s*/?>`)
)

func unescape(text string) string {
	return table.Line(escapePattern().ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '<' {
			return " "
		}
		return found[1:]
	}))
}

// markdown finds a pipe table by the rule under its header, or by its outer pipes.
func (r *reader) markdown(text string) (records []record, found bool, err error) {
	lines := strings.Split(text, "\n")
	isRule := func(l string) bool {
		return strings.Contains(l, "|") && rulePattern().MatchString(strings.TrimSpace(l))
	}
	start := slices.IndexFunc(lines, isRule) - 1
	ruled := start >= 0
	if !ruled {
		start = slices.IndexFunc(
			lines,
			func(l string) bool { return strings.HasPrefix(l, "|") && strings.Trim(l, "| ") != "" },
		)
	}
	if start < 0 ||
		!ruled && 2*strings.Count("\n"+text, "\n|") < len(strings.Fields(strings.ReplaceAll(text, " ", ""))) {
		return nil, false, nil
	}
	for i, l := range lines {
		switch l = table.Line(l); {
		case l == "" || ruled && i == start+1:
		case i < start && strings.HasPrefix(l, "#"):
			records = append(records, record{at: i + 1, cells: []string{unescape(strings.TrimLeft(l, "#"))}})
		case i < start:
			records = append(records, record{at: i + 1, cells: []string{unescape(strings.Trim(l, "*_|"))}})
		case isRule(l) && slices.ContainsFunc(records, record.isData) && strings.Count(l, "-") > strings.Count(l, "|"):
			return nil, true, errSecondTable(i)
		case !strings.Contains(l, "|"):
			r.note("Left out, below the table: “%.60s”.", l)
		default:
			records = append(records, record{at: i + 1, cells: pipeCells(l), header: ruled && i == start})
		}
	}
	return records, true, nil
}

func pipeCells(line string) (cells []string) {
	line = strings.TrimPrefix(line, "|")
	start := 0
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '|':
			cells, start = append(cells, unescape(line[start:i])), i+1
		}
	}
	return append(cells, unescape(line[start:]))
}
