package result

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// NoteDraft is the kind of an unsaved note on an entry.
const NoteDraft play.DraftName = "note"

// Details opens the latest roll's arithmetic, where the player can shift it and
// put their own words beside it.
func Details(s *session.Session, id campaign.EntryID) {
	opened, _ := s.Journal().Entry(id)
	editor := session.Editor{Title: "This roll", Form: s.Drafts.Form(), Verb: "Done"}
	note := play.Declare(editor.Form, NoteDraft.OfEntry(id), opened.Note)
	editor.Save = func() {
		if !editor.Form.Changed() {
			s.Close()
			return
		}
		s.Do(campaign.Rewrite{Entry: id, Text: opened.Words(), Note: note.Get()}, s.Finish(editor.Form))
	}
	s.Open(func() kit.Sheet {
		e, found := s.Journal().Entry(id)
		if !found {
			return session.Gone()
		}
		field := kit.Field{Label: "Your reading", Placeholder: "What it means here", Value: session.Bind(note)}
		return s.Edit(editor, Quote(e), shifts(s, e), field.Node())
	})
}

// shifts offers the outcome modifiers, which may follow a d100.
func shifts(s *session.Session, e campaign.Entry) *kit.Node {
	oracle, asked := e.Body.(campaign.Oracle)
	if !asked || oracle.Picked() {
		return nil
	}
	const label = "Shift the outcome"
	chips := kit.Chips(label)
	for _, shift := range s.State().Shifts(oracle.Roll) {
		chips.Add(kit.Chip(shift.String(), s.Tap(shift.Action)).Pressed(shift.On))
	}
	return kit.Captioned(label, chips)
}
