package story

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
)

// edit changes, annotates or deletes an entry.
func edit(s *session.Session, id campaign.EntryID) kit.Dialog {
	wordsDraft, noteDraft := play.DraftName("edit").OfEntry(id), result.NoteDraft(id)
	return func() kit.Sheet {
		e, ok := s.Journal().Entry(id)
		if !ok {
			return session.Gone()
		}
		save := func() {
			a := campaign.Rewrite{
				Entry: id,
				Text:  s.Editing(wordsDraft, e.Words()).Text,
				Note:  s.Editing(noteDraft, e.Note).Text,
			}
			s.Do(a, s.Sent(wordsDraft, noteDraft), s.Close)
		}
		words := kit.Field{Label: "What was asked", Value: s.Editing(wordsDraft, e.Words())}
		var roll *kit.Node
		switch e.Body.(type) {
		case campaign.Prose:
			words.Label, words.Lines, words.Send = "Text", 4, save
		case campaign.Scene:
			words.Label = "Scene title"
		default:
			roll = result.Quote(e)
		}
		return kit.Sheet{Title: "Edit this entry", Body: kit.Form(
			save,
			roll,
			words.Node().ClassIf(campaign.Is[campaign.Prose](e), "story"),
			kit.Field{
				Label:       "Note",
				Placeholder: "Your reading, or a word in the margin",
				Value:       s.Editing(noteDraft, e.Note),
				Lines:       1,
				Send:        save,
			}.Node(),
			kit.Buttons(
				kit.Danger(
					"Delete",
					s.Tap(campaign.Erase{Entry: id}, s.Sent(wordsDraft, noteDraft), s.Deleted("Entry")),
				),
				kit.Button("Insert before", func() { s.Open(insert(s, id)) }),
				kit.Submit("Save"),
			),
		)}
	}
}

// insert writes prose before an entry.
func insert(s *session.Session, before campaign.EntryID) kit.Dialog {
	draft := play.DraftName("insert").OfEntry(before)
	add := func() { s.Do(campaign.Write{Text: s.Drafts.Get(draft), Before: before}, s.Sent(draft), s.Close) }
	return func() kit.Sheet {
		return kit.Sheet{Title: "Insert an entry", Body: kit.Form(
			add,
			kit.Field{
				Label: "What happened here?",
				Value: s.Draft(draft),
				Lines: 4,
				Send:  add,
				First: true,
			}.Node().
				Class("story"),
			kit.Submit("Insert"),
		)}
	}
}
