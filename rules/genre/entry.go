package genre

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"yesand/rules"
	"yesand/rules/yesno"
)

// Line makes one tidy line of a text, as a name or an entry must be.
func Line(text string) string {
	runes := []rune(strings.ToValidUTF8(text, "\ufffd"))
	for i, r := range runes {
		if isBlank(r) && !holdsPunctuation(runes, i) {
			runes[i] = ' '
		}
	}
	return strings.Join(strings.FieldsFunc(string(runes), func(r rune) bool { return r == ' ' }), " ")
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}

// holdsPunctuation reports whether a no-break space keeps a mark beside its word, as in the French « Où ? ».
func holdsPunctuation(runes []rune, i int) bool {
	if runes[i] != '\u00a0' || i == 0 || i == len(runes)-1 {
		return false
	}
	before, after := runes[i-1], runes[i+1]
	return !isBlank(before) && !isBlank(after) && (before == '«' || strings.ContainsRune("?!:;»", after))
}

// isRule reports whether a line is blank, or only rules off what is above it.
func isRule(line string) bool { return strings.Trim(line, "-–—=*_`•+ ") == "" }

// Facts splits an entry such as "Goblin | 2" at its pipes.
func Facts(entry string) []string {
	facts := strings.Split(entry, "|")
	for i, fact := range facts {
		facts[i] = strings.TrimSpace(fact)
	}
	return facts
}

func checkEntry(k Kind, entry string) (err error) {
	limit := rules.MaxQuestion
	switch k {
	case Names, Surnames:
		limit = rules.MaxName
	case Enemies:
		_, err = ReadEnemy(entry)
	case Concepts:
		_, err = ReadConcept(entry)
	case Opponents:
		if facts := Facts(entry); len(facts) > 2 || slices.Contains(facts, "") {
			err = rules.Refuse("genre.badOpponent")
		}
	}
	if err != nil {
		return err
	}
	return rules.CheckLength("long.genreEntry", entry, limit)
}

// Enemy is a stock foe, written "Goblin | 2".
type Enemy struct {
	Name   string
	Health int
}

// UsualHealth is that of an enemy whose entry gives none.
const UsualHealth = 2

// ReadEnemy reads an entry of Enemies.
func ReadEnemy(entry string) (Enemy, error) {
	name, written, hasHealth := strings.Cut(entry, "|")
	e := Enemy{Name: strings.TrimSpace(name), Health: UsualHealth}
	if hasHealth {
		written = strings.TrimSpace(written)
		health, err := strconv.Atoi(written)
		if err != nil || health < 1 || health > yesno.MaxHealth {
			return Enemy{}, rules.Refuse("genre.badHealth", written, yesno.MaxHealth)
		}
		e.Health = health
	}
	return e, rules.CheckName("unnamed.fighter", e.Name)
}

// Concept is an idea for a hero. It is written alone, or with what fits it:
//
//	Concept | Skill Skill | ability | armour | Tool
//
// The ability is the first word of its name, and the armour may be none.
type Concept struct {
	Text string
	// Skills is nil, and the rest zero, for a concept that was written alone.
	Skills  []yesno.Skill
	Ability yesno.AbilityID
	Armour  yesno.Armour
	Tool    string
}

// skillsOfAConcept is how many a new hero has.
const skillsOfAConcept = 2

var armours = map[string]yesno.Armour{
	"none": yesno.NoArmour, "light": yesno.Light, "leather": yesno.Leather, "chain": yesno.Chain, "plate": yesno.Plate,
}

// ReadConcept reads an entry of Concepts.
func ReadConcept(entry string) (Concept, error) {
	facts := Facts(entry)
	if len(facts) == 1 {
		return Concept{Text: facts[0]}, nil
	}
	if len(facts) != 5 || slices.Contains(facts, "") {
		return Concept{}, rules.Refuse("genre.badConcept")
	}
	c := Concept{Text: facts[0], Skills: skillsAmong(facts[1]), Ability: abilityCalled(facts[2]), Tool: facts[4]}
	armour, known := armours[strings.ToLower(facts[3])]
	c.Armour = armour
	switch {
	case len(c.Skills) != skillsOfAConcept:
		return Concept{}, rules.Refuse("genre.badSkills", facts[1])
	case c.Ability == "":
		return Concept{}, rules.Refuse("genre.badAbility", facts[2])
	case !known:
		return Concept{}, rules.Refuse("genre.badArmour", facts[3])
	}
	return c, rules.CheckLength("long.name", c.Tool, rules.MaxName)
}

func skillsAmong(written string) (skills []yesno.Skill) {
	words := lowerWords(written)
	for _, skill := range yesno.ExampleSkills() {
		if slices.Contains(words, strings.TrimPrefix(string(skill.Name), "$")) {
			skills = append(skills, skill)
		}
	}
	return skills
}

func abilityCalled(written string) yesno.AbilityID {
	words := lowerWords(written)
	for _, id := range yesno.AbilityIDs {
		if len(words) > 0 && strings.HasPrefix(string(id), words[0]) {
			return id
		}
	}
	return ""
}

func lowerWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
