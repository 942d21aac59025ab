package session

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/rules"
)

// CanUndo reports whether there is an action to take back.
func (s *Session) CanUndo() bool { return s.history.CanUndo() }

// CanRedo reports whether there is an undone action to do again.
func (s *Session) CanRedo() bool { return s.history.CanRedo() }

// Undo takes back the latest action, and says which, since it may have been
// made on another screen. Words that it takes out of the journal go back to
// their field, where the next action cannot lose them.
func (s *Session) Undo() {
	edits, done := s.travel((*campaign.History).Undo)
	if !done {
		return
	}
	what := "the last change"
	for _, edit := range edits {
		e := cmp.Or(edit.New, edit.Old)
		what = "“" + rules.Shorten(strings.ReplaceAll(tell.Text(*e), " | ", " · "), 40) + "”"
		if name, words := unsent(edit.Old); edit.New == nil && words != "" && !restores(edits, words) {
			s.Store.SetDraft(name, giveBack(name, words, s.Store.Draft(name)))
		}
	}
	s.Say("Undid " + what)
}

// Redo does the latest undone action again.
func (s *Session) Redo() {
	edits, done := s.travel((*campaign.History).Redo)
	if !done {
		return
	}
	for _, edit := range edits {
		if name, words := unsent(edit.New); edit.Old == nil && words != "" {
			if rest, there := strings.CutPrefix(s.Store.Draft(name)+"\n\n", words+"\n\n"); there {
				s.Store.SetDraft(name, strings.TrimSuffix(rest, "\n\n"))
			}
		}
	}
	s.Announce("Redone.")
}

func (s *Session) travel(
	step func(*campaign.History, campaign.Campaign) (campaign.Campaign, []campaign.Edit, error),
) ([]campaign.Edit, bool) {
	s.sync()
	next, edits, err := step(&s.history, s.Store.Game().Campaign)
	if s.Refused(err) {
		return nil, false
	}
	s.commit(next, edits)
	return edits, true
}

// unsent gives the words that the player typed for an entry, and their draft.
func unsent(e *campaign.Entry) (campaign.DraftName, string) {
	switch {
	case e == nil:
		return "", ""
	case e.Prose != "":
		return ProseDraft, e.Prose
	}
	return QuestionDraft, e.Question
}

// restores reports whether the edits put the same question back in another entry.
func restores(edits []campaign.Edit, question string) bool {
	return slices.ContainsFunc(
		edits,
		func(edit campaign.Edit) bool { return edit.New != nil && edit.New.Question == question },
	)
}

func giveBack(name campaign.DraftName, words, draft string) string {
	if name == ProseDraft {
		return tell.Join("\n\n", words, draft)
	}
	return cmp.Or(draft, words)
}
