package campaign

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"yesand/rules"
	"yesand/rules/yesno"
)

// Passport is the id by which a character is known on every device. It comes with
// a link, and a character who came by none has one made from their own id.
type Passport string

// passportMark tells a passport from the mark of a version 1 link, in an origin.
const passportMark = "id:"

// PassportOf gives a character's.
func PassportOf(c yesno.Character) Passport {
	if came, marked := strings.CutPrefix(c.Origin, passportMark); marked {
		return Passport(came)
	}
	sum := sha256.Sum256([]byte(c.ID))
	return Passport(base64.RawURLEncoding.EncodeToString(sum[:6]))
}

// Origin is what a character who comes with the passport keeps of it.
func (p Passport) Origin() string {
	if p == "" {
		return ""
	}
	return passportMark + string(p)
}

// Twin finds the character whom a sheet is another version of: surely, by the
// passport, or perhaps, by the name. A hero is never taken for the GM's namesake.
func (s State) Twin(sheet yesno.Sheet, p Passport) (twin yesno.Character, found, sure bool) {
	for _, c := range s.Characters {
		if p != "" && PassportOf(c) == p {
			return c, true, true
		}
		if !found && c.GM == sheet.GM && strings.EqualFold(c.Name, sheet.Name) {
			twin, found = c, true
		}
	}
	return twin, found, false
}

// UpdateCharacter takes a newer sheet for a character, who keeps their wounds and
// tokens, and their notes if the sheet has none.
type UpdateCharacter struct {
	ID       rules.ID    `json:"id,omitzero"`
	Sheet    yesno.Sheet `json:"sheet,omitzero"`
	Passport Passport    `json:"passport,omitzero"`
}

func (a UpdateCharacter) apply(t *turn) error {
	c, err := find(t.Characters, a.ID)
	if err != nil {
		return err
	}
	a.Sheet.Notes, c.Origin = cmp.Or(a.Sheet.Notes, c.Notes), cmp.Or(a.Passport.Origin(), c.Origin)
	t.revise(c, a.Sheet)
	return nil
}
