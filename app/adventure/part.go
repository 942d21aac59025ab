package adventure

import (
	"cmp"
	"slices"

	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Part is what a GM needs for one scene. All of it but the id is optional.
type Part struct {
	ID    rules.ID `json:"id"`
	Title string   `json:"title,omitempty"`
	// Tip is one line of advice for a new GM.
	Tip       string    `json:"tip,omitempty"`
	ReadAloud []Passage `json:"readAloud,omitempty"`
	// Notes are Markdown, for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Cast names members of the adventure's cast.
	Cast     []rules.ID `json:"cast,omitempty"`
	Handouts []Handout  `json:"handouts,omitempty"`
	Rolls    []Roll     `json:"rolls,omitempty"`
	Fights   []Fight    `json:"fights,omitempty"`
	// LeadsTo names the parts that may follow, if that is not simply the next. Read it through Adventure.WaysOn.
	LeadsTo []rules.ID `json:"leadsTo,omitempty"`
}

// Key is the part's id.
func (p Part) Key() rules.ID { return p.ID }

// Validate refuses a part that is past a limit, or holds anything unusable.
func (p Part) Validate() error {
	return cmp.Or(
		rules.CheckLength("long.partTitle", p.Title, rules.MaxName),
		rules.CheckLength("long.tip", p.Tip, rules.MaxQuestion),
		checkList("range.passagesCount", p.ReadAloud, MaxInPart),
		rules.CheckLength("long.gmNotes", p.Notes, rules.MaxProse),
		checkList("range.castCount", p.Cast, MaxCast),
		checkList("range.handoutsCount", p.Handouts, MaxInPart),
		checkList("range.rollsCount", p.Rolls, MaxInPart),
		checkList("range.fightsCount", p.Fights, MaxInPart),
		checkList("range.partsCount", p.LeadsTo, MaxParts),
	)
}

// WaysOn gives the indexes of the parts that may follow one: those that it leads to and the adventure
// still has, or else the next, if there is one.
func (a Adventure) WaysOn(from int) (ways []int) {
	for i, p := range a.Parts {
		if i != from && slices.Contains(a.Parts[from].LeadsTo, p.ID) {
			ways = append(ways, i)
		}
	}
	if ways == nil && from+1 < len(a.Parts) {
		return []int{from + 1}
	}
	return ways
}

// ids lists the part's id, and those of all that it holds.
func (p Part) ids() []rules.ID {
	ids := slices.Concat([]rules.ID{p.ID}, idsOf(p.ReadAloud), idsOf(p.Handouts), idsOf(p.Rolls), idsOf(p.Fights))
	for _, f := range p.Fights {
		ids = append(ids, idsOf(f.Enemies)...)
	}
	return ids
}

// Passage is Markdown to read aloud.
type Passage struct {
	ID   rules.ID `json:"id"`
	Text string   `json:"text"`
}

// Key is the passage's id.
func (p Passage) Key() rules.ID { return p.ID }

// Validate refuses a passage that is too long for a story.
func (p Passage) Validate() error { return rules.CheckLength("long.passage", p.Text, rules.MaxProse) }

// Handout is something to show the players: Markdown, a picture, or both.
type Handout struct {
	ID      rules.ID        `json:"id"`
	Title   string          `json:"title,omitempty"`
	Text    string          `json:"text,omitempty"`
	Picture picture.Picture `json:"picture,omitzero" merge:"whole"`
}

// Key is the handout's id.
func (h Handout) Key() rules.ID { return h.ID }

// Validate refuses a handout that is too long for a story.
func (h Handout) Validate() error {
	return cmp.Or(
		rules.CheckLength("long.name", h.Title, rules.MaxName),
		rules.CheckLength("long.handout", h.Text, rules.MaxProse),
		h.Picture.Validate(),
	)
}

// Roll is a check that the GM may call for.
type Roll struct {
	ID rules.ID `json:"id"`
	// Question says what the roll is for, such as "Cross the wet rocks".
	Question  string          `json:"question,omitempty"`
	Stat      yesno.Stat      `json:"stat"`
	Skill     rules.Label     `json:"skill,omitempty"`
	Situation yesno.Advantage `json:"situation,omitempty"`
	// Everyone asks every hero to roll, and not one of them.
	Everyone bool `json:"everyone,omitempty"`
}

// Key is the roll's id.
func (r Roll) Key() rules.ID { return r.ID }

// Attempt gives what the roll asks of a hero.
func (r Roll) Attempt() yesno.Attempt {
	return yesno.Attempt{Stat: r.Stat, Skill: r.Skill, Situation: r.Situation}
}

// Validate refuses a roll that nobody could make.
func (r Roll) Validate() error {
	return cmp.Or(
		rules.CheckLength("long.question", r.Question, rules.MaxQuestion),
		r.Stat.Validate(),
		rules.CheckLength("long.skillName", r.Skill.Words(), rules.MaxName),
		r.Situation.Validate(),
	)
}

// Fight is one that the heroes may get into. It has no enemies while it is being prepared.
type Fight struct {
	ID   rules.ID `json:"id"`
	Name string   `json:"name,omitempty"`
	// Notes are for the GM alone.
	Notes   string  `json:"notes,omitempty"`
	Enemies []Enemy `json:"enemies,omitempty"`
}

// Key is the fight's id.
func (f Fight) Key() rules.ID { return f.ID }

// Validate refuses a fight that is past a limit, or has an unusable enemy.
func (f Fight) Validate() error {
	return cmp.Or(
		rules.CheckLength("long.fightName", f.Name, rules.MaxName),
		rules.CheckLength("long.gmNotes", f.Notes, rules.MaxProse),
		checkList("range.linesCount", f.Enemies, fight.MaxFighters),
	)
}

// Enemy is one line of a fight: some who are alike, or a person of the cast. Read their sheet through
// Adventure.SheetOf.
type Enemy struct {
	ID rules.ID `json:"id"`
	// Person is one of the cast. Sheet then needs only a name, in case they leave it.
	Person rules.ID `json:"person,omitempty"`
	yesno.Sheet
	Count int `json:"count"`
}

// Key is the enemy's id.
func (e Enemy) Key() rules.ID { return e.ID }

// Validate refuses a line that could bring nobody into a fight.
func (e Enemy) Validate() error {
	return cmp.Or(
		rules.CheckLength("long.id", string(e.Person), rules.MaxID),
		e.ownSheet().Validate(),
		rules.CheckRange("range.fightersCount", e.Count, 1, fight.MaxFighters),
	)
}

func (e Enemy) ownSheet() yesno.Sheet {
	sheet := e.Sheet
	sheet.GM = true
	sheet.MaxHealth = cmp.Or(sheet.MaxHealth, yesno.DefaultHealth)
	return sheet
}
