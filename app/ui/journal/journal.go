// Package journal is the screen where the story is read and written, and the
// same pages beside other screens.
package journal

import (
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/oracle"
	"yesand/app/ui/result"
	"yesand/app/ui/session"
)

type screen struct {
	s      *session.Session
	reader *reader
}

// Open makes the screen, at the newest entry.
func Open(s *session.Session, _ string) session.Screen {
	return &screen{s: s, reader: newReader(s, session.Pane)}
}

func (j *screen) Page() kit.Page {
	s := j.s
	saved := "saved"
	if s.Store.Failure() != nil {
		saved = "not saved"
	}
	return kit.Page{
		Title:    "Journal",
		Subtitle: kit.Span("", s.State().Name+" · "+saved),
		Body:     kit.Div("", j.reader.node(), kit.Div("unseen", result.Status(s, ""))),
		Dock: kit.Stack(
			writer(s, j.reader),
			kit.Buttons(
				kit.Button("Ask the oracle", func() { oracle.Ask(s) }),
				kit.Button("New scene", func() { oracle.NewScene(s) }),
			),
		),
	}
}

const writerField = "writer"

func writer(s *session.Session, r *reader) *kit.Node {
	add := func() {
		s.Do(campaign.Write{Text: s.Store.Draft(result.ProseDraft)}, s.Sent(result.ProseDraft), r.toEnd)
	}
	const label = "What happens next?"
	return kit.Form(add,
		kit.Field{ID: writerField, Label: label, Quiet: true, Placeholder: label, Value: s.Draft(result.ProseDraft), Lines: 1, Send: add}.Node().Class("story"),
		kit.Submit("Add"),
	).Class("writer")
}

// Side is the journal as it stands beside another screen.
type Side struct{ reader *reader }

const sidePane = "side-pane"

// NewSide opens the journal at its newest entry.
func NewSide(s *session.Session) *Side { return &Side{newReader(s, sidePane)} }

// Node draws it.
func (side *Side) Node() *kit.Node {
	return kit.El("aside",
		kit.Div("side-pane", side.reader.node()).ID(sidePane),
		writer(side.reader.s, side.reader),
	).Label("Story so far")
}
