package campaign

import (
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Tend changes how a character is faring, and logs it.
type Tend struct {
	Who  rules.ID
	Care Care
}

// Care is one such change.
type Care func(*yesno.Character, yesno.Options) ([]yesno.Event, error)

func (a Tend) apply(t *turn) error {
	c, err := t.character(a.Who)
	if err != nil {
		return err
	}
	events, err := a.Care(c, t.Options)
	t.report(events)
	return err
}

// care makes a Care of a change that cannot be refused.
func care(change func(*yesno.Character, yesno.Options) []yesno.Event) Care {
	return func(c *yesno.Character, o yesno.Options) ([]yesno.Event, error) { return change(c, o), nil }
}

// set makes a Care of a change by a number.
func set(change func(*yesno.Character, int) []yesno.Event, n int) Care {
	return care(func(c *yesno.Character, _ yesno.Options) []yesno.Event { return change(c, n) })
}

// Hurt deals damage, to armour first.
func Hurt(damage int) Care {
	return care(func(c *yesno.Character, o yesno.Options) []yesno.Event { return c.Hurt(damage, o) })
}

// Heal restores health.
func Heal(n int) Care { return set((*yesno.Character).Heal, n) }

// Rest heals and ends conditions.
func Rest(healing int) Care {
	return care(func(c *yesno.Character, o yesno.Options) []yesno.Event { return c.Rest(healing, o) })
}

// Repair mends armour.
func Repair() Care {
	return care(func(c *yesno.Character, _ yesno.Options) []yesno.Event { return c.Repair() })
}

// SetHealth corrects health by hand.
func SetHealth(n int) Care { return set((*yesno.Character).SetHealth, n) }

// SetArmour corrects what is left of armour by hand.
func SetArmour(n int) Care { return set((*yesno.Character).SetArmour, n) }

// SetTokens corrects the Story Tokens by hand.
func SetTokens(n int) Care { return set((*yesno.Character).SetTokens, n) }

// SetPoison moves poison's countdown by hand. At 0 it strikes.
func SetPoison(turns int) Care { return set((*yesno.Character).SetPoison, turns) }

// Afflict adds a condition. Size matters only for one of the table's own.
func Afflict(name yesno.ConditionName, size int) Care {
	return func(c *yesno.Character, o yesno.Options) ([]yesno.Event, error) {
		return c.Afflict(yesno.NewCondition(yesno.ConditionName(line(string(name))), size)), o.Require(yesno.Conditions)
	}
}

// Cure removes a condition.
func Cure(name yesno.ConditionName) Care {
	return care(func(c *yesno.Character, _ yesno.Options) []yesno.Event { return c.Cure(name) })
}

// Earn gives a Story Token.
func Earn(why yesno.Cause) Care {
	return func(c *yesno.Character, o yesno.Options) ([]yesno.Event, error) {
		return c.Earn(why), o.Require(yesno.Tokens)
	}
}

// UseAbility uses the character's ability with no roll.
func UseAbility() Care { return (*yesno.Character).UseAbility }

// RestoreAbility gives a spent ability back by hand.
func RestoreAbility() Care {
	return care(func(c *yesno.Character, _ yesno.Options) []yesno.Event { return c.Refresh(c.Ability.Limit) })
}

func spend(on yesno.Cause) Care {
	return func(c *yesno.Character, o yesno.Options) ([]yesno.Event, error) { return c.Spend(on, o) }
}

// BuyDetail spends a Story Token on a helpful detail, and writes it down.
type BuyDetail struct {
	Who  rules.ID
	Text string
}

func (a BuyDetail) apply(t *turn) error {
	if err := (Tend{a.Who, spend(yesno.OnDetail)}).apply(t); err != nil {
		return err
	}
	return Write{Text: a.Text}.apply(t)
}

// BuyAction spends a Story Token on an extra action.
type BuyAction struct{ Who rules.ID }

func (a BuyAction) apply(t *turn) error {
	if t.fighter(a.Who) == nil {
		return Tend{a.Who, spend(yesno.OnExtraAction)}.apply(t)
	}
	return t.inFight(func(f *fight.Fight) ([]yesno.Event, error) { return f.BuyAction(a.Who, t.Options) })
}
