package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/session"
)

// pickingFirst reports whether the game is in its first part, when who plays is asked at the top.
func pickingFirst(s *session.Session) bool {
	running := s.Game.State().Adventure
	part, index := running.Present()
	return part.ID != "" && index == 0 && !running.IsDone(part.ID)
}

// readyHero is a ready-made hero as the story has them, or would.
type readyHero struct {
	adventure.Hero
	plays bool
	// seated is set if a player at the live table has them, so that they must play.
	seated bool
}

func readyHeroesOf(s *session.Session) (heroes []readyHero) {
	state := s.Game.State()
	for _, hero := range state.Adventure.Prepared().Heroes {
		ready := readyHero{Hero: hero}
		if c, plays := campaign.Find(state.Characters, state.Adventure.StoryID(hero.ID)); plays {
			ready.Sheet, ready.plays = c.Sheet, true
			_, ready.seated = s.Game.Live.SeatOf(c.ID)
		}
		heroes = append(heroes, ready)
	}
	return heroes
}

func (h readyHero) toggle(s *session.Session) func() {
	return s.Tap(engine.PickReadyHero{ID: h.ID, Plays: !h.plays})
}

// readyHeroes lets the GM pick which ready-made heroes play.
func readyHeroes(s *session.Session) app.UI {
	chips := kit.Each(readyHeroesOf(s), func(hero readyHero) app.UI {
		return kit.Chip(hero.Name, hero.toggle(s)).Pressed(hero.plays).Disabled(hero.seated)
	})
	if len(chips) < 2 {
		return nil
	}
	meet := kit.Plain(text.T("Meet them"), func() { meetHeroes(s) }).Attr("aria-haspopup", "dialog")
	label := text.T("Who is playing? Tap to leave a hero out.")
	return kit.Captioned(label, kit.Chips(label, append(chips, meet)...))
}

// meetHeroes fills the screen with the ready-made heroes and nothing private, for the players to choose from.
func meetHeroes(s *session.Session) {
	line := func(hero readyHero) app.UI {
		chip := kit.Chip(text.T("Plays"), hero.toggle(s)).Pressed(hero.plays).Disabled(hero.seated)
		face := emblem.FaceOf(hero.Sheet, hero.Portrait).UI()
		return cue(face, kit.Words(hero.Name, hero.Concept), chip.Label(text.T("Plays: %s", hero.Name)))
	}
	s.Stage.Open(func() kit.Sheet {
		return kit.Sheet{Title: text.T("The heroes"), Full: true, Body: kit.Div("stack passed-round",
			kit.Hint(text.T("Each player chooses one. Switch off any that nobody plays.")),
			kit.Stack(kit.Each(readyHeroesOf(s), line)...),
		)}
	})
}
