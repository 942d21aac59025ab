package session

import (
	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/yesno"
)

// choice is the character whom the player picked, and who was active then.
type choice struct{ picked, active rules.ID }

// ChooseHero makes a character the current one on every screen, until another
// is picked, rolls or is saved. It changes nothing in the campaign.
func (s *Session) ChooseHero(id rules.ID) { s.hero = choice{id, s.State().Active} }

// Hero is the current character.
func (s *Session) Hero() (yesno.Character, bool) {
	state := s.State()
	if c, found := campaign.Find(state.Characters, s.hero.picked); found && s.hero.active == state.Active {
		return c, true
	}
	if c, found := campaign.Find(state.Characters, state.Active); found || len(state.Characters) == 0 {
		return c, found
	}
	return state.Characters[0], true
}
