package kept

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

const (
	calledDraft   play.DraftName = "called"
	aliasesDraft  play.DraftName = "aliases"
	noteDraft     play.DraftName = "note"
	segmentsDraft play.DraftName = "segments"
	endingDraft   play.DraftName = "ending"
)

func edit(s *session.Session, id rules.ID) {
	opened, _ := campaign.Find(s.State().Threads, id)
	editor := session.Editor{Title: "Edit " + string(opened.Kind), Form: s.Drafts.Form(), Verb: "Save"}
	name := play.Declare(editor.Form, calledDraft.Of(id), opened.Name)
	aliases := play.Declare(editor.Form, aliasesDraft.Of(id), opened.Aliases)
	note := play.Declare(editor.Form, noteDraft.Of(id), opened.Note)
	segments := play.Declare(editor.Form, segmentsDraft.Of(id), opened.Segments)
	editor.Save = func() {
		th, _ := campaign.Find(s.State().Threads, id)
		th.Name, th.Aliases, th.Note, th.Segments = name.Get(), aliases.Get(), note.Get(), segments.Get()
		s.Do(campaign.SaveThread{Thread: th}, s.Finish(editor.Form))
	}
	remove := s.Tap(campaign.DeleteThread{ID: id}, editor.Form.Discard, s.CloseAll, s.Deleted(opened.Kind.Title()))
	s.Over(func() kit.Sheet {
		if _, found := campaign.Find(s.State().Threads, id); !found {
			return session.Gone()
		}
		editor.Others = []*kit.Node{kit.Danger("Delete", remove)}
		others := kit.Field{Label: "Other names", Placeholder: "With commas between", Value: session.Bind(aliases)}
		size := kit.Stepper("Segments", segments.Get(), campaign.MinSegments, campaign.MaxSegments, segments.Set)
		return s.Edit(editor,
			kit.Field{Label: "Called", Value: session.Bind(name)}.Node(),
			others.Node(),
			kit.Field{Label: "What you know", Value: session.Bind(note), Lines: 2, Story: true}.Node(),
			kit.If(opened.Kind == campaign.Clock, size),
		)
	})
}

// Close asks how something ended, and closes it.
func Close(s *session.Session, th campaign.Thread) {
	editor := session.Editor{Title: th.Name, Form: s.Drafts.Form(), Verb: "Close the " + string(th.Kind)}
	if th.Kind.Owns() {
		editor.Verb = "Put it behind you"
	}
	ending := play.Declare(editor.Form, endingDraft.Of(th.ID), "")
	editor.Save = func() {
		now, _ := campaign.Find(s.State().Threads, th.ID)
		now.Closed, now.Ending = true, ending.Get()
		s.Do(campaign.SaveThread{Thread: now}, editor.Form.Discard, s.CloseAll)
	}
	s.Over(func() kit.Sheet {
		field := kit.Field{Label: "How did it end?", Placeholder: "A line for the story, if you like", Wraps: true}
		field.Value, field.Send, field.Story, field.First = session.Bind(ending), editor.Save, true, true
		return s.Edit(editor, field.Node())
	})
}
