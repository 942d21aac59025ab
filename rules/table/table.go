// Package table is a player's own random tables.
package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/genre"
)

// MaxRows is the most rows that a table can have.
const MaxRows = 10_000

// ErrTooManyRows refuses more.
const ErrTooManyRows rules.Code = "table.tooManyRows"

// Table gives a text for each total of its dice.
type Table struct {
	ID   rules.ID `json:"id"`
	Name string   `json:"name"`
	// Dice is notation, such as d20 or 2d6.
	Dice string `json:"dice"`
	Rows []Row  `json:"rows"`
	// Pinned tables are offered first.
	Pinned bool `json:"pinned,omitempty"`
	// Collection names the tables that came in together, and Credit is their source's
	// credit and licence.
	Collection string `json:"collection,omitempty"`
	Credit     string `json:"credit,omitempty"`
	// Overlaps lets rows share totals. A roll there gives them all.
	Overlaps bool `json:"overlaps,omitempty"`
	// Deck keeps a row that has come up out of play, until the table is reshuffled.
	Deck bool `json:"deck,omitempty"`
	// Marks has the number by which each row goes in Dealt. It is nil while they all go by
	// their first totals, as they do until an edit moves one.
	Marks []int `json:"marks,omitempty"`
	// Capitals is set only on the app's own tables.
	Capitals Capitals `json:"-"`
	// Genre is set if this is one of the player's genres, which has no dice or rows. It is for reading only.
	Genre *genre.Content `json:"genre,omitempty"`
}

// Row is the text for a range of totals. It is one line, and may call for other
// tables or dice in braces.
type Row struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// List makes a table in which each text is as likely as the next.
func List(name string, texts []string) Table {
	t := Table{Name: name, Dice: dice.Flat(len(texts))}
	for i, text := range texts {
		t.Rows = append(t.Rows, Row{i + 1, i + 1, text})
	}
	return t
}

// Line makes one tidy line of a text, as a row or a name must be.
func Line(text string) string {
	if isLine(text) {
		return text
	}
	return genre.Line(text)
}

// isLine reports whether a text's only blanks are single spaces between words.
func isLine(text string) bool {
	last := ' '
	for _, r := range text {
		plain := r > ' ' && r <= '~'
		if !plain && (r == ' ' && last == ' ' || r != ' ' && isBlank(r)) {
			return false
		}
		last = r
	}
	return last != ' '
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}

// Same reports whether two tables have one name, and give the same for each total.
func (t Table) Same(other Table) bool {
	if t.IsGenre() || other.IsGenre() {
		return t.IsGenre() && other.IsGenre() && t.Name == other.Name && t.Genre.Same(*other.Genre)
	}
	return t.Name == other.Name && t.Dice == other.Dice && t.Overlaps == other.Overlaps &&
		slices.Equal(t.Rows, other.Rows)
}

// Spread gives the chances of the table's dice.
func (t Table) Spread() (dice.Spread, error) {
	e, err := dice.Parse(t.Dice)
	if err != nil {
		return dice.Spread{}, rules.Refuse("table.badDice", t.Dice, err)
	}
	return e.Spread()
}

// Validate refuses a table that cannot be rolled.
func (t Table) Validate() error {
	if t.IsGenre() {
		return t.validateGenre()
	}
	if err := cmp.Or(rules.CheckName("unnamed.table", t.Name), t.CheckRows(), t.checkSource()); err != nil {
		return err
	}
	if t.Marks != nil && len(t.Marks) != len(t.Rows) {
		return rules.Refuse("table.marks")
	}
	if t.Name != Line(t.Name) || strings.ContainsAny(t.Name, "{}") {
		return rules.Refuse("table.badName")
	}
	return nil
}

// CheckRows is Validate without the name.
func (t Table) CheckRows() error {
	if len(t.Rows) > MaxRows {
		return ErrTooManyRows
	}
	faults, err := t.Faults()
	if len(faults) > 0 {
		return faults[0]
	}
	for i, row := range t.Rows {
		if row.Text != Line(row.Text) {
			return rules.Refuse("table.badRow", i+1)
		}
		err = cmp.Or(err, rules.CheckLength("long.row", row.Text, rules.MaxProse))
	}
	return err
}

// MaxCredit is the length of the longest credit.
const MaxCredit = 1_000

func (t Table) checkSource() error {
	return cmp.Or(
		rules.CheckLength("long.collectionName", t.Collection, rules.MaxName),
		rules.CheckLength("long.credit", t.Credit, MaxCredit),
	)
}
