package play

import (
	"slices"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
)

// Adventures manages the player's own adventures. A story that runs one has its own copy.
type Adventures struct{ g *Game }

// List gives those outside the bin in order of title, for reading only.
func (as Adventures) List() (list []adventure.Adventure) {
	for _, kept := range as.all() {
		if !kept.Deleted {
			list = append(list, kept.Content())
		}
	}
	return list
}

func (as Adventures) all() []archive.Adventure {
	all, _ := as.g.store.Adventures()
	return all
}

// Unreadable counts those that are damaged.
func (as Adventures) Unreadable() int {
	_, n := as.g.store.Adventures()
	return n
}

// DeleteUnreadable gives up on those. Their stored values stay in the raw data for as long as anything deleted does.
func (as Adventures) DeleteUnreadable() {
	as.g.asWriter(func() { as.g.store.DeleteUnreadableAdventures(as.g.unixNow()) })
}

// Get finds one outside the bin, for reading only.
func (as Adventures) Get(id rules.ID) (adventure.Adventure, bool) {
	kept, readable := as.g.store.Adventure(id)
	if !readable || kept.Deleted {
		return adventure.Adventure{}, false
	}
	return kept.Content(), true
}

// Stored finds one in the bin or not, for reading only.
func (as Adventures) Stored(id rules.ID) (adventure.Adventure, bool) {
	kept, readable := as.g.store.Adventure(id)
	return kept.Content(), readable
}

// NewID makes an id for a part, or for anything else in an adventure.
func (as Adventures) NewID() rules.ID { return as.g.device.NewID() }

// Add keeps a new adventure under a new id, which it gives.
func (as Adventures) Add(a adventure.Adventure) (rules.ID, error) {
	a.ID = as.NewID()
	return a.ID, as.put(archive.Adventure{Adventure: reconcile.Adventure{Adventure: a}})
}

// Copy adds a copy of any adventure, such as one that comes with the app, under a title that is free.
func (as Adventures) Copy(a adventure.Adventure) (rules.ID, error) {
	as.g.sync()
	a.Title = as.freeTitle(a.Title, text.T("copy // after a name"))
	return as.Add(a)
}

func (as Adventures) freeTitle(title, mark string) string {
	list := as.List()
	return archive.FreeName(title, mark, func(name string) bool {
		return slices.ContainsFunc(list, func(a adventure.Adventure) bool { return archive.SameName(a.Title, name) })
	})
}

// Change edits an adventure as it now stands. The edit is handed a copy that it may change at any depth.
// An adventure that was deleted meanwhile comes back, as it does in a merge.
func (as Adventures) Change(id rules.ID, edit func(*adventure.Adventure) error) error {
	return as.rewrite(id, func(old reconcile.Adventure, author merge.Author) (reconcile.Adventure, error) {
		after := old
		after.Adventure, _ = merge.Decode[adventure.Adventure](merge.Encode(old.Adventure)) // It was just encoded.
		if err := edit(&after.Adventure); err != nil {
			return old, err
		}
		after.ID = id
		return old.Edited(after, author, as.g.unixNow()).KeepingDeleted(old), nil
	})
}

// bringBackPiece takes a part, or anything else that was deleted from an adventure, out of Recently deleted.
func (as Adventures) bringBackPiece(id rules.ID, path merge.Path) error {
	return as.rewrite(id, func(old reconcile.Adventure, author merge.Author) (reconcile.Adventure, error) {
		after, fits := old.WithPiece(path)
		if !fits {
			return old, engine.ErrGone
		}
		return old.Edited(after, author, as.g.unixNow()), nil
	})
}

func (as Adventures) purgePiece(id rules.ID, path merge.Path) error {
	return as.rewrite(id, func(old reconcile.Adventure, author merge.Author) (reconcile.Adventure, error) {
		if _, fits := old.WithPiece(path); !fits {
			return old, engine.ErrGone
		}
		return old.ForgetPiece(path, author, as.g.unixNow()), nil
	})
}

// ChangeOrStart is Change for an editor, whose adventure may be new or erased. It is then kept under
// its own id, as the editor last saw it.
func (as Adventures) ChangeOrStart(seen adventure.Adventure, alter func(*adventure.Adventure)) error {
	as.g.sync()
	if as.g.store.HoldsAdventure(seen.ID) {
		return as.Change(seen.ID, func(a *adventure.Adventure) error {
			alter(a)
			return nil
		})
	}
	fresh, _ := merge.Decode[adventure.Adventure](merge.Encode(seen)) // It was just encoded.
	alter(&fresh)
	return as.write(archive.Adventure{Adventure: reconcile.Adventure{Adventure: fresh}})
}

// adventureEdit gives an adventure with a change that it has stamped as an author's.
type adventureEdit func(reconcile.Adventure, merge.Author) (reconcile.Adventure, error)

func (as Adventures) rewrite(id rules.ID, edit adventureEdit) error {
	g := as.g
	g.asWriter(g.store.Sync)
	old, readable := g.store.Adventure(id)
	if !readable {
		return engine.ErrGone
	}
	author := as.author(old)
	edited, err := edit(old.Adventure, author)
	if err != nil || merge.Equal(old.Adventure, edited) {
		return err
	}
	if err := as.write(archive.Adventure{Adventure: edited, Bin: old.Move(false, g.unixNow())}); err != nil {
		return err
	}
	g.adventureEdits[id] = edited.Ledger.Seen.Latest(author)
	return nil
}

// author goes on with this tab's line of edits, unless the adventure has gone back to before the last
// of them. A new author for each edit would make the ledger grow with every one.
func (as Adventures) author(a archive.Adventure) merge.Author {
	if last := as.g.adventureEdits[a.ID]; last != 0 && a.Ledger.Seen.Has(last) {
		return last.Author()
	}
	return merge.AuthorOf(string(as.NewID()))
}

func (as Adventures) put(all ...archive.Adventure) (err error) {
	as.g.asWriter(func() { err = as.g.store.PutAdventures(as.g.unixNow(), all...) })
	return err
}

func (as Adventures) write(a archive.Adventure) (err error) {
	as.g.asWriter(func() { err = as.g.store.WriteAdventure(as.g.unixNow(), a) })
	return err
}

// AtRisk gives the title of one in which at least so many characters were written since its latest backup.
func (as Adventures) AtRisk(written int) (title string, found bool) {
	a, found := as.g.store.AdventureAtRisk(written)
	return a.Title, found
}

// Delete puts an adventure in the bin.
func (as Adventures) Delete(id rules.ID) error { return as.move(id, true) }

// Recover takes an adventure out of the bin.
func (as Adventures) Recover(id rules.ID) error { return as.move(id, false) }

func (as Adventures) move(id rules.ID, deleted bool) error {
	g := as.g
	g.sync()
	if _, readable := g.store.Adventure(id); !readable {
		return engine.ErrGone
	}
	g.asWriter(func() { g.store.MoveAdventure(id, deleted, g.unixNow()) })
	return nil
}

// Purge erases an adventure that is in the bin.
func (as Adventures) Purge(id rules.ID) error {
	g := as.g
	g.sync()
	if kept, _ := g.store.Adventure(id); !kept.Deleted {
		return engine.ErrGone
	}
	g.asWriter(func() { g.store.PurgeAdventure(id, g.unixNow()) })
	return nil
}
