package store

import (
	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/reconcile"
	"yesand/rules"
)

// packedRecords are the values of a plan's records, in its order. One that is not to be stored is empty.
type packedRecords struct{ tables, adventures []string }

// packTables gives the value of each table that is to be stored.
func packTables(tables []archive.PlannedTable, progress campaign.Progress) []string {
	packed := make([]string, len(tables))
	for i, t := range tables {
		if t.Action.Stores() || t.Action == archive.Merge {
			packed[i] = packRecord(reconcile.Table{Table: t.Table, Ledger: t.Ledger}, progress)
		}
	}
	return packed
}

func packAdventures(adventures []archive.PlannedAdventure, progress campaign.Progress) []string {
	packed := make([]string, len(adventures))
	for i, a := range adventures {
		if a.Action.Stores() || a.Action == archive.Merge {
			packed[i] = packRecord(a.Adventure.Adventure, progress)
		}
	}
	return packed
}

func (s *Store) placeTables(next *root, r Restore, packed []string) (writes []write) {
	for i, t := range r.Plan.Tables {
		if packed[i] == "" {
			continue
		}
		for _, old := range t.Mine {
			if mine := next.table(old.ID); t.Action == archive.Replace && s.root.table(old.ID).Slot == mine.Slot {
				mine.binned = replacedBin
			}
		}
		at := s.placeRecord(next, placement{tableKind, t.ID, t.Action, t.Bin}, r)
		writes = append(writes, write{tableKind.key(at), packed[i]})
	}
	return writes
}

func (s *Store) placeAdventures(next *root, r Restore, packed []string) (writes []write) {
	for i, a := range r.Plan.Adventures {
		if packed[i] == "" {
			continue
		}
		if old := next.ref(adventureKind, a.ID); a.Action == archive.Replace {
			old.binned = replacedBin
		} else if a.Action == archive.Add { // Any that has its id is damaged.
			old.set(old.Move(true, r.Now), r.Now)
		}
		at := s.placeRecord(next, placement{adventureKind, a.ID, a.Action, a.Bin}, r)
		writes = append(writes, write{adventureKind.key(at), packed[i]})
	}
	return writes
}

// replacedBin is where a restore puts what it replaces. It never expires there.
var replacedBin = binned{Bin: archive.Bin{Deleted: true}}

// placement is what a restore does with one record.
type placement struct {
	kind   recordKind
	id     rules.ID
	action archive.RestoreAction
	bin    archive.Bin
}

// placeRecord gives a record its line in the next root, and a new slot.
func (s *Store) placeRecord(next *root, p placement, r Restore) Slot {
	ref := recordRef{ID: p.id, Slot: Slot(s.newName())}
	if p.action == archive.Merge {
		old := next.ref(p.kind, p.id)
		ref.binned, ref.Written = old.binned, old.Written
		next.dropRef(p.kind, p.id)
	}
	if _, kept := s.storage.Get(p.kind.key(next.ref(p.kind, p.id).Slot)); !kept {
		next.dropRef(p.kind, p.id)
	}
	// One in the bin, or unreadable, gives up its id.
	next.ref(p.kind, p.id).ID = s.newID()
	ref.set(next.unbury(p.id, p.bin), r.Now)
	next.addRef(p.kind, ref)
	return ref.Slot
}
