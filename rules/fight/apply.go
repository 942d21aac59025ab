package fight

import (
	"slices"

	"yesand/rules"
	"yesand/rules/yesno"
)

// Apply makes the pending result happen, and moves on.
func (f *Fight) Apply(o yesno.Options) ([]yesno.Event, error) {
	if !f.Waiting() {
		return nil, ErrNoResult
	}
	events := f.resolve(o)
	return append(events, f.finishAction(o)...), nil
}

// Preview tells what applying the pending result would do as it is now picked,
// with the poison that it lets work and the end of the fight. It leaves out the
// upkeep of a new round or of a finished fight.
func (f Fight) Preview(o yesno.Options) []yesno.Event {
	trial := f.Clone()
	events, _ := trial.Apply(o) // With nothing pending, nothing would happen.
	return slices.DeleteFunc(events, func(e yesno.Event) bool {
		return e.Kind == RoundBegan || e.Kind == Fared || e.Kind == yesno.AbilityBack
	})
}

func (f *Fight) resolve(o yesno.Options) []yesno.Event {
	r, x, target := f.Pending, f.Actor(), f.Fighter(f.Pending.Target)
	outcome := r.Check.Outcome()
	switch {
	case r.Action == Attack && outcome == rules.YesAnd:
		return f.hit(o, r.Effect, r.Bonus)
	case r.hits():
		// The hit lands before its price, so both can drop.
		return append(f.hit(o, r.Bonus), r.Effect.apply(x, target, r.Condition, o)...)
	case r.Action == Attack:
		return r.Effect.apply(x, target, r.Condition, o)
	case r.Action == Defend && outcome.IsYes():
		x.Guarding = true
		return x.event(Guards)
	case r.Action == Support && outcome == rules.YesAnd && target != nil:
		return target.gain(edge(Supported, 2))
	case r.Action == Support && outcome.IsYes() && target != nil:
		return target.gain(edge(Supported, 1))
	}
	return nil
}

// hit lands the pending hit with the effects that ride on it. A guard or a
// Quickstep stops them all.
func (f *Fight) hit(o yesno.Options, riders ...Effect) []yesno.Event {
	r, target := f.Pending, f.Fighter(f.Pending.Target)
	switch {
	case target == nil:
		return nil
	case target.Guarding:
		target.Guarding = false
		return target.event(Stopped)
	case r.Quickstep && f.CanQuickstep(o):
		used, _ := target.UseAbility(o) // CanQuickstep has checked it.
		return append(used, target.event(Stopped)...)
	}
	damage := 1
	if slices.Contains(riders, TwoDamage) {
		damage = 2
	}
	events := target.Hurt(damage, o)
	for _, rider := range riders {
		if !target.Out() || rider == Position {
			events = append(events, rider.apply(f.Actor(), target, r.Condition, o)...)
		}
	}
	return events
}
