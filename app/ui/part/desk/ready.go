package desk

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// pickingFirst reports whether the game is in its first part, when who plays is asked at the top.
func pickingFirst(s *session.Session) bool {
	running := s.Game.State().Adventure
	part, index := running.Present()
	return part.ID != "" && index == 0 && !running.IsDone(part.ID)
}

// readyHeroes lets the GM pick which ready-made heroes play. One who has a seat must.
func readyHeroes(s *session.Session) app.UI {
	state := s.Game.State()
	ready := state.Adventure.Prepared().Heroes
	chips := kit.Each(ready, func(hero adventure.Hero) app.UI {
		id := state.Adventure.StoryID(hero.ID)
		c, plays := campaign.Find(state.Characters, id)
		pick := s.Tap(engine.PickReadyHero{ID: hero.ID, Plays: !plays})
		return kit.Chip(cmp.Or(c.Name, hero.Name), pick).Pressed(plays).Disabled(plays && hasSeat(s, id))
	})
	label := text.T("Who is playing? Tap to leave a hero out.")
	return kit.If(len(ready) > 1, kit.Captioned(label, kit.Chips(label, chips...)))
}

func hasSeat(s *session.Session, hero rules.ID) bool {
	_, seated := s.Game.Live.SeatOf(hero)
	return seated
}
