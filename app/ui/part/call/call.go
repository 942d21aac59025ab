// Package call is a roll that the GM asks of several heroes at once.
package call

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/names"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// choice is the call as it is being made.
type choice struct {
	Stat      yesno.Stat      `json:"stat"`
	Skill     rules.Label     `json:"skill"`
	Situation yesno.Advantage `json:"situation"`
	Secret    bool            `json:"secret"`
	// Perception and Waived say which conditions bear on the roll.
	Perception bool          `json:"perception"`
	Waived     []rules.Label `json:"waived"`
	// Spared are the heroes who do not roll, and Added those who do though they sit out at a live table.
	Spared []rules.ID `json:"spared"`
	Added  []rules.ID `json:"added"`
}

func (c choice) attempt() yesno.Attempt {
	return yesno.Attempt{
		Stat: c.Stat, Skill: c.Skill, Situation: c.Situation, Perception: c.Perception, Waived: c.Waived,
	}
}

func (c choice) rollers(s *session.Session) []yesno.Character {
	return slices.DeleteFunc(able(s), func(hero yesno.Character) bool { return !c.rolls(s, hero.ID) })
}

func (c choice) rolls(s *session.Session, hero rules.ID) bool {
	if s.Game.Live.SitsOut(hero) {
		return slices.Contains(c.Added, hero)
	}
	return !slices.Contains(c.Spared, hero)
}

// Open opens the dialog that makes a call.
func Open(s *session.Session) {
	editor := session.Editor{Title: text.T("Call for a roll"), Form: s.Game.Drafts.Form(), Verb: text.T("Roll")}
	if s.Game.Live.Host != nil {
		editor.Verb = text.T("Call")
	}
	question := play.Declare(editor.Form, "call-question", "")
	picked := play.Declare(editor.Form, "call", choice{})
	action := func() engine.CallRoll {
		c := picked.Get()
		a := engine.CallRoll{Question: names.Uncalled(question.Get()), Secret: c.Secret}
		a.Attempt = c.attempt()
		a.Who, a.Themselves = Asked(s, c.rollers(s))
		return a
	}
	editor.Save = func() { s.Do(action(), s.Finish(editor.Form)) }
	s.Stage.Open(func() kit.Sheet {
		c := picked.Get()
		situate := func(a yesno.Advantage) { picked.Change(func(c *choice) { c.Situation = a }) }
		situations := kit.Choices(text.T("Situation"), yesno.Advantages[:], c.Situation, situation, situate)
		hide := func(on bool) { picked.Change(func(c *choice) { c.Secret = on }) }
		field := &kit.Field{Label: text.T("What for? (optional)"), Placeholder: text.T("To cross the ford")}
		field.Value = session.Bind(question)
		whoRolls := text.Sentences(Hands(s, action()))
		return s.Edit(editor,
			field,
			kit.Captioned(text.T("Stat or skill"), uses(s, picked)),
			kit.Captioned(text.T("Situation"), situations),
			kit.Captioned(text.T("Who rolls"), rollers(s, picked)),
			kit.If(whoRolls != "", kit.Hint(whoRolls).Aria("live", "polite")),
			conditions(s, picked),
			kit.Checkbox(text.T("Roll in secret"), "", c.Secret, hide),
		)
	})
}

// Asked gives the ids of some heroes, and of those among them whose players roll on their own phones.
func Asked(s *session.Session, heroes []yesno.Character) (who, themselves []rules.ID) {
	for _, hero := range heroes {
		who = append(who, hero.ID)
		if seat, _ := s.Game.Live.SeatOf(hero.ID); seat.Here {
			themselves = append(themselves, hero.ID)
		}
	}
	return who, themselves
}

// Hands says, at a live table, for whom a call would be rolled at once, and whom it would wait for.
// Either sentence may be empty.
func Hands(s *session.Session, a engine.CallRoll) (rolled, awaited string) {
	if s.Game.Live.Host == nil {
		return "", ""
	}
	return hands(*s.Game.State(), a)
}

func hands(state campaign.State, a engine.CallRoll) (rolled, awaited string) {
	var here, onPhones []string
	secret := a.IsSecret(state)
	for _, id := range a.Who {
		hero, _ := state.Character(id)
		if slices.Contains(a.Themselves, id) && !secret {
			onPhones = append(onPhones, hero.Name)
		} else {
			here = append(here, hero.Name)
		}
	}
	rolled = kit.When(here != nil, text.T("This device will roll for %s.", text.And(here)))
	awaited = kit.When(onPhones != nil, text.T("The call will wait for %s.", text.And(onPhones)))
	return rolled, awaited
}

func situation(a yesno.Advantage) string {
	names := [...]text.Message{"Much harder −2", "Harder −1", "Even", "Easier +1", "Much easier +2"}
	return text.T(names[a-yesno.HighDisadvantage])
}

// able lists the heroes who can roll.
func able(s *session.Session) []yesno.Character {
	return slices.DeleteFunc(s.Game.State().Heroes(), yesno.Character.Out)
}

// uses offers the stats, and every skill that a hero has. Whoever lacks the skill
// rolls its stat alone.
func uses(s *session.Session, picked play.Field[choice]) app.UI {
	var all []yesno.Skill
	for _, stat := range yesno.Stats {
		all = append(all, yesno.Skill{Stat: stat})
	}
	for _, hero := range able(s) {
		for _, skill := range hero.Under(s.Game.State().Options).Skills {
			if !slices.Contains(all, skill) {
				all = append(all, skill)
			}
		}
	}
	now := yesno.Skill{Name: picked.Get().Skill, Stat: picked.Get().Stat}
	name := func(use yesno.Skill) string { return text.Label(cmp.Or(use.Name, use.Stat.Label())) }
	pick := func(use yesno.Skill) { picked.Change(func(c *choice) { c.Stat, c.Skill = use.Stat, use.Name }) }
	return kit.Choices(text.T("Stat or skill"), all, now, name, pick)
}

// conditions offers those that a roller has, and that may or may not bear on the roll.
// Each counts only for the heroes who have it.
func conditions(s *session.Session, picked play.Field[choice]) app.UI {
	var all []yesno.Condition
	for _, hero := range picked.Get().rollers(s) {
		for _, condition := range hero.Conditions {
			if !slices.Contains(all, condition) {
				all = append(all, condition)
			}
		}
	}
	keep := func(a yesno.Attempt) {
		picked.Change(func(c *choice) { c.Perception, c.Waived = a.Perception, a.Waived })
	}
	label := text.T("Conditions, for those who have them")
	chips := attempt.Conditions(all, picked.Get().attempt(), s.Game.State().Options, keep)
	return kit.If(chips != nil, kit.Captioned(label, kit.Chips(label, chips...)))
}

func rollers(s *session.Session, picked play.Field[choice]) app.UI {
	return kit.Chips(text.T("Who rolls"), kit.Each(able(s), func(hero yesno.Character) app.UI {
		rolls := picked.Get().rolls(s, hero.ID)
		isHero := func(id rules.ID) bool { return id == hero.ID }
		toggle := func(c *choice) {
			c.Spared = slices.DeleteFunc(slices.Clone(c.Spared), isHero)
			c.Added = slices.DeleteFunc(slices.Clone(c.Added), isHero)
			if rolls {
				c.Spared = append(c.Spared, hero.ID)
			} else {
				c.Added = append(c.Added, hero.ID)
			}
		}
		return kit.Chip(hero.Name, func() { picked.Change(toggle) }).Pressed(rolls)
	})...)
}
