package archive

import (
	"maps"
	"slices"

	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/rules"
	"yesand/rules/table"
)

// loggedTable gives a table with its past, as one that is to be added.
func loggedTable(t table.Table, deleted bool, logs map[rules.ID]TableLog) PlannedTable {
	return PlannedTable{Table: t, Action: Add, Bin: Bin{deleted, logs[t.ID].Moved}, Ledger: logs[t.ID].Ledger}
}

func loggedTables(live, deleted table.Library, logs map[rules.ID]TableLog) (all []PlannedTable) {
	for i, t := range slices.Concat(live, deleted) {
		all = append(all, loggedTable(t, i >= len(live), logs))
	}
	return all
}

func (t PlannedTable) stamped() reconcile.Table {
	return reconcile.Table{Table: t.Table, Ledger: t.Ledger}
}

func (t PlannedTable) whereabouts() whereabouts { return whereabouts{t.Bin, t.stamped().Seen()} }

// mergeTables merges each of a backup's tables with the one here of its id, and adds the others.
func (d Device) mergeTables(backup Archive, choices Choices) []PlannedTable {
	here := map[rules.ID]PlannedTable{}
	for _, t := range loggedTables(d.Tables, d.DeletedTables, d.TableLogs) {
		here[t.ID] = t
	}
	planned := loggedTables(backup.Tables, backup.DeletedTables, backup.TableLogs)
	for i, t := range planned {
		if mine, known := here[t.ID]; known {
			planned[i] = mergeTable(mine, t)
		} else if !choices.Paired && d.has(t) || choices.Automatic && d.hasBuried(t) {
			planned[i].Action = Skip
		}
	}
	d.nameTables(planned, choices)
	return planned
}

// has reports whether a table is here under another id, in the bin or out of it as it is.
func (d Device) has(t PlannedTable) bool {
	return slices.ContainsFunc(d.Tables, t.Same) || t.Deleted && slices.ContainsFunc(d.DeletedTables, t.Same)
}

func (d Device) hasBuried(t PlannedTable) bool {
	_, buried := buries(d.Tombstones, t.ID, t.whereabouts())
	return buried
}

func mergeTable(mine, theirs PlannedTable) PlannedTable {
	merged, preview := reconcile.Tables(mine.stamped(), theirs.stamped())
	t := PlannedTable{Table: merged.Table, Action: Merge, Ledger: merged.Ledger, Preview: preview}
	t.Bin = Bin{mine.Deleted, max(mine.Moved, theirs.Moved)}
	if mine.Deleted != theirs.Deleted {
		t.Bin = mine.whereabouts().join(theirs.whereabouts())
	}
	if t.Bin == mine.Bin && merge.Equal(merged, mine.stamped()) {
		t.Action = Skip
	}
	return t
}

// nameTables numbers each table that comes in under a name that is taken. It keeps its id, and
// the new name is stamped, so that the name goes back with it and the two devices settle.
func (d Device) nameTables(planned []PlannedTable, choices Choices) {
	var p tablePlanner
	places, holders := map[rules.ID]int{}, map[table.NameKey]rules.ID{}
	for _, t := range d.Tables {
		holders[t.NameKey()] = t.ID
	}
	for i, t := range planned {
		if t.Action == Skip {
			continue
		}
		maps.DeleteFunc(holders, func(name table.NameKey, id rules.ID) bool {
			return id == t.ID && (t.Deleted || name != t.NameKey())
		})
		if !t.Deleted {
			p.incoming, places[t.ID] = append(p.incoming, t.Table), i
		}
	}
	settle := func(t table.Table) PlannedTable {
		original := t.Name
		t.Name = FreeName(t.Name, "", func(name string) bool {
			holder, held := holders[t.Renamed(name).NameKey()]
			_, coming := p.incoming.Namesake(t.Renamed(name))
			return held && holder != t.ID && choices.givesWay(t.ID, holder) || coming && name != original
		})
		holders[t.NameKey()] = t.ID
		return PlannedTable{Table: t}
	}
	for _, named := range p.planAll(settle, nil) {
		t := &planned[places[named.ID]]
		if clashing, clashes := d.Tables.Namesake(t.Table); clashes && named.Name != t.Name {
			t.Mine = table.Library{clashing}
		}
		t.Table, t.Ledger = named.Table, t.stamped().Corrected(named.Table).Ledger
	}
}
