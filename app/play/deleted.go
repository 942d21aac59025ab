package play

import (
	"cmp"
	"slices"
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/rules"
)

// Deleted is Recently deleted: the campaigns, tables and adventures in the bin, and what was deleted from
// the other campaigns and adventures.
type Deleted struct{ g *Game }

// The kinds that are in no campaign.
const (
	DeletedCampaign  reconcile.List = "campaigns"
	DeletedTable     reconcile.List = "tables"
	DeletedGenre     reconcile.List = "genres"
	DeletedAdventure reconcile.List = "adventures"
	// DeletedPiece is a part, or anything else that was deleted from an adventure.
	DeletedPiece reconcile.List = "pieces"
)

// DeletedThing is one thing that can be brought back.
type DeletedThing struct {
	// Kind is one of those, or the list of a campaign's that it was in.
	Kind reconcile.List
	// ID is, for a piece, that of its adventure.
	ID rules.ID
	// Name is empty for an entry, which has Entry. A GM's note has its text.
	Name  string
	Entry *journal.Entry
	// Secret says that it is for the GM alone, as it will be when it comes back.
	Secret bool
	// Campaign is the one that it was in, or that it is. It is zero for a table or an adventure.
	Campaign archive.Listing
	// Adventure is the title of the one that a piece was in.
	Adventure string
	// At is zero if it is not known, and Expires is zero for never.
	At, Expires journal.UnixTime
	// Path is that of its tombstone in its campaign or its adventure.
	Path merge.Path
}

// List gives them all, the latest first.
func (d Deleted) List() (things []DeletedThing) {
	g := d.g
	for _, l := range g.Campaigns.List() {
		if l.Deleted {
			thing := DeletedThing{Kind: DeletedCampaign, ID: l.ID, Name: l.Name, Campaign: l, At: l.Moved}
			if l.Missing == 0 {
				thing.Expires = l.Expires
			}
			things = append(things, thing)
		} else if game, err := g.store.Find(l.ID); err == nil {
			things = append(things, deletedFrom(game.Campaign.Expired(g.unixNow()), l)...)
		}
	}
	for _, t := range g.store.DeletedTables() {
		bin, expires := g.store.TableBin(t.ID)
		thing := DeletedThing{Kind: DeletedTable, ID: t.ID, Name: t.Name, At: bin.Moved, Expires: expires}
		if t.IsGenre() {
			thing.Kind = DeletedGenre
		}
		things = append(things, thing)
	}
	for _, a := range g.Adventures.all() {
		if a.Deleted {
			thing := DeletedThing{Kind: DeletedAdventure, ID: a.ID, Name: a.Title, At: a.Moved}
			thing.Expires = g.store.AdventureExpires(a.ID)
			things = append(things, thing)
		} else {
			things = append(things, deletedPieces(a.Expired(g.unixNow()))...)
		}
	}
	slices.SortStableFunc(things, func(a, b DeletedThing) int { return cmp.Compare(b.At, a.At) })
	return things
}

func deletedPieces(a reconcile.Adventure) (things []DeletedThing) {
	for _, piece := range a.DeletedPieces() {
		things = append(things, DeletedThing{
			Kind: DeletedPiece, ID: a.ID, Name: piece.Name, Adventure: a.Title,
			At: piece.At, Expires: piece.At + campaign.KeepDeleted, Path: piece.Path,
		})
	}
	return things
}

// deletedFrom lists what a campaign's tombstones hold, the latest first. What went along with
// something else, as a secret's modifiers do, is not listed by itself.
func deletedFrom(c campaign.Campaign, in archive.Listing) (things []DeletedThing) {
	deleted := slices.DeleteFunc(c.Ledger.Deleted(), func(m *merge.Mark) bool { return m.Quiet })
	follows := func(m *merge.Mark) int {
		if reconcile.List(merge.Locate[campaign.State](m.Path).List) == reconcile.Modifiers {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(deleted, func(a, b *merge.Mark) int {
		return cmp.Or(cmp.Compare(b.Serial, a.Serial), cmp.Compare(follows(a), follows(b)))
	})
	for _, m := range slices.CompactFunc(deleted, func(a, b *merge.Mark) bool { return a.Serial == b.Serial }) {
		thing := DeletedThing{Campaign: in, At: journal.UnixTime(m.At), Path: m.Path}
		thing.Expires = thing.At + campaign.KeepDeleted
		if at := merge.Locate[campaign.State](m.Path); at.List != "" {
			thing.Kind, thing.ID = reconcile.List(at.List), rules.ID(at.Key)
			label := reconcile.LabelOf(thing.Kind, m.Value)
			thing.Name, thing.Secret = label.Name, label.Secret || c.State.IsSecret(thing.ID) ||
				ownedBySecret(c.State, m)
		} else if e, readable := journal.DecodeEntry(m.Value); readable {
			thing.Kind, thing.Entry, thing.Secret = reconcile.Entries, &e, e.Secret || e.Withheld != nil
		} else {
			continue
		}
		things = append(things, thing)
	}
	return things
}

func ownedBySecret(s campaign.State, m *merge.Mark) bool {
	modifier, _ := merge.Decode[campaign.Modifier](m.Value) // Anything else has no owner.
	return s.IsSecret(s.OwnerID(modifier))
}

// BringBack puts a thing where it was, under its old id, so that all that pointed at it does
// again. It does not open its campaign.
func (d Deleted) BringBack(thing DeletedThing) error {
	g := d.g
	switch thing.Kind {
	case DeletedCampaign:
		return g.Campaigns.Recover(thing.Campaign)
	case DeletedAdventure:
		return g.Adventures.Recover(thing.ID)
	case DeletedPiece:
		return g.Adventures.bringBackPiece(thing.ID, thing.Path)
	case DeletedTable, DeletedGenre:
		g.sync()
		t, known := g.store.Table(thing.ID)
		if bin, _ := g.store.TableBin(thing.ID); !known || !bin.Deleted {
			return engine.ErrGone
		}
		return g.Tables.Recover(t.Table)
	}
	return g.sendTo(thing.Campaign.ID, engine.BringBack{Path: thing.Path})
}

// Purge erases a thing for good.
func (d Deleted) Purge(thing DeletedThing) error {
	g := d.g
	switch thing.Kind {
	case DeletedCampaign:
		return g.Campaigns.Purge(thing.ID)
	case DeletedAdventure:
		return g.Adventures.Purge(thing.ID)
	case DeletedPiece:
		return g.Adventures.purgePiece(thing.ID, thing.Path)
	case DeletedTable, DeletedGenre:
		g.sync()
		if bin, _ := g.store.TableBin(thing.ID); !bin.Deleted {
			return engine.ErrGone
		}
		g.Tables.Purge(thing.ID)
		return nil
	}
	game, err := g.store.Find(thing.Campaign.ID)
	if err != nil {
		return err
	}
	var forget engine.Forget
	for _, m := range game.Campaign.Ledger.DeletedWith(thing.Path) {
		forget.Paths = append(forget.Paths, m.Path)
	}
	return g.sendTo(thing.Campaign.ID, forget)
}

// expiryDue reports whether this tab has yet to look today for what has expired.
func (d Deleted) expiryDue() bool { return d.g.Now().Sub(d.g.tab.expiredAt).Abs() > 24*time.Hour }

func (d Deleted) expire() {
	g := d.g
	if !d.expiryDue() {
		return
	}
	g.tab.expiredAt = g.Now()
	if g.store.HasExpired(g.unixNow()) {
		g.asWriter(func() { g.store.Expire(g.unixNow()) })
	}
}
