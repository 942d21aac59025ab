// Package display is the table as a spare screen shows it to the room.
package display

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/show"
	"yesand/app/ui/part/story"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Screen is the display.
type Screen struct {
	app.Compo
	session.Visit
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Render implements app.Composer.
func (d *Screen) Render() app.UI {
	state := d.S.Game.State()
	title := cmp.Or(state.Scene.Title, text.Campaign(state.Name))
	above := tell.Scene(journal.Scene{Number: state.Scene.Number})
	if f := state.Fight; f.On() {
		title = tell.FightName(f.Ref)
		above = text.Dotted(text.T("Round %d", f.Round), text.T("%s’s turn", f.Actor().Name))
	}
	cast := d.cast()
	people := kit.Div("display-cast", kit.Div("display-lines", kit.Each(cast, d.line)...), d.clocks())
	body := kit.Div("display", kit.Div("display-now", d.now()...), people)
	if show.Any(d.S) {
		body = kit.Div("display with-picture", show.Poster(d.S), kit.Div("display-beside", d.roll(), d.call(), people))
	}
	body.Class(density(len(cast)))
	return d.S.Page(kit.Page{
		Title:    title,
		Subtitle: kit.Span("", above),
		Form:     true,
		Body:     body.Role("region").Aria("label", text.T("The live table")).TabIndex(0),
	})
}

// now is the latest roll, and the latest words if they came near it.
func (d *Screen) now() []app.UI {
	s, reach := d.S, 6
	if s.Game.State().Fight.On() {
		reach = 1 // The fighters need the room.
	}
	var words app.UI
	entries := s.Game.Journal()
	for i := entries.Len() - 1; i >= entries.Len()-reach && words == nil; i-- {
		if e, _ := entries.At(i); journal.Is[journal.Prose](e) {
			words = kit.P(rules.Shorten(story.Plain(e), 280)).Class("display-words").Attr("dir", "auto")
		}
	}
	return []app.UI{d.roll(), d.call(), words}
}

// roll is the scene's latest. While a call is in sight it is there only for screen readers.
func (d *Screen) roll() app.UI {
	e, rolled := d.S.Game.RollOfScene()
	if !rolled || e.Secret {
		return kit.Div("display-roll unseen", result.Told(tell.Telling{}, 0))
	}
	card := kit.Div("display-roll", result.OfTable(d.S, e)).Class(string(tell.Entry(e).Tone))
	return card.Class(kit.When(d.S.Game.CallInSight(), "unseen"))
}

func (d *Screen) call() app.UI { return kit.If(d.S.Game.CallInSight(), call.Board(d.S)) }

// cast lists the heroes who are played, and whoever else is still in the fight.
func (d *Screen) cast() []yesno.Character {
	state, table := d.S.Game.State(), d.S.Game.Live
	cast := slices.DeleteFunc(state.Heroes(), func(c yesno.Character) bool { return table.SitsOut(c.ID) })
	for _, x := range state.Fight.Fighters {
		if _, listed := campaign.Find(cast, x.ID); state.Fight.On() && !listed && !x.Out() {
			cast = append(cast, x.Character)
		}
	}
	return cast
}

// density is the class that sets a long cast smaller and in columns, so that it fits without scrolling.
func density(lines int) string {
	switch {
	case lines > 12:
		return "crowd throng"
	case lines > 6:
		return "crowd"
	}
	return ""
}

func (d *Screen) line(c yesno.Character) app.UI {
	state := d.S.Game.State()
	gauge := vitals.Gauge(c, state.Options)
	if c.GM {
		gauge = vitals.InWords(c)
	}
	face := emblem.FaceOf(c.Sheet, state.PictureOfFighter(fight.Fighter{Character: c}))
	line := kit.Group("display-line", c.Name, face.Described(), kit.Words(c.Name, vitals.Summary(d.S, c)), gauge)
	return line.Class(kit.When(state.Fight.Turn.Actor == c.ID, "acting"))
}

func (d *Screen) clocks() app.UI {
	var clocks []app.UI
	for _, clock := range d.S.Game.State().ItemsOf(journal.ClockItem, false) {
		dial := kit.Div("", kit.Dial(clock.Filled, clock.Segments), kit.Words(clock.Name, tell.Progress(clock)))
		clocks = append(clocks, kit.If(!clock.Secret, dial))
	}
	return kit.Div("display-clocks", clocks...)
}
