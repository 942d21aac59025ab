package archive

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

// PlannedTable is a table with the id, name and calls that it will have.
type PlannedTable struct {
	table.Table
	Action RestoreAction
	Bin
	Ledger merge.Ledger
	// Preview is that of its merge with the copy that is here, if there is one.
	Preview reconcile.Preview
	// Mine are the ones here that it clashes with, by id or by name.
	Mine table.Library
}

// tablePlanner settles a table after those that it calls. Where one of them
// takes a new name the call follows, so a restored table rolls what it rolled.
type tablePlanner struct {
	here, incoming table.Library
	replace        bool
	newID          func() rules.ID
	planned        map[rules.ID]PlannedTable
	// chosen are the names given out so far.
	chosen map[table.NameKey]bool
	// mark tells a table from the one here whose name it had.
	mark string
}

// planTables plans a backup's tables, and then those in its bin. Names may repeat in
// the bin, so a deleted table clashes with nothing.
func (d Device) planTables(backup Archive, choices Choices, newID func() rules.ID) []PlannedTable {
	if choices.Records == Merging {
		return d.mergeTables(backup, choices)
	}
	p := tablePlanner{here: d.Tables, incoming: backup.Tables, newID: newID, mark: text.T(restoredMark)}
	p.replace = choices.Records == Replacing
	planned := p.planAll(p.settle, nil)
	for i, t := range backup.Tables {
		logged := loggedTable(t, false, backup.TableLogs)
		planned[i].Ledger, planned[i].Bin = logged.stamped().Corrected(planned[i].Table).Ledger, logged.Bin
	}
	here := slices.Concat(d.Tables, d.DeletedTables)
	for _, t := range backup.DeletedTables {
		logged := loggedTable(t, true, backup.TableLogs)
		if slices.ContainsFunc(here, t.Same) {
			logged.Action = Skip
		} else if slices.ContainsFunc(here, func(old table.Table) bool { return old.ID == t.ID }) {
			logged.ID = newID()
		}
		planned = append(planned, logged)
	}
	return planned
}

// PlanAdditions plans the adding of tables to those here. One that is here already is
// skipped, and one whose name is taken is marked.
func PlanAdditions(
	here, incoming table.Library,
	mark string,
	newID func() rules.ID,
	progress campaign.Progress,
) []PlannedTable {
	p := tablePlanner{here: here, incoming: incoming, newID: newID, mark: mark}
	return p.planAll(p.settle, progress)
}

// planAll settles each incoming table, after those that it calls.
func (p *tablePlanner) planAll(settle func(table.Table) PlannedTable, progress campaign.Progress) []PlannedTable {
	p.planned, p.chosen = map[rules.ID]PlannedTable{}, map[table.NameKey]bool{}
	planned := make([]PlannedTable, len(p.incoming))
	for i, t := range p.incoming {
		planned[i] = p.plan(t, settle)
		progress.Report(i, len(planned))
	}
	return planned
}

func (p *tablePlanner) plan(t table.Table, settle func(table.Table) PlannedTable) PlannedTable {
	if planned, seen := p.planned[t.ID]; seen {
		return planned
	}
	p.planned[t.ID] = PlannedTable{Table: t} // Ends a loop of calls.
	planned := settle(t.Retarget(func(call string) string {
		called, found := p.incoming.Find(call)
		if !found || p.plan(called, settle).Name == called.Name {
			return call
		}
		return p.plan(called, settle).Name
	}))
	p.planned[t.ID], p.chosen[planned.NameKey()] = planned, true
	return planned
}

func (p *tablePlanner) settle(t table.Table) PlannedTable {
	if slices.ContainsFunc(p.here, t.Same) {
		return PlannedTable{Table: t, Action: Skip}
	}
	mine := slices.DeleteFunc(slices.Clone(p.here), func(old table.Table) bool {
		return old.ID != t.ID && old.NameKey() != t.NameKey()
	})
	twice := p.chosen[t.NameKey()]
	switch {
	case len(mine) == 0 && !twice:
		return PlannedTable{Table: t, Action: Add}
	case p.replace && !twice:
		return PlannedTable{Table: t, Action: Replace, Mine: mine}
	}
	t.ID = p.newID()
	// An earlier restore may have made this very copy, whose name is then its own.
	copied := func(name string) bool { return slices.ContainsFunc(p.here, t.Renamed(name).Same) }
	t.Name = FreeName(t.Name, p.mark, func(name string) bool {
		renamed := t.Renamed(name)
		_, here := p.here.Namesake(renamed)
		_, coming := p.incoming.Namesake(renamed)
		return !copied(name) && (here || coming && name != t.Name || p.chosen[renamed.NameKey()])
	})
	if copied(t.Name) {
		return PlannedTable{Table: t, Action: Skip, Mine: mine}
	}
	return PlannedTable{Table: t, Action: KeepBoth, Mine: mine}
}
