package desk

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live"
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
	// inParty is set if the story has them, and plays if they do not sit out at its live table.
	inParty, plays bool
	// seated is set if a player at the live table has them, so that they must play, and withGM if the GM does.
	seated, withGM bool
}

func readyHeroesOf(s *session.Session) (heroes []readyHero) {
	state, table := s.Game.State(), s.Game.Live
	for _, hero := range state.Adventure.Prepared().Heroes {
		ready := readyHero{Hero: hero}
		if c, inParty := campaign.Find(state.Characters, state.Adventure.StoryID(hero.ID)); inParty {
			ready.Sheet, ready.inParty, ready.plays = c.Sheet, true, !table.SitsOut(c.ID)
			_, ready.seated = table.SeatOf(c.ID)
			ready.withGM = table.Host != nil && slices.Contains(table.HostSession().WithGM, c.ID)
		}
		heroes = append(heroes, ready)
	}
	return heroes
}

// toggle switches a hero on or off. One who would sit out at the live table is played on this device.
func (h readyHero) toggle(s *session.Session) func() {
	table, id := s.Game.Live, s.Game.State().Adventure.StoryID(h.ID)
	playHere := func(played bool) {
		table.ChangeHostSession(func(host *live.HostSession) { host.PlayWithGM(id, played) })
	}
	switch {
	case h.withGM:
		return func() { playHere(false) }
	case h.inParty && !h.plays:
		return func() { playHere(true) }
	}
	return s.Tap(engine.PickReadyHero{ID: h.ID, Plays: !h.plays}, func() {
		if table.SitsOut(id) {
			playHere(true)
		}
	})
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
	picker := kit.Captioned(label, kit.Chips(label, append(chips, meet)...))
	if s.Game.Live.SittingOut() == nil {
		return picker
	}
	return kit.Stack(picker, kit.Hint(text.T("A hero whom you switch on is played on this device.")))
}

// meetHeroes fills the screen with the ready-made heroes and nothing private, for the players to choose from.
func meetHeroes(s *session.Session) {
	line := func(hero readyHero) app.UI {
		chip := kit.Chip(text.T("Sits out"), hero.toggle(s)).Label(text.T("Sits out: %s", hero.Name))
		if hero.plays {
			chip = kit.Chip(text.T("Plays"), hero.toggle(s)).Label(text.T("Plays: %s", hero.Name)).Pressed(true)
		}
		face := emblem.FaceOf(hero.Sheet, hero.Portrait).UI()
		return cue(face, kit.Words(hero.Name, hero.Concept), chip.Disabled(hero.seated))
	}
	lend(s, func() kit.Sheet {
		return kit.Sheet{Title: text.T("The heroes"), Full: true, Body: kit.Div("stack passed-round",
			kit.Hint(text.T("Each player chooses one. Switch off any that nobody plays.")),
			kit.Stack(kit.Each(readyHeroesOf(s), line)...),
		)}
	})
}
