package store

import (
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/rules"
	"yesand/rules/table"
)

func (r *root) table(id rules.ID) *recordRef { return r.ref(tableKind, id) }

// Tables gives the player's tables by name, and then their genres. It counts those that are unreadable.
// The list is shared, and for reading only.
func (s *Store) Tables() (tables table.Library, unreadable int) {
	if l := &s.listed; !slices.Equal(l.refs, s.root.Tables) {
		l.refs = slices.Clone(s.root.Tables)
		l.tables, l.unreadable = s.listTables(false)
	}
	return slices.Clip(s.listed.tables), s.listed.unreadable
}

// listedTables caches the result of Tables, with the root's lines that it was made from.
type listedTables struct {
	refs       []recordRef
	tables     table.Library
	unreadable int
}

// Unread counts the tables that are yet to be read from storage.
func (s *Store) Unread() (n int) {
	for _, ref := range s.root.Tables {
		if s.tables.held[ref.Slot] == nil {
			n++
		}
	}
	return n
}

// ReadTables reads the unread tables a little at a time, so that listing them later does not stall the
// page.
func (s *Store) ReadTables(progress campaign.Progress) { s.tables.readAll(progress) }

// ReadRecords does the same for the tables and the adventures.
func (s *Store) ReadRecords(progress campaign.Progress) {
	s.tables.readAll(progress.Part(0, 2))
	s.adventures.readAll(progress.Part(1, 2))
}

// DeletedTables gives the tables in the bin.
func (s *Store) DeletedTables() table.Library {
	tables, _ := s.listTables(true)
	return tables
}

func (s *Store) listTables(deleted bool) (tables table.Library, unreadable int) {
	for _, ref := range s.root.Tables {
		if ref.Deleted != deleted {
			continue
		}
		if t := s.tables.read(ref.Slot); t.err != nil || ref.ID.Validate() != nil {
			unreadable++
		} else {
			t.value.ID = ref.ID
			tables = append(tables, t.value.Table)
		}
	}
	return byName(tables), unreadable
}

// Table gives a table with its ledger, in the bin or not, and reports whether it can be read.
func (s *Store) Table(id rules.ID) (reconcile.Table, bool) {
	t, readable := s.tables.get(id)
	if readable {
		t.ID = id
	}
	return t, readable
}

// tableLogs gives the log of each of some tables that has one.
func (s *Store) tableLogs(tables table.Library) (logs map[rules.ID]archive.TableLog) {
	for _, t := range tables {
		stored, _ := s.Table(t.ID)
		log := archive.TableLog{Ledger: stored.Ledger, Moved: s.root.table(t.ID).Moved}
		if merge.Equal(log, archive.TableLog{}) {
			continue
		}
		if logs == nil {
			logs = map[rules.ID]archive.TableLog{}
		}
		logs[t.ID] = log
	}
	return logs
}

// byName sorts tables by name, with the genres last. It sorts their indexes, since a Table is large to copy.
func byName(tables table.Library) (sorted table.Library) {
	names, places := make([]string, len(tables)), make([]int, len(tables))
	for i := range tables {
		names[i], places[i] = strings.ToLower(tables[i].Name), i
	}
	slices.SortStableFunc(places, func(a, b int) int { return strings.Compare(names[a], names[b]) })
	var genres table.Library
	for _, i := range places {
		if tables[i].IsGenre() {
			genres = append(genres, tables[i])
		} else {
			sorted = append(sorted, tables[i])
		}
	}
	return append(sorted, genres...)
}
