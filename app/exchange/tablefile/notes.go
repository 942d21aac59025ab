package tablefile

import (
	"slices"
	"strings"

	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

const maxNotes = 20

const unsureTables text.Message = "Lists and tables were read even if they name no dice. " +
	"Check that each is meant to be rolled."

func noted(notes []string, m text.Message, args ...any) []string {
	note := text.T("There is more of this kind than can be listed.")
	if len(notes) < maxNotes {
		note = unlinked(text.T(m, args...))
	}
	if slices.Contains(notes, note) {
		return notes
	}
	return append(notes, note)
}

func (d *draft) note(m text.Message, args ...any) { d.Notes = noted(d.Notes, m, args...) }

func (r *reader) note(m text.Message, args ...any) { r.Notes = noted(r.Notes, m, args...) }

// omissions counts things that are left out, and quotes the first few.
type omissions struct {
	first []string
	count int
}

func (o *omissions) add(words string) {
	if words == "" {
		return
	}
	o.count++
	if o.count <= 5 {
		o.first = append(o.first, text.Quoted(rules.Shorten(unlinked(words), 50)))
	}
}

func (o omissions) report(r *reader, why text.Message) {
	if rest := o.count - len(o.first); rest > 0 {
		o.first = append(o.first, text.N("%d more", "%d more", rest))
	}
	if o.count > 0 {
		r.Notes = append(r.Notes, text.T(why, text.And(o.first)))
	}
}

// prose takes a line that is no part of a table: as a credit, or to be left out.
func (r *reader) prose(text string) {
	if credit, found := strings.CutPrefix(text, creditLabel); found {
		r.credit(credit)
		return
	}
	if isCredit(text) {
		r.credit(unlinked(text))
	}
	r.around.add(text)
}

func isCredit(text string) bool {
	return strings.HasPrefix(text, "http") || words("credit").within(text)
}

func (r *reader) credit(text string) {
	if text != "" && len(r.Credit) < table.MaxCredit && !strings.Contains(r.Credit, text) {
		r.Credit = joined(r.Credit, text)
	}
}
