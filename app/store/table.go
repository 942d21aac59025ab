package store

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/table"
)

// tableRef is the root's line about a table. A change puts it in a new slot.
type tableRef struct {
	ID   rules.ID `json:"id"`
	Slot slot     `json:"slot"`
}

// shelved is a table as read from its slot, or as waiting to be written there.
type shelved struct {
	table   table.Table
	err     error
	unsaved string
}

func (s slot) table() string { return tablePrefix + string(s) }

func (r *root) dropTable(id rules.ID) {
	r.Tables = slices.DeleteFunc(r.Tables, func(ref tableRef) bool { return ref.ID == id })
}

func (r *root) putTable(ref tableRef) {
	r.dropTable(ref.ID)
	r.Tables = append(r.Tables, ref)
}

func (s *Store) readTable(at slot) *shelved {
	if s.tables[at] == nil {
		sh := &shelved{}
		value, _ := s.storage.Get(at.table())
		text, err := inflate(value)
		if sh.err = err; err == nil {
			sh.err = decode(text, &sh.table)
		}
		s.tables[at] = sh
	}
	return s.tables[at]
}

// Tables gives the player's tables by name, and counts those that are unreadable.
func (s *Store) Tables() (tables table.Library, unreadable int) {
	for _, ref := range s.root.Tables {
		if sh := s.readTable(ref.Slot); sh.err == nil {
			tables = append(tables, sh.table)
		}
	}
	slices.SortStableFunc(
		tables,
		func(a, b table.Table) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) },
	)
	return tables, len(s.root.Tables) - len(tables)
}

// PutTable adds a table, or replaces the one with its id.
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
	ref := tableRef{t.ID, slot(s.newName())}
	s.retireTable(t.ID)
	s.tables[ref.Slot] = &shelved{table: t, unsaved: deflate(encode(t))}
	s.amend(func(r *root) { r.putTable(ref) })
	s.Save()
	return nil
}

// DeleteTable removes a table.
func (s *Store) DeleteTable(id rules.ID) {
	s.Sync()
	s.retireTable(id)
	s.amend(func(r *root) { r.dropTable(id) })
	s.Save()
}

func (s *Store) retireTable(id rules.ID) {
	for _, ref := range s.root.Tables {
		if ref.ID == id {
			delete(s.tables, ref.Slot)
			s.retired = append(s.retired, ref.Slot.table())
		}
	}
}

func (s *Store) saveTables() error {
	for at, sh := range s.tables {
		if sh.unsaved != "" {
			if err := s.storage.Set(at.table(), sh.unsaved); err != nil {
				return err
			}
			sh.unsaved = ""
		}
	}
	return nil
}

func rivals(a, b table.Table) bool { return a.ID == b.ID || strings.EqualFold(a.Name, b.Name) }

// TablesClash reports whether any of the tables has the id or the name of a
// different one that is here.
func (s *Store) TablesClash(tables table.Library) bool {
	have, _ := s.Tables()
	return slices.ContainsFunc(tables, func(t table.Table) bool {
		return slices.ContainsFunc(have, func(old table.Table) bool { return rivals(old, t) && !old.Same(t) })
	})
}

// restoreTables names an archive's tables in the next root.
func (s *Store) restoreTables(next *root, tables table.Library, clash Clash) (writes []write, replaced []string) {
	have, _ := s.Tables()
	for _, t := range tables {
		clashes := func(old table.Table) bool { return rivals(old, t) }
		if slices.ContainsFunc(have, t.Same) {
			continue
		}
		if clash == KeepBoth && slices.ContainsFunc(have, clashes) {
			t.ID, t.Name = s.newID(), have.FreeName(t.Name, "restored")
		}
		for _, ref := range slices.Clone(next.Tables) {
			if i := slices.IndexFunc(
				have,
				func(old table.Table) bool { return old.ID == ref.ID },
			); i >= 0 &&
				clashes(have[i]) {
				next.dropTable(ref.ID)
				replaced = append(replaced, ref.Slot.table())
			}
		}
		ref := tableRef{t.ID, slot(s.newName())}
		next.putTable(ref)
		have, writes = append(have, t), append(writes, write{ref.Slot.table(), deflate(encode(t))})
	}
	return writes, replaced
}
