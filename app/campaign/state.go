package campaign

import (
	"cmp"
	"slices"

	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/setting"
	"yesand/rules/solo"
	"yesand/rules/table"
	"yesand/rules/yesno"
)

// State is the part of a campaign that undo takes back.
type State struct {
	// Name is empty until the player gives one.
	Name   string          `json:"name"`
	Scene  journal.Scene   `json:"scene" merge:"quiet"`
	Latest LatestRoll      `json:"latest,omitzero" merge:"whole,quiet"`
	Genre  setting.Setting `json:"setting,omitempty"`
	// OwnGenre is the player's genre that the story is in, if it is in one. Genre is then its base.
	OwnGenre OwnGenre `json:"ownGenre,omitzero" merge:"quiet"`

	// Cover is the player's own picture for the story, in place of the one that is drawn.
	Cover picture.Picture `json:"cover,omitzero" merge:"whole"`

	Arc Arc `json:"arc,omitzero"`
	// Prequel is the campaign that this one follows, if it is a sequel.
	Prequel rules.ID `json:"prequel,omitempty"`

	Solo      SoloRules    `json:"solo"`
	DoOvers   solo.DoOvers `json:"doOvers"`
	Modifiers []Modifier   `json:"modifiers,omitempty"`
	// Traits are a character's skills and stats, picked for the next roll.
	Traits     []solo.Modifier `json:"traits,omitempty" merge:"whole,quiet"`
	NotedRolls []NotedRoll     `json:"noted,omitempty"`

	Options    yesno.Options     `json:"without,omitempty"`
	Characters []yesno.Character `json:"characters,omitempty"`
	Portraits  []Portrait        `json:"portraits,omitempty"`
	// Active is the hero who last rolled or was added.
	Active rules.ID `json:"active,omitempty" merge:"quiet"`
	Fight  Fight    `json:"fight,omitzero" merge:"whole"`
	// Fights counts the fights that have begun.
	Fights int `json:"fights,omitempty" merge:"quiet"`

	World []journal.WorldItem `json:"threads,omitempty"`
	Pins  []Pin               `json:"pins,omitempty"`
	// FormerNames are the names that world items and characters had before they were renamed.
	FormerNames []FormerName `json:"formerNames,omitempty" merge:"quiet"`
	// Dealt is what has been drawn from the tables that are decks.
	Dealt table.Dealt `json:"dealt,omitempty" merge:"quiet"`
	// Recent is what the sparks have given lately, so that they do not repeat.
	Recent table.Recent `json:"recent,omitempty" merge:"quiet"`

	// Adventure is the one that the story is running, if any.
	Adventure Running `json:"adventure,omitzero" merge:"quiet"`
	// SecretNotes are the GM's notes, and Encounters the fights that are prepared.
	SecretNotes []SecretNote `json:"secrets,omitempty"`
	Encounters  []Encounter  `json:"encounters,omitempty"`
	// Withheld marks the texts of public world items, and the scene's title, that name a secret.
	Withheld journal.Withholdings `json:"withheld,omitempty" merge:"quiet"`
	// SecretRoll makes the next roll a secret.
	SecretRoll bool `json:"secretRoll,omitempty" merge:"quiet"`
	Call       Call `json:"call,omitzero" merge:"whole,quiet"`
}

// LatestRoll points at the roll that the result card shows.
type LatestRoll struct {
	Entry journal.EntryID `json:"entry"`
	// Seq differs for every roll, a redo of the same entry included.
	Seq int `json:"seq"`
	// Twist is the entry of the twist drawn for it, if one was.
	Twist journal.EntryID `json:"twist,omitempty"`
}

func newState(name string) State {
	return State{
		Name:    name,
		Scene:   journal.Scene{Number: 1},
		Solo:    SoloRules{Table: solo.Standard()},
		DoOvers: solo.DefaultDoOvers(),
	}
}

// Clone copies every list that an action may alter in place, except the world, which is long and
// which the engine copies only when it must.
func (s State) Clone() State {
	s.Modifiers = slices.Clone(s.Modifiers)
	s.NotedRolls = slices.Clone(s.NotedRolls)
	s.Characters = slices.Clone(s.Characters)
	s.SecretNotes = slices.Clone(s.SecretNotes)
	s.Encounters = slices.Clone(s.Encounters)
	s.Fight.Fight = s.Fight.Clone()

	return s
}

// Validate refuses a state that play could not have made.
func (s State) Validate() error {
	return cmp.Or(
		s.ValidateExceptWorld(),
		checkList("threads", s.World),
		s.Adventure.Validate(),
		rules.CheckEach(s.FormerNames),
		rules.CheckEach(s.Withheld),
	)
}

// ValidateExceptWorld is Validate without the world and the adventure, which are long, and which
// the engine checks as they are saved.
func (s State) ValidateExceptWorld() error {
	return cmp.Or(
		rules.CheckLength("long.campaignName", s.Name, rules.MaxName),
		s.Scene.Validate(),
		s.Genre.Validate(),
		s.OwnGenre.Validate(),
		s.Cover.Validate(),
		s.Arc.Validate(),
		checkOptionalID(s.Prequel),
		rules.CheckEach(s.Traits),
		s.Solo.Table.Validate(),
		s.DoOvers.Validate(),
		checkList("modifiers", s.Modifiers),
		checkList("noted", s.NotedRolls),
		s.Options.Validate(),
		checkList("characters", s.Characters),
		checkList("portraits", s.Portraits),
		rules.CheckEach(s.Pins),
		s.Fight.Validate(),
		s.checkFighters(),
		s.checkHeroes(),
		checkList("secrets", s.SecretNotes),
		checkList("encounters", s.Encounters),
		s.Call.Validate(),
	)
}

// SoloRules are a campaign's choices about RPGSolo.
type SoloRules struct {
	Table solo.Table `json:"table"`
	// PlainReroll makes a 10 on the d10 roll again with nothing added.
	PlainReroll bool `json:"plainReroll,omitempty"`
	// SecretFourth makes a 10 in a three-way choice a fourth option.
	SecretFourth bool `json:"secretFourth,omitempty"`
}

// NotedRoll is a roll kept for later. It outlives the scene.
type NotedRoll struct {
	ID       rules.ID     `json:"id"`
	Question string       `json:"question,omitempty"`
	Odds     journal.Odds `json:"odds" merge:"whole"`
	Secret   bool         `json:"secret,omitempty" merge:"secret"`
}

// Key is the noted roll's id.
func (n NotedRoll) Key() rules.ID { return n.ID }

// Validate refuses illegal odds or an overlong question.
func (n NotedRoll) Validate() error {
	return cmp.Or(n.Odds.Validate(), rules.CheckLength("long.question", n.Question, rules.MaxQuestion))
}

// CanDecide reports whether an entry is odds that the player can still roll on, note or walk away
// from. Resumed odds are not, once their noted roll has been used or deleted.
func (s State) CanDecide(e journal.Entry) bool {
	odds, _ := e.Body.(journal.Odds)
	_, noted := Find(s.NotedRolls, odds.Note)
	return e.AwaitsDecision() && (odds.Note == "" || noted)
}

// FollowHeading makes a heading's scene the one being played. If the heading's title is withheld,
// so is the state's.
func (s *State) FollowHeading(heading journal.Entry) {
	s.Scene, _ = heading.Body.(journal.Scene)
	mark, _ := heading.Withheld.MarkOn("", journal.WordsField)
	mark.Field = journal.WordsField
	s.Withheld = s.Withheld.With(mark)
}
