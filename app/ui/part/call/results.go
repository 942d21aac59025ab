package call

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/dice"
	"yesand/app/ui/part/result"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

// Title says what a call asks for.
func Title(c campaign.Call) string {
	using := text.Label(cmp.Or(c.Attempt.Skill, c.Attempt.Stat.Label()))
	if c.Attempt.Situation != yesno.Even {
		using = text.Sized(using, int(c.Attempt.Situation))
	}
	return text.Dotted(c.Question, using)
}

// Foot gives a page's foot: the heroes' rolls if a call has been made, and otherwise nil.
func Foot(ref session.Ref) app.UI {
	if len(ref.S.Game.State().Call.Answers) == 0 {
		return nil
	}
	return &results{Ref: ref}
}

// results is the heroes' rolls, side by side.
type results struct {
	app.Compo
	session.Ref
}

func (r *results) Render() app.UI {
	s, c := r.S, r.S.Game.State().Call
	head := kit.Div("headed",
		kit.P(Title(c)).Class("lead").Dir("auto"),
		s.IfMay(engine.EndCall{}, kit.IconButton(kit.Close, text.T("Put the call away"), s.Tap(engine.EndCall{}))),
	)
	answers := kit.Each(c.Answers, func(a campaign.Answer) app.UI { return answer(s, a) })
	return kit.Div("result call",
		kit.If(c.Secret, result.OnlyYou(text.T("Only you see this"))),
		head,
		kit.Div("call-answers", answers...).Role("status"),
		preparedOutcomes(s),
	).Class(kit.When(c.Secret, "secret"))
}

// Board is a call and all its answers with nothing to tap, for the display.
func Board(s *session.Session) app.UI {
	c := s.Game.State().Call
	answers := kit.Each(c.Answers, func(a campaign.Answer) app.UI { return tile(s, a, kit.Nothing()) })
	return kit.Div("call-board",
		kit.P(text.T("The GM calls: %s", Title(c))).Class("lead").Dir("auto"),
		kit.Div("call-answers", answers...),
	).Class(kit.When(len(answers) > 6, "many"))
}

// answer is a hero's tile, with what this device may do about it.
func answer(s *session.Session, a campaign.Answer) app.UI {
	hero, _ := s.Game.State().Character(a.Who)
	if a.Entry != 0 {
		return tile(s, a, dropButton(s, hero, a))
	}
	roll := kit.Plain(text.T("Roll for them"), s.Tap(engine.AnswerCall{Who: a.Who}))
	roll.Label(text.T("Roll for them: %s", hero.Name))
	// A player answers from their banner. Only the GM may answer for anyone.
	return tile(s, a, s.IfMay(engine.AnswerCall{}, roll))
}

func tile(s *session.Session, a campaign.Answer, button app.UI) app.UI {
	hero, _ := s.Game.State().Character(a.Who)
	name := kit.Span("detail", cmp.Or(hero.Name, a.Check.Who)+" ")
	if a.Entry == 0 {
		return kit.Div("call-answer", name, kit.Span("detail", text.T("Waiting")), button)
	}
	t := tell.Entry(entryOf(s, a))
	faces := dice.Faces(t.Shown, int(a.Entry))
	return kit.Div("call-answer", name, faces, app.Strong().Text(t.Answer), button).Class(string(t.Tone))
}

// entryOf gives a roll as the journal has it, since a token may have changed it.
func entryOf(s *session.Session, a campaign.Answer) journal.Entry {
	e, found := s.Game.Journal().Entry(a.Entry)
	if !found {
		e.Body = journal.Check{Check: a.Check}
	}
	return e
}

// dropButton offers a hero their token, while it would help with their answer.
func dropButton(s *session.Session, hero yesno.Character, a campaign.Answer) app.UI {
	check, can := s.Game.State().TokenTarget(s.Game.Journal(), hero.ID)
	if !can || s.Game.State().LatestFor(hero.ID) != a.Entry {
		return kit.Nothing()
	}
	drop := engine.Drop{Who: hero.ID}
	return s.IfMay(drop, kit.Plain(result.DropLabel(check), s.Tap(drop)).Label(result.DropLabelFor(check, hero)))
}
