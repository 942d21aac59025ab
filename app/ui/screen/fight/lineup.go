package fight

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func row(id rules.ID) browser.Element { return browser.Element("fighter-" + id) }

// lineUp draws everyone in the order of initiative.
func (b *screen) lineUp() *kit.Node {
	f := b.fight()
	target := f.Pending.Target
	if !f.Waiting() {
		target = b.plan(fight.Attack).Target
	}
	list := kit.Div("fighters")
	for i, x := range f.Fighters {
		if i == 0 || x.Earlier != f.Fighters[i-1].Earlier {
			list.Add(kit.Tag("h2", map[bool]string{true: "Earlier", false: "Later"}[x.Earlier]).Class("eyebrow"))
		}
		edit := func() { b.s.Open(b.correct(x.ID)) }
		role, tap := "", edit
		aimable := !f.Waiting() && x.Side != f.Actor().Side && !x.Out()
		switch {
		case x.ID == f.Turn.Actor:
			role = "Acting now"
		case x.ID == target && x.Side == f.Actor().Side:
			role = "Being helped"
		case x.ID == target:
			role = "Target"
		}
		if aimable {
			tap = func() { b.target = x.ID }
		}
		who := kit.Tap(tap, standing(b.s, x, role)...).
			Class("who")
		if aimable {
			who.Pressed(x.ID == target)
		}
		list.Add(
			kit.Div("fighter", who, kit.IconButton(kit.Dots, "Adjust "+x.Name, edit)).
				ID(row(x.ID)).
				Class(string(x.Side)).
				ClassIf(x.ID == f.Turn.Actor, "acting").
				ClassIf(role == "Target", "target").
				ClassIf(x.Out(), "down"),
		)
	}
	return list
}

// standing draws a fighter's name, all that marks them, and their pips.
func standing(s *session.Session, x fight.Fighter, role string) []*kit.Node {
	o := s.State().Options
	marks := []string{role}
	mark := func(on bool, text string) {
		if on {
			marks = append(marks, text)
		}
	}
	mark(x.Out(), "Out")
	for _, c := range x.Conditions {
		mark(o.Has(yesno.Conditions), c.String())
	}
	for _, e := range x.Edges {
		mark(!x.Out(), e.String())
	}
	mark(x.Guarding && !x.Out(), "guarding")
	mark(x.Exposed && !x.Out(), "exposed")
	mark(x.CanSpend(o), rules.Count(x.Tokens, "token", "tokens"))
	return []*kit.Node{
		emblem.Of(x.Sheet),
		kit.Words(x.Name, tell.Join(" · ", marks...)),
		vitals.Gauge(x.Character, o),
	}
}

// correct is the dialog in which any of a fighter's values is changed by hand.
func (b *screen) correct(id rules.ID) kit.Dialog {
	s := b.s
	return func() kit.Sheet {
		f := b.fight()
		x, o := f.Fighter(id), s.State().Options
		if x == nil {
			return session.Gone()
		}
		if !f.On() {
			return kit.Sheet{
				Title: x.Name,
				Body: kit.Stack(
					kit.P("That ends the fight."),
					kit.Buttons(kit.Button("Take it back", s.Undo), kit.Primary("See the summary", s.Close)),
				),
			}
		}
		return kit.Sheet{Title: x.Name, Body: kit.Stack(
			vitals.Numbers(s, x.Character),
			kit.Stepper(
				"Initiative",
				x.Initiative,
				1,
				6,
				func(face int) { s.Do(campaign.SetInitiative{Who: id, Face: face}) },
			),
			kit.Chips("Conditions and tokens", vitals.Conditions(s, x.Character)...).Add(
				kit.If(x.HasEdges(), kit.Chip("Clear one-use effects", s.Tap(campaign.ClearEdges{Who: id}))),
				kit.If(o.Has(yesno.Tokens) && !x.GM, kit.Chip("Earn a token", func() { vitals.Earn(s, x.Character) })),
				kit.If(x.CanSpend(o), kit.Chip("Spend a token", func() { vitals.Spend(s, x.Character, nil) })),
			),
			kit.Buttons(
				kit.Button("Act sooner", s.Tap(campaign.Reorder{Who: id, Sooner: true})).
					Disabled(f.Fighters[0].ID == id),
				kit.Button("Act later", s.Tap(campaign.Reorder{Who: id})).
					Disabled(f.Fighters[len(f.Fighters)-1].ID == id),
				kit.Danger("Leave fight", s.Tap(campaign.LeaveFight{Who: id}, s.Close)),
			).Class("tight"),
		)}
	}
}
