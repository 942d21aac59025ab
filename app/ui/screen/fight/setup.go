package fight

import (
	"slices"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

var stock = [...]campaign.Recruit{
	{Side: fight.Enemies, Name: "Minion", Health: 1, Count: 1},
	{Side: fight.Enemies, Name: "Grunt", Health: 2, Count: 1},
	{Side: fight.Enemies, Name: "Brute", Health: 3, Count: 1},
}

const (
	nameDraft  play.DraftName = "fight-name"
	enemyDraft play.DraftName = "enemy"
)

// setup gathers who will fight: at the start, or as latecomers.
type setup struct {
	s    *session.Session
	late bool
	// flipped are the saved characters who are not where they start: a hero left
	// out of the party, or anyone else brought into it.
	flipped map[rules.ID]bool
	others  []campaign.Recruit
	singly  bool
	allied  bool
}

func newSetup(s *session.Session, late bool) *setup {
	return &setup{s: s, late: late, flipped: map[rules.ID]bool{}}
}

// free lists the saved characters who are not fighting already.
func (u *setup) free() []yesno.Character {
	state := u.s.State()
	return slices.DeleteFunc(
		slices.Clone(state.Characters),
		func(c yesno.Character) bool { return u.late && state.Fight.Fighter(c.ID) != nil },
	)
}

func (u *setup) inParty(c yesno.Character) bool { return (!c.GM && !u.late) != u.flipped[c.ID] }

func (u *setup) add(r campaign.Recruit) {
	if u.allied {
		r.Side = fight.Party
	}
	i := slices.IndexFunc(u.others, func(old campaign.Recruit) bool {
		return old.Name == r.Name && old.Character == r.Character && old.Side == r.Side
	})
	if i >= 0 {
		u.others[i].Count += r.Count
		return
	}
	u.others = append(u.others, r)
}

func (u *setup) addTyped() {
	if r := campaign.ReadRecruit(u.s.Drafts.Get(enemyDraft)); r.Name != "" {
		u.add(r)
		u.s.Drafts.Set(enemyDraft, "")
	}
}

func (u *setup) lineup() campaign.Lineup {
	u.addTyped()
	m := campaign.Lineup{Singly: u.singly}
	for _, c := range u.free() {
		if u.inParty(c) {
			m.Recruits = append(
				m.Recruits,
				campaign.Recruit{Side: fight.Party, Character: c.ID, Name: c.Name, Count: 1},
			)
		}
	}
	m.Recruits = append(m.Recruits, u.others...)
	return m
}

func (u *setup) page(summary *kit.Node) kit.Page {
	s := u.s
	sample := kit.Button("Try a sample fight", s.Tap(campaign.SampleFight{}))
	page := kit.Page{Title: "Fight", Subtitle: kit.Span("", s.State().Name)}
	if len(s.State().Characters) == 0 {
		steps := kit.Buttons(sample.Class("primary"), kit.LinkButton("Build a hero", session.BuilderPath))
		page.Body = kit.Empty(
			kit.Sword,
			"No fight is on",
			"The app keeps the turns, the wounds and the odds. See how with two heroes and three goblins, or bring your own.",
			steps,
		)
		if summary != nil {
			page.Body = kit.Stack(summary, steps)
		}
		return page
	}
	page.Body = kit.Stack(
		summary,
		u.form(),
		kit.Field{
			Label:       "Name of the fight (optional)",
			Placeholder: "Ambush at the ford",
			Value:       s.Draft(nameDraft),
		}.Node(),
	)
	page.Dock = kit.Buttons(sample, kit.Primary("Start the fight", func() {
		m := u.lineup()
		s.DoFor(
			u.s.State().Rollers(m),
			campaign.StartFight{Name: s.Drafts.Get(nameDraft), Lineup: m},
			s.Sent(nameDraft),
		)
	}))
	return page
}

func (u *setup) sheet() kit.Sheet {
	return kit.Sheet{Title: "Bring someone in", Body: kit.Stack(
		u.form(),
		kit.Primary("Join the fight", func() {
			m := u.lineup()
			u.s.DoFor(u.s.State().Rollers(m), campaign.JoinFight{Lineup: m}, u.s.Close)
		}),
	)}
}

func (u *setup) form() *kit.Node {
	party := kit.Each(u.free(), func(c yesno.Character) *kit.Node {
		label := c.Name + " · " + strconv.Itoa(c.Health) + "/" + strconv.Itoa(c.MaxHealth)
		return kit.Chip(label, func() { u.flipped[c.ID] = !u.flipped[c.ID] }).Pressed(u.inParty(c))
	})
	offers := kit.Chips("Add an enemy")
	for _, r := range stock {
		offers.Add(kit.Chip("+ "+r.Name+" · "+strconv.Itoa(r.Health)+" health", func() { u.add(r) }))
	}
	for _, c := range u.s.State().Characters {
		r := campaign.Recruit{Side: fight.Enemies, Character: c.ID, Name: c.Name, Count: 1}
		offers.Add(kit.If(c.GM && !u.inParty(c), kit.Chip("+ "+c.Name, func() { u.add(r) })))
	}
	return kit.Stack(
		kit.If(len(party) > 0, kit.Section("The party", kit.Chips("In the party", party...))),
		kit.Section("Enemies",
			offers,
			kit.Form(u.addTyped, kit.Div(
				"inline",
				kit.Field{
					Label:       "Or type one in",
					Placeholder: "Goblin × 3",
					Value:       u.s.Draft(enemyDraft),
				}.Node(),
				kit.Submit("Add enemy").Class("quiet"),
			)),
			u.lines(),
			kit.Div("",
				kit.Tick("Roll initiative for each one", "Otherwise each kind shares a roll.", &u.singly),
				kit.If(u.late, kit.Tick("Add the next ones as allies", "", &u.allied)),
			),
		),
	)
}

func (u *setup) lines() *kit.Node {
	lines := kit.Stack()
	for i, r := range u.others {
		name := r.Name
		if r.Side == fight.Party {
			name += " (ally)"
		}
		lines.Add(kit.Div(
			"recruit",
			kit.StepperOf(
				name,
				kit.Span("number", "× "+strconv.Itoa(r.Count)),
				r.Count,
				0,
				fight.MaxFighters,
				func(n int) {
					if u.others[i].Count = n; n == 0 {
						u.others = slices.Delete(u.others, i, i+1)
					}
				},
			),
			kit.If(
				r.Character == "",
				kit.Stepper(r.Name+"’s health", r.Health, 1, yesno.MaxHealth, func(n int) { u.others[i].Health = n }),
			),
		))
	}
	return lines
}
