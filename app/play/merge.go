package play

import (
	"errors"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/exchange/backup"
	"yesand/app/reconcile"
	"yesand/app/store"
	"yesand/rules"
	"yesand/rules/table"
)

// keepSeatCopiesApart stops the merge of a seat's copy, whose ids are only places in the GM's
// journal. One that has left its table, and has been played on alone, merges like any other.
func (r *Restore) keepSeatCopiesApart() {
	for _, data := range r.backup.Campaigns {
		id := data.Campaign.ID
		here, known := r.device.Copies[id]
		if !known || !data.Campaign.IsSeatCopy() {
			continue
		}
		seat := store.LoadLive(r.g.store, string(id), &store.Cached[record]{}).Seat
		playedOn := here.Campaign.Ledger.Stamped() || data.Campaign.Ledger.Stamped()
		if seat.Code != "" && seat.Left == 0 || !playedOn {
			here.Merged = nil
			r.device.Copies[id] = here
		}
	}
}

// noteTables makes a restore's merges of tables one step of undo. Earlier steps no longer fit.
func (r *Restore) noteTables() {
	g, plan := r.g, r.Plan()
	if slices.ContainsFunc(plan.Tables, func(t archive.PlannedTable) bool { return t.Action.Stores() }) {
		g.history.forget(func(*tableChange) bool { return true })
	}
	step := &tableChange{}
	here := slices.Concat(r.device.Tables, r.device.DeletedTables)
	for _, t := range plan.Tables {
		i := slices.IndexFunc(here, func(old table.Table) bool { return old.ID == t.ID })
		if t.Action != archive.Merge || i < 0 {
			continue
		}
		log := r.device.TableLogs[t.ID]
		bin := archive.Bin{Deleted: i >= len(r.device.Tables), Moved: log.Moved}
		step.name = t.Name
		step.before = append(step.before, tableState(here[i], log.Ledger, bin))
		step.after = append(step.after, tableState(t.Table, t.Ledger, t.Bin))
	}
	if step.after == nil {
		return
	}
	merged := func(s store.TableState) bool {
		return slices.ContainsFunc(step.after, func(other store.TableState) bool { return other.ID == s.ID })
	}
	g.history.forget(func(old *tableChange) bool { return slices.ContainsFunc(old.after, merged) })
	if !plan.Automatic {
		r.tables = step
		g.history.record(step, g.position())
	}
}

// undoable lists the campaigns that the restore merged, and reports whether none has been played since.
func (r *Restore) undoable() (ids []rules.ID, all bool) {
	all = true
	for _, data := range r.Plan().Campaigns {
		if data.Action == archive.Merge {
			game, err := r.g.store.Find(data.Source)
			ids, all = append(ids, data.Source), all && err == nil && r.g.store.CanUndoMerge(game)
		}
	}
	return ids, all
}

// adventuresBefore gives the adventures that the restore merged as they were, and reports whether none
// has changed since.
func (r *Restore) adventuresBefore() (before []archive.Adventure, unedited bool) {
	unedited = true
	for _, planned := range r.Plan().Adventures {
		if planned.Action == archive.Merge {
			now, _ := r.g.store.Adventure(planned.ID)
			before = append(before, planned.Mine)
			unedited = unedited && now.Bin == planned.Bin && now.Ledger.Equal(planned.Ledger)
		}
	}
	return before, unedited
}

// CanUndo reports whether the restore has merged anything, and nothing has been done to that since.
func (r *Restore) CanUndo() bool {
	ids, all := r.undoable()
	done := r.g.history.done
	tablesLast := r.tables != nil && len(done) > 0 && done[len(done)-1] == r.tables
	adventures, unedited := r.adventuresBefore()
	return r.applied && all && unedited && (tablesLast || r.tables == nil && len(ids)+len(adventures) > 0)
}

// Undo brings back this device's earlier copy of all that the restore merged. It records no
// deletions, so the same backup can be merged again. What the restore added stays.
func (r *Restore) Undo() error {
	g := r.g
	g.sync()
	if !r.CanUndo() {
		return engine.ErrOvertaken
	}
	ids, _ := r.undoable()
	if err := g.swapMerged(ids...); err != nil {
		return err
	}
	if before, _ := r.adventuresBefore(); before != nil {
		putBack := func() error { return g.Adventures.put(before...) }
		if err := g.Paired.overrule(r.Plan().IDs(archive.Merge), putBack); err != nil {
			return err
		}
	}
	r.applied = false
	if r.tables == nil {
		return nil
	}
	move(&g.history.done, &g.history.undone)
	return g.Tables.takeBack(r.tables)
}

// SeatOffer is what a seat's copy in a backup has, that the GM's campaign here has lost.
type SeatOffer struct {
	reconcile.Offer
	// To is the GM's campaign, and Source the id of the seat's copy in the backup.
	To     archive.Listing
	Source rules.ID
}

// Offers compares each campaign whose action is archive.Offer with the GM's, which it reads whole.
// Apply takes none of it: see Accept.
func (r *Restore) Offers(progress campaign.Progress) (offers []SeatOffer) {
	for _, data := range r.Plan().Campaigns {
		if data.Action != archive.Offer {
			continue
		}
		if gm, err := r.g.store.One(data.Mine.ID, progress); err == nil {
			offer := reconcile.OfferOf(data.Snapshot, gm.Campaigns[0].Snapshot)
			offers = append(offers, SeatOffer{Offer: offer, To: data.Mine, Source: data.Source})
		}
	}
	return offers
}

// Accept adds an offer's entries, its hero or both to the GM's campaign, as one action that can
// be undone. It looks again, so that nothing is added twice.
func (r *Restore) Accept(offer SeatOffer, entries, hero bool, progress campaign.Progress) error {
	for _, now := range r.Offers(progress) {
		if a := now.Accept(entries, hero); now.Source == offer.Source && (a.Entries != nil || a.Hero != nil) {
			if err := r.storePictures(campaign.PicturesIn(a), progress); err != nil {
				return err
			}
			return r.g.sendTo(now.To.ID, a)
		}
	}
	return nil
}

const errRawData rules.Code = "linked.rawData"

// MergeFile merges a backup that nobody picked just now, such as the linked file. It is outside
// Undo: see archive.Choices. A file that cannot be read whole is refused, and nothing is changed.
// Only the pictures that the device lacks are read, and a bad one costs only itself.
func (b Backups) MergeFile(content archive.FileContent, progress campaign.Progress) (*Restore, error) {
	file, err := backup.OpenFile(content)
	if err != nil {
		return nil, err
	}
	if others := file.Others(); others != nil {
		return nil, rules.Refuse("linked.otherFiles", others[0]) // They would be written over.
	}
	r, err := b.readText(file, progress.Part(0, 2))
	if err != nil {
		return nil, err
	}
	if r.salvaged {
		return nil, errRawData
	}
	if r.Losses() != nil {
		return nil, rules.Refuse("play.notMerged", strings.Join(r.Losses(), " "))
	}
	r.Choose(archive.Choices{Automatic: true})
	if !r.Plan().Changes() {
		return r, r.storePictures(r.picturesKept(), progress.Part(1, 2))
	}
	b.g.Deleted.watchOpenStory(func() { err = r.applyUnasked(progress.Part(1, 2)) })
	return r, err
}

// applyUnasked carries out an automatic plan. Play goes on meanwhile, and the plan is then made again.
func (r *Restore) applyUnasked(progress campaign.Progress) error {
	const tries = 3
	for try := 1; r.Plan().Changes(); try++ {
		if err := r.Apply(progress); try == tries || !errors.Is(err, store.ErrStale) {
			return err
		}
	}
	return nil
}
