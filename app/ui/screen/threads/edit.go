package threads

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/modifier"
	"yesand/app/ui/session"
	"yesand/rules"
)

func edit(s *session.Session, id rules.ID) kit.Dialog {
	opened, _ := campaign.Find(s.State().Threads, id)
	name, noteDraft := opened.Name, play.DraftName("note").Of(id)
	return func() kit.Sheet {
		th, found := campaign.Find(s.State().Threads, id)
		if !found {
			return session.Gone()
		}
		// save keeps what has been typed along with any other change.
		save := func(change func(*campaign.Thread), then ...func()) func() {
			return func() {
				changed := th
				changed.Name, changed.Note = name, s.Editing(noteDraft, th.Note).Text
				change(&changed)
				s.Do(campaign.SaveThread{Thread: changed}, append(then, s.Sent(noteDraft))...)
			}
		}
		closeLabel := "Close it"
		if th.Closed {
			closeLabel = "Reopen it"
		}
		return kit.Sheet{Title: th.Kind.Title(), Body: kit.Form(
			save(func(*campaign.Thread) {}, s.Close),
			kit.Field{Label: "Called", Value: kit.Bind(&name)}.Node(),
			kit.Field{Label: "What you know", Value: s.Editing(noteDraft, th.Note), Lines: 2}.Node().Class("story"),
			kit.If(
				th.Kind == campaign.Clock,
				kit.Stepper("Segments", th.Segments, campaign.MinSegments, campaign.MaxSegments, func(n int) {
					save(func(th *campaign.Thread) { th.Segments = n })()
				}),
			),
			kit.If(th.Kind.Owns(), modifier.Owned(s, "Modifiers", campaign.Owner{ID: th.ID, Name: th.Name})),
			kit.LinkButton("Find mentions in the journal", session.MentionsHref(th.Name)),
			kit.Buttons(
				kit.Danger(
					"Delete",
					s.Tap(campaign.DeleteThread{ID: id}, s.Sent(noteDraft), s.Deleted(th.Kind.Title())),
				),
				kit.Button(closeLabel, save(func(th *campaign.Thread) { th.Closed = !th.Closed }, s.Close)),
				kit.Submit("Save"),
			),
		)}
	}
}
