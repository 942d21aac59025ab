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
	// width counts the cells that are not empty.
	width int
	// data is set if the record has a number and something beside it. header is set if the text's format
	// marks the record as a header.
	data, header bool
}

func newRecord(at int, cells []string) record {
	rec := record{at: at, cells: cells, width: len(filled(cells))}
	rec.data = rec.width > 1 && slices.ContainsFunc(cells, numeric)
	return rec
}

func (rec record) cell(i int) string {
	if i < 0 || i >= len(rec.cells) {
		return ""
	}
	return rec.cells[i]
}

// lone reads a record of one cell as a line of loose text.
func (rec record) lone() line {
	if rec.width != 1 {
		return line{}
	}
	return labelled(joined(rec.cells...))
}

// numeric reports whether a cell holds a number, a range, or a range that a spreadsheet made a date of.
func numeric(cell string) bool {
	return cellSpans(cell) != nil || cellWeight(cell) != nil || isDate(cell)
}

// isHeader reports whether the record names a column that we know, and another.
func (rec record) isHeader() bool {
	return rec.header || rec.width > 1 && !rec.data && slices.ContainsFunc(rec.cells, plainlyNamed)
}

// delimited finds the separator under which the lines make the most sense as
// columns, if any does. In a spreadsheet's file, a single column counts too.
func (r *reader) delimited(lines []line) (best []record, score int) {
	if len(lines) == 0 {
		return nil, 0
	}
	separators := "\t|;,"
	if hint, found := strings.CutPrefix(lines[0].raw, "sep="); found && len(hint) == 1 {
		if strings.Contains(separators, hint) {
			separators, lines = hint, lines[1:]
		}
	}
	var text strings.Builder
	at := 1
	gap := r.gap(lines)
	for _, l := range lines {
		if gap != nil {
			cells := strings.Split(gap.ReplaceAllString(l.raw, "\t$1\t"), "\t")
			l.raw = strings.Join(filled(cells), "\t")
		}
		text.WriteString(strings.Repeat("\n", l.at-at) + l.raw)
		at = l.at
	}
	for _, separator := range separators {
		single := r.isSpreadsheet() &&
			(len(separators) == 1 || separator == ',' && strings.Contains(text.String(), `"`))
		if !single && !strings.ContainsRune(text.String(), separator) {
			continue
		}
		records := r.split(text.String(), separator)
		if s := r.score(records); s > score {
			best, score = records, s
		}
	}
	return best, score
}

// wordColumns is the score of columns that have no numbers.
const wordColumns = 2

// score says how well records hold up as columns. Zero is not at all.
func (r *reader) score(records []record) int {
	data, narrow, even, titles, headed := 0, 0, 0, 0, 0
	for i, rec := range records {
		r.tick()
		prose := headed == 0 && rec.isProse(r.isSpreadsheet())
		switch {
		case rec.data && !prose:
			data++
		case data == 0 && i < 10 && rec.isHeader():
			headed = len(records) + rec.width
		case rec.width == 1 && (r.isSpreadsheet() || len(rec.cells) > 1 && rec.separator == "\t"):
			narrow++
		}
		spaced := len(rec.raw) > 1 && strings.HasPrefix(rec.raw[1], " ") && !r.isSpreadsheet()
		if len(rec.cells) == len(records[len(records)-1].cells) && len(rec.cells) > 1 && !spaced && !prose {
			even++
		} else if even == 0 && i < 5 {
			titles++
		}
	}
	columnar := even > titles && even+titles == len(records) && (even > 1 || headed > 0)
	switch {
	case data > 0 && (headed > 0 || 2*data >= len(records)):
		return 3 + data + headed
	case columnar && narrow < len(records) && (headed > 0 || r.isSpreadsheet() || records[0].separator == "\t"):
		return wordColumns
	case narrow == len(records):
		return 1
	}
	return 0
}

// isProse reports whether the commas are those of a text, as in "10,000 bees",
// "1,2 Fog" and "3. Rats, 2".
func (rec record) isProse(spreadsheet bool) bool {
	if rec.separator != "," && rec.separator != ";" {
		return false
	}
	_, after, counted := cutNumber(rec.cell(1))
	if counted && strings.HasPrefix(after, " ") && len(rec.cell(1))-len(after) == 3 && numeric(rec.cell(0)) {
		return true
	}
	l := labelled(strings.Join(rec.raw[:min(len(rec.raw), 7)], rec.separator))
	faces := !spreadsheet && (l.marked() || len(l.spans) > 1)
	return l.rest != "" && !strings.HasPrefix(l.rest, rec.separator) && (l.mark != "" || faces)
}

func (r *reader) split(text string, separator rune) (records []record) {
	// A quote that never closes would swallow every later line, so a text that is
	// not well-formed CSV is split a line at a time.
	if records, ok := r.splitCSV(text, separator, 0); ok {
		return records
	}
	for i, l := range strings.Split(text, "\n") {
		var one []record
		ok := false
		if strings.Contains(l, `"`) {
			one, ok = r.splitCSV(l, separator, i)
		}
		if !ok {
			one = r.csvRecord(i+1, strings.Split(l, string(separator)), separator)
		}
		records = append(records, one...)
	}
	return records
}

func (r *reader) splitCSV(text string, separator rune, skipped int) (records []record, ok bool) {
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.FieldsPerRecord = separator, -1
	for {
		cells, err := in.Read()
		if err != nil {
			return records, errors.Is(err, io.EOF)
		}
		at, _ := in.FieldPos(0)
		records = append(records, r.csvRecord(skipped+at, cells, separator)...)
	}
}

// csvRecord gives a record, or none for a blank line.
func (r *reader) csvRecord(at int, raw []string, separator rune) []record {
	r.tick()
	cells := make([]string, len(raw))
	for i, cell := range raw {
		cells[i] = unguardFormula(table.Line(cell))
		tagged := strings.Contains(cell, "</") || strings.Contains(cell, "<br")
		if !r.isSpreadsheet() && (tagged || hasMarkup(cell)) {
			cells[i] = inline(cells[i])
		}
	}
	rec := newRecord(at, cells)
	rec.raw, rec.separator = raw, string(separator)
	if rec.width == 0 {
		return nil
	}
	return []record{rec}
}
