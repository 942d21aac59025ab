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
	picks
	form  *play.Form
	field play.Field[picks]
}

// picks are the set-up's choices, which are kept as a draft.
type picks struct {
	// Flipped are the saved characters who are not where they start: a hero left
	// out of the party, or anyone else brought into it.
	Flipped map[rules.ID]bool
	Others  []campaign.Recruit
	Singly  bool
	Allied  bool
}

func newSetup(s *session.Session, late bool) *setup {
	u, name := &setup{s: s, late: late, form: s.Drafts.Form()}, play.DraftName("lineup")
	if late {
		name = "latecomers"
	}
	u.field = play.Declare(u.form, name, picks{Flipped: map[rules.ID]bool{}})
	u.picks = u.field.Get()
	return u
}

func (u *setup) keep() { u.field.Set(u.picks) }

// clear drops the set-up.
func (u *setup) clear() {
	u.form.Discard()
	u.s.Sent(nameDraft, enemyDraft)()
	u.picks = u.field.Get()
}

// free lists the saved characters who are not fighting already.
func (u *setup) free() []yesno.Character {
	state := u.s.State()
	return slices.DeleteFunc(
		slices.Clone(state.Characters),
		func(c yesno.Character) bool { return u.late && state.Fight.Fighter(c.ID) != nil },
	)
}

func (u *setup) inParty(c yesno.Character) bool { return (!c.GM && !u.late) != u.Flipped[c.ID] }

func (u *setup) add(r campaign.Recruit) {
	if u.Allied {
		r.Side = fight.Party
	}
	i := slices.IndexFunc(u.Others, func(old campaign.Recruit) bool {
		return old.Name == r.Name && old.Character == r.Character && old.Side == r.Side
	})
	if i >= 0 {
		u.Others[i].Count += r.Count
		return
	}
	u.Others = append(u.Others, r)
}

func (u *setup) addTyped() {
	if r := campaign.ReadRecruit(u.s.Drafts.Get(enemyDraft)); r.Name != "" {
		u.add(r)
		u.s.Drafts.Set(enemyDraft, "")
	}
}

func (u *setup) lineup() campaign.Lineup {
	u.addTyped()
	m := campaign.Lineup{Singly: u.Singly}
	for _, c := range u.free() {
		if u.inParty(c) {
			m.Recruits = append(
				m.Recruits,
				campaign.Recruit{Side: fight.Party, Character: c.ID, Name: c.Name, Count: 1},
			)
		}
	}
	m.Recruits = append(m.Recruits, u.Others...)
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
		u.fields(),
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
			u.clear)
	}))
	return page
}

func (u *setup) sheet() kit.Sheet {
	return kit.Sheet{Title: "Bring someone in", Body: kit.Stack(
		u.fields(),
		kit.Primary("Join the fight", func() {
			m := u.lineup()
			u.s.DoFor(u.s.State().Rollers(m), campaign.JoinFight{Lineup: m}, u.clear, u.s.Close)
		}),
	)}
}

func (u *setup) fields() *kit.Node {
	party := kit.Each(u.free(), func(c yesno.Character) *kit.Node {
		label := c.Name + " · " + strconv.Itoa(c.Health) + "/" + strconv.Itoa(c.MaxHealth)
		return kit.Chip(label, func() { u.Flipped[c.ID] = !u.Flipped[c.ID] }).Pressed(u.inParty(c))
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
		kit.If(u.form.Restored && u.form.Changed(), session.Notice(u.clear)),
		kit.If(len(party) > 0, kit.Section("The party", kit.Chips("In the party", party...))),
		kit.Section("Enemies",
			offers,
			kit.Form(u.addTyped, kit.Inline(
				kit.Field{
					Label:       "Or type one in",
					Placeholder: "Goblin × 3",
					Value:       u.s.Draft(enemyDraft),
				}.Node(),
				kit.Submit("Add enemy").Class("quiet"),
			)),
			u.lines(),
			kit.Div("",
				kit.Tick("Roll initiative for each one", "Otherwise each kind shares a roll.", &u.Singly),
				kit.If(u.late, kit.Tick("Add the next ones as allies", "", &u.Allied)),
			),
		),
	)
}

func (u *setup) lines() *kit.Node {
	lines := kit.Stack()
	for i, r := range u.Others {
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
					if u.Others[i].Count = n; n == 0 {
						u.Others = slices.Delete(u.Others, i, i+1)
					}
				},
			),
			kit.If(
				r.Character == "",
				kit.Stepper(r.Name+"’s health", r.Health, 1, yesno.MaxHealth, func(n int) { u.Others[i].Health = n }),
			),
		))
	}
	return lines
}
