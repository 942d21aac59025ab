// Package tablefile reads random tables in the forms that people keep them in,
// and writes them as Markdown and CSV. docs/tables.md lists the forms.
package tablefile

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/table"
)

// MaxMegabytes is the largest file that is read.
const MaxMegabytes = 2

// Why nothing could be read.
const (
	ErrEmpty    rules.Refusal = "There are no rows here yet."
	ErrTooLarge rules.Refusal = "This is too large for a table: the limit is 2 MB."
	ErrBinary   rules.Refusal = "This is not a text file. Save a spreadsheet as CSV, or copy its cells and paste them."
	ErrUnmarked rules.Refusal = "This file is UTF-16 with no byte-order mark, or else it is not text. " +
		"Save it as UTF-8, then try again."
)

// Hints are what is known besides the text.
type Hints struct {
	// FileName is empty for pasted text.
	FileName string
	// Dice overrides the dice that the text names or implies.
	Dice string
	// Plain takes each line as a row, numbers and all.
	Plain bool
	// Choice is a place in the document's Choices.
	Choice int
}

// Reading is a table as it was understood. Its rows may have faults to mend.
type Reading struct {
	Table table.Table
	// Notes name each guess that was made, and whatever was left out.
	Notes []string
}

// fencePattern finds the code fences that a text has when it is copied from a chat.
var fencePattern = pattern("(?m)^[ \t]*```\\w*[ \t]*$")

// Read is the one way in for a table's text.
func Read(text string, hints Hints) (Reading, error) {
	if len(text) > 3*MaxMegabytes<<20 || hints.FileName == "" && len(text) > MaxMegabytes<<20 {
		return Reading{}, ErrTooLarge
	}
	r := &reader{hints: hints}
	err := r.read(fencePattern().ReplaceAllString(strings.ReplaceAll(text, "\r", ""), ""))
	if err == nil {
		err = r.finish()
	}
	if err != nil {
		return Reading{}, err
	}
	return r.Reading, nil
}

// reader gathers items from any form, and then numbers them.
type reader struct {
	Reading
	hints Hints
	items []item
	// declared is the dice that the text names.
	declared string
	// bounds is set if a header says that single numbers end their ranges.
	bounds bool
}

// item is a row as it was written: with a span, a weight, or neither.
type item struct {
	line   int
	text   string
	span   *span
	weight *float64
}

func (r *reader) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

func (r *reader) read(text string) error {
	switch {
	case r.hints.Plain:
		for i, line := range strings.Split(text, "\n") {
			if line = table.Line(line); line != "" {
				r.items = append(r.items, item{line: i + 1, text: line})
			}
		}
		return nil
	case isJSON(text):
		return r.foundry(text)
	}
	if records, found, err := r.markdown(text); found {
		return cmp.Or(err, r.grid(records))
	}
	extension := strings.ToLower(path.Ext(r.hints.FileName))
	if records, found := delimited(text, extension == ".csv" || extension == ".tsv"); found {
		return r.grid(records)
	}
	return r.list(text)
}

func (r *reader) finish() error {
	switch {
	case len(r.items) == 0:
		return ErrEmpty
	case len(r.items) > table.MaxRows:
		return table.ErrTooManyRows
	case strings.TrimSpace(r.hints.Dice) != "":
		e, err := dice.Parse(r.hints.Dice)
		if err != nil {
			return rules.Refusef("The dice cannot be read. %v", err)
		}
		r.declared = e.String()
	}
	t := &r.Table
	t.Name = table.Line(rules.Cut(table.Line(strings.NewReplacer("{", "(", "}", ")").Replace(t.Name)), rules.MaxName))
	if err := r.number(); err != nil {
		return err
	}
	_, err := t.Spread()
	return err
}

// title takes a line above the rows as the name, or as the dice, or as both.
func (r *reader) title(line string) {
	line = strings.Trim(strings.TrimLeft(line, "#"), " *_:,;\t")
	notation, rest := findDice(line)
	if notation != "" && r.declared == "" {
		r.declared, line = notation, rest
	}
	switch {
	case line == "" || isHeading(line):
	case r.Table.Name == "":
		r.Table.Name = line
	default:
		r.note("Left out, above the rows: “%.60s”.", line)
	}
}
