package fight

import (
	"slices"

	"yesand/rules"
	"yesand/rules/yesno"
)

// fitting gives the stats that suit an action, the likeliest first, and the
// example skills that plainly apply to it.
func (a Action) fitting() (stats []yesno.Stat, skills []rules.Label) {
	switch a {
	case Attack:
		stats = []yesno.Stat{yesno.Strength, yesno.Dexterity}
	case Defend:
		stats = []yesno.Stat{yesno.Dexterity, yesno.Wisdom}
		skills = []rules.Label{yesno.Acrobatics}
	case Move:
		stats = []yesno.Stat{yesno.Dexterity, yesno.Strength}
		skills = []rules.Label{yesno.Acrobatics, yesno.Athletics, yesno.Climbing, yesno.Stealth}
	case Support:
		stats = []yesno.Stat{yesno.Charisma, yesno.Intellect, yesno.Wisdom}
		skills = []rules.Label{yesno.Diplomacy, yesno.Medicine}
	case Cinematic:
		stats = yesno.Stats[:]
		skills = []rules.Label{yesno.Acrobatics, yesno.Athletics, yesno.Deception, yesno.Engineering}
	default:
		stats = yesno.Stats[:]
	}
	return stats, skills
}

// Suggest makes the plan that the actor would most likely choose for an action:
// their best fitting stat and skill, and someone standing to aim at. An attack
// repeats their last. Any stat fits the attack of one of the GM's characters, whose
// strong stat is how they fight: a witch by Intellect, a siren by Charisma.
func (f Fight) Suggest(action Action, o yesno.Options) Plan {
	x, p := f.Actor(), Plan{Action: action}
	stats, skills := action.fitting()
	if action == Attack && x.GM {
		stats = append(stats, yesno.Intellect, yesno.Wisdom, yesno.Charisma)
	}
	if action == UseAbility && x.Ability.ID == yesno.SilverTongue {
		stats = []yesno.Stat{yesno.Charisma}
	}
	p.Attempt.Stat = slices.MaxFunc(stats, func(a, b yesno.Stat) int { return int(x.Stats[a] - x.Stats[b]) })
	best := x.Stats[p.Attempt.Stat]
	for _, skill := range x.Skills {
		if o.Has(yesno.Skills) && slices.Contains(skills, skill.Name) && x.Stats[skill.Stat]+1 > best {
			p.Attempt.Stat, p.Attempt.Skill, best = skill.Stat, skill.Name, x.Stats[skill.Stat]+1
		}
	}
	if action == Attack && x.Habit.Target != "" {
		p.Attempt.Stat, p.Attempt.Skill = x.Habit.Stat, ""
		known := func(s yesno.Skill) bool { return s.Name == x.Habit.Skill }
		if o.Has(yesno.Skills) && slices.ContainsFunc(x.Skills, known) {
			p.Attempt.Skill = x.Habit.Skill
		}
	}

	targets := f.targets(action)
	if place(targets, x.Habit.Target) >= 0 {
		p.Target = x.Habit.Target
	} else if len(targets) > 0 {
		// A side's fighters spread out over their opponents.
		p.Target = targets[place(f.standing(x.Side), x.ID)%len(targets)].ID
	}
	return p
}
