package session

import (
	"yesand/app/campaign"
	"yesand/app/ui/kit"
)

// The drafts that several screens share.
const (
	// ProseDraft is the next entry, wherever it is being written.
	ProseDraft campaign.DraftName = "prose"
	// QuestionDraft is the question for the next roll.
	QuestionDraft campaign.DraftName = "question"
)

// Draft ties a field to a text that survives a reload.
func (s *Session) Draft(name campaign.DraftName) kit.Binding {
	return kit.Binding{Text: s.Store.Draft(name), Set: func(text string) { s.Store.SetDraft(name, text) }}
}

// editMark starts the draft of an edit, to tell a text that was emptied from
// one that was never touched.
const editMark = "="

// Editing is Draft for a change to a saved text.
func (s *Session) Editing(name campaign.DraftName, saved string) kit.Binding {
	text := saved
	if draft := s.Store.Draft(name); draft != "" {
		text = draft[len(editMark):]
	}
	return kit.Binding{Text: text, Set: func(typed string) {
		if typed == saved {
			s.Store.SetDraft(name, "")
			return
		}
		s.Store.SetDraft(name, editMark+typed)
	}}
}

// Sent makes the ending of an action that has saved some drafts: it drops them.
func (s *Session) Sent(names ...campaign.DraftName) func() {
	return func() {
		for _, name := range names {
			s.Store.SetDraft(name, "")
		}
	}
}
