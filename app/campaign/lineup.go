package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"yesand/app/journal"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Lineup is who enters a fight.
type Lineup struct {
	Recruits []Recruit `json:"recruits,omitzero"`
	// Singly rolls initiative for each fighter, and not once for each line.
	Singly bool `json:"singly,omitzero"`
}

// WithHeroes puts every hero who is not out at the start of a line-up.
func (s State) WithHeroes(l Lineup) Lineup {
	var party []Recruit
	for _, c := range s.Heroes() {
		if !c.Out() {
			party = append(party, Recruit{Side: fight.Party, Character: c.ID, Count: 1})
		}
	}
	l.Recruits = append(party, l.Recruits...)
	return l
}

// Without leaves some characters out of a line-up.
func (l Lineup) Without(characters []rules.ID) Lineup {
	leftOut := func(r Recruit) bool { return slices.Contains(characters, r.Character) }
	l.Recruits = slices.DeleteFunc(slices.Clone(l.Recruits), leftOut)
	return l
}

// Encounter is a fight that the GM has prepared. It is the GM's alone: starting it
// shows its name and its fighters, and never its note.
type Encounter struct {
	ID   rules.ID `json:"id"`
	Name string   `json:"name"`
	Note string   `json:"note,omitempty"`
	// Lineup is all who fight but the heroes.
	Lineup Lineup `json:"lineup"`
}

// Key is the encounter's id.
func (e Encounter) Key() rules.ID { return e.ID }

// Validate refuses an encounter with no name or nobody in it.
func (e Encounter) Validate() error {
	if len(e.Lineup.Recruits) == 0 {
		return rules.Refuse("campaign.noEnemy")
	}
	return cmp.Or(
		rules.CheckName("unnamed.encounter", e.Name),
		rules.CheckLength("long.note", e.Note, rules.MaxProse),
		rules.CheckRange("range.linesCount", len(e.Lineup.Recruits), 1, fight.MaxFighters),
		rules.CheckEach(e.Lineup.Recruits),
	)
}

// Recruit is one line of a fight's set-up: a saved character, or else someone
// with only a name and health. A saved character who comes alone fights in
// person; several are fresh copies. Character may also be a person in the world who
// has no stats yet, and who gets plain ones with this health.
type Recruit struct {
	Side      fight.Side `json:"side,omitzero" merge:"key"`
	Character rules.ID   `json:"character,omitzero" merge:"key"`
	Name      string     `json:"name,omitzero" merge:"key"`
	Health    int        `json:"health,omitzero"`
	Count     int        `json:"count,omitzero"`
}

// Validate refuses a line that could bring nobody into a fight.
func (r Recruit) Validate() error {
	if r.Character != "" {
		r.Name, r.Health = "saved", 1
	}
	return cmp.Or(
		r.Side.Validate(),
		rules.CheckName("unnamed.fighter", r.Name),
		rules.CheckRange("range.fightersCount", r.Count, 1, fight.MaxFighters),
		rules.CheckRange("range.fighterHealth", r.Health, 1, yesno.MaxHealth),
	)
}

// ReadRecruit takes a typed name with an optional count: "Goblin × 3",
// "Goblin x3", "3x Goblin" or "3 goblins".
func ReadRecruit(typed string) Recruit {
	r := Recruit{Side: fight.Enemies, Name: strings.TrimSpace(typed), Health: yesno.DefaultHealth, Count: 1}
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
		r.Count, r.Name = n, rules.Capital(strings.TrimSpace(plural))
		if n != 1 {
			r.Name = rules.Capital(singular(r.Name))
		}
	}
	return r
}

// Recognise ties a typed recruit to the GM's character or the person in the world whom it names,
// in full or by an alias. Part of a name is not enough: a "Goblin" is not the Goblin King.
func (s State) Recognise(r Recruit) Recruit {
	for _, c := range s.Characters {
		if c.GM && strings.EqualFold(c.Name, r.Name) {
			return Recruit{Side: r.Side, Character: c.ID, Name: c.Name, Count: r.Count}
		}
	}
	for _, item := range s.World {
		c, hasStats := Find(s.Characters, item.ID)
		if item.Kind != journal.PersonItem || hasStats && !c.GM || !goesBy(item, r.Name) {
			continue
		}
		r.Character, r.Name = item.ID, item.Name
		if hasStats {
			r.Health = 0
		}
		return r
	}
	return r
}

// goesBy reports whether a name is a person's own, or one of their aliases.
func goesBy(person journal.WorldItem, name string) bool {
	known := append(person.AliasList(), person.Name)
	return slices.ContainsFunc(known, func(other string) bool { return strings.EqualFold(other, name) })
}

// NameOf gives a recruit's name, which follows any renaming of their character or person.
func (s State) NameOf(r Recruit) string {
	saved, _ := Find(s.Characters, r.Character)
	person, _ := Find(s.World, r.Character)
	return cmp.Or(saved.Name, person.Name, r.Name)
}

// LacksStats reports whether a recruit is a person in the world who has no sheet.
func (s State) LacksStats(r Recruit) bool {
	_, hasStats := Find(s.Characters, r.Character)
	person, _ := Find(s.World, r.Character)
	return person.Kind == journal.PersonItem && !hasStats && r.Health > 0
}

// plurals pairs the endings of English plurals with those of their singulars. The
// first that fits is taken.
const plurals = `ombies=ombie ixies=ixie aeries=aerie rownies=rownie elpies=elpie enies=enie ies=y
	hieves=hief nives=nife lves=lf arves=arf sses=ss ches=ch shes=sh axes=axe xes=x foes=foe oes=o
	men=man mice=mouse geese=goose oxen=ox children=child ss=ss us=us is=is s=`

// singular gives the singular of an English plural such as "ogres" or "wolves of the north".
func singular(name string) string {
	head, _, _ := strings.Cut(name, " of ")
	for pair := range strings.FieldsSeq(plurals) {
		many, one, _ := strings.Cut(pair, "=")
		stem := len(head) - len(many)
		if stem >= 0 && stem+len(one) > 0 && strings.EqualFold(head[stem:], many) {
			return head[:stem] + one + name[len(head):]
		}
	}
	return name
}
