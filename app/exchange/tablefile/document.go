package tablefile

import (
	"cmp"
	"errors"

	"yesand/rules"
	"yesand/rules/table"
)

// Document is all the tables that a text holds.
type Document struct {
	// Name is that of their collection, and Credit the source's credit and licence.
	Name, Credit string
	// Tables come in the text's order. If there are several, each has a name of its
	// own, and calls between them go by those names.
	Tables []Reading
	// Notes name whatever was left out that belongs to no one table.
	Notes []string
	// Choices name the sound ways to read the text, if there are several. The first
	// is taken unless Hints.Choice says otherwise.
	Choices []string
}

// Reading is a table as it was understood. Its rows may have faults to mend.
type Reading struct {
	Table table.Table
	// Notes name each guess that was made, and whatever was left out.
	Notes []string
}

// finish numbers, names and links the drafts. One that cannot be read is left out
// with a note, unless all are.
func (r *reader) finish() error {
	if len(r.drafts) > maxTables {
		return errTooManyTables
	}
	var read []*draft
	var first error
	for _, d := range r.drafts {
		r.step()
		if d.err == nil {
			d.err = d.number(r.hints.Dice)
			r.step()
		}
		switch {
		case d.err == nil:
			read = append(read, d)
		case errors.Is(d.err, table.ErrTooManyRows):
			return d.err
		default:
			first = cmp.Or(first, d.err)
			r.note("“%.60s” is left out. %v", cmp.Or(d.name, d.label, untitled), d.err)
		}
	}
	if len(read) == 0 {
		return cmp.Or(first, error(ErrEmpty))
	}
	if len(read) > 1 {
		nameApart(read)
	}
	r.link(read)
	if len(read) == 1 {
		r.Tables[0].Table.Name = cmp.Or(r.Tables[0].Table.Name, tidyName(r.Name))
	}
	r.Name = tidyName(r.Name)
	r.Credit = rules.Shorten(table.Line(r.Credit), table.MaxCredit)
	r.skipped.report(r, "Left out, since they name no dice")
	r.around.report(r, "Left out, as text around the rows")
	return nil
}
