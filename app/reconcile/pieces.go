package reconcile

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
)

// This file keeps the pieces that are deleted from an adventure, in their tombstones. A piece is a hero,
// one of the cast, a part, or a part's passage, handout, roll or fight.

// DeletedPiece is one that can be brought back.
type DeletedPiece struct {
	// Path is that of its tombstone.
	Path merge.Path
	// Name may be empty. A passage's is its text.
	Name string
	At   journal.UnixTime
}

// pieceWords are the fields that may name a piece.
type pieceWords struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Question string `json:"question"`
	Text     string `json:"text"`
}

func pieceName(piece merge.JSON) string {
	w, _ := merge.Decode[pieceWords](piece) // A piece with no words has no name.
	return cmp.Or(w.Name, w.Title, w.Question, w.Text)
}

// worthKeeping reports whether a change removes a piece, other than an empty passage.
func worthKeeping(c merge.Change) bool {
	steps := c.Path.Steps()
	if c.After != "" || c.Whole != "" || len(steps) < 2 {
		return false
	}
	switch steps[len(steps)-2] {
	case "heroes", "parts", "handouts", "rolls", "fights":
		return true
	case "cast":
		return len(steps) == 2 // A part's own list only names them.
	case "readAloud":
		return pieceName(c.Before) != ""
	}
	return false
}

// KeepingDeleted gives a newly edited adventure with the pieces that the edit deleted.
func (a Adventure) KeepingDeleted(before Adventure) Adventure {
	for _, c := range merge.Changes(before.record(), a.record()) {
		if worthKeeping(c) {
			a.Ledger.Marks = a.Ledger.Marks.Holding(c)
		}
	}
	return a
}

// Expired gives the adventure without the pieces that were deleted too long ago.
func (a Adventure) Expired(now journal.UnixTime) Adventure {
	a.Ledger = a.Ledger.Expired(int64(now - campaign.KeepDeleted))
	return a
}

// DeletedPieces lists them, the latest first. One whose part has been deleted since waits until that is back.
func (a Adventure) DeletedPieces() (pieces []DeletedPiece) {
	deleted := a.Ledger.Deleted()
	slices.SortStableFunc(deleted, func(x, y *merge.Mark) int { return cmp.Compare(y.Serial, x.Serial) })
	for _, m := range deleted {
		if _, fits := a.WithPiece(m.Path); fits {
			pieces = append(pieces, DeletedPiece{Path: m.Path, Name: pieceName(m.Value), At: journal.UnixTime(m.At)})
		}
	}
	return pieces
}

// WithPiece gives the adventure with a deleted piece in its old place, and reports whether it could.
func (a Adventure) WithPiece(path merge.Path) (Adventure, bool) {
	m := a.Ledger.Marks.At(path)
	if !m.Gone || m.Value == "" {
		return a, false
	}
	with, made := merge.Apply(a, merge.Change{Path: path, After: m.Value, Index: m.Index})
	return with, made == 1
}

// ForgetPiece erases a deleted piece, and any that had been deleted from within it.
func (a Adventure) ForgetPiece(path merge.Path, author merge.Author, now journal.UnixTime) Adventure {
	var paths []merge.Path
	for _, m := range a.Ledger.Deleted() {
		if strings.HasPrefix(string(m.Path)+"/", string(path)+"/") {
			paths = append(paths, m.Path)
		}
	}
	return a.Forget(paths, author, now)
}
