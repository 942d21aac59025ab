// Package modifier shows and edits RPGSolo's modifiers.
package modifier

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/solo"
)

// Owned is an owner's modifiers under a caption, and a chip to add one.
type Owned struct {
	app.Compo
	session.Ref
	Caption string
	Owner   campaign.Owner
}

// Render implements app.Composer.
func (o *Owned) Render() app.UI {
	chips := kit.Each(o.S.Game.State().ModifiersOf(o.Owner), func(m campaign.Modifier) app.UI {
		m.Owner = campaign.Owner{}
		return Chip(o.S, m)
	})
	add := kit.Plain(text.T("+ Modifier"), func() { Edit(o.S, campaign.Modifier{Owner: o.Owner}) })
	return kit.Captioned(o.Caption, kit.Chips(o.Caption, append(chips, add.Class("unprinted"))...))
}

// Chip draws a modifier that a tap picks for the next d100.
func Chip(s *session.Session, m campaign.Modifier) app.UI {
	label := text.Modifier(m.Modifier)
	if m.Kind == solo.OnOutcome {
		label = text.T("%s outcome", label)
	}
	toggle := s.Tap(engine.PickModifier{ID: m.ID, Picked: !m.Picked})
	label = text.Dotted(label, m.Owner.Name, kit.When(m.Pinned, text.T("pinned")))
	return kit.Chip(label, toggle).Pressed(m.Picked)
}

// List is the dialog of them all.
func List(s *session.Session) kit.Dialog {
	line := func(m campaign.Modifier) app.UI {
		detail := text.Dotted(tell.ModifierKind(m.Kind), m.Owner.Name, kit.When(m.Pinned, text.T("pinned")))
		return kit.Option(text.Modifier(m.Modifier), detail, func() { Edit(s, m) })
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: text.T("Modifiers"), Body: kit.Stack(
			kit.List(kit.Each(s.Game.State().Modifiers, line)...),
			kit.Primary(text.T("New modifier"), func() { Edit(s, campaign.Modifier{}) }),
		)}
	}
}
