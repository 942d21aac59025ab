package reconcile

import (
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/rules"
)

// This file is what tables and adventures share. Each is a record with a ledger and no journal.

// ErrNotKept refuses a conflict that has been dismissed, or whose row or part has been removed.
const ErrNotKept rules.Code = "reconcile.notKept"

// based gives a record as it merges. Until it is edited, its base follows from its content.
func based[T any](record T, ledger merge.Ledger, size int) merge.Copy[T] {
	if ledger.Base == (merge.Stamp{}) {
		ledger = ledger.Rebased(string(merge.Encode(record)), size)
	}
	return merge.Copy[T]{Record: record, Ledger: ledger}
}

// stampEdit gives a copy's ledger with a player's edit in it, and reports whether anything changed.
func stampEdit[T any](before merge.Copy[T], after T, author merge.Author, now journal.UnixTime) (merge.Ledger, bool) {
	changes := merge.Changes(before.Record, after)
	if changes == nil {
		return before.Ledger, false
	}
	ledger, stamp := before.Ledger.Tick(author, int64(now))
	ledger.Marks = ledger.Marks.Stamped(changes, stamp, false)
	return ledger, true
}

// joinRecords makes one valid record of this device's copy and another.
func joinRecords[T any](valid merge.Rules[T], here, other merge.Copy[T]) (merge.Copy[T], Preview) {
	joined := valid.Mend(merge.Join(here, other), here, other)
	return joined, Preview{
		Theirs:    Contribution{Changes: changesOf(here.Record, joined.Record)},
		Mine:      Contribution{Changes: changesOf(other.Record, joined.Record)},
		Conflicts: newConflicts(conflictsOf(joined), here.Ledger, recordValues[T](here)),
	}
}

func conflictsOf[T any](c merge.Copy[T]) []Conflict { return conflictsIn(c.Ledger, recordValues[T](c)) }

// useOther puts a conflict's other version in a record, and keeps the one that it replaces. The
// function edit stamps that record as the author's, and gives its ledger.
func useOther[T any](c merge.Copy[T], key merge.Path, author merge.Author, edit func(T) merge.Ledger) (
	merge.Copy[T], error,
) {
	kept, found := c.Ledger.Alternative(key)
	record, replaced, used := merge.Set(c.Record, kept.Path, kept.Value)
	if !found || !used {
		return c, ErrNotKept
	}
	ledger := edit(record)
	stamp := merge.Stamp{Serial: ledger.Seen.Latest(author)}
	ledger = ledger.KeepReplaced(kept.Path, replaced, c.Ledger.Marks.At(kept.Path).Stamp, stamp)
	return merge.Copy[T]{Record: record, Ledger: ledger}, nil
}

// forgetOthers gives a ledger without some of its conflicts.
func forgetOthers(l merge.Ledger, keys []merge.Path, author merge.Author, now journal.UnixTime) merge.Ledger {
	ledger, stamp := l.Tick(author, int64(now))
	return ledger.Forget(keys, stamp)
}
