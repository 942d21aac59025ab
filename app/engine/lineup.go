package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/redact"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// groups makes the fighters of a line-up, in groups that each roll initiative once. Their names
// differ from those already present.
func (t *transaction) groups(l campaign.Lineup, present []fight.Fighter) ([]fight.Group, error) {
	var groups []fight.Group
	var names []string
	for _, x := range present {
		names = append(names, x.Name)
	}
	for _, r := range l.Recruits {
		members, err := t.recruit(r, &names)
		if err != nil {
			return nil, err
		}
		size := len(members)
		if l.Singly {
			size = 1
		}
		for group := range slices.Chunk(members, size) {
			groups = append(groups, fight.Group{Side: r.Side, Members: group})
		}
	}
	return groups, nil
}

// recruit makes the fighters of one line of a line-up, and adds their names to those taken.
func (t *transaction) recruit(r campaign.Recruit, names *[]string) ([]yesno.Character, error) {
	if t.IsMissing(r) {
		return nil, rules.Refuse("engine.deletedFighter", t.NameOf(r))
	}
	sheet := yesno.Sheet{Name: strings.TrimSpace(t.NameOf(r)), GM: true, MaxHealth: r.Health}
	if t.LacksStats(r) && r.Count == 1 {
		t.Characters = append(t.Characters, yesno.Fresh(r.Character, sheet))
	}
	saved, isSaved := campaign.Find(t.Characters, r.Character)
	saved = withoutNotes(saved)
	if isSaved {
		sheet = saved.Sheet
	}
	count := rules.CheckRange("range.fightersCount", r.Count, 1, fight.MaxFighters)
	if err := cmp.Or(count, sheet.Validate()); err != nil {
		return nil, err
	}
	if saved.Secret {
		// To fight is to be seen. Their card in the world, with its note, stays a secret.
		saved.Secret = false
		t.unhideSheet(saved.ID)
	}
	another := saved.GM && t.Fight.On() && t.Fight.Fighter(saved.ID) != nil
	if isSaved && r.Count == 1 && !another {
		*names = append(*names, saved.Name)
		return []yesno.Character{saved}, nil
	}
	if isSaved {
		sheet = redact.SharedSheet(t.State, saved)
	}
	var members []yesno.Character
	stem := rules.Cut(sheet.Name, rules.MaxName-4)
	for n := 1; len(members) < r.Count; n++ {
		if r.Count > 1 || n > 1 || slices.Contains(*names, stem+" 1") {
			sheet.Name = stem + " " + strconv.Itoa(n)
		}
		if !slices.Contains(*names, sheet.Name) {
			members = append(members, yesno.Fresh(t.id(""), sheet))
			*names = append(*names, sheet.Name)
		}
	}
	return members, nil
}

// StartFight rolls initiative and begins a fight.
type StartFight struct {
	Name   string          `json:"name,omitzero"`
	Lineup campaign.Lineup `json:"lineup,omitzero"`
}

func (a StartFight) apply(t *transaction) error {
	groups, err := t.groups(a.Lineup, nil)
	if err != nil {
		return err
	}
	return t.startFight(strings.TrimSpace(a.Name), groups, t.dice)
}

func (t *transaction) startFight(name string, groups []fight.Group, src dice.Source) error {
	if t.Fight.On() {
		return rules.Refuse("engine.fightIsOn")
	}
	f, events, err := fight.Start(groups, src)
	if err != nil {
		return err
	}
	t.Fights++
	t.Fight = campaign.Fight{Fight: f, Ref: journal.FightRef{Number: t.Fights, Name: name}}
	t.fighting = true
	t.report(append([]yesno.Event{{Kind: fight.Began, What: rules.Own(name), To: t.Fights}}, events...))
	return nil
}

// JoinFight brings latecomers into the fight.
type JoinFight struct {
	Lineup campaign.Lineup `json:"lineup,omitzero"`
}

func (a JoinFight) apply(t *transaction) error {
	return t.changeFight(func(f *fight.Fight) ([]yesno.Event, error) {
		groups, err := t.groups(a.Lineup, f.Fighters)
		if err != nil {
			return nil, err
		}
		if len(groups) == 0 {
			return nil, rules.Refuse("engine.nobodyJoins")
		}
		return f.Join(groups, t.dice)
	})
}

// SaveEncounter adds a prepared fight, or replaces the one with its id.
type SaveEncounter struct {
	Encounter campaign.Encounter `json:"encounter,omitzero"`
}

func (a SaveEncounter) apply(t *transaction) error {
	e := a.Encounter
	e.ID = t.id(e.ID)
	trim(&e.Name, &e.Note)
	t.Encounters = put(t.Encounters, e)
	return nil
}

// DeleteEncounter deletes a prepared fight.
type DeleteEncounter struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a DeleteEncounter) apply(t *transaction) error {
	t.deleting = true
	return remove(&t.Encounters, a.ID)
}

// StartEncounter begins a prepared fight, which stays prepared. A saved enemy who
// is out from the last time comes back whole.
type StartEncounter struct {
	ID rules.ID `json:"id,omitzero"`
	// WithoutMissing goes on without those of its characters who have been deleted.
	WithoutMissing bool `json:"withoutMissing,omitzero"`
	// SittingOut are the heroes who take no part.
	SittingOut []rules.ID `json:"sittingOut,omitzero"`
}

func (a StartEncounter) apply(t *transaction) error {
	e, found := campaign.Find(t.Encounters, a.ID)
	if !found {
		return ErrGone
	}
	if a.WithoutMissing {
		e.Lineup = t.WithoutMissing(e.Lineup)
	}
	for _, r := range e.Lineup.Recruits {
		if c, err := find(t.Characters, r.Character); err == nil && c.Out() {
			c.Status = yesno.Fresh(c.ID, c.Sheet).Status
		}
	}
	err := StartFight{Name: e.Name, Lineup: t.WithHeroes(e.Lineup).Without(a.SittingOut)}.apply(t)
	t.Fight.Encounter = e.ID
	return err
}

// Estimate simulates fights of a line-up, as many as its size leaves time for. Its
// dice are its own, so the same line-up always gives the same figures. Anyone deleted is left out.
func Estimate(s campaign.State, l campaign.Lineup, progress campaign.Progress) (e fight.Estimate, err error) {
	const (
		mostFights, fewestFights = 200, 20
		// fighterBudget is about how many fighters are simulated, over all the fights.
		fighterBudget = 1200
	)
	t := &transaction{State: s.Clone(), command: Command{From: "estimate"}}
	groups, err := t.groups(s.WithoutMissing(l), nil)
	size := 1
	for _, g := range groups {
		size += len(g.Members)
	}
	src := dice.Seeded(1)
	fights := min(mostFights, max(fewestFights, fighterBudget/size/10*10))
	for err == nil && e.Fights < fights {
		err = e.Simulate(groups, s.Options, src, func() { progress.Report(e.Fights, fights) })
	}
	return e, err
}

// EditEncounter changes some fields of a prepared fight, or some lines of its line-up.
type EditEncounter struct {
	ID   rules.ID                       `json:"id,omitzero"`
	Edit merge.Edit[campaign.Encounter] `json:"edit,omitzero"`
}

func (a EditEncounter) apply(t *transaction) error {
	e, err := editListed(t.Encounters, a.ID, a.Edit)
	if err != nil {
		return err
	}
	return SaveEncounter{Encounter: e}.apply(t)
}

// SampleFight starts a fight among characters of its own, so that it leaves the
// player's alone. It rolls its own initiative even with real dice on.
type SampleFight struct{}

func (SampleFight) apply(t *transaction) error {
	skills := yesno.ExampleSkills()
	mara := yesno.Fresh(t.id(""), yesno.Sheet{
		Name:      text.T("Mara Quill"),
		Stats:     yesno.Ratings{yesno.Strength: yesno.Weak, yesno.Dexterity: yesno.Strong, yesno.Wisdom: yesno.Strong},
		Skills:    []yesno.Skill{skills[3], skills[10]},
		Ability:   yesno.Quickstep.Ability(),
		Armour:    yesno.Leather,
		MaxHealth: yesno.DefaultHealth,
	})
	brann := yesno.Fresh(t.id(""), yesno.Sheet{
		Name: text.T("Brann"),
		Stats: yesno.Ratings{
			yesno.Strength:  yesno.Strong,
			yesno.Charisma:  yesno.Strong,
			yesno.Intellect: yesno.Weak,
		},
		Skills:    []yesno.Skill{skills[0], skills[6]},
		Ability:   yesno.HeavyHitter.Ability(),
		Armour:    yesno.Chain,
		MaxHealth: yesno.DefaultHealth,
	})
	mara.Tokens, brann.Tokens = 1, 1
	three := campaign.Recruit{Side: fight.Enemies, Name: text.T("Goblin"), Health: 2, Count: 3}
	goblins, err := t.groups(campaign.Lineup{Recruits: []campaign.Recruit{three}}, nil)
	if err != nil {
		return err
	}
	heroes := []fight.Group{
		{Side: fight.Party, Members: []yesno.Character{mara}},
		{Side: fight.Party, Members: []yesno.Character{brann}},
	}
	return t.startFight(text.T("Ambush at the ford"), append(heroes, goblins...), t.chance)
}
