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

// wayOn is the main button. It leads to the next part, or from the last to the ending.
func wayOn(s *session.Session) app.UI {
	state := s.Game.State()
	parts := state.Adventure.Prepared().Parts
	_, index := state.Adventure.Present()
	switch {
	case state.Fight.On():
		return kit.LinkButton(text.T("Back to the fight"), session.FightPath).Class("primary")
	case state.Ended():
		return kit.LinkButton(text.T("See the ending"), session.PlayPath).Class("primary")
	case index+1 >= len(parts):
		return kit.Primary(text.T("End this story"), func() { arc.End(s) })
	}
	next := parts[index+1]
	return kit.Primary(text.T("Next: %s", partTitle(next, index+1)), openPart(s, engine.OpenPart{ID: next.ID}))
}
