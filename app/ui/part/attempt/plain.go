package attempt

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// RollPlain makes the handler that rolls the d6 with no character.
func RollPlain(s *session.Session, net yesno.Advantage) func() {
	return func() {
		s.Do(engine.RollD6{Question: s.Question(), Net: net}, s.Sent(play.QuestionDraft))
	}
}

// PlainRows is the five levels of advantage, to roll with no character.
type PlainRows struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (p *PlainRows) Render() app.UI {
	e, _ := p.S.Game.Latest()
	latest, checked := e.Body.(journal.Check)
	var rows []app.UI
	for i, net := range yesno.Advantages {
		rows = append(rows, &odds.Row{
			ID: "d6-" + odds.RowID(i+1),
			Cells: odds.Cells{
				Name:  text.Advantage(net),
				Aside: diceFor(net),
				Odds:  net.Odds(),
				Yes:   odds.Yes(net.Odds()),
			},
			Rolled: checked && latest.Net == net,
			Roll:   RollPlain(p.S, net),
		})
	}
	return kit.Group("odds-rows", text.T("Tap a row to roll the d6"), rows...)
}

// PlainKeys is the same five in one line.
type PlainKeys struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (p *PlainKeys) Render() app.UI {
	return kit.Div("stats", kit.Each(yesno.Advantages[:], func(net yesno.Advantage) app.UI {
		yes, name := odds.Yes(net.Odds()), rules.Signed(int(net))
		if net == yesno.Even {
			name = text.T("d6")
		}
		return kit.Tap(RollPlain(p.S, net),
			kit.Span("unseen", text.T("%[1]s, %[2]s, %[3]s yes", text.Advantage(net), name, yes)),
			kit.Span("name", name).Aria("hidden", true),
			kit.Span("detail", yes).Aria("hidden", true),
		).Class("key stat")
	})...)
}

// diceFor says what is rolled at a level of advantage.
func diceFor(net yesno.Advantage) string {
	switch {
	case net > yesno.Even:
		return text.N("%d die, keep lowest", "%d dice, keep lowest", net.Dice())
	case net < yesno.Even:
		return text.N("%d die, keep highest", "%d dice, keep highest", net.Dice())
	}
	return text.N("%d die", "%d dice", net.Dice())
}
