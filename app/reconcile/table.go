package reconcile

import (
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/genre"
	"yesand/rules/table"
)

// Table is one of the player's tables with its ledger, which is blank until it is first edited.
type Table struct {
	table.Table
	Ledger merge.Ledger `json:"ledger,omitzero"`
}

// tableRecord is a table in the form that merges. Its rows are known by their marks. In a plain
// list they have weights, from which the totals and the dice follow, so a new row changes no other.
type tableRecord struct {
	table.Table
	Rows []rowRecord `json:"rows"`
	// Genre has every kind of list, so that emptying one does not delete what another copy adds to it.
	Genre genre.Content `json:"genre,omitzero"`
}

type rowRecord struct {
	Mark   int    `json:"mark" merge:"key"`
	Text   string `json:"text"`
	Weight int    `json:"weight,omitzero" merge:"whole"`
	Totals [2]int `json:"totals,omitzero" merge:"whole"`
}

// genreField starts the path of all in a genre but its name.
const genreField = "genre"

// fieldOfGenre gives "look", "base" or the kind of the list that a path is in.
func fieldOfGenre(path merge.Path) string {
	steps := path.Steps()
	return steps[min(2, len(steps)-1)]
}

func genreRecord(g genre.Genre) tableRecord {
	r := tableRecord{Table: table.Table{Name: g.Name}, Genre: g.Content}
	r.Genre.Lists = map[genre.Kind]genre.List{}
	for _, k := range genre.Kinds {
		r.Genre.Lists[k] = g.Lists[k]
	}
	return r
}

func recordOf(t table.Table) tableRecord {
	if t.IsGenre() {
		return genreRecord(t.AsGenre())
	}
	plain, next := !t.Overlaps, 1
	for _, row := range t.Rows {
		plain, next = plain && row.From == next, row.To+1
	}
	plain = plain && t.Dice == dice.Flat(next-1)
	r := tableRecord{Table: t}
	for i, row := range t.Rows {
		record := rowRecord{Mark: t.Mark(i), Text: row.Text, Totals: [2]int{row.From, row.To}}
		if plain {
			record.Weight, record.Totals, r.Dice = row.To-row.From+1, [2]int{}, ""
		}
		r.Rows = append(r.Rows, record)
	}
	r.ID, r.Table.Rows, r.Marks = "", nil, nil
	return r
}

func (r tableRecord) table(id rules.ID) table.Table {
	if r.Genre.Look != "" {
		return table.OfGenre(genre.Genre{ID: id, Name: r.Name, Content: r.Genre})
	}
	t, total, moved := r.Table, 0, false
	t.ID = id
	for _, record := range r.Rows {
		row := table.Row{From: record.Totals[0], To: record.Totals[1], Text: record.Text}
		if r.Dice == "" {
			row.From, row.To = total+1, total+max(record.Weight, 1)
		}
		t.Rows, t.Marks = append(t.Rows, row), append(t.Marks, record.Mark)
		total, moved = row.To, moved || record.Mark != row.From
	}
	if r.Dice == "" {
		t.Dice = dice.Flat(total)
	}
	if !moved {
		t.Marks = nil
	}
	return t
}

var tableRules = merge.Rules[tableRecord]{
	Tidy:  func(r tableRecord) tableRecord { return recordOf(r.table("")) },
	Valid: func(r tableRecord) bool { return r.table("").Validate() == nil },
}

func (t Table) asCopy() merge.Copy[tableRecord] {
	return based(recordOf(t.Table), t.Ledger, len(t.Rows))
}

// Key is the table's id.
func (t Table) Key() rules.ID { return t.ID }

// Sound reports whether the table and its ledger are both usable.
func (t Table) Sound() bool { return t.Validate() == nil && t.Ledger.Valid() }

// Seen is what this copy has seen of the table's changes.
func (t Table) Seen() merge.Vector { return t.asCopy().Ledger.Seen }

// Edited gives the table as a player has changed it.
func (t Table) Edited(after table.Table, author merge.Author, now journal.UnixTime) Table {
	if ledger, changed := stampEdit(t.asCopy(), recordOf(after), author, now); changed {
		return Table{after, ledger}
	}
	return Table{after, t.Ledger}
}

// Corrected gives the table as a merge has changed it, to give it a free name.
func (t Table) Corrected(after table.Table) Table {
	if merge.Equal(t.Table, after) {
		return t
	}
	return Table{after, t.asCopy().Corrected(recordOf(after)).Ledger}
}

// Tables merges another copy of a table into this device's.
func Tables(here, other Table) (Table, Preview) {
	if merge.Equal(here, other) {
		return here, Preview{}
	}
	a, b := here.asCopy(), other.asCopy()
	a, b = aligned(here, a, b), aligned(other, b, a)
	joined, p := joinRecords(tableRules, a, b)
	return Table{joined.Record.table(here.ID), joined.Ledger}, p
}

// aligned matches the rows of a table that was edited without stamps, as in version 2, to those
// of another copy by their texts. Of two such, the one with the lower base gives way.
func aligned(t Table, own, other merge.Copy[tableRecord]) merge.Copy[tableRecord] {
	unrelated := own.Ledger.Marks == nil && !other.Ledger.Seen.Has(own.Ledger.Base.Serial)
	if unrelated && !t.IsGenre() && (other.Ledger.Marks != nil || own.Ledger.Base.Compare(other.Ledger.Base) < 0) {
		own.Record = recordOf(t.KeepMarks(other.Record.table(t.ID)))
	}
	return own
}

// Conflicts lists those that the table keeps.
func (t Table) Conflicts() []Conflict {
	if t.Ledger.Alternatives() == nil {
		return nil
	}
	return conflictsOf(t.asCopy())
}

// Use gives the table with a conflict's other version in use, and the one that it replaces kept.
func (t Table) Use(key merge.Path, author merge.Author, now journal.UnixTime) (Table, error) {
	edit := func(after tableRecord) merge.Ledger { return t.Edited(after.table(t.ID), author, now).Ledger }
	used, err := useOther(t.asCopy(), key, author, edit)
	if err != nil {
		return t, err
	}
	edited := Table{used.Record.table(t.ID), used.Ledger}
	return edited, edited.Validate()
}

// Forget gives the table without some of its conflicts.
func (t Table) Forget(keys []merge.Path, author merge.Author, now journal.UnixTime) Table {
	t.Ledger = forgetOthers(t.Ledger, keys, author, now)
	return t
}
