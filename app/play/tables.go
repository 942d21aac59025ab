package play

import (
	"cmp"
	"slices"

	"yesand/rules"
	"yesand/rules/table"
)

// Tables are the player's own, shared by all campaigns. Saving and deleting one
// can be undone.
type Tables struct{ g *Game }

// tableState is how a table stands. With no id it does not exist.
type tableState struct {
	table   table.Table
	deleted bool
}

type tableChange struct {
	id            rules.ID
	name          string
	before, after tableState
}

// List gives them by name.
func (t Tables) List() table.Library {
	tables, _ := t.g.store.Tables()
	return tables
}

// Unreadable counts those that are damaged.
func (t Tables) Unreadable() int {
	_, n := t.g.store.Tables()
	return n
}

// Deleted gives those in the bin.
func (t Tables) Deleted() table.Library { return t.g.store.DeletedTables() }

// Save adds a table, or replaces the one with its id, and gives that id.
func (t Tables) Save(saved table.Table) (rules.ID, error) {
	saved.ID = cmp.Or(saved.ID, t.g.device.NewID())
	return saved.ID, t.change(tableState{table: saved})
}

// Delete puts one in the bin.
func (t Tables) Delete(gone table.Table) error { return t.change(tableState{gone, true}) }

// Recover takes one out of the bin, under a name that no other has.
func (t Tables) Recover(back table.Table) error {
	if _, taken := t.List().Find(back.Name); taken {
		back.Name = t.List().FreeName(back.Name, "recovered")
	}
	return t.change(tableState{table: back})
}

// Purge removes one from the bin for good.
func (t Tables) Purge(id rules.ID) {
	t.g.history.forget(func(step *tableChange) bool { return step != nil && step.id == id })
	t.g.manage(func() { t.g.store.PurgeTable(id) })
}

func (t Tables) change(after tableState) error {
	id := after.table.ID
	step := &tableChange{id: id, name: after.table.Name, after: after}
	live := t.List()
	for i, old := range slices.Concat(live, t.Deleted()) {
		if old.ID == id {
			step.before = tableState{old, i >= len(live)}
		}
	}
	if err := t.set(id, after); err != nil {
		return err
	}
	t.g.history.record(step)
	return nil
}

func (t Tables) set(id rules.ID, to tableState) (err error) {
	t.g.manage(func() {
		switch {
		case to.table.ID == "":
			t.g.store.PurgeTable(id)
		case to.deleted:
			t.g.store.DeleteTable(id)
		default:
			err = t.g.store.PutTable(to.table)
		}
	})
	return err
}
