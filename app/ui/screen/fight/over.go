package fight

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/session"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

const overHeading browser.Element = "fight-over"

// overPage tells how the fight ended, and leads back to the story.
func (sc *Screen) overPage(enemies healthShown) kit.Page {
	s := sc.S
	back := kit.Primary(text.T("Back to the story"), sc.backTo(session.PlayPath))
	if s.Game.State().Adventure.On() {
		back = kit.Primary(text.T("Back to the adventure"), sc.backTo(session.PartyPath))
	}
	return kit.Page{
		Title:    text.T("Fight"),
		Subtitle: seats.Mark(s, text.Campaign(s.Game.State().Name)),
		Body:     kit.Stack(sc.summary(enemies), s.IfMay(engine.ClearFight{}, sc.fightAgain())),
		Dock: kit.Buttons(
			s.IfMay(engine.Write{}, kit.Button(text.T("Write what happens"), func() { result.Write(s) })),
			back,
		),
	}
}

func (sc *Screen) summary(enemies healthShown) app.UI {
	f := sc.fight()
	fighters := kit.Each(f.Fighters, func(x fight.Fighter) app.UI {
		who := kit.Div("who", fighterLine(sc.S, &x, bystander, enemies).content()...)
		return kit.Div("fighter", who).Class(kit.When(x.Out(), "down"))
	})
	return app.Section().Class("card stack summary").Body(
		app.H2().ID(string(overHeading)).TabIndex(-1).Text(text.T("Fight over")),
		kit.P(text.Dotted(tell.FightName(f.Ref), tell.Verdict(f.Winner, f.LoneHero(), f.Round))),
		kit.Div("fighters", fighters...),
	)
}

// fightAgain offers the next fight. The sample is offered only after a fight with none of the story's heroes.
func (sc *Screen) fightAgain() app.UI {
	s, f := sc.S, sc.fight()
	fought := func(c yesno.Character) bool { return f.Fighter(c.ID) != nil }
	practice := !slices.ContainsFunc(s.Game.State().Heroes(), fought)
	return kit.Div("actions",
		kit.Plain(text.T("Set up another fight"), s.Tap(engine.ClearFight{})),
		kit.If(practice, kit.Plain(text.T("Try a sample fight"), s.Tap(engine.SampleFight{}))),
	)
}

// backTo gives the tap that leaves for a screen. It clears the summary away, so that the Fight tab is
// ready for the next fight. A seat leaves that to the GM.
func (sc *Screen) backTo(path string) func() {
	s := sc.S
	goBack := func() { s.Stage.Go(path) }
	if !s.May(engine.ClearFight{}) {
		return goBack
	}
	return s.Tap(engine.ClearFight{}, goBack)
}
