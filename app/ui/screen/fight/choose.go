package fight

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// plan is the suggested plan, at the target that the player has picked.
func (b *screen) plan(a fight.Action) fight.Plan {
	f := b.fight()
	p := f.Suggest(a, b.s.State().Options)
	if slices.ContainsFunc(f.Targets(a), func(x fight.Fighter) bool { return x.ID == b.target }) {
		p.Target = b.target
	}
	return p
}

func (b *screen) odds(p fight.Plan) string {
	f, o := b.fight(), b.s.State().Options
	return odds.Yes(f.Actor().Odds(f.Attempt(p, o), o))
}

// choosing is the dock before a roll: Attack at one tap, the others at two.
func (b *screen) choosing() *kit.Node {
	s, f := b.s, b.fight()
	x, o := f.Actor(), s.State().Options
	attack := b.plan(fight.Attack)
	others := kit.Div("stats")
	for _, a := range fight.Actions[1:] {
		p := b.plan(a)
		closed := a == fight.Support && p.Target == "" || a == fight.UseAbility && x.AbilityUsed
		others.Add(kit.If(a != fight.UseAbility || o.Has(yesno.Abilities), kit.Tap(
			func() { s.Open(b.declare(p)) },
			kit.Span(
				"name",
				rules.Capital(string(a)),
			),
			kit.Text(" "),
			kit.Span("detail", p.Attempt.Stat.Short()+" "+b.odds(p)),
		).Class("key stat").Disabled(closed)))
	}
	return kit.Stack(
		b.recap(),
		kit.Inline(
			kit.Tap(
				func() { s.Open(b.declare(attack)) },
				kit.Words(
					x.Name+" → "+f.Fighter(attack.Target).Name,
					tell.Join(" · ", attack.Attempt.Stat.String(), attack.Attempt.Skill, b.odds(attack)+" yes"),
				),
				kit.Sliders.Node(),
				kit.Span("unseen", " (change the attack)"),
			).Class("aim").ID("aim"),
			kit.Primary("Attack", s.Tap(campaign.Act{Plan: attack})).ID(mainButton).Attr("aria-describedby", "aim"),
		),
		others,
	)
}

// recap says what the last action did.
func (b *screen) recap() *kit.Node {
	book, f := b.s.Journal(), b.fight()
	last, _ := book.At(book.Len() - 1)
	text := "Tap an opponent to change the target."
	if last.Bout.Number == f.Bout.Number && last.Deed.Action != "" {
		text = cmp.Or(tell.Events(last.Events), tell.Deed(last.Deed)+".")
	}
	if f.Turn.Bought {
		text = "Extra action. " + text
	}
	return kit.Hint(text).Class("recap")
}

// declare is the dialog that settles everything about an action.
func (b *screen) declare(p fight.Plan) kit.Dialog {
	s, turn := b.s, b.turn
	p.Attempt.Attack = p.Action == fight.Attack
	return func() kit.Sheet {
		f, o := b.fight(), s.State().Options
		if b.turn != turn {
			return session.Gone()
		}
		x := f.Actor()
		declared := p
		declared.Attempt = attempt.Affordable(x.Character, p.Attempt, o)
		certain := declared
		certain.Certain = true
		roll := kit.Primary("Roll · "+b.odds(p)+" yes", s.Tap(campaign.Act{Plan: declared}, s.Close))
		return kit.Sheet{Title: x.Name + ": " + string(p.Action), Body: kit.Stack(
			kit.Hint(advice(p.Action, x.Character)),
			b.targets(&p),
			kit.Div("stats", kit.Each(yesno.Stats[:], func(stat yesno.Stat) *kit.Node {
				// Another stat starts without the skill that went with this one.
				other := p
				if other.Attempt.Stat = stat; stat != p.Attempt.Stat {
					other.Attempt.Skill = ""
				}
				return attempt.Stat(x.Character, f.Attempt(other, o), o, func() { p = other }).
					Pressed(stat == p.Attempt.Stat)
			})...),
			kit.Chips("On this roll", skills(x.Character, &p.Attempt, o)...).
				Add(attempt.Extras(x.Character, &p.Attempt, o)...).
				Add(b.extraAction()),
			kit.Chips("Situation", attempt.Situation(&p.Attempt)...),
			kit.Buttons(
				kit.If(
					!p.Action.NeedsRoll(),
					kit.Button("No roll needed", s.Tap(campaign.Act{Plan: certain}, s.Close)),
				),
				roll,
			),
		)}
	}
}

func (b *screen) targets(p *fight.Plan) *kit.Node {
	f := b.fight()
	var ids []rules.ID
	for _, x := range f.Targets(p.Action) {
		ids = append(ids, x.ID)
	}
	return kit.If(
		ids != nil,
		kit.Pick("Aimed at", ids, &p.Target, func(id rules.ID) string { return f.Fighter(id).Name }),
	)
}

func skills(c yesno.Character, a *yesno.Attempt, o yesno.Options) []*kit.Node {
	if !o.Has(yesno.Skills) {
		return nil
	}
	return kit.Each(c.Skills, func(skill yesno.Skill) *kit.Node {
		return kit.Chip(skill.Name+" +1", func() {
			if a.Skill == skill.Name {
				a.Skill = ""
				return
			}
			a.Skill, a.Stat = skill.Name, skill.Stat
		}).Pressed(a.Skill == skill.Name)
	})
}

func (b *screen) extraAction() *kit.Node {
	f := b.fight()
	return kit.If(
		f.CanBuyAction(b.s.State().Options),
		kit.Chip("Token: extra action", b.s.Tap(campaign.BuyAction{Who: f.Turn.Actor})),
	)
}

func advice(a fight.Action, c yesno.Character) string {
	switch a {
	case fight.Attack:
		return "Strength for melee, Dexterity for shots, Intellect or Wisdom for spells."
	case fight.Defend:
		return "Any yes stops the next hit before their next turn."
	case fight.Support:
		return "Any yes gives an ally +1 on their next roll; Yes, and gives +2."
	case fight.UseAbility:
		return cmp.Or(
			tell.Join(": ", c.Ability.Name, tell.Ability(c.Ability)),
			"Say what they do. Roll only if it is in doubt.",
		)
	}
	return "Say what they do. Roll only if it is in doubt."
}

// Key implements session.Keyed.
func (b *screen) Key(name string) func() {
	switch f := b.fight(); {
	case name != "a" || !f.On():
		return nil
	case f.Waiting():
		return b.s.Tap(campaign.ApplyResult{})
	}
	return b.s.Tap(campaign.Act{Plan: b.plan(fight.Attack)})
}
