package rules

import (
	"strconv"
	"strings"

	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func yesNo() *kit.Node {
	var faces, levels []string
	for face := 1; face <= 6; face++ {
		faces = append(faces, "*"+strconv.Itoa(face)+"*\u00a0"+yesno.Read(face).Name())
	}
	for _, net := range yesno.Advantages {
		odds := net.Odds()
		levels = append(
			levels,
			"*"+rules.Signed(
				int(net),
			)+"*\u00a0"+strconv.FormatFloat(
				100*float64(odds.Yes())/float64(odds.Total()),
				'f',
				-1,
				64,
			)+"%",
		)
	}
	return kit.Section(
		"YES/NO Dice RPG",
		rule("A GM, players and a d6. Low is good: "+strings.Join(faces, " · ")+"."),
		rule(
			"*Advantage.* Each help is +1 and each hindrance −1; a high one is 2. Add a die for each point, and keep the lowest, or the highest if you are behind. [Ruling] Cancel first, then stop at 2. Chance of a yes: "+strings.Join(
				levels,
				" · ",
			)+".",
		),
		rule(
			"*Heroes* have two strong stats, one weak, two skills, an ability and "+strconv.Itoa(
				yesno.DefaultHealth,
			)+" health. Armour is lost first. At 0 they are out, not dead.",
		),
		rule(
			"*Story Tokens* come from a 1 on a lone die, or from good play. One buys +1, a dropped but or and, a helpful detail, or an extra action.",
		),
		rule(
			"*Fights.* A plain d6 each: 4-6 go earlier. Then attack, defend, move, support, use an ability or be cinematic.",
		),
		attacks(),
		rule(
			"[House] Disarmed, down, off balance: −1 on the next roll. Position: +1. Exposed: +1 to the next attacker. A yes on Defend stops one hit; on Support it gives +1, or +2 with an and.",
		),
		kit.Fold("Stats, abilities and conditions", details()...),
		kit.Fold("Rulings", rulings()...),
	).Class("quick").ID("yes-no")
}

func attacks() *kit.Node {
	var rows [][]string
	for face := 1; face <= 6; face++ {
		o := yesno.Read(face)
		base := "Miss"
		if o.IsYes() {
			base = "Hit for 1"
		}
		picks, effects := "", fight.Effects(o)
		if o == rules.YesAnd {
			base, effects = "Hit for 2, or for 1 and", effects[1:]
		}
		for _, e := range effects {
			picks = tell.Join(" / ", picks, strings.ToLower(e.String()))
		}
		rows = append(rows, []string{o.Name(), tell.Join(": ", base, picks)})
	}
	return kit.Grid("The attack table", []string{"Attack", "Effect, picking one from a list"}, rows...)
}

func details() (lines []*kit.Node) {
	for _, stat := range yesno.Stats {
		skills := ""
		for _, skill := range yesno.ExampleSkills() {
			if skill.Stat == stat {
				skills = tell.Join(", ", skills, skill.Name)
			}
		}
		lines = append(lines, rule("*"+stat.String()+"* is for "+stat.Covers()+". Skills: "+skills+"."))
	}
	for _, g := range yesno.Gifts {
		lines = append(lines, rule("*"+g.Ability().Name+".* "+tell.Ability(g.Ability())+"."))
	}
	for _, name := range yesno.ConditionNames {
		lines = append(lines, rule("*"+string(name)+".* "+name.Effect()+"."))
	}
	armour := ""
	for _, a := range yesno.ArmourKinds[1:] {
		armour = tell.Join(", ", armour, a.String()+" "+rules.Signed(int(a)))
	}
	return append(lines,
		rule("*Armour.* "+armour+". At 0 it is broken."),
		rule("*Criticals.* On a hero’s lone die, a 1 earns a token and a 6 invites a complication."),
		rule("Skills, abilities, armour, conditions, criticals and tokens are each optional: see Settings."),
	)
}

func rulings() []*kit.Node {
	return kit.Each([]string{
		"Damage beyond armour carries into health. Healing does not mend armour; a repair does.",
		"A roll whose helps and hindrances cancel out is a lone die, and can be a critical.",
		"Poison counts down at the end of the victim’s next three turns. Outside a fight, tick it yourself.",
		"Heavy Hitter works on any yes. In a fight it adds a pick from the Yes, and list, though no hit does more than 2.",
		"Quickstep can cancel an enemy’s hit before it is applied. A stopped hit still costs the attacker its but.",
		"Higher initiative goes first; ties go to the heroes, then by the list. Latecomers roll and slot in.",
		"Enemies roll on the same table. A hit lands before its price, so both fighters can drop.",
	}, func(text string) *kit.Node { return rule("[Ruling] " + text) })
}
