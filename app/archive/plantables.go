package archive

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/table"
)

// PlannedTable is a table with the id, name and calls that it will have.
type PlannedTable struct {
	table.Table
	Fate Fate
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
	// chosen are the names given out so far, in lower case.
	chosen map[string]bool
	// mark tells a table from the one here whose name it had.
	mark string
}

func (d Device) planTables(incoming table.Library, replace bool, newID func() rules.ID) []PlannedTable {
	p := tablePlanner{here: d.Tables, incoming: incoming, replace: replace, newID: newID, mark: restoredMark}
	return p.planAll(nil)
}

// Merge plans the adding of tables to those here. One that is here already is
// skipped, and one whose name is taken is marked.
func Merge(
	here, incoming table.Library,
	mark string,
	newID func() rules.ID,
	progress campaign.Progress,
) []PlannedTable {
	return tablePlanner{here: here, incoming: incoming, newID: newID, mark: mark}.planAll(progress)
}

func (p tablePlanner) planAll(progress campaign.Progress) []PlannedTable {
	p.planned, p.chosen = map[rules.ID]PlannedTable{}, map[string]bool{}
	planned := make([]PlannedTable, len(p.incoming))
	for i, t := range p.incoming {
		planned[i] = p.plan(t)
		progress.Report(i, len(planned))
	}
	return planned
}

func (p tablePlanner) plan(t table.Table) PlannedTable {
	if planned, seen := p.planned[t.ID]; seen {
		return planned
	}
	p.planned[t.ID] = PlannedTable{Table: t} // Ends a loop of calls.
	planned := p.settle(t.Retarget(func(call string) string {
		called, found := p.incoming.Find(call)
		if !found || p.plan(called).Name == called.Name {
			return call
		}
		return p.plan(called).Name
	}))
	p.planned[t.ID], p.chosen[strings.ToLower(planned.Name)] = planned, true
	return planned
}

func (p tablePlanner) settle(t table.Table) PlannedTable {
	if slices.ContainsFunc(p.here, t.Same) {
		return PlannedTable{Table: t, Fate: Skip}
	}
	mine := slices.DeleteFunc(slices.Clone(p.here), func(old table.Table) bool {
		return old.ID != t.ID && !strings.EqualFold(old.Name, t.Name)
	})
	twice := p.chosen[strings.ToLower(t.Name)]
	switch {
	case len(mine) == 0 && !twice:
		return PlannedTable{Table: t, Fate: Add}
	case p.replace && !twice:
		return PlannedTable{Table: t, Fate: Replace, Mine: mine}
	}
	original, fate := t.Name, KeepBoth
	t.ID = p.newID()
	FreeName(original, p.mark, func(name string) bool {
		t.Name = name
		old, here := p.here.Find(name)
		if here && old.Same(t) {
			fate = Skip // An earlier restore made this copy.
			return false
		}
		_, coming := p.incoming.Find(name)
		return here || coming && name != original || p.chosen[strings.ToLower(name)]
	})
	return PlannedTable{Table: t, Fate: fate, Mine: mine}
}
