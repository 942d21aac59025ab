package fight

import (
	"cmp"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/result"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// pause is the dock while a result waits to be applied.
func (b *screen) pause() *kit.Node {
	s, f := b.s, b.fight()
	r, o := f.Pending, s.State().Options
	pick := func(change func(*fight.Picks)) {
		picks := r.Picks
		change(&picks)
		s.Do(campaign.PickEffects{Picks: picks})
	}
	bonuses := kit.Choices("Heavy Hitter’s extra effect", r.Bonuses(o), r.Bonus, fight.Effect.String,
		func(e fight.Effect) {
			pick(func(p *fight.Picks) {
				if p.Bonus = e; e == r.Bonus {
					p.Bonus = ""
				}
			})
		})
	nothing := "Narrate what happens."
	if r.Action.NeedsRoll() {
		nothing = "Nothing comes of it."
	} else if r.Heavy && r.Check.Outcome().IsYes() {
		nothing = "Narrate what happens, with a bonus effect for Heavy Hitter."
	}
	var drop *kit.Node
	twist := kit.If(s.State().Latest.Entry == f.Entry, result.TwistButton(s, kit.Button))
	if x := f.Dropper(o); x != nil {
		drop = kit.Button(result.DropLabel(r.Check), s.Tap(campaign.DropPending{}))
	}
	return kit.Stack(
		kit.Div(
			"picks",
			kit.Choices(
				"Effect",
				r.Effects(o),
				r.Effect,
				fight.Effect.String,
				func(e fight.Effect) { pick(func(p *fight.Picks) { p.Effect = e }) },
			),
			kit.If(
				r.Bonuses(o) != nil,
				kit.Div("bonus", kit.Span("hint", "Heavy Hitter").Flag("aria-hidden", true), bonuses.Class("strip")),
			),
			kit.If(r.NeedsCondition(), kit.Choices("Which condition", yesno.ConditionNames[:], r.Condition,
				func(n yesno.ConditionName) string { return string(n) },
				func(n yesno.ConditionName) { pick(func(p *fight.Picks) { p.Condition = n }) }).Class("strip")),
			kit.Chips(
				"Before it lands",
				kit.If(
					f.CanQuickstep(o),
					kit.Chip("Dodge with Quickstep", func() { pick(func(p *fight.Picks) { p.Quickstep = !p.Quickstep }) }).
						Pressed(r.Quickstep),
				),
				kit.If(!r.Action.NeedsRoll(), kit.Chip("Write what happens", func() { result.Write(s) })),
				b.extraAction(),
			).Class("strip"),
			kit.P(tell.Join(" ", cmp.Or(tell.Events(f.Preview(o)), nothing), extra(f))).Class("preview").ID("preview"),
		),
		kit.Buttons(twist, drop, kit.Primary("Apply and next", s.Tap(campaign.ApplyResult{})).ID(mainButton).Attr("aria-describedby", "preview")).
			Class("tight"),
	)
}

func extra(f campaign.Fight) string {
	if f.Turn.Extra {
		return "Then " + f.Actor().Name + " acts again."
	}
	return ""
}
