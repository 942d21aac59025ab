package join

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/live"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/rules/yesno"
)

// picker offers the free heroes to a player who has a seat and no hero.
func (sc *Screen) picker() app.UI {
	l := sc.S.Game.Live
	free := l.FreeHeroes()
	hint := text.T("Tap the hero that you would like to play.")
	if len(free) == 0 {
		hint = text.T("Every hero has a player. Bring your own, or ask the GM to add one.")
	}
	return kit.Stack(
		kit.If(l.Seat.Pick.Missed != "", kit.Problem(sc.missed())),
		kit.Hint(hint),
		kit.Div("free-heroes", kit.Each(free, sc.freeHero)...),
		kit.Section(text.T("Or bring your own"),
			kit.Stack(sc.ownHeroes()...),
			kit.Buttons(kit.Button(text.T("Build a hero"), sc.requestSeat(live.Guest{}))),
		),
	)
}

// missed says why the player did not get the hero that they picked.
func (sc *Screen) missed() string {
	hero, found := campaign.Find(sc.S.Game.State().Heroes(), sc.S.Game.Live.Seat.Pick.Missed)
	if !found {
		return text.T("That hero has left the story.")
	}
	return text.T("Someone else picked %s just before you.", hero.Name)
}

func (sc *Screen) freeHero(hero yesno.Character) app.UI {
	s := sc.S
	words := app.Span().Class("words").Body(
		kit.Span("name", text.T("Play %s", hero.Name)),
		kit.Span("detail", hero.Concept),
		kit.Span("strengths", strengths(hero.Sheet)),
		kit.Span("detail", talents(hero.Under(s.Game.State().Options))),
	)
	pick := func() { s.Stage.Refused(s.Game.Live.PickHero(hero.ID)) }
	card := kit.Tap(pick, emblem.In(s.Game.State(), hero), words).Class("free-hero")
	return card.Attr("aria-busy", kit.When(s.Game.Live.Seat.Pick.Wanted == hero.ID, "true"))
}

// strengths names the stats at which a hero is strong, and then those at which they are weak.
func strengths(sheet yesno.Sheet) string {
	var strong, weak []string
	for _, stat := range yesno.Stats {
		if sheet.Stats[stat] >= yesno.Strong {
			strong = append(strong, text.T("Strong in %s", text.Stat(stat)))
		}
		if sheet.Stats[stat] <= yesno.Weak {
			weak = append(weak, text.T("Weak in %s", text.Stat(stat)))
		}
	}
	return text.Dotted(append(strong, weak...)...)
}

// talents names a hero's skills and ability.
func talents(sheet yesno.Sheet) string {
	var names []string
	for _, skill := range sheet.Skills {
		names = append(names, text.Label(skill.Name))
	}
	return text.Dotted(append(names, text.Label(sheet.Ability.Name))...)
}
