package campaign

import (
	"slices"

	"yesand/rules"
)

// MaxUndo is how many actions can be undone.
const MaxUndo = 100

// The refusals of an empty history.
const (
	ErrNothingToUndo rules.Refusal = "There is nothing to undo."
	ErrNothingToRedo rules.Refusal = "There is nothing to redo."
)

// Change is what one action did.
type Change struct {
	// Edits are for the journal, in order.
	Edits []Edit

	before, after State
	thrown        Throw
}

// History remembers the latest changes, to undo and redo them. Either makes a
// new revision; an old one is never put back.
type History struct {
	done, undone []Change
}

// Record remembers a change, and forgets what could be redone.
func (h *History) Record(c Change) {
	h.done, h.undone = append(h.done, c), nil
	if len(h.done) > MaxUndo {
		h.done = slices.Delete(h.done, 0, 1)
	}
}

// CanUndo reports whether Undo has anything to take back.
func (h *History) CanUndo() bool { return len(h.done) > 0 }

// CanRedo reports whether Redo has anything to do again.
func (h *History) CanRedo() bool { return len(h.undone) > 0 }

// Undo takes back the latest change and holds its dice for the next roll.
func (h *History) Undo(c Campaign) (Campaign, []Edit, error) {
	change, ok := move(&h.done, &h.undone)
	if !ok {
		return c, nil, ErrNothingToUndo
	}
	c.State = change.before
	c.Revision++
	if change.thrown != nil {
		c.Held = slices.Concat([]Throw{change.thrown}, c.Held[:min(len(c.Held), MaxUndo)])
	}
	var edits []Edit
	for _, e := range slices.Backward(change.Edits) {
		edits = append(edits, Edit{Old: e.New, New: e.Old, Before: e.Before})
	}
	return c, edits, nil
}

// Redo makes the latest undone change again.
func (h *History) Redo(c Campaign) (Campaign, []Edit, error) {
	change, ok := move(&h.undone, &h.done)
	if !ok {
		return c, nil, ErrNothingToRedo
	}
	c.State = change.after
	c.Revision++
	if change.thrown != nil && len(c.Held) > 0 {
		c.Held = slices.Concat(c.Held[1:])
	}
	return c, change.Edits, nil
}

func move(from, to *[]Change) (Change, bool) {
	if len(*from) == 0 {
		return Change{}, false
	}
	last := len(*from) - 1
	change := (*from)[last]
	*from, *to = (*from)[:last], append(*to, change)
	return change, true
}
