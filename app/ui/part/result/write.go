package result

import (
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// AddProse puts the prose draft in the journal, and then calls each of then.
func AddProse(s *session.Session, then ...func()) {
	s.Do(
		campaign.Write{Text: s.Drafts.Get(play.ProseDraft)},
		append([]func(){s.Sent(play.ProseDraft)}, then...)...)
}

// Write opens a dialog to write what follows the latest roll.
func Write(s *session.Session) {
	s.Open(func() kit.Sheet {
		add := func() { AddProse(s, s.Close, func() { s.Say("Written in the journal.") }) }
		var latest *kit.Node
		if e, rolled := s.Latest(); rolled {
			latest = Quote(e)
		}
		return kit.Sheet{Title: "Write what happens", Body: kit.Form(
			add,
			latest,
			kit.Field{
				Label:       "Your story",
				Quiet:       true,
				Placeholder: "Tell it your way…",
				Value:       s.Draft(play.ProseDraft),
				Lines:       4,
				Send:        add,
				First:       true,
			}.Node().
				Class("story"),
			kit.Submit("Add to the journal"),
		)}
	})
}

// Quote draws a roll or a piece of bookkeeping as the journal shows it.
func Quote(e campaign.Entry) *kit.Node {
	t := tell.Entry(e)
	line := kit.El("p", kit.Tag("strong", t.Answer), kit.Text(" "+t.Detail()))
	for _, struck := range t.Struck {
		line.Add(kit.Text(" · "), kit.Tag("s", struck))
	}
	line.Add(kit.If(len(t.Struck) > 0, kit.Text(" Do-Over")))
	n := kit.Div("quote",
		kit.If(t.Lead != "", kit.P(t.Lead)),
		kit.If(t.Answer != "", line),
		kit.If(len(t.Then) > 0, kit.P(tell.Join(" ", t.Then...)).Class("then")),
	).ClassIf(t.Answer == "", "aside")
	if t.HasOutcome {
		n.Class("is-" + t.Outcome.Slug())
	}
	return n
}

// NoteDraft names the unsaved note on an entry.
func NoteDraft(id campaign.EntryID) play.DraftName { return play.DraftName("note").OfEntry(id) }

// reading lets the player put their own words beside a result, and shift it.
func reading(s *session.Session, opened campaign.Entry) kit.Dialog {
	return func() kit.Sheet {
		e, ok := s.Journal().Entry(opened.ID)
		if !ok {
			return session.Gone()
		}
		note := s.Editing(NoteDraft(e.ID), e.Note)
		save := s.Tap(campaign.Rewrite{Entry: e.ID, Text: e.Words(), Note: note.Text}, s.Sent(NoteDraft(e.ID)), s.Close)
		meaning := ""
		if t := tell.Entry(e); t.HasOutcome && !campaign.Is[campaign.Choice](e) {
			meaning = t.Outcome.Name() + ": " + t.Outcome.Meaning()
		}
		return kit.Sheet{Title: "This roll", Body: kit.Form(save,
			Quote(e),
			kit.If(meaning != "", kit.Hint(meaning)),
			shifts(s, e),
			kit.Field{Label: "Your reading", Placeholder: "What it means here", Value: note}.Node(),
			kit.Submit("Done"),
		)}
	}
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
