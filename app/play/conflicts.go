package play

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/table"
)

// Conflicts are the values that merges could not use. They are kept until they are dismissed.
type Conflicts struct{ g *Game }

// KeptConflict is one of them.
type KeptConflict struct {
	reconcile.Conflict
	// Campaign is the one that it is in. If that is empty, it is in a table or an adventure, called Holder.
	Campaign, Table, Adventure rules.ID
	Holder                     string
}

// Any reports, at next to no cost, whether the open campaign has any, or a paired device has brought some
// that the player has yet to see.
func (c Conflicts) Any() bool {
	open := c.g.store.Game().Campaign
	return open.Ledger.Alternatives() != nil && c.In(open.ID) != nil || len(c.g.conflicted) > 0
}

// noteIn has Any follow a campaign, a table or an adventure that has just changed.
func (c Conflicts) noteIn(id rules.ID) {
	if c.heldBy(id) {
		c.g.conflicted[id] = true
	} else {
		delete(c.g.conflicted, id)
	}
}

// heldBy reports whether something outside the bin has any, other than the open campaign.
func (c Conflicts) heldBy(id rules.ID) bool {
	s := c.g.store
	if id == s.Game().Campaign.ID || s.Summaries()[id].Deleted {
		return false
	}
	if t, found := s.Table(id); found {
		return len(t.Conflicts()) > 0
	}
	if a, found := s.Adventure(id); found {
		return len(a.Conflicts()) > 0
	}
	return c.In(id) != nil
}

// NoteSeen says that the player has been shown those that paired devices brought.
func (c Conflicts) NoteSeen() { clear(c.g.conflicted) }

// In lists a campaign's.
func (c Conflicts) In(id rules.ID) (all []KeptConflict) {
	game, err := c.g.store.Find(id)
	if err != nil {
		return nil
	}
	for _, conflict := range reconcile.Conflicts(game.Campaign, game.Journal) {
		all = append(all, KeptConflict{Conflict: conflict, Campaign: id})
	}
	return all
}

// InTables lists those of the tables and the genres. It reads them all: see Tables.Ready.
func (c Conflicts) InTables() (all []KeptConflict) {
	for _, listed := range c.g.kept() {
		t, _ := c.g.store.Table(listed.ID)
		for _, conflict := range t.Conflicts() {
			all = append(all, KeptConflict{Conflict: conflict, Table: t.ID, Holder: t.Name})
		}
	}
	return all
}

// InAdventures lists those of the adventures outside the bin.
func (c Conflicts) InAdventures() (all []KeptConflict) {
	for _, a := range c.g.Adventures.all() {
		for _, conflict := range a.Conflicts() {
			if !a.Deleted {
				all = append(all, KeptConflict{Conflict: conflict, Adventure: a.ID, Holder: a.Title})
			}
		}
	}
	return all
}

// Use puts a conflict's other version in use. The one that it replaces becomes the other. A
// surplus is refused until its list has room.
func (c Conflicts) Use(conflict KeptConflict) error {
	if conflict.Campaign != "" {
		return c.g.sendTo(conflict.Campaign, engine.UseAlternative{Key: conflict.Key})
	}
	if conflict.Adventure != "" {
		use := func(a reconcile.Adventure, author merge.Author) (reconcile.Adventure, error) {
			return a.Use(conflict.Key, author, c.g.unixNow())
		}
		return c.g.Adventures.rewrite(conflict.Adventure, use)
	}
	return c.changeTable(conflict.Table, func(t reconcile.Table, author merge.Author) (reconcile.Table, error) {
		return t.Use(conflict.Key, author, c.g.unixNow())
	})
}

// Dismiss says that the player has seen some conflicts. Their other versions are dropped for good,
// here and on each device that merges with this one.
func (c Conflicts) Dismiss(conflicts ...KeptConflict) error {
	for len(conflicts) > 0 {
		first := conflicts[0]
		var keys []merge.Path
		conflicts = slices.DeleteFunc(slices.Clone(conflicts), func(other KeptConflict) bool {
			together := other.Campaign == first.Campaign && other.Table == first.Table &&
				other.Adventure == first.Adventure
			if together {
				keys = append(keys, other.Keys...)
			}
			return together
		})
		if err := c.forget(first, keys); err != nil {
			return err
		}
	}
	return nil
}

func (c Conflicts) forget(in KeptConflict, keys []merge.Path) error {
	if in.Campaign != "" {
		return c.g.sendTo(in.Campaign, engine.Forget{Paths: keys})
	}
	if in.Adventure != "" {
		forget := func(a reconcile.Adventure, author merge.Author) (reconcile.Adventure, error) {
			return a.Forget(keys, author, c.g.unixNow()), nil
		}
		return c.g.Adventures.rewrite(in.Adventure, forget)
	}
	return c.changeTable(in.Table, func(t reconcile.Table, author merge.Author) (reconcile.Table, error) {
		return t.Forget(keys, author, c.g.unixNow()), nil
	})
}

func (c Conflicts) changeTable(id rules.ID, change func(reconcile.Table, merge.Author) (reconcile.Table, error)) error {
	g := c.g
	g.sync()
	t, known := g.store.Table(id)
	if !known {
		return engine.ErrGone
	}
	t, err := change(t, merge.AuthorOf(string(g.device.NewID())))
	if err != nil {
		return err
	}
	bin, _ := g.store.TableBin(id)
	return g.Tables.set([]store.TableState{tableState(t.Table, t.Ledger, bin)}, nil)
}

// tableState has a table stand exactly as given, with nothing stamped.
func tableState(t table.Table, ledger merge.Ledger, bin archive.Bin) store.TableState {
	return store.TableState{Table: t, Deleted: bin.Deleted, Log: &archive.TableLog{Ledger: ledger, Moved: bin.Moved}}
}
