package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/kept"
	"yesand/app/ui/part/markdown"
	"yesand/app/ui/session"
)

// looseNote is one of the GM's notes. Each quote can be read aloud. Reveal tells all its quotes, or
// the whole of a note that has none.
type looseNote struct {
	app.Compo
	S    *session.Session
	Note campaign.SecretNote
}

func (l *looseNote) Render() app.UI {
	s, note := l.S, l.Note
	section := func(section campaign.NoteSection) app.UI {
		if !section.Quote {
			return markdown.Of(section.Text)
		}
		read := readButton(readAloud(s, engine.ReadQuote{Note: note.ID, Text: section.Text}), section.Text)
		return kit.Div("passage", markdown.Of(section.Text), read)
	}
	edit := kit.IconButton(
		kit.Pen,
		text.T("Edit the note: %s", firstWords(string(note.Text))),
		func() { editNote(s, note) },
	)
	return kit.Div("member secret loose-note",
		kit.Stack(kit.Each(note.Sections(), section)...),
		edit,
		kept.Secrecy(s, note.ID, true),
	)
}

func editNote(s *session.Session, n campaign.SecretNote) {
	editor := session.Editor{Title: text.T("Edit this secret"), Form: s.Game.Drafts.Form(), Verb: text.T("Save")}
	saved := func() campaign.SecretNote {
		if now, found := campaign.Find(s.Game.State().SecretNotes, n.ID); found {
			n = now
		}
		return n
	}
	typed := play.DeclareEdit(
		editor.Form,
		secretDraft.Of(n.ID),
		text.T("Text"),
		func() string { return string(saved().Text) },
	)
	editor.Save = func() {
		edit := merge.Diff(saved(), campaign.SecretNote{ID: n.ID, Text: journal.Prose(typed.Get())})
		s.Do(engine.EditSecretNote{ID: n.ID, Edit: edit}, s.Finish(editor.Form))
	}
	remove := s.Tap(engine.DeleteSecretNote{ID: n.ID}, editor.Form.Discard, s.Deleted(text.T("Secret")))
	s.Stage.Open(func() kit.Sheet {
		editor.Others = []app.UI{kit.Danger(text.T("Delete"), remove)}
		return s.Edit(editor, &kit.Field{Label: text.T("Text"), Value: session.Bind(typed), Lines: 4, Story: true})
	})
}
