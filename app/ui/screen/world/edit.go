package world

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/modifier"
	"yesand/app/ui/session"
	"yesand/rules"
)

const (
	calledDraft   play.DraftName = "called"
	noteDraft     play.DraftName = "note"
	segmentsDraft play.DraftName = "segments"
)

func edit(s *session.Session, id rules.ID) {
	opened, _ := campaign.Find(s.State().Threads, id)
	editor := session.Editor{Title: opened.Kind.Title(), Form: s.Drafts.Form(), Verb: "Save"}
	name := play.Declare(editor.Form, calledDraft.Of(id), opened.Name)
	note := play.Declare(editor.Form, noteDraft.Of(id), opened.Note)
	segments := play.Declare(editor.Form, segmentsDraft.Of(id), opened.Segments)
	save := func(closed bool) {
		th, _ := campaign.Find(s.State().Threads, id)
		th.Name, th.Note, th.Segments, th.Closed = name.Get(), note.Get(), segments.Get(), closed
		s.Do(campaign.SaveThread{Thread: th}, s.Finish(editor.Form))
	}
	editor.Save = func() { save(opened.Closed) }
	remove := s.Tap(campaign.DeleteThread{ID: id}, editor.Form.Discard, s.Deleted(opened.Kind.Title()))
	s.Open(func() kit.Sheet {
		th, found := campaign.Find(s.State().Threads, id)
		if !found {
			return session.Gone()
		}
		closeLabel := "Close it"
		if th.Closed {
			closeLabel = "Reopen it"
		}
		editor.Others = []*kit.Node{kit.Danger("Delete", remove)}
		size := kit.Stepper("Segments", segments.Get(), campaign.MinSegments, campaign.MaxSegments, segments.Set)
		return s.Edit(editor,
			kit.Field{Label: "Called", Value: session.Bind(name)}.Node(),
			kit.Field{Label: "What you know", Value: session.Bind(note), Lines: 2, Story: true}.Node(),
			kit.If(th.Kind == campaign.Clock, size),
			kit.If(th.Kind.Owns(), modifier.Owned(s, "Modifiers", campaign.Owner{ID: th.ID, Name: th.Name})),
			kit.Div("actions",
				kit.PlainLink("Find mentions in the journal", session.MentionsHref(th.Name)),
				kit.Plain(closeLabel, func() { save(!th.Closed) }),
			),
		)
	})
}
