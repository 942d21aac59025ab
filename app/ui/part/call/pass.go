package call

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/session"
)

// PassRound fills the screen with the call and nothing private, so that each player can roll on the
// GM's device.
func PassRound(s *session.Session) kit.Dialog {
	return func() kit.Sheet {
		c := s.Game.State().Call
		turns := kit.Each(c.Answers, func(a campaign.Answer) app.UI { return turn(s, a) })
		return kit.Sheet{Title: text.T("Your roll"), Full: true, Body: kit.Div("stack passed-round",
			kit.P(Title(c)).Class("lead").Dir("auto"),
			kit.Div("call-answers", turns...).Role("status"),
			kit.Hint(text.T("Roll if your hero tries it. Then hand this back to the GM.")),
		)}
	}
}

// turn is a hero's button, or their answer once they have rolled.
func turn(s *session.Session, a campaign.Answer) app.UI {
	hero, found := s.Game.State().Character(a.Who)
	if a.Entry != 0 || !found {
		return answer(s, a)
	}
	roll := kit.Primary(text.T("Roll"), s.Tap(engine.AnswerCall{Who: a.Who})).Label(text.T("Roll for %s", hero.Name))
	return kit.Div("call-answer", emblem.In(s.Game.State(), hero), kit.Span("detail", hero.Name).Dir("auto"), roll)
}
