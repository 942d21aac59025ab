package play

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/kept"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
)

// strip is the header's second line: the hero's health, the goal's track and the pinned clocks.
func (p *Screen) strip() app.UI {
	hero, goal, clocks := p.heroTag(), arc.Tag(p.S), p.clocks()
	pinned := kit.If(clocks != nil, kit.Div("pinned-clocks", clocks...))
	return kit.If(hero != nil || goal != nil || clocks != nil, kit.Div("header-strip", hero, goal, pinned))
}

// heroTag is the hero's health, or for the GM of a live table or an adventure the way to the party.
func (p *Screen) heroTag() app.UI {
	if p.S.Game.Live.Host != nil {
		return kit.Link(session.PartyPath, seats.Count(p.S), kit.Next.SVG()).Class("hero-tag")
	}
	if p.S.Game.State().Adventure.On() {
		words := kit.Span("", text.T("The adventure, for the GM only"))
		return kit.Link(session.PartyPath, kit.Lock.SVG(), words, kit.Next.SVG()).Class("hero-tag")
	}
	c, found := p.S.Hero()
	if !found {
		return nil
	}
	first, _, _ := strings.Cut(c.Name, " ")
	gauge := vitals.Gauge(c, p.S.Game.State().Options)
	face := emblem.In(p.S.Game.State(), c)
	return kit.Tap(func() { p.show(heroTab) }, face, kit.Span("name", first), gauge).Class("hero-tag")
}

func (p *Screen) clocks() (pinned []app.UI) {
	for _, clock := range p.S.Game.State().ItemsOf(journal.ClockItem, false) {
		if clock.Pinned && !clock.Secret {
			tick := kit.Tap(kept.Tick(p.S, clock), kit.Dial(clock.Filled, clock.Segments), kit.Span("", clock.Name))
			label := text.T("%[1]s, %[2]s", clock.Name, tell.Progress(clock))
			if p.S.May(engine.TickClock{}) {
				label = text.T("Tick %[1]s, %[2]s", clock.Name, tell.Progress(clock))
			}
			pinned = append(pinned, tick.Label(label))
		}
	}
	return pinned
}
