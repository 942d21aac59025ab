package result

import (
	"strings"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// AddProse puts the prose draft in the journal, and then calls each of then.
func AddProse(s *session.Session, then ...func()) {
	sent := s.Sent(play.ProseDraft)
	s.Do(campaign.Write{Text: s.Drafts.Get(play.ProseDraft)}, append([]func(){sent}, then...)...)
}

// StartSentence begins the next sentence of the prose draft from the latest roll.
func StartSentence(s *session.Session) {
	e, _ := s.Latest()
	twist, _ := s.Journal().Entry(s.State().Latest.Twist)
	draft, starter := s.Drafts.Get(play.ProseDraft), tell.Starter(e, twist)
	if !strings.Contains(draft, starter) {
		s.Drafts.Set(play.ProseDraft, tell.Join(" ", strings.TrimRight(draft, " "), starter))
	}
}

// Write opens a dialog to write what follows the latest roll.
func Write(s *session.Session) {
	before := s.Drafts.Get(play.ProseDraft)
	StartSentence(s)
	add := func() { AddProse(s, s.Close, func() { s.Say("Written in the journal.") }) }
	cancel := func() {
		s.Drafts.Set(play.ProseDraft, before)
		s.Close()
	}
	s.Open(func() kit.Sheet {
		var latest *kit.Node
		if e, rolled := s.Latest(); rolled {
			latest = Line(e)
		}
		field := kit.Field{Label: "Your story", Quiet: true, Placeholder: "Tell it your way", Lines: 4, Story: true}
		field.Value, field.Send, field.First = s.Draft(play.ProseDraft), add, true
		return kit.Sheet{Title: "Write what happens", Body: kit.Form(add,
			latest,
			field.Node(),
			kit.Buttons(kit.Button("Cancel", cancel), kit.Submit("Add to the journal")),
		)}
	})
}
