package reconcile

import (
	"yesand/app/adventure"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// Adventure is one of the player's adventures with its ledger, which is blank until it is first edited.
type Adventure struct {
	adventure.Adventure
	// Receipt is blank unless somebody handed it on.
	Receipt Receipt      `json:"receipt,omitzero" merge:"whole,quiet"`
	Ledger  merge.Ledger `json:"ledger,omitzero"  merge:"-"`
}

// Receipt is how an adventure that was handed on is known when it comes again.
type Receipt struct {
	// Source is the id that it came with.
	Source rules.ID `json:"source"`
	// Sent is its digest as it came, and Kept as it was first kept, which may be under another title.
	Sent adventure.Digest `json:"sent"`
	Kept adventure.Digest `json:"kept"`
}

// record is the adventure as it merges: without its ledger, or its id, which a device may change.
func (a Adventure) record() Adventure {
	a.ID, a.Ledger = "any", merge.Ledger{}
	return a
}

func (a Adventure) asCopy() merge.Copy[Adventure] { return based(a.record(), a.Ledger, len(a.Parts)) }

func adventureOf(c merge.Copy[Adventure], id rules.ID) Adventure {
	c.Record.ID, c.Record.Ledger = id, c.Ledger
	return c.Record
}

var adventureRules = merge.Rules[Adventure]{Valid: func(a Adventure) bool { return a.Validate() == nil }}

// Sound reports whether the adventure and its ledger are both usable.
func (a Adventure) Sound() bool { return a.Validate() == nil && a.Ledger.Valid() }

// Seen is what this copy has seen of the adventure's changes.
func (a Adventure) Seen() merge.Vector { return a.asCopy().Ledger.Seen }

// Edited gives the adventure as a player has changed it.
func (a Adventure) Edited(after Adventure, author merge.Author, now journal.UnixTime) Adventure {
	after.Ledger = a.Ledger
	if ledger, changed := stampEdit(a.asCopy(), after.record(), author, now); changed {
		after.Ledger = ledger
	}
	return after
}

// Adventures merges another copy of an adventure into this device's.
func Adventures(here, other Adventure) (Adventure, Preview) {
	if merge.Equal(here, other) {
		return here, Preview{}
	}
	joined, preview := joinRecords(adventureRules, here.asCopy(), other.asCopy())
	return adventureOf(joined, here.ID), preview
}

// Conflicts lists those that the adventure keeps.
func (a Adventure) Conflicts() []Conflict {
	if a.Ledger.Alternatives() == nil {
		return nil
	}
	return conflictsOf(a.asCopy())
}

// Use gives the adventure with a conflict's other version in use, and the one that it replaces kept.
func (a Adventure) Use(key merge.Path, author merge.Author, now journal.UnixTime) (Adventure, error) {
	edit := func(after Adventure) merge.Ledger { return a.Edited(after, author, now).Ledger }
	used, err := useOther(a.asCopy(), key, author, edit)
	if err != nil {
		return a, err
	}
	return adventureOf(used, a.ID), used.Record.Validate()
}

// Forget gives the adventure without some of its conflicts.
func (a Adventure) Forget(keys []merge.Path, author merge.Author, now journal.UnixTime) Adventure {
	a.Ledger = forgetOthers(a.Ledger, keys, author, now)
	return a
}

// Content is the adventure alone, as it is run or handed on.
func (a Adventure) Content() adventure.Adventure { return a.Adventure }
