package tablefile

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"yesand/rules/table"
)

const (
	creditLabel = "Credit: "
	// overlapsHeader heads the texts of a table whose rows may share totals.
	overlapsHeader = "Results (keep both)"
)

func resultHeader(t table.Table) string {
	if t.Overlaps {
		return overlapsHeader
	}
	return "Result"
}

func writeSpan(row table.Row) string {
	switch {
	case row.From == row.To:
		return strconv.Itoa(row.From)
	case row.From < 0:
		return strconv.Itoa(row.From) + " to " + strconv.Itoa(row.To)
	}
	return strconv.Itoa(row.From) + "-" + strconv.Itoa(row.To)
}

var escape = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, "&", `\&`, "#", `\#`,
).Replace

// Markdown writes the table under a heading, in the form that Obsidian's dice
// roller also rolls.
func Markdown(t table.Table) []byte {
	var b bytes.Buffer
	b.WriteString("## " + escape(t.Name) + "\n\n")
	b.WriteString("| dice: " + t.Dice + " | " + resultHeader(t) + " |\n|:--|:--|\n")
	for _, row := range t.Rows {
		b.WriteString("| " + writeSpan(row) + " | " + escape(row.Text) + " |\n")
	}
	if t.Credit != "" {
		b.WriteString("\n" + creditLabel + escape(table.Line(t.Credit)) + "\n")
	}
	return b.Bytes()
}

// CSV writes the table for a spreadsheet: with a byte-order mark so that accents
// survive, and the ends of a range apart so that 1-3 does not become a date.
func CSV(t table.Table) []byte {
	b := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(b)
	w.UseCRLF = true
	records := [][]string{{guardFormula(t.Name), "", ""}}
	if t.Credit != "" {
		records = append(records, []string{creditLabel + t.Credit, "", ""})
	}
	records = append(records, []string{"From (" + t.Dice + ")", "To", resultHeader(t)})
	for _, row := range t.Rows {
		records = append(records, []string{strconv.Itoa(row.From), strconv.Itoa(row.To), guardFormula(row.Text)})
	}
	_ = w.WriteAll(records) // A bytes.Buffer takes everything.
	return b.Bytes()
}

func formula(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	return cell != "" && strings.IndexByte("=+-@", cell[0]) >= 0
}

// guardFormula puts an apostrophe before what a spreadsheet would take for a formula.
func guardFormula(cell string) string {
	if formula(cell) {
		return "'" + cell
	}
	return cell
}

func unguardFormula(cell string) string {
	if formula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// Editable writes the rows in the simplest form that reads back the same.
func Editable(t table.Table) string {
	var b strings.Builder
	b.WriteString(t.Dice + "\n")
	for _, row := range t.Rows {
		b.WriteString(writeSpan(row) + ": " + row.Text + "\n")
	}
	again, err := ReadAll(b.String(), Hints{}, func() {})
	if err == nil && len(again.Tables) == 1 && again.Tables[0].Table.Same(table.Table{Dice: t.Dice, Rows: t.Rows}) {
		return b.String()
	}
	return string(Markdown(table.Table{Name: t.Name, Dice: t.Dice, Rows: t.Rows}))
}
