// Package desk is the one place from which a GM runs a game: the present part of the adventure, if
// there is one, then the party, then the loose notes.
package desk

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/arc"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/session"
)

// Page gives the desk as a screen shows it. More may be nil, and else stands at its end.
func Page(ref session.Ref, more app.UI) kit.Page {
	s, state := ref.S, ref.S.Game.State()
	page := kit.Page{
		Title:    text.T("The party"),
		Subtitle: kit.Span("", text.Campaign(state.Name)),
		Foot:     call.Foot(ref),
	}
	if s.Game.Live.Status() != "" {
		page.Subtitle = seats.Count(s)
	}
	if s.Role() != session.GM {
		page.Body = &party{Ref: ref}
		return page
	}
	if lentBefore(s) {
		return kit.Page{Title: text.T("For the GM only"), Body: handBack(s)}
	}
	page.Dock = partyButtons(s, invite(s, kit.Primary))
	var present app.UI
	if state.Adventure.On() {
		page.Title, page.Subtitle = text.Campaign(state.Name), seats.Mark(s, progress(s))
		present, page.Dock = presentPart(ref), kit.Buttons(kit.If(pickingFirst(s), invite(s, kit.Button)), wayOn(s))
	}
	page.Body = kit.Div("stack party", present, &party{Ref: ref}, more)
	return page
}

func progress(s *session.Session) string {
	running := s.Game.State().Adventure
	parts := len(running.Prepared().Parts)
	if parts == 0 {
		return text.T("An adventure with no parts")
	}
	_, index := running.Present()
	return text.T("Part %[1]d of %[2]d", index+1, parts)
}

// wayOn is the main button. It leads to the next part or to a choice of them, or from the last to the ending.
func wayOn(s *session.Session) app.UI {
	state := s.Game.State()
	parts := state.Adventure.Prepared().Parts
	_, index := state.Adventure.Present()
	ways := state.Adventure.Prepared().WaysOn(index)
	switch {
	case state.Fight.On():
		return kit.LinkButton(text.T("Back to the fight"), session.FightPath).Class("primary")
	case state.Ended():
		return kit.LinkButton(text.T("See the ending"), session.PlayPath).Class("primary")
	case len(ways) == 0:
		return kit.Primary(text.T("End this story"), func() { arc.End(s) })
	case len(ways) > 1:
		return kit.Primary(text.T("Next: they choose"), func() { chooseWay(s) }).Attr("aria-haspopup", "dialog")
	}
	next := parts[ways[0]]
	return kit.Primary(text.T("Next: %s", partTitle(next, ways[0])), openPart(s, engine.OpenPart{ID: next.ID}))
}

// chooseWay opens the dialog of a fork.
func chooseWay(s *session.Session) {
	s.Stage.Open(func() kit.Sheet {
		running := s.Game.State().Adventure
		_, index := running.Present()
		ways := kit.Each(running.Prepared().WaysOn(index), func(i int) app.UI {
			part := running.Prepared().Parts[i]
			status := kit.When(running.IsDone(part.ID), text.T("Played"))
			return kit.Option(partTitle(part, i), status, openPart(s, engine.OpenPart{ID: part.ID}))
		})
		return kit.Sheet{Title: text.T("Where do they go?"), Body: kit.Stack(
			kit.Hint(text.T("Ask the players, then tap their choice.")),
			kit.List(ways...),
		)}
	})
}
