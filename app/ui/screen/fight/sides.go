package fight

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/encounter"
	"yesand/app/ui/part/genrepick"
	"yesand/app/ui/session"
	"yesand/rules/fight"
	"yesand/rules/setting"
	"yesand/rules/yesno"
)

// fields draws the two sides of a set-up, the enemies first.
func (u *setup) fields() app.UI {
	party := kit.Each(u.heroes(), func(c yesno.Character) app.UI {
		label := text.Dotted(c.Name, text.T("%[1]d of %[2]d health", c.Health, c.MaxHealth))
		return kit.Chip(label, func() { u.Flipped[c.ID] = !u.Flipped[c.ID] }).Pressed(u.inParty(c))
	})
	if u.purpose == preparing {
		party = nil
	}
	nobody := u.purpose == fighting && len(party) == 0
	return kit.Stack(
		kit.If(u.form.Restored && u.form.Changed(), session.Notice(u.clear)),
		kit.Section(text.T("Enemies"), u.recruits(fight.Enemies), kit.If(!u.Allied, u.adder())),
		kit.Section(text.T("The party"),
			kit.Chips(text.T("In the party"), party...),
			u.fallen(),
			u.recruits(fight.Party),
			kit.If(u.Allied, u.adder()),
			kit.Div("actions",
				kit.If(!u.Allied, kit.Plain(text.T("+ Ally"), func() { u.Allied = true })),
				kit.If(u.Allied, kit.Plain(text.T("Add enemies instead"), func() { u.Allied = false })),
				kit.If(nobody, kit.PlainLink(text.T("Build a hero"), session.BuilderPath)),
			),
		),
		kit.Tick(text.T("Roll initiative for each one"), text.T("Otherwise each kind shares a roll."), &u.Singly),
	)
}

// fallen warns of the heroes who are picked but cannot fight.
func (u *setup) fallen() app.UI {
	var warnings []app.UI
	for _, c := range u.heroes() {
		if u.purpose != preparing && u.inParty(c) && c.Out() {
			warnings = append(warnings, outWarning(c.Name))
		}
	}
	return kit.If(warnings != nil, kit.Stack(warnings...))
}

func outWarning(name string) app.UI {
	return kit.Warning(text.T("%s is out, at 0 health, and would take no turns. Heal them on their sheet first.", name))
}

func stock(e setting.Enemy) campaign.Recruit {
	return campaign.Recruit{Name: e.Name, Health: e.Health, Count: 1}
}

// stockFoes lists those of the story's genre, unless they are only the three that every story has.
func stockFoes(s *session.Session) []setting.Enemy {
	foes := s.Game.State().Genre.EnemiesWith(s.Game.Genres.OfStory())
	if slices.Equal(foes, setting.Any.Enemies()) {
		return nil
	}
	return foes
}

// adder offers the stock fighters, the GM's own, and a field for any other.
func (u *setup) adder() app.UI {
	state := u.s.Game.State()
	var offers []app.UI
	for _, c := range state.Characters {
		add := func() { u.add(campaign.Recruit{Character: c.ID, Name: c.Name, Count: 1}) }
		if c.GM {
			offers = append(offers, kit.Chip(text.T("+ %s", c.Name), add))
		}
	}
	for _, e := range setting.Any.Enemies() {
		label := text.Dotted(text.T("+ %s", e.Name), healthOf(e.Health))
		offers = append(offers, kit.Chip(label, func() { u.add(stock(e)) }))
	}
	if len(stockFoes(u.s)) > 0 {
		offers = append(offers, kit.Plain(text.T("%s foes", genrepick.Name(state.GenreChoice())), u.bestiary))
	}
	verb := text.T("Add enemy")
	if u.Allied {
		verb = text.T("Add ally")
	}
	field := &kit.Field{Label: text.T("Or type one in"), Placeholder: text.T("3 goblins"), Value: kit.Bind(&u.Typed)}
	return kit.Stack(kit.Chips(text.T("Add a fighter"), offers...), kit.Form(func() { u.addTyped() },
		kit.Inline(field, kit.Submit(verb).Class("quiet")),
		kit.If(u.Typed != "", u.howTough()),
	))
}

// howTough asks for the health of whoever is typed, unless their sheet has it.
func (u *setup) howTough() app.UI {
	if saved, has := campaign.Find(u.s.Game.State().Characters, u.typedRecruit().Character); has {
		return kit.Hint(text.T("%s has a sheet, and fights with it.", saved.Name))
	}
	return kit.Pick(text.T("How tough is each?"), []int{1, 2, 3, 5}, &u.Toughness, toughness)
}

func toughness(health int) string {
	names := map[int]text.Message{1: "Frail", 2: "Ordinary", 3: "Tough", 5: "Fearsome"}
	return text.Dotted(text.T(names[health]), healthOf(health))
}

func healthOf(points int) string { return text.N("%d health", "%d health", points) }

func (u *setup) bestiary() {
	s := u.s
	option := func(e setting.Enemy) app.UI {
		return kit.Option(e.Name, healthOf(e.Health), func() {
			u.add(stock(e))
			s.Stage.Close()
		})
	}
	s.Stage.Over(func() kit.Sheet {
		return kit.Sheet{
			Title: text.T("Stock foes"),
			Body:  kit.List(kit.Each(stockFoes(s), option)...),
		}
	})
}

func (u *setup) recruits(side fight.Side) app.UI {
	var rows []app.UI
	for i, r := range u.Others {
		if r.Side == side {
			rows = append(rows, u.recruit(i))
		}
	}
	return kit.Stack(rows...)
}

func (u *setup) recruit(i int) app.UI {
	r := u.Others[i]
	saved, isSaved := campaign.Find(u.s.Game.State().Characters, r.Character)
	name, sheetless := u.s.Game.State().NameOf(r), r.Character == "" || u.s.Game.State().LacksStats(r)
	recount := func(n int) {
		u.Others[i].Count = n
		if n < 1 {
			u.Others = slices.Delete(u.Others, i, i+1)
		}
	}
	if u.s.Game.State().IsMissing(r) {
		drop := kit.Plain(text.T("Go on without %s", name), func() { recount(0) })
		return kit.Div("notice", kit.P(encounter.Deleted(name)), drop)
	}
	count := kit.Span("number", text.T("× %d", r.Count))
	setHealth := func(n int) { u.Others[i].Health = n }
	health := kit.Stepper(text.T("Health of %s", name), r.Health, 1, yesno.MaxHealth, setHealth)
	return kit.Div("recruit",
		kit.StepperOf(name, count, r.Count, -1, fight.MaxFighters, recount),
		kit.If(sheetless, health),
		kit.If(isSaved && saved.Out() && r.Count == 1, outWarning(name)),
	)
}
