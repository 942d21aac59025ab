package play

import (
	"slices"
	"strings"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/text/tell"
	"yesand/rules"
)

// returnWords puts the words of an undone entry back in their writer's field, on this
// device or at a seat. If the entry was redone, it takes them out of that field again.
func (g *Game) returnWords(e journal.Entry, step engine.Step, redone bool) {
	r := live.ReturnedText{Text: e.Question, Question: true, YesIsBad: e.YesIsBad(), Redone: redone}
	if journal.Is[journal.Prose](e) {
		r.Text, r.Question = e.Words(), false
	}
	switch {
	case r.Text == "", e.Revealed: // What was revealed or read aloud is still where it came from.
	case e.By == "":
		g.takeBack(r)
	default:
		r.ID = g.device.NewID()
		r.Seat, _ = g.Live.HostSession().SeatOf(step.Command.From)
		g.Live.ChangeHostSession(
			func(session *live.HostSession) { session.Returns = append(slices.Clip(session.Returns), r) },
		)
	}
}

// takeBack puts a returned text in this device's draft, or takes a redone one out. A question
// never replaces another.
func (g *Game) takeBack(r live.ReturnedText) {
	name := ProseDraft
	if r.Question {
		name = QuestionDraft
	}
	draft := g.Drafts.Get(name)
	rest, startsWithWords := strings.CutPrefix(draft+"\n\n", r.Text+"\n\n")
	switch {
	case r.Redone && startsWithWords:
		g.Drafts.Set(name, strings.TrimSuffix(rest, "\n\n"))
		if r.YesIsBad {
			g.Drafts.Set(YesIsBadDraft, "")
		}
	case r.Redone, r.Question && draft != "":
	default:
		g.Drafts.Set(name, tell.Join("\n\n", r.Text, draft))
		if draft == "" && !r.Question {
			g.Sentence.adopt()
		}
		if r.YesIsBad {
			g.Drafts.Set(YesIsBadDraft, SwitchedOn)
		}
	}
}

const undoneNotice rules.Code = "play.undoneNotice"

func (c seatCopy) TakeBack(r live.ReturnedText) {
	c.withoutSyncing(func() { c.g.takeBack(r) })
	if !r.Redone && !r.Question {
		c.g.device.Changed(undoneNotice)
	}
}

// Refused gives the player back any prose and any edit, and tells them what did not count.
func (c seatCopy) Refused(refused []live.RefusedAction) {
	var struck journal.Entries
	for _, r := range slices.Backward(refused) {
		struck = append(struck, r.Struck...)
		if written, is := r.Action.(engine.Write); is {
			c.withoutSyncing(func() { c.g.takeBack(live.ReturnedText{Text: written.Text}) })
		}
	}
	for _, r := range refused {
		if edit, is := r.Action.(engine.EditCharacter); is {
			c.withoutSyncing(func() { c.g.Drafts.giveBackEdit(edit) })
		}
	}
	why := refused[len(refused)-1].Why
	switch {
	case len(refused) == 1 && len(struck) > 0:
		why = rules.Refuse("play.struckOne", summary(struck[0]), why)
	case len(struck) > 1:
		why = rules.Refuse("play.struckMany", len(struck))
	}
	c.g.device.Changed(why)
}

// summary names an entry in a message.
func summary(e journal.Entry) string {
	return rules.Shorten(strings.ReplaceAll(tell.Text(e), " | ", " · "), 40)
}
