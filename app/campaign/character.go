package campaign

import (
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// SwitchPart switches one of YES/NO's optional parts on or off.
type SwitchPart struct {
	Part yesno.Part `json:"part,omitzero"`
	On   bool       `json:"on,omitzero"`
}

func (a SwitchPart) apply(t *turn) error {
	t.Options = t.Options.With(a.Part, a.On)
	return nil
}

// SaveCharacter adds a character, or revises the sheet of the one with its id.
// Given the id of a person in the world, it gives that person stats.
type SaveCharacter struct {
	ID    rules.ID    `json:"id,omitzero"`
	Sheet yesno.Sheet `json:"sheet,omitzero"`
	// Options are those that the builder showed, which say what a hero needs.
	// Adopt makes them the campaign's.
	Options yesno.Options `json:"options,omitzero"`
	Adopt   bool          `json:"adopt,omitzero"`
	// Secret keeps a new character for the GM alone.
	Secret bool `json:"secret,omitzero"`
}

func (a SaveCharacter) apply(t *turn) error {
	s := a.Sheet
	s.Name, s.Concept, s.Notes = line(s.Name), line(s.Concept), strings.TrimSpace(s.Notes)
	s.Ability.Name, s.Ability.Text = line(s.Ability.Name), line(s.Ability.Text)
	if s.Ability.Name == "" && s.Ability.Text == "" {
		s.Ability = yesno.Ability{}
	}
	s.Skills, s.Gear = slices.Concat(s.Skills), slices.Concat(s.Gear)
	if missing := t.Needs(a.ID, s, a.Options); missing != nil {
		return rules.Refusef("This character still needs %s.", rules.List(missing))
	}
	if a.Adopt {
		t.Options = a.Options
	}
	c, err := find(t.Characters, a.ID)
	if th, _ := Find(t.Threads, a.ID); err != nil && th.Kind == Person {
		c := yesno.Fresh(th.ID, s)
		c.Secret = th.Secret
		t.Characters = append(t.Characters, c)
		t.rename(th.ID, s.Name)
		return nil
	}
	if err != nil {
		return AddCharacter{Sheet: s, Secret: a.Secret}.apply(t)
	}
	t.revise(c, s)
	t.Active = c.ID
	return nil
}

// Needs lists what a sheet lacks before it can be saved. A character who lacked
// something already, since the rules have changed, can go on without it.
func (s State) Needs(id rules.ID, sheet yesno.Sheet, o yesno.Options) []string {
	if old, found := Find(s.Characters, id); found {
		o = o.With(yesno.Skills, o.Has(yesno.Skills) && (old.GM || len(old.Skills) == yesno.HeroSkills))
		o = o.With(yesno.Abilities, o.Has(yesno.Abilities) && (old.GM || old.Ability.Name != ""))
	}
	return sheet.Missing(o)
}

// revise gives a character another sheet, in the fight too.
func (t *turn) revise(c *yesno.Character, s yesno.Sheet) {
	c.Revise(s)
	if x := t.fighter(c.ID); x != nil {
		x.Character = *c
		x.Notes = ""
	}
	t.rename(c.ID, s.Name)
}

// AddCharacter puts a finished sheet in play, as one that came by a link.
type AddCharacter struct {
	Sheet  yesno.Sheet `json:"sheet,omitzero"`
	Origin string      `json:"origin,omitzero"`
	Secret bool        `json:"secret,omitzero"`
}

func (a AddCharacter) apply(t *turn) error {
	c := yesno.Fresh(t.id(""), a.Sheet)
	c.Origin, c.Secret, t.secret = a.Origin, a.Secret, a.Secret
	t.Characters, t.Active = append(t.Characters, c), c.ID
	t.report([]yesno.Event{{Kind: yesno.Arrived, Who: c.Name, To: c.Health}})
	return nil
}

// CopyCharacter adds a fresh character with another's sheet.
type CopyCharacter struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a CopyCharacter) apply(t *turn) error {
	c, err := find(t.Characters, a.ID)
	if err != nil {
		return err
	}
	s := c.Sheet
	s.Name = rules.Marked(s.Name, "copy")
	return AddCharacter{Sheet: s, Secret: c.Secret}.apply(t)
}

// DeleteCharacter removes a character. Their rolls stay, and so do their modifiers
// unless they are a secret.
type DeleteCharacter struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a DeleteCharacter) apply(t *turn) error {
	c, _ := Find(t.Characters, a.ID)
	t.secret = c.Secret
	defer t.forgetModifiers(t.secretModifiers())
	if t.fighter(a.ID) != nil {
		if err := (LeaveFight{Who: a.ID}).apply(t); err != nil {
			return err
		}
	}
	t.report([]yesno.Event{{Kind: yesno.Departed, Who: c.Name}})
	return remove(&t.Characters, a.ID)
}

// character finds someone whose health, conditions or tokens are to change.
func (t *turn) character(id rules.ID) (*yesno.Character, error) {
	if x := t.fighter(id); x != nil {
		return &x.Character, nil
	}
	t.secret = t.secret || t.IsSecret(id)
	return find(t.Characters, id)
}

// report logs what happened to characters, if anything did.
func (t *turn) report(events []yesno.Event) {
	if len(events) > 0 {
		t.log(Entry{Body: Report{}, Events: events})
	}
}

func checkEvents(events []yesno.Event) error {
	for _, e := range events {
		if !slices.Contains(yesno.EventKinds[:], e.Kind) && !slices.Contains(fight.EventKinds[:], e.Kind) {
			return rules.Refusef("%.40q is not something that happens to a character.", e.Kind)
		}
	}
	return rules.CheckEach(events)
}

// Character finds anyone in play.
func (s State) Character(id rules.ID) (yesno.Character, bool) {
	if x := s.Fight.Fighter(id); x != nil && s.Fight.On() {
		return x.Character, true
	}
	return Find(s.Characters, id)
}
