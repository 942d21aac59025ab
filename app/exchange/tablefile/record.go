package tablefile

import (
	"slices"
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
	return rec.header || len(rec.filled()) > 1 && !rec.isData() && slices.ContainsFunc(rec.cells, plainlyNamed)
}
