package session

import (
	"yesand/app/play"
	"yesand/app/ui/kit"
)

// Draft ties a field to a text that survives a reload.
func (s *Session) Draft(name play.DraftName) kit.Binding {
	return kit.Binding{Text: s.Drafts.Get(name), Set: func(text string) { s.Drafts.Set(name, text) }}
}

// editMark starts the draft of an edit, to tell a text that was emptied from
// one that was never touched.
const editMark = "="

// Editing is Draft for a change to a saved text.
func (s *Session) Editing(name play.DraftName, saved string) kit.Binding {
	text := saved
	if draft := s.Drafts.Get(name); draft != "" {
		text = draft[len(editMark):]
	}
	return kit.Binding{Text: text, Set: func(typed string) {
		if typed == saved {
			s.Drafts.Set(name, "")
			return
		}
		s.Drafts.Set(name, editMark+typed)
	}}
}

// Sent makes the ending of an action that has saved some drafts: it drops them.
func (s *Session) Sent(names ...play.DraftName) func() {
	return func() {
		for _, name := range names {
			s.Drafts.Set(name, "")
		}
	}
}
