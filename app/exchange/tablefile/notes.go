package tablefile

import (
	"fmt"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/table"
)

const maxNotes = 20

func noted(notes []string, format string, args ...any) []string {
	note := "There is more of this kind than can be listed."
	if len(notes) < maxNotes {
		note = unlinked(fmt.Sprintf(format, args...))
	}
	if slices.Contains(notes, note) {
		return notes
	}
	return append(notes, note)
}

func (d *draft) note(format string, args ...any) { d.Notes = noted(d.Notes, format, args...) }

func (r *reader) note(format string, args ...any) { r.Notes = noted(r.Notes, format, args...) }

// omissions counts things that are left out, and quotes the first few.
type omissions struct {
	first []string
	count int
}

func (o *omissions) add(text string) {
	if text == "" {
		return
	}
	if o.count++; o.count <= 5 {
		o.first = append(o.first, "“"+rules.Shorten(unlinked(text), 50)+"”")
	}
}

func (o omissions) report(r *reader, why string) {
	if rest := o.count - len(o.first); rest > 0 {
		o.first = append(o.first, rules.Thousands(rest)+" more")
	}
	if o.count > 0 {
		r.Notes = append(r.Notes, why+": "+rules.List(o.first)+".")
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
	signs := []string{"©", "Copyright ", "icensed under", "CC BY", "CC-BY", "Source: ", "Author: "}
	return strings.HasPrefix(text, "http") ||
		slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

func (r *reader) credit(text string) {
	if text != "" && len(r.Credit) < table.MaxCredit && !strings.Contains(r.Credit, text) {
		r.Credit = joined(r.Credit, text)
	}
}
