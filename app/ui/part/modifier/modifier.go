// Package modifier shows and edits RPGSolo's modifiers.
package modifier

import (
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/solo"
)

// Owned draws an owner's modifiers under a caption, and a chip to add one.
func Owned(s *session.Session, caption string, owner campaign.Owner) *kit.Node {
	return kit.Captioned(
		caption,
		kit.Chips(caption, kit.Each(s.State().ModifiersOf(owner), func(m campaign.Modifier) *kit.Node {
			m.Owner = campaign.Owner{}
			return Chip(s, m)
		})...).Add(kit.Chip("+ Modifier", func() { Edit(s, campaign.Modifier{Owner: owner}) }).Class("unprinted")),
	)
}

// Chip draws a modifier that a tap picks for the next d100.
func Chip(s *session.Session, m campaign.Modifier) *kit.Node {
	label := rules.Shorten(m.Name, 18) + " " + rules.Signed(m.Size)
	if m.Kind == solo.OnOutcome {
		label += " outcome"
	}
	if m.Owner.Name != "" {
		label += " · " + m.Owner.Name
	}
	return kit.Chip(label, s.Tap(campaign.PickModifier{ID: m.ID, Picked: !m.Picked})).
		Pressed(m.Picked).
		ClassIf(m.Pinned, "pinned")
}

func kindName(k solo.ModifierKind) string {
	if k == solo.OnOutcome {
		return "The outcome"
	}
	return "The Likelihood"
}

// List is the dialog of them all.
func List(s *session.Session) kit.Dialog {
	return func() kit.Sheet {
		return kit.Sheet{Title: "Modifiers", Body: kit.Stack(
			kit.List(kit.Each(s.State().Modifiers, func(m campaign.Modifier) *kit.Node {
				pinned := ""
				if m.Pinned {
					pinned = "pinned"
				}
				return kit.Option(
					m.String(),
					tell.Join(" · ", kindName(m.Kind), m.Owner.Name, pinned),
					func() { Edit(s, m) },
				)
			})...),
			kit.Primary("New modifier", func() { Edit(s, campaign.Modifier{}) }),
		)}
	}
}

// Edit opens the editor on a modifier, which is new if it has no id.
func Edit(s *session.Session, m campaign.Modifier) {
	title := "Edit modifier"
	if m.ID == "" {
		title, m.Size, m.Kind, m.Picked = "New modifier", 1, solo.OnLikelihood, true
	}
	resize := func(size int) {
		if size == 0 {
			size = -m.Size
		}
		m.Size = size
	}
	draft := play.DraftName("modifier").Of(m.ID)
	save := func() {
		saved := m
		saved.Name = s.Editing(draft, m.Name).Text
		s.Do(campaign.SaveModifier{Modifier: saved}, s.Sent(draft), s.Close)
	}
	s.Open(func() kit.Sheet {
		kindHint := kit.Hint("Each point moves the roll one row.")
		if m.Kind == solo.OnOutcome {
			kindHint = kit.Warning(
				"Outcome modifiers are strong: each point moves the answer a whole step, so +1 turns No, but into Yes, but.",
			)
		}
		return kit.Sheet{Title: title, Body: kit.Form(
			save,
			kit.Field{
				Label:       "What helps or hinders?",
				Placeholder: "Lockpicks, sprained ankle…",
				Value:       s.Editing(draft, m.Name),
				First:       m.ID == "",
			}.Node(),
			kit.StepperOf(
				"Size",
				kit.Span("number", rules.Signed(m.Size)),
				m.Size,
				-solo.MaxModifier,
				solo.MaxModifier,
				resize,
			),
			kit.Pick("It moves", []solo.ModifierKind{solo.OnLikelihood, solo.OnOutcome}, &m.Kind, kindName),
			kindHint,
			owner(s, &m.Owner),
			kit.Tick("Pinned", "Stays picked after a roll.", &m.Pinned),
			kit.Buttons(
				kit.If(
					m.ID != "",
					kit.Danger("Delete", s.Tap(campaign.DeleteModifier{ID: m.ID}, s.Deleted("Modifier"))),
				),
				kit.Submit("Save modifier"),
			),
		)}
	})
}

func owner(s *session.Session, o *campaign.Owner) *kit.Node {
	known := s.State().Owners()
	typed := kit.Binding{Text: o.Name, Set: func(name string) { *o = campaign.Owner{Name: name} }}
	return kit.Stack(
		kit.Field{Label: "Owner (optional)", Placeholder: "A character, a place, anything", Value: typed}.Node(),
		kit.If(len(known) > 0, kit.Choices(
			"Known owners",
			known,
			*o,
			func(o campaign.Owner) string { return o.Name },
			func(picked campaign.Owner) { *o = picked },
		).Class("strip")),
	)
}
