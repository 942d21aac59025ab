package tablefile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"yesand/rules/table"
)

// record is a line of cells.
type record struct {
	at    int
	cells []string
	// raw holds the cells untrimmed, and separator is what stood between them, to
	// put together a text that was split for want of quotes.
	raw       []string
	separator string
	// header is set where the form itself says so.
	header bool
}

func (rec record) cell(i int) string {
	if i < 0 || i >= len(rec.cells) {
		return ""
	}
	return rec.cells[i]
}

func (rec record) filled() []string {
	return slices.DeleteFunc(slices.Clone(rec.cells), func(cell string) bool { return cell == "" })
}

// numeric reports whether a cell holds a number or a range, or once did.
func numeric(cell string) bool {
	return cellSpan(cell) != nil || cellWeight(cell) != nil || dated(cell)
}

// isData reports whether the record has a number and something beside it.
func (rec record) isData() bool {
	return len(rec.filled()) > 1 && slices.ContainsFunc(rec.cells, numeric)
}

// isHeader reports whether the record names a column of numbers and another.
func (rec record) isHeader() bool {
	return rec.header || len(rec.filled()) > 1 && !rec.isData() && slices.ContainsFunc(rec.cells, func(cell string) bool {
		_, rest := findDice(cell)
		words := headerWords(rest)
		return headerRole(cell) != unknown && len(words) <= 2 && !slices.ContainsFunc(words, func(w string) bool { return wordRole(w) == unknown })
	})
}

var (
	rulePattern      = pattern(`^\|?(\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?$`)
	escapePattern    = pattern(`\\([[:punct:]])|(?i)<br\s*/?>`)
	thousandsPattern = pattern(`\d,\d{3}\s`)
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
		start = slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, "|") && strings.Trim(l, "| ") != "" })
	}
	if start < 0 || !ruled && 2*strings.Count("\n"+text, "\n|") < len(strings.Fields(strings.ReplaceAll(text, " ", ""))) {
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

// delimited finds the separator under which the text makes the most sense as
// columns. In a spreadsheet's file, a single column counts too.
func delimited(text string, spreadsheet bool) (best []record, found bool) {
	separators := "\t|;,"
	if rest, hinted := strings.CutPrefix(text, "sep="); hinted && len(rest) > 1 && rest[1] == '\n' && strings.Contains(separators, rest[:1]) {
		separators, text = rest[:1], rest[1:]
	}
	score := 0
	for _, separator := range separators {
		if !strings.ContainsRune(text, separator) && (separator != ',' || !spreadsheet) {
			continue
		}
		records := split(text, separator)
		data, narrow, headed := 0, 0, 0
		for _, rec := range records {
			switch {
			case rec.isData() && (separator != ',' || !thousandsPattern().MatchString(strings.Join(rec.raw, ","))):
				data++
			case data == 0 && rec.isHeader():
				headed = len(records) + len(slices.DeleteFunc(rec.filled(), func(cell string) bool { return headerRole(cell) == unknown }))
			case len(rec.filled()) == 1 && (spreadsheet || len(rec.cells) > 1):
				narrow++
			}
		}
		s := 0
		if headed > 0 && (data > 0 || spreadsheet) || data > 0 && 2*data >= len(records) {
			s = 2 + data + headed
		} else if narrow == len(records) && (strings.ContainsRune(text, separator) || strings.Contains(text, `"`)) {
			s = 1
		}
		if s > score {
			best, score = records, s
		}
	}
	return best, score > 0
}

func split(text string, separator rune) (records []record) {
	// A quote that never closes would swallow every later line, so a text that is
	// not well-formed CSV is split a line at a time.
	if records, ok := splitCSV(text, separator, 0); ok {
		return records
	}
	for i, l := range strings.Split(text, "\n") {
		one, ok := splitCSV(l, separator, i)
		if !ok {
			one = newRecord(i+1, strings.Split(l, string(separator)), separator)
		}
		records = append(records, one...)
	}
	return records
}

func splitCSV(text string, separator rune, skipped int) (records []record, ok bool) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord = separator, -1
	for {
		cells, err := r.Read()
		if err != nil {
			return records, errors.Is(err, io.EOF)
		}
		at, _ := r.FieldPos(0)
		records = append(records, newRecord(skipped+at, cells, separator)...)
	}
}

// newRecord gives a record, or none for a blank line.
func newRecord(at int, raw []string, separator rune) []record {
	rec := record{at: at, raw: raw, separator: string(separator)}
	for _, cell := range raw {
		rec.cells = append(rec.cells, unguard(table.Line(cell)))
	}
	if len(rec.filled()) == 0 {
		return nil
	}
	return []record{rec}
}
