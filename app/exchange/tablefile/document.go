package tablefile

import (
	"cmp"
	"errors"

	"yesand/app/text"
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
	// Readings has the tables that each choice gives. In a very long text, only some have been made.
	Readings []table.Library
}

func (doc Document) library() (all table.Library) {
	for _, r := range doc.Tables {
		all = append(all, r.Table)
	}
	return all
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
	for i := 0; i < len(r.drafts); i++ {
		d := r.drafts[i]
		for i+1 < len(r.drafts) && d.continueWith(r.drafts[i+1]) {
			i++
		}
		r.step()
		if d.err == nil {
			d.err = r.number(d)
			r.step()
		}
		switch {
		case d.err == nil:
			fit := d.check()
			read, r.worst = append(read, d), max(r.worst, fit)
			if fit == fitting {
				r.sound++
			}
		case errors.Is(d.err, table.ErrTooManyRows):
			return d.err
		default:
			first, r.worst = cmp.Or(first, d.err), faulty
			r.note("“%.60[1]s” is left out. %[2]s", cmp.Or(d.name, d.label, text.T(untitled)), text.Error(d.err))
		}
	}
	if len(read) == 0 {
		return cmp.Or(first, error(ErrEmpty))
	}
	if len(read) > 1 {
		nameApart(read)
	} else {
		read[0].name = cmp.Or(tidyName(read[0].name), r.Name)
	}
	r.link(read)
	r.Name = tidyName(r.Name)
	r.Credit = rules.Shorten(table.Line(r.Credit), table.MaxCredit)
	r.skipped.report(r, "Left out, since they name no dice: %s.")
	r.around.report(r, "Left out, as text around the rows: %s.")
	return nil
}

// continueWith takes the rows of the next table, if those go on where its own stop short of its dice.
func (d *draft) continueWith(next *draft) bool {
	if len(d.items) == 0 || len(next.items) == 0 || d.err != nil || next.err != nil {
		return false
	}
	last, first := d.items[len(d.items)-1], next.items[0]
	if last.spans == nil || first.spans == nil || first.spans[0].from < 3 || !first.spans[0].follows(end(last)) {
		return false
	}
	faces := totals(d.declared)
	unfinished := faces != nil && end(last).to < faces[len(faces)-1]
	if !unfinished || next.declared != "" && next.declared != d.declared || next.label != d.label || d.label == "" {
		return false
	}
	d.items = append(d.items, next.items...)
	d.note("The rows under “%.40s” take up the count, so they were added.", next.name)
	return true
}
