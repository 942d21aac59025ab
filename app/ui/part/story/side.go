// Package story is the journal as it is read and written, on its own screen
// and beside others.
package story

import (
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

const writerField = "writer"

// Writer draws the field for the next entry.
func Writer(s *session.Session, r *Reader) *kit.Node {
	add := func() { result.AddProse(s, r.ToEnd) }
	const label = "What happens next?"
	return kit.Form(
		add,
		kit.Field{
			ID:          writerField,
			Label:       label,
			Quiet:       true,
			Placeholder: label,
			Value:       s.Draft(play.ProseDraft),
			Lines:       1,
			Send:        add,
		}.Node().
			Class("story"),
		kit.Submit("Add"),
	).Class("writer")
}

// Side is the journal as it stands beside another screen.
type Side struct{ reader *Reader }

const sidePane = "side-pane"

// NewSide opens the journal at its newest entry.
func NewSide(s *session.Session) *Side { return &Side{NewReader(s, sidePane)} }

// Follow keeps it on the newest entry.
func (side *Side) Follow() { side.reader.Follow() }

// Node draws it, if there is one.
func (side *Side) Node() *kit.Node {
	if side == nil {
		return nil
	}
	return kit.El("aside",
		kit.Div("side-pane", side.reader.Node()).ID(sidePane),
		Writer(side.reader.s, side.reader),
	).Label("Story so far")
}
