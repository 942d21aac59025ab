package prepare

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/rules"
	"yesand/rules/yesno"
)

func rollUses(r adventure.Roll) string { return call.Title(campaign.Call{Attempt: r.Attempt()}) }

func rollName(r adventure.Roll) string { return cmp.Or(r.Question, rollUses(r)) }

func rollRow(d *document, roll item[adventure.Roll]) app.UI {
	r := roll.get()
	detail := text.Dotted(kit.When(r.Question != "", rollUses(r)), whoRolls(r.Everyone))
	return row(iconFace(kit.Die), rollName(r), detail, func() { openRoll(d, roll) })
}

func whoRolls(everyone bool) string {
	if everyone {
		return text.T("Everyone")
	}
	return text.T("One hero")
}

// addRoll saves a roll before it opens it, since one that is left as it comes can be called.
func addRoll(d *document, rolls handle[[]adventure.Roll]) {
	if roll := itemOf(rolls, adventure.Roll{ID: d.newID()}); roll.keep() {
		openRoll(d, roll)
	}
}

func openRoll(d *document, roll item[adventure.Roll]) {
	question := textOf(roll.handle, "question", func(r *adventure.Roll) *string { return &r.Question })
	stat := within(roll.handle, func(r *adventure.Roll) *yesno.Stat { return &r.Stat })
	situation := within(roll.handle, func(r *adventure.Roll) *yesno.Advantage { return &r.Situation })
	everyone := within(roll.handle, func(r *adventure.Roll) *bool { return &r.Everyone })
	situations := []yesno.Advantage{yesno.WithAdvantage, 0, yesno.Disadvantage}
	d.s.Stage.Open(func() kit.Sheet {
		return itemSheet(roll, text.T("A roll to call"), rollName(roll.get()),
			question.in(&kit.Field{Label: text.T("What it is for"), Placeholder: text.T("Cross the wet rocks")}),
			choice(stat, text.T("Stat"), yesno.Stats[:], text.Stat),
			kit.If(d.get().Options.Has(yesno.Skills), skillChips(d.get(), roll)),
			choice(situation, text.T("How hard"), situations, howHard),
			choice(everyone, text.T("Who rolls"), []bool{false, true}, whoRolls),
		)
	})
}

func howHard(situation yesno.Advantage) string {
	switch {
	case situation < 0:
		return text.T("Harder")
	case situation > 0:
		return text.T("Easier")
	}
	return text.T("As usual")
}

// skillChips offer the skills that go with the roll's stat: the game's, and those of the ready-made heroes.
func skillChips(a adventure.Adventure, roll item[adventure.Roll]) app.UI {
	r, skills := roll.get(), yesno.ExampleSkills()
	for _, hero := range a.Heroes {
		skills = slices.Concat(skills, hero.Skills)
	}
	names := []rules.Label{""}
	for _, skill := range append(skills, yesno.Skill{Name: r.Skill, Stat: r.Stat}) {
		if skill.Stat == r.Stat && !slices.Contains(names, skill.Name) {
			names = append(names, skill.Name)
		}
	}
	name := func(skill rules.Label) string { return cmp.Or(text.Label(skill), text.T("No skill")) }
	skill := within(roll.handle, func(r *adventure.Roll) *rules.Label { return &r.Skill })
	return choice(skill, text.T("A skill that helps"), names, name)
}
