// Package attempt is what a player declares before a character rolls, on the sheet
// and in a fight.
package attempt

import (
	"slices"

	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Situation draws the five levels that the GM may call.
func Situation(a *yesno.Attempt) *kit.Node {
	return kit.Div("situation", kit.Span("hint", "Situation").Flag("aria-hidden", true),
		kit.Choices("Situation", yesno.Advantages[:], a.Situation,
			func(net yesno.Advantage) string { return rules.Signed(int(net)) },
			func(net yesno.Advantage) { a.Situation = net }),
	)
}

func declarable(c yesno.Character, o yesno.Options) bool {
	return o.Has(yesno.Abilities) && c.Ability.Bonus > 0 && !c.AbilityUsed
}

// Affordable gives an attempt without what the character no longer has.
func Affordable(c yesno.Character, a yesno.Attempt, o yesno.Options) yesno.Attempt {
	a.Token, a.Ability = a.Token && c.CanSpend(o), a.Ability && declarable(c, o)
	return a
}

// Extras draws a chip for everything else that the character could bring to a
// roll, or that may not apply to it.
func Extras(c yesno.Character, a *yesno.Attempt, o yesno.Options) []*kit.Node {
	var chips []*kit.Node
	if c.CanSpend(o) {
		chips = append(chips, kit.Toggle("Token +1", &a.Token))
	}
	if declarable(c, o) {
		chips = append(chips, kit.Toggle(c.Ability.Name+" "+rules.Signed(c.Ability.Bonus), &a.Ability))
	}
	for _, condition := range c.Conditions {
		switch {
		case !o.Has(yesno.Conditions):
		case condition.Name == yesno.Blinded && !a.Attack:
			chips = append(chips, kit.Toggle("Perception or attack: Blinded −2", &a.Perception))
		case condition.Waivable():
			label := string(condition.Name) + " " + rules.Signed(condition.Size)
			chips = append(
				chips,
				kit.Chip(label, func() { flip(&a.Waived, condition.Name) }).
					Pressed(!slices.Contains(a.Waived, condition.Name)),
			)
		}
	}
	for i, gear := range c.Gear {
		if gear.Size != 0 {
			chips = append(
				chips,
				kit.Chip(gear.String(), func() { flip(&a.Gear, i) }).Pressed(slices.Contains(a.Gear, i)),
			)
		}
	}
	return chips
}

func flip[T comparable](set *[]T, item T) {
	if i := slices.Index(*set, item); i >= 0 {
		*set = slices.Delete(*set, i, i+1)
		return
	}
	*set = append(*set, item)
}

// Stat draws a stat with its rating and its odds. Its name is the stat's in full.
func Stat(c yesno.Character, a yesno.Attempt, o yesno.Options, tap func()) *kit.Node {
	rating, odds := c.Stats[a.Stat], kit.Percent(c.Odds(a, o).YesPercent())
	return kit.Tap(tap,
		kit.Span("unseen", a.Stat.String()+", "+rating.String()+", "+odds+" yes"),
		kit.Span("name", a.Stat.Short()).Flag("aria-hidden", true),
		kit.Span("detail rated-"+rating.String(), odds).Flag("aria-hidden", true),
	).Class("button stat")
}
