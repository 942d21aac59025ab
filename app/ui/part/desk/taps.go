package desk

import (
	"slices"

	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/part/call"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// This file has what each tap on a part does, on one device and at a live table.

func openPart(s *session.Session, a engine.OpenPart) func() {
	toTop := func() {
		s.Stage.AfterDraw(session.Pane.ScrollToStart)
		s.Stage.Announce(tell.Scene(s.Game.State().Scene))
	}
	return s.Tap(a, s.Stage.CloseAll, toTop)
}

// readAloud sends an action that puts a passage or a quote in the story.
func readAloud(s *session.Session, a engine.Action) func() {
	return s.Tap(a, func() {
		if s.Game.Live.Host == nil {
			s.Stage.Say(text.T("It is in the story now."))
			return
		}
		s.Game.Live.ShowReading()
		s.Stage.Say(text.T("It is in the story, and on every phone."))
	})
}

func showHandout(s *session.Session, h adventure.Handout) func() {
	return s.Tap(engine.ShowHandout{ID: h.ID}, func() {
		if s.Game.Live.Host == nil {
			openHandout(s, h)
			return
		}
		s.Game.Live.ShowHandout(h)
		s.Stage.Say(text.T("It is on every phone and the display."))
	})
}

// standing lists the heroes who roll and fight.
func standing(s *session.Session) []yesno.Character {
	absent := func(hero yesno.Character) bool { return hero.Out() || s.Game.Live.SitsOut(hero.ID) }
	return slices.DeleteFunc(s.Game.State().Heroes(), absent)
}

func callRoll(s *session.Session, r adventure.Roll, heroes ...yesno.Character) func() {
	return func() {
		a := engine.CallPartRoll{ID: r.ID}
		a.Who, a.Themselves = call.Asked(s, heroes)
		s.Do(a)
	}
}

func fightAction(s *session.Session, id rules.ID) engine.StartPartFight {
	return engine.StartPartFight{ID: id, SittingOut: s.Game.Live.SittingOut()}
}

func startFight(s *session.Session, id rules.ID) func() {
	return func() {
		a := fightAction(s, id)
		s.DoFor(tell.Rollers(a.Staged(*s.Game.State())), a, func() { s.Stage.Go(session.FightPath) })
	}
}
