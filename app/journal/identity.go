package journal

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"strconv"
	"strings"

	"yesand/app/merge"
	"yesand/rules"
)

// EntryID identifies an entry on every device: its number in its campaign, times
// merge.Authors, plus its author. Versions 1 and 2, and a seat's copy, have only the number.
type EntryID int

const maxEntryID = (merge.MaxCount + 1) * merge.Authors

// ErrBadLedger refuses stamps that are out of order or out of range.
const ErrBadLedger rules.Code = "journal.badLedger"

// NewEntryID gives the id of an entry by its number. With no author, that is the number.
func NewEntryID(number EntryID, author merge.Author) EntryID {
	if author == 0 {
		return number
	}
	return number*merge.Authors + EntryID(author)
}

// Number says how many entries the campaign had made, this one included.
func (id EntryID) Number() EntryID {
	if id < merge.Authors {
		return id
	}
	return id / merge.Authors
}

// kindsOf2 are the bodies that version 2 had. Their order is part of an identity.
var kindsOf2 = []Body{
	Prose(""), Scene{}, Odds{}, Oracle{}, Choice{}, Check{}, Dice{}, Draw{}, ItemChanged{}, CountChanged{}, Report{},
}

// Identity is the entry's id, unless that is only a number, which another copy may have given
// to another entry. It then takes an author from what never changes: its time and its kind.
func (e Entry) Identity() EntryID {
	if e.ID >= merge.Authors {
		return e.ID
	}
	kind := slices.IndexFunc(kindsOf2, func(b Body) bool { return reflect.TypeOf(b) == reflect.TypeOf(e.Body) })
	raw, _ := e.Body.(Unreadable)
	return NewEntryID(e.ID, merge.AuthorOf(strconv.Itoa(int(e.At))+" "+strconv.Itoa(kind)+raw.Raw))
}

// WithIdentity finds an entry by its identity.
func WithIdentity(entries Reader, identity EntryID) (Entry, bool) {
	for _, id := range [...]EntryID{identity, identity.Number()} {
		if e, found := entries.Entry(id); found && e.Identity() == identity {
			return e, true
		}
	}
	return Entry{}, false
}

// entriesPath starts the paths of entries in a campaign's ledger.
const entriesPath merge.Path = "/entries/"

// Path is where a campaign's ledger marks whether the entry is in the journal.
func (e Entry) Path() merge.Path { return entriesPath + merge.Path(strconv.Itoa(int(e.Identity()))) }

// CutPath gives the identity of the entry that a ledger's path is in, and the path within
// that entry. The identity is zero for any other path.
func CutPath(path merge.Path) (identity EntryID, within merge.Path) {
	rest, isEntry := strings.CutPrefix(string(path), string(entriesPath))
	digits, _, _ := strings.Cut(rest, "/")
	n, err := strconv.Atoi(digits)
	if !isEntry || err != nil {
		return 0, ""
	}
	return EntryID(n), merge.Path(rest[len(digits):])
}

// Run numbers the entries that one copy adds to the end of the journal, until those of
// another come after them. It is a time and a few digits of an author, so runs go by date.
type Run int64

// Next gives a run that comes after this one, whatever the clock says.
func (r Run) Next(now UnixTime, author merge.Author) Run {
	const authors = 10_000
	return max(Run(now), r/authors+1)*authors + Run(author%authors)
}

// SortKey says where an entry goes. It never changes, so every copy sorts its entries alike.
type SortKey struct {
	// Run is zero in the entries of versions 1 and 2.
	Run Run `json:"run,omitzero"`
	// Before is the entry that it was inserted before, after that entry's own Before.
	Before []EntryID `json:"before,omitempty"`
}

// KeyBefore gives the key of an entry that is inserted just before this one.
func (e Entry) KeyBefore() SortKey {
	return SortKey{Run: e.SortKey.Run, Before: append(slices.Clip(e.SortKey.Before), e.ID)}
}

// Compare orders entries by run and then by id. One that was inserted goes just before the
// entry that it was inserted before.
func (e Entry) Compare(other Entry) int {
	a, b := e.KeyBefore().Before, other.KeyBefore().Before
	n := min(len(a), len(b))
	return cmp.Or(
		cmp.Compare(e.SortKey.Run, other.SortKey.Run),
		slices.Compare(a[:n], b[:n]),
		cmp.Compare(len(b), len(a)),
	)
}

// PositionFor gives the position at which an entry belongs, by Compare.
func PositionFor(entries Reader, e Entry) int {
	follows := func(position int) bool {
		// What is unreadable, or was inserted by version 2, does not say where it belongs.
		for ; position >= 0; position-- {
			other, ok := entries.At(position)
			if ok && !Is[Unreadable](other) && other.Inserted == (other.SortKey.Before != nil) {
				return other.Compare(e) > 0
			}
		}
		return false
	}
	if !follows(entries.Len() - 1) {
		return entries.Len() // Most do, and this reads only the newest.
	}
	return sort.Search(entries.Len(), follows)
}
