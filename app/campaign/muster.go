package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Recruit is one line of a fight's set-up: a saved character, or else someone
// with only a name and health. A saved character who comes alone fights in
// person; several are fresh copies.
type Recruit struct {
	Side      fight.Side
	Character rules.ID
	Name      string
	Health    int
	Count     int
}

// ReadRecruit takes a typed name with an optional count: "Goblin × 3",
// "Goblin x3", "3x Goblin" or "3 goblins".
func ReadRecruit(typed string) Recruit {
	r := Recruit{Side: fight.Enemies, Name: line(typed), Health: yesno.DefaultHealth, Count: 1}
	const digits = "0123456789"
	for _, times := range [...]string{"×", "*", " x", " X"} {
		stem := strings.TrimRight(r.Name, digits)
		if name, counted := strings.CutSuffix(strings.TrimSpace(stem), times); counted && stem != r.Name {
			r.Count, _ = strconv.Atoi(r.Name[len(stem):]) // Too many digits give a count that is refused.
			r.Name = strings.Trim(name, ` "“”`)
			return r
		}
	}
	for _, times := range [...]string{"×", "*", "x ", "X "} {
		stem := strings.TrimLeft(r.Name, digits)
		if name, counted := strings.CutPrefix(strings.TrimSpace(stem), times); counted && stem != r.Name {
			r.Count, _ = strconv.Atoi(r.Name[:len(r.Name)-len(stem)])
			r.Name = strings.Trim(name, ` "“”`)
			return r
		}
	}
	count, plural, _ := strings.Cut(r.Name, " ")
	if n, err := strconv.Atoi(count); err == nil && plural != "" {
		r.Count, r.Name = n, rules.Capital(singular(strings.TrimSpace(plural)))
	}
	return r
}

// singular undoes only the plainest of plurals.
func singular(name string) string {
	stem, plural := strings.CutSuffix(name, "s")
	if !plural || stem == "" || strings.ContainsAny(stem[len(stem)-1:], "aeiosu") {
		return name
	}
	return stem
}

// Muster is who enters a fight.
type Muster struct {
	Recruits []Recruit
	// Singly rolls initiative for each fighter, and not once for each line.
	Singly bool
}

// Rollers says who rolls initiative, in order.
func (m Muster) Rollers() []string {
	names := make([]string, len(m.Recruits))
	for i, r := range m.Recruits {
		if names[i] = r.Name; m.Singly && r.Count > 1 {
			names[i] += " (" + strconv.Itoa(r.Count) + " dice)"
		}
	}
	return names
}

func (t *turn) muster(m Muster, present []fight.Fighter) ([]fight.Group, error) {
	var groups []fight.Group
	var names []string
	for _, x := range present {
		names = append(names, x.Name)
	}
	for _, r := range m.Recruits {
		members, err := t.recruit(r, &names)
		if err != nil {
			return nil, err
		}
		size := len(members)
		if m.Singly {
			size = 1
		}
		for group := range slices.Chunk(members, size) {
			groups = append(groups, fight.Group{Side: r.Side, Members: group})
		}
	}
	return groups, nil
}

func (t *turn) recruit(r Recruit, names *[]string) ([]yesno.Character, error) {
	saved, isSaved := Find(t.Characters, r.Character)
	sheet := yesno.Sheet{Name: line(r.Name), GM: true, MaxHealth: r.Health}
	if saved.Notes = ""; isSaved {
		sheet = saved.Sheet
	} else if r.Character != "" {
		return nil, ErrGone
	}
	if err := cmp.Or(
		rules.CheckRange("The number of fighters", r.Count, 1, fight.MaxFighters),
		sheet.Validate(),
	); err != nil {
		return nil, err
	}
	another := saved.GM && t.Fight.On() && t.Fight.Fighter(saved.ID) != nil
	if isSaved && r.Count == 1 && !another {
		*names = append(*names, saved.Name)
		return []yesno.Character{saved}, nil
	}
	var members []yesno.Character
	stem := rules.Cut(sheet.Name, rules.MaxName-4)
	for n := 1; len(members) < r.Count; n++ {
		if r.Count > 1 || n > 1 || slices.Contains(*names, stem+" 1") {
			sheet.Name = stem + " " + strconv.Itoa(n)
		}
		if !slices.Contains(*names, sheet.Name) {
			members, *names = append(members, yesno.Fresh(t.id(""), sheet)), append(*names, sheet.Name)
		}
	}
	return members, nil
}

// StartFight rolls initiative and begins a fight.
type StartFight struct {
	Name string
	Muster
}

func (a StartFight) apply(t *turn) error {
	groups, err := t.muster(a.Muster, nil)
	if err != nil {
		return err
	}
	return t.startFight(line(a.Name), groups, t.dice)
}

func (t *turn) startFight(name string, groups []fight.Group, src dice.Source) error {
	if t.Fight.On() {
		return rules.Refusal("A fight is already on. End it first.")
	}
	f, events, err := fight.Start(groups, src)
	if err != nil {
		return err
	}
	t.Fights++
	t.Fight = Fight{Fight: f, Bout: Bout{Number: t.Fights, Name: cmp.Or(name, "Fight "+strconv.Itoa(t.Fights))}}
	t.fighting = true
	t.report(append([]yesno.Event{{Kind: fight.Began, What: t.Fight.Bout.Name}}, events...))
	return nil
}

// JoinFight brings latecomers into the fight.
type JoinFight struct{ Muster }

func (a JoinFight) apply(t *turn) error {
	return t.inFight(func(f *fight.Fight) ([]yesno.Event, error) {
		groups, err := t.muster(a.Muster, f.Fighters)
		if err != nil {
			return nil, err
		}
		if len(groups) == 0 {
			return nil, rules.Refusal("Pick someone to join the fight.")
		}
		return f.Join(groups, t.dice)
	})
}

// SampleFight starts a fight among characters of its own, so that it leaves the
// player's alone. It rolls its own initiative even with real dice on.
type SampleFight struct{}

func (SampleFight) apply(t *turn) error {
	skills := yesno.ExampleSkills()
	mara := yesno.Fresh(t.id(""), yesno.Sheet{
		Name:  "Mara Quill",
		Stats: yesno.Ratings{yesno.Strength: yesno.Weak, yesno.Dexterity: yesno.Strong, yesno.Wisdom: yesno.Strong},
		Skills: []yesno.Skill{
			skills[3],
			skills[10],
		},
		Ability:   yesno.Quickstep.Ability(),
		Armour:    yesno.Leather,
		MaxHealth: yesno.DefaultHealth,
	})
	brann := yesno.Fresh(t.id(""), yesno.Sheet{
		Name:  "Brann",
		Stats: yesno.Ratings{yesno.Strength: yesno.Strong, yesno.Charisma: yesno.Strong, yesno.Intellect: yesno.Weak},
		Skills: []yesno.Skill{
			skills[0],
			skills[6],
		},
		Ability:   yesno.HeavyHitter.Ability(),
		Armour:    yesno.Chain,
		MaxHealth: yesno.DefaultHealth,
	})
	mara.Tokens, brann.Tokens = 1, 1
	goblins, err := t.muster(
		Muster{Recruits: []Recruit{{Side: fight.Enemies, Name: "Goblin", Health: 2, Count: 3}}},
		nil,
	)
	if err != nil {
		return err
	}
	heroes := []fight.Group{
		{Side: fight.Party, Members: []yesno.Character{mara}},
		{Side: fight.Party, Members: []yesno.Character{brann}},
	}
	return t.startFight("Ambush at the ford", append(heroes, goblins...), t.world.Chance)
}
