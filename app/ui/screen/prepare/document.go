package prepare

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/exchange/adventuretext"
	"yesand/app/merge"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// document is the handle on a whole adventure. A new one is stored when it is first changed.
type document struct{ handle[adventure.Adventure] }

// openDocument starts a new adventure if the id is none.
func openDocument(s *session.Session, id rules.ID) *document {
	own := s.Game.Adventures
	if id.Validate() != nil {
		id = own.NewID()
	}
	seen := adventure.Adventure{ID: id, Title: adventuretext.Untitled()}
	get := func() adventure.Adventure {
		if now, stored := own.Stored(id); stored {
			seen = now
		}
		return seen
	}
	edit := func(alter func(*adventure.Adventure)) error { return own.ChangeOrStart(seen, alter) }
	return &document{handle[adventure.Adventure]{s: s, root: id, id: id, get: get, edit: edit}}
}

func clone[T any](value T) T {
	twin, _ := merge.Decode[T](merge.Encode(value)) // It was just encoded.
	return twin
}

// saved reports whether the adventure is among the player's own.
func (d *document) saved() bool {
	_, found := d.s.Game.Adventures.Get(d.id)
	return found
}

func (d *document) parts() handle[[]adventure.Part] {
	return within(d.handle, func(a *adventure.Adventure) *[]adventure.Part { return &a.Parts })
}

func (d *document) heroes() handle[[]adventure.Hero] {
	return within(d.handle, func(a *adventure.Adventure) *[]adventure.Hero { return &a.Heroes })
}

func (d *document) cast() handle[[]adventure.Member] {
	return within(d.handle, func(a *adventure.Adventure) *[]adventure.Member { return &a.Cast })
}

// page frames one of the editor's screens.
func (d *document) page(title string, body app.UI, buttons ...app.UI) kit.Page {
	_, stored := d.s.Game.Adventures.Stored(d.id)
	bringBack := func() { d.s.Stage.Refused(d.s.Game.Adventures.Recover(d.id)) }
	deleted := deletedNotice(text.T("This adventure has been deleted."), bringBack)
	return kit.Page{
		Title:    title,
		Subtitle: kit.Span("", text.T("Saved as you type")),
		Form:     true,
		Tools:    []app.UI{undoButton(d.s, d.id)},
		Body:     kit.Stack(kit.If(stored && !d.saved(), deleted), body),
		Dock:     kit.Buttons(buttons...),
	}
}

func deletedNotice(words string, bringBack func()) app.UI {
	return kit.Div("notice", kit.P(words).Role("alert"), kit.Plain(text.T("Bring it back"), bringBack))
}
