package characters

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/modifier"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

func (sc *screen) sheet(c yesno.Character) *kit.Node {
	s := sc.s
	o := s.State().Options
	show := func() { s.Go(session.CharacterHref(s.State().Active)) }
	return kit.Stack(
		health(s, c),
		kit.If(o.Has(yesno.Tokens) && !c.GM || o.Has(yesno.Abilities) && c.Ability.Name != "", kit.List(
			kit.If(o.Has(yesno.Tokens) && !c.GM, kit.Item(
				"Story Tokens: "+strconv.Itoa(c.Tokens),
				"",
				kit.Button("Earn", func() { vitals.Earn(s, c) }),
				kit.Button("Spend", func() { vitals.Spend(s, c, func() { sc.attempt.Token = true }) }).
					Disabled(c.Tokens == 0),
			)),
			kit.If(o.Has(yesno.Abilities) && c.Ability.Name != "", sc.ability(c)),
		)),
		belongings(c.Sheet),
		kit.Div(
			"card owned",
			modifier.Owned(s, "RPGSolo modifiers, for the d100 only", campaign.Owner{ID: c.ID, Name: c.Name}),
		),
		kit.Buttons(
			kit.LinkButton("Edit", session.EditorPath+"#"+string(c.ID)),
			kit.Button("Copy", s.Tap(campaign.CopyCharacter{ID: c.ID}, show)),
			kit.Button("Print", browser.Print),
			kit.Danger(
				"Delete",
				s.Tap(
					campaign.DeleteCharacter{ID: c.ID},
					func() { s.Go(session.CharactersPath) },
					s.Deleted(c.Name),
				),
			),
		),
	)
}

func health(s *session.Session, c yesno.Character) *kit.Node {
	o := s.State().Options
	state, armour := "Health", c.Armour.String()
	if c.Out() {
		state = "Out"
	}
	if c.ArmourLeft == 0 {
		armour += ", broken"
	}
	armoured := vitals.Armoured(c, o)
	return kit.Div("card vitals",
		kit.Div("gauges",
			kit.Div("gauge", kit.Span("", state).ClassIf(c.Out(), "out"), vitals.Health(c)),
			kit.If(armoured, kit.Div("gauge", kit.Span("", armour), vitals.Armour(c, o))),
		),
		vitals.HurtAndHeal(s, c),
		kit.Chips("Conditions and care", vitals.Conditions(s, c)...).Add(
			kit.Chip("Rest", func() { vitals.Rest(s, c) }),
			kit.If(armoured && c.ArmourLeft < int(c.Armour), kit.Chip("Repair", s.Tap(campaign.Repair{Who: c.ID}))),
			kit.Chip("Adjust", func() { vitals.Adjust(s, c.ID) }),
		),
	)
}

func (sc *screen) ability(c yesno.Character) *kit.Node {
	var control *kit.Node
	switch {
	case c.AbilityUsed:
		control = kit.Button("Used", func() { vitals.Adjust(sc.s, c.ID) })
	case c.Ability.Gift == yesno.HeavyHitter:
	case c.Ability.Bonus > 0:
		control = kit.Button("Declare", func() { sc.attempt.Ability = !sc.attempt.Ability }).Pressed(sc.attempt.Ability)
	default:
		control = kit.Button(
			"Use",
			sc.s.Tap(
				campaign.UseAbility{Who: c.ID},
				func() { sc.s.Say(c.Name + " uses " + c.Ability.Name + ".") },
			),
		)
	}
	return kit.Item(c.Ability.Name, tell.Ability(c.Ability), control)
}

// belongings shows gear and notes, if there are any.
func belongings(s yesno.Sheet) *kit.Node {
	gear := ""
	for _, g := range s.Gear {
		gear = tell.Join(", ", gear, g.Name)
	}
	return kit.If(gear != "" || s.Notes != "", kit.Card(
		kit.If(gear != "", kit.Div("", kit.Span("caption", "Gear"), kit.P(gear))),
		kit.If(
			s.Notes != "",
			kit.Div("", kit.Span("caption", "Notes"), kit.P(s.Notes).Class("prose notes").Attr("dir", "auto")),
		),
	))
}
