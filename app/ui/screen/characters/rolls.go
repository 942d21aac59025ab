package characters

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/rules/yesno"
)

func (sc *screen) using(stat yesno.Stat, skill string) yesno.Attempt {
	a := sc.attempt
	a.Stat, a.Skill = stat, skill
	return a
}

func (sc *screen) roll(c yesno.Character, a yesno.Attempt) func() {
	return sc.s.Tap(campaign.Attempt{Who: c.ID, Attempt: a}, func() { sc.attempt = yesno.Attempt{} })
}

// rolls is the part of the sheet that rolls.
func (sc *screen) rolls(c yesno.Character) *kit.Node {
	o := sc.s.State().Options
	extras := kit.Chips("On this roll", attempt.Extras(c, &sc.attempt, o)...).Class("strip unprinted")
	skills := kit.Div("skills").ClassIf(len(c.Skills) > yesno.HeroSkills, "chips strip")
	for _, skill := range c.Skills {
		a := sc.using(skill.Stat, skill.Name)
		skills.Add(kit.Tap(sc.roll(c, a),
			kit.Span("name", skill.Name), kit.Text(" "),
			kit.Span("detail", skill.Stat.Short()+" · "+kit.Percent(c.Odds(a, o).YesPercent())),
		).Class("button"))
	}
	return kit.Div("tray",
		extras,
		attempt.Situation(&sc.attempt).Class("unprinted"),
		kit.If(o.Has(yesno.Skills) && len(c.Skills) > 0, skills),
		kit.Div("stats", kit.Each(yesno.Stats[:], func(stat yesno.Stat) *kit.Node {
			a := sc.using(stat, "")
			return attempt.Stat(c, a, o, sc.roll(c, a))
		})...),
	)
}

// Key implements session.Keyed.
func (sc *screen) Key(name string) func() {
	c, found := sc.shown()
	n, _ := strconv.Atoi(name)
	switch skill := n - len(yesno.Stats) - 1; {
	case !found || n < 1:
	case skill < 0:
		return sc.roll(c, sc.using(yesno.Stats[n-1], ""))
	case skill < len(c.Skills) && sc.s.State().Options.Has(yesno.Skills):
		return sc.roll(c, sc.using(c.Skills[skill].Stat, c.Skills[skill].Name))
	}
	return nil
}
