package fight

import (
	"slices"

	"yesand/rules"
	"yesand/rules/yesno"
)

// Absence is what the fight remembers of someone who has left it, so that coming
// back gains them nothing.
type Absence struct {
	ID rules.ID `json:"id"`
	// Acted is the round in which they had taken their turn, if they had.
	Acted       int  `json:"acted,omitempty"`
	AbilityUsed bool `json:"abilityUsed,omitempty"`
}

// Leave takes a fighter out of the fight. Call Settle afterwards.
func (f *Fight) Leave(id rules.ID) ([]yesno.Event, error) {
	i := f.index(id)
	if i < 0 {
		return nil, ErrNoFighter
	}
	x := f.Fighters[i]
	absence := Absence{ID: id, AbilityUsed: x.AbilityUsed}
	if x.Acted || id == f.Turn.Actor && (f.Waiting() || f.Turn.Bought) {
		absence.Acted = f.Round
	}
	f.Gone = slices.Concat(f.Gone[max(0, len(f.Gone)+1-MaxFighters):], []Absence{absence})
	f.Fighters = slices.Concat(f.Fighters[:i], f.Fighters[i+1:])
	return x.event(Left), nil
}

// readmit readies a newcomer's once-a-fight ability, unless they spent it in this
// fight, and reports whether they have had this round's turn.
func (f *Fight) readmit(c *yesno.Character) (acted bool) {
	c.Refresh(yesno.OnceAFight)
	i := slices.IndexFunc(f.Gone, func(a Absence) bool { return a.ID == c.ID })
	if i < 0 {
		return false
	}
	absence := f.Gone[i]
	f.Gone = slices.Concat(f.Gone[:i], f.Gone[i+1:])
	if c.Ability.Limit == yesno.OnceAFight {
		c.AbilityUsed = absence.AbilityUsed
	}
	return absence.Acted == f.Round
}
