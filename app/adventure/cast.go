package adventure

import (
	"cmp"
	"slices"

	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Member is a person or a place of the cast. Any number of parts can name the same one.
type Member struct {
	ID   rules.ID         `json:"id"`
	Kind journal.ItemKind `json:"kind"`
	Name string           `json:"name"`
	// Known is what the players learn when the member is brought in.
	Known string `json:"known,omitempty"`
	// Notes are for the GM alone.
	Notes   string          `json:"notes,omitempty"`
	Picture picture.Picture `json:"picture,omitzero" merge:"whole"`
	// Stats are a person's, if they have any. Read them through Sheet, which gives them their name.
	Stats *yesno.Sheet `json:"stats,omitempty" merge:"whole"`
}

// Key is the member's id.
func (m Member) Key() rules.ID { return m.ID }

// Validate refuses a member who is neither a person nor a place, or has no name.
func (m Member) Validate() error {
	if !m.Kind.IsPersonOrPlace() {
		return rules.Refuse("adventure.badKind", string(m.Kind))
	}
	return cmp.Or(
		m.Card().Validate(),
		rules.CheckLength("long.gmNotes", m.Notes, rules.MaxProse),
		m.Sheet().Validate(),
	)
}

// Card gives the member as a world item, with only what the players learn.
func (m Member) Card() journal.WorldItem {
	return journal.WorldItem{ID: m.ID, Kind: m.Kind, Name: m.Name, Note: m.Known, Picture: m.Picture}
}

// Sheet gives a person as one of the GM's characters. One who has no stats gets plain ones.
func (m Member) Sheet() yesno.Sheet {
	sheet := yesno.Sheet{MaxHealth: yesno.DefaultHealth}
	if m.Stats != nil {
		sheet = *m.Stats
	}
	sheet.Name, sheet.GM = m.Name, true
	return sheet
}

// Member finds one of the cast.
func (a Adventure) Member(id rules.ID) (Member, bool) {
	i := slices.IndexFunc(a.Cast, func(m Member) bool { return m.ID == id })
	if i < 0 {
		return Member{}, false
	}
	return a.Cast[i], true
}

// CastOf lists the people and places of a part, less any that have left the cast.
func (a Adventure) CastOf(p Part) (members []Member) {
	for _, id := range p.Cast {
		if m, found := a.Member(id); found {
			members = append(members, m)
		}
	}
	return members
}

// SheetOf gives an enemy's sheet: that of their person, while the cast has them, and else their own.
func (a Adventure) SheetOf(e Enemy) yesno.Sheet {
	if m, found := a.Member(e.Person); found {
		return m.Sheet()
	}
	return e.ownSheet()
}
