package fight

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// plan is the suggested plan, at the target that the player has picked.
func (sc *Screen) plan(a fight.Action) fight.Plan {
	f := sc.fight()
	p := f.Suggest(a, sc.S.Game.State().Options)
	if sc.picked.target != "" && f.CanAim(a, sc.picked.target) {
		p.Target = sc.picked.target
	}
	return p
}

func (sc *Screen) odds(p fight.Plan) string {
	f, o := sc.fight(), sc.S.Game.State().Options
	return odds.Yes(f.Actor().Odds(f.Attempt(p, o), o))
}

// choosing is the dock before a roll: Attack at one tap, the others at two.
func (sc *Screen) choosing() app.UI {
	s, f := sc.S, sc.fight()
	x, o := f.Actor(), s.Game.State().Options
	attack := sc.plan(fight.Attack)
	var others []app.UI
	if pack := f.PackSize(); pack > 1 {
		label := text.N("All %d attack", "All %d attack", pack)
		others = append(others, kit.Chip(label, sc.actTogether).Class("together"))
	}
	for _, a := range fight.Actions[1:] {
		p := sc.plan(a)
		closed := a == fight.Support && p.Target == "" || a == fight.UseAbility && x.AbilityUsed
		chip := kit.Chip(text.Action(a), func() { s.Stage.Open(sc.declare(p)) }).Disabled(closed)
		others = append(others, kit.If(a != fight.UseAbility || o.Has(yesno.Abilities), chip))
	}
	using := text.Label(cmp.Or(attack.Attempt.Skill, attack.Attempt.Stat.Label()))
	aim := kit.Span("", text.Dotted(f.Fighter(attack.Target).Name, using, sc.odds(attack))).ID("aim")
	strike := kit.Primary(text.T("Attack"), func() { sc.act(attack) }).ID(mainButton).Attr("aria-describedby", "aim")
	change := kit.IconButton(kit.Sliders, text.T("Change the attack"), func() { s.Stage.Open(sc.declare(attack)) })
	return kit.Stack(
		sc.lineField(),
		kit.Chips(text.T("Other actions"), others...).Class("strip"),
		kit.Inline(kit.Div("strike", strike, aim), change.Class("step")),
	)
}

const lineDraft archive.DraftName = "deed"

// lineField takes a line about the turn. Only a hero is spoken to as "you".
func (sc *Screen) lineField() app.UI {
	label, placeholder := text.T("What do you do?"), text.T("What do you do? (optional)")
	if sc.fight().Actor().GM {
		label, placeholder = text.T("Describe their move"), text.T("Describe their move (optional)")
	}
	return &kit.Field{Label: label, Quiet: true, Placeholder: placeholder, Value: sc.S.Draft(lineDraft)}
}

// act takes a turn, with the player's line.
func (sc *Screen) act(p fight.Plan) {
	s := sc.S
	s.Do(engine.Act{Plan: p, Line: s.Game.Drafts.Get(lineDraft)}, s.Sent(lineDraft), s.Stage.Close)
}

// actTogether takes a pack's turns, at the target that the player has picked.
func (sc *Screen) actTogether() {
	s := sc.S
	a := engine.ActTogether{Line: s.Game.Drafts.Get(lineDraft)}
	if sc.fight().CanAim(fight.Attack, sc.picked.target) {
		a.Target = sc.picked.target
	}
	s.Do(a, s.Sent(lineDraft), func() { sc.picked.together = true })
}

func (sc *Screen) extraAction() app.UI {
	f := sc.fight()
	chip := kit.Chip(text.T("Token: extra action"), sc.S.Tap(engine.BuyAction{Who: f.Turn.Actor}))
	return kit.If(f.CanBuyAction(sc.S.Game.State().Options), chip)
}

// Key implements session.Keyed.
func (sc *Screen) Key(name string) func() {
	switch f := sc.fight(); {
	case name != "a" || !f.On():
		return nil
	case f.Waiting():
		return sc.S.Tap(engine.ApplyResult{})
	}
	return func() { sc.act(sc.plan(fight.Attack)) }
}
