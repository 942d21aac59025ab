package campaign

import (
	"yesand/app/journal"
	"yesand/rules"
)

// SecretNote is a note that only the GM sees, until it is revealed.
type SecretNote struct {
	ID   rules.ID      `json:"id"`
	Text journal.Prose `json:"text"`
}

// Key is the note's id.
func (s SecretNote) Key() rules.ID { return s.ID }

// Validate refuses a note that could not go in the story.
func (s SecretNote) Validate() error { return s.Text.Validate() }

// IsSecret reports whether an id is that of a secret item or character.
func (s State) IsSecret(id rules.ID) bool {
	if id == "" {
		return false
	}
	item, _ := Find(s.World, id)
	c, _ := Find(s.Characters, id)
	return item.Secret || c.Secret
}

// SecretIDs gives the set of ids of the secret world items and characters.
func (s State) SecretIDs() map[rules.ID]bool {
	secret := map[rules.ID]bool{}
	for i := range s.World {
		if item := &s.World[i]; item.Secret {
			secret[item.ID] = true
		}
	}
	for i := range s.Characters {
		if c := &s.Characters[i]; c.Secret {
			secret[c.ID] = true
		}
	}
	return secret
}

// HasPartyOrSecrets reports whether the game has several heroes, or anything that only a GM sees.
func (s State) HasPartyOrSecrets() bool {
	prepared := s.Adventure.On() || len(s.SecretNotes) > 0 || len(s.Encounters) > 0
	return prepared || s.SecretRoll || len(s.Heroes()) > 1 || len(s.SecretIDs()) > 0
}

// checkHeroes refuses a hero who is a secret, since any call or encounter would give them away.
func (s State) checkHeroes() error {
	secret := s.SecretIDs()
	for i := range s.Characters {
		if c := &s.Characters[i]; !c.GM && secret[c.ID] {
			return rules.Refuse("campaign.secretHero", c.Name)
		}
	}
	return nil
}
