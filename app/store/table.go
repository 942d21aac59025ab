package store

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
	"yesand/rules/table"
)

// tableRef is the root's line about a table. A change puts it in a new slot.
type tableRef struct {
	ID      rules.ID `json:"id"`
	Slot    Slot     `json:"slot"`
	Deleted bool     `json:"deleted,omitempty"`
}

// storedTable is a table as read from its slot, or as waiting to be written there.
type storedTable struct {
	table   table.Table
	err     error
	unsaved string
}

// table finds a table's line. If there is none, it gives a spare to write on.
func (r *root) table(id rules.ID) *tableRef {
	if i := slices.IndexFunc(r.Tables, func(ref tableRef) bool { return ref.ID == id }); i >= 0 {
		return &r.Tables[i]
	}
	return &tableRef{}
}

func (r *root) dropTable(id rules.ID) {
	if at := r.table(id).Slot; at != "" {
		r.Erasing = append(r.Erasing, at)
	}
	r.Tables = slices.DeleteFunc(r.Tables, func(ref tableRef) bool { return ref.ID == id })
}

func (s *Store) readTable(at Slot) *storedTable {
	if s.tables[at] == nil {
		value, _ := s.storage.Get(at.table())
		text, _, err := inflate(value)
		t := &storedTable{err: err}
		if err == nil && (json.Unmarshal(text, &t.table) != nil || t.table.Validate() != nil) {
			t.err = archive.ErrDamaged
		}
		s.tables[at] = t
	}
	return s.tables[at]
}

// Tables gives the player's tables by name, and counts those that are unreadable.
func (s *Store) Tables() (tables table.Library, unreadable int) { return s.listTables(false) }

// DeletedTables gives those in the bin.
func (s *Store) DeletedTables() table.Library {
	tables, _ := s.listTables(true)
	return tables
}

func (s *Store) listTables(deleted bool) (tables table.Library, unreadable int) {
	for _, ref := range s.root.Tables {
		if ref.Deleted != deleted {
			continue
		}
		if t := s.readTable(ref.Slot); t.err != nil || ref.ID.Validate() != nil {
			unreadable++
		} else {
			t.table.ID = ref.ID
			tables = append(tables, t.table)
		}
	}
	slices.SortStableFunc(tables, func(a, b table.Table) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return tables, unreadable
}

// PutTable adds a table, or replaces the one with its id, in the bin or not.
func (s *Store) PutTable(t table.Table) error {
	s.Sync()
	tables, _ := s.Tables()
	others := slices.DeleteFunc(tables, func(old table.Table) bool { return old.ID == t.ID })
	if err := cmp.Or(t.ID.Validate(), t.Validate()); err != nil {
		return err
	}
	if _, taken := others.Find(t.Name); taken {
		return rules.Refusef("You already have a table called “%s”. Give this one another name.", t.Name)
	}
	if _, err := campaign.Callable(others).Check(t); err != nil {
		return err
	}
	ref := tableRef{ID: t.ID, Slot: Slot(s.newName())}
	delete(s.tables, s.root.table(t.ID).Slot)
	s.tables[ref.Slot] = &storedTable{table: t, unsaved: deflate(format.JSON(t))}
	s.amend(func(r *root) {
		r.dropTable(ref.ID)
		r.Tables = append(r.Tables, ref)
	})
	s.Save()
	return nil
}

// DeleteTable puts a table in the bin.
func (s *Store) DeleteTable(id rules.ID) {
	s.amend(func(r *root) { r.table(id).Deleted = true })
	s.Save()
}

// PurgeTable removes a table for good.
func (s *Store) PurgeTable(id rules.ID) {
	s.Sync()
	delete(s.tables, s.root.table(id).Slot)
	s.amend(func(r *root) { r.dropTable(id) })
	s.Save()
}

func (s *Store) saveTables() error {
	for at, t := range s.tables {
		if t.unsaved != "" {
			if err := s.storage.Set(at.table(), t.unsaved); err != nil {
				return err
			}
			t.unsaved = ""
		}
	}
	return nil
}
