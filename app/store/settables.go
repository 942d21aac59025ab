package store

import (
	"cmp"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/rules"
	"yesand/rules/table"
)

// TableState is how a table is to stand.
type TableState struct {
	table.Table
	// Deleted puts it in the bin, and Gone removes it for good.
	Deleted, Gone bool
	// Log, if it is set, is stored as it is. Otherwise the change is stamped as the player's.
	Log *archive.TableLog
}

// SetTables changes several tables, all or none.
func (s *Store) SetTables(states []TableState, now journal.UnixTime, progress campaign.Progress) error {
	s.Sync()
	s.ReadTables(progress.Part(0, 3))
	if err := s.checkTables(states, progress.Part(1, 3)); err != nil {
		return err
	}
	values := make([]*storedRecord[reconcile.Table], len(states))
	for i, state := range states {
		if !state.Gone && (!state.Deleted || state.Log != nil) {
			values[i] = unsavedRecord(s.stamped(state, now), progress)
		}
		progress.Part(2, 3).Report(i, len(states))
	}
	// From here nothing pauses.
	s.Sync()
	for i, state := range states {
		s.setTable(state, values[i], now)
	}
	s.Save()
	return nil
}

func (s *Store) stamped(state TableState, now journal.UnixTime) reconcile.Table {
	old, known := s.Table(state.ID)
	switch {
	case state.Log != nil:
		return reconcile.Table{Table: state.Table, Ledger: state.Log.Ledger}
	case known:
		return old.Edited(state.Table, merge.AuthorOf(string(s.newID())), now)
	}
	return reconcile.Table{Table: state.Table}
}

// setTable changes the root's line about a table, and gives it a new slot if it has a new value.
func (s *Store) setTable(state TableState, value *storedRecord[reconcile.Table], now journal.UnixTime) {
	bin := s.tables.moved(state.ID, state.Deleted, now)
	if state.Log != nil {
		bin.Moved = state.Log.Moved
	}
	switch {
	case state.Gone:
		s.tables.purge(state.ID, now)
	case value != nil:
		s.tables.put(value, bin, now)
	default:
		s.tables.move(state.ID, bin, now)
	}
}

// checkTables refuses tables that could not be rolled among the rest.
func (s *Store) checkTables(states []TableState, progress campaign.Progress) error {
	changed, taken := map[rules.ID]bool{}, map[table.NameKey]bool{}
	var incoming, all table.Library
	for _, state := range states {
		changed[state.ID] = true
		if !state.Deleted && !state.Gone {
			incoming = append(incoming, state.Table)
		}
	}
	tables, _ := s.Tables()
	for _, t := range tables {
		if !changed[t.ID] {
			all, taken[t.NameKey()] = append(all, t), true
		}
	}
	all = engine.CallableTables(append(all, incoming...))
	for i, t := range incoming {
		if err := cmp.Or(t.ID.Validate(), t.Validate()); err != nil {
			return err
		}
		progress.Pause()
		if taken[t.NameKey()] && t.IsGenre() {
			return rules.Refuse("genre.nameTaken", t.Name)
		}
		if taken[t.NameKey()] {
			return rules.Refuse("store.tableNameTaken", t.Name)
		}
		if _, err := all.Check(t); err != nil {
			return err
		}
		taken[t.NameKey()] = true
		progress.Report(i, len(incoming))
	}
	return nil
}
