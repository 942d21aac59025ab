package yesno

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
)

// The numbers of a sheet.
const (
	DefaultHealth = 3
	MaxHealth     = 999
	// HeroSkills is how many skills a new hero has.
	HeroSkills = 2
	// MaxListed bounds a GM character's skills, anyone's gear and scars, and conditions.
	MaxListed = 50
)

// Armour is extra health, lost first.
type Armour int

// The kinds of armour, by what they add.
const (
	NoArmour Armour = iota
	Light
	Leather
	Chain
	Plate
)

// ArmourKinds lists every Armour, from none to the heaviest.
var ArmourKinds = [...]Armour{NoArmour, Light, Leather, Chain, Plate}

// Gear is something carried. Its Size counts in a roll only when it is picked.
type Gear struct {
	Name string `json:"name" merge:"key"`
	Size int    `json:"size"`
}

// Validate refuses gear with no name, or that adds more than a high advantage.
func (g Gear) Validate() error {
	return cmp.Or(rules.CheckName("unnamed.pieceGear", g.Name), Advantage(g.Size).Validate())
}

// Sheet is who a character is, apart from how they are faring. It is all that
// a link carries.
type Sheet struct {
	Name    string `json:"name"`
	Concept string `json:"concept,omitempty"`
	// GM marks one of the GM's characters, whom no quota binds.
	GM        bool    `json:"gm,omitempty"`
	Stats     Ratings `json:"stats"`
	Skills    []Skill `json:"skills,omitempty"`
	Ability   Ability `json:"ability,omitzero" merge:"whole"`
	Armour    Armour  `json:"armour,omitempty"`
	MaxHealth int     `json:"maxHealth"`
	Gear      []Gear  `json:"gear,omitempty"`
	Notes     string  `json:"notes,omitempty"`

	// Learnt are the skills that a hero has grown by. Each makes room for one beyond HeroSkills,
	// and the room stays if the skill is swapped for another.
	Learnt []Skill `json:"learnt,omitempty"`
	Scars  []Scar  `json:"scars,omitempty"`

	Emblem Emblem `json:"emblem,omitzero" merge:"whole"`
}

// Lacks is what a sheet in the making still needs. The zero Lacks is nothing.
type Lacks struct {
	Name, Ability bool
	// Strong and Weak count stats.
	Strong, Weak, Skills int
}

// Missing says what a sheet lacks at a table that plays with the given options.
func (s Sheet) Missing(o Options) Lacks {
	lacks := Lacks{Name: strings.TrimSpace(s.Name) == ""}
	if s.GM {
		return lacks
	}
	lacks.Strong = max(0, Strong.Quota()-len(s.Stats.Rated(Strong)))
	lacks.Weak = max(0, Weak.Quota()-len(s.Stats.Rated(Weak)))
	if o.Has(Skills) {
		lacks.Skills = max(0, HeroSkills-len(s.Skills))
	}
	lacks.Ability = o.Has(Abilities) && s.Ability.Name.Trim() == ""
	return lacks
}

// Rate gives a stat a rating, or takes it back if it has it already. Where that
// would put a hero over quota, another stat of that rating makes way: the one
// that is not keep.
func (s *Sheet) Rate(stat Stat, r Rating, keep Stat) {
	if s.Stats[stat] == r {
		s.Stats[stat] = Neutral
		return
	}
	if held := s.Stats.Rated(r); !s.GM && len(held) >= r.Quota() {
		if held[0] == keep {
			slices.Reverse(held)
		}
		s.Stats[held[0]] = Neutral
	}
	s.Stats[stat] = r
}

// Learn adds a skill, or takes it away if it is there. A hero's oldest makes way
// for one too many, and any of the same name for its namesake. Pick refuses instead.
func (s *Sheet) Learn(skill Skill) {
	had := slices.Contains(s.Skills, skill)
	s.Skills = slices.DeleteFunc(slices.Clone(s.Skills), skill.namesake)
	if !had {
		s.Skills = append(s.Skills, skill)
	}
	if !s.GM {
		s.Skills = s.Skills[max(0, len(s.Skills)-s.SkillRoom()):]
	}
}

// Under gives the sheet without the parts that a table does not play with.
func (s Sheet) Under(o Options) Sheet {
	if !o.Has(Skills) {
		s.Skills, s.Learnt = nil, nil
	}
	if !o.Has(Abilities) {
		s.Ability = Ability{}
	}
	if !o.Has(Armours) {
		s.Armour = NoArmour
	}
	return s
}

// Validate refuses a sheet that no table allows. A hero may lack skills and an
// ability, which are optional parts.
func (s Sheet) Validate() error {
	if !s.GM && (len(s.Stats.Rated(Strong)) != Strong.Quota() || len(s.Stats.Rated(Weak)) != Weak.Quota()) {
		return rules.Refuse("yesno.statQuota")
	}
	if err := s.checkGrowth(); err != nil {
		return err
	}
	for i, skill := range s.Skills[:min(len(s.Skills), MaxListed)] {
		if slices.ContainsFunc(s.Skills[:i], func(other Skill) bool { return other.Name == skill.Name }) {
			return rules.Refuse("yesno.skillTwice", skill.Name)
		}
	}
	return cmp.Or(
		rules.CheckName("unnamed.character", s.Name),
		rules.CheckLength("long.concept", s.Concept, rules.MaxQuestion),
		rules.CheckEach(s.Stats[:]),
		rules.CheckRange("range.skillsCount", len(s.Skills), 0, MaxListed),
		rules.CheckEach(s.Skills),
		s.Ability.Validate(),
		s.Emblem.Validate(),
		rules.CheckRange("range.armour", int(s.Armour), int(NoArmour), int(Plate)),
		rules.CheckRange("range.fullHealth", s.MaxHealth, 1, MaxHealth),
		rules.CheckRange("range.piecesGearCount", len(s.Gear), 0, MaxListed),
		rules.CheckEach(s.Gear),
		rules.CheckLength("long.notes", s.Notes, rules.MaxProse),
	)
}
