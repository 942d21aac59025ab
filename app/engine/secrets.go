package engine

import (
	"strings"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/redact"
	"yesand/rules"
)

// SaveSecretNote adds a note, or rewrites the one with its id.
type SaveSecretNote struct {
	Note campaign.SecretNote `json:"secret,omitzero"`
}

func (a SaveSecretNote) apply(t *transaction) error {
	text := journal.Prose(strings.TrimSpace(string(a.Note.Text)))
	t.SecretNotes = put(t.SecretNotes, campaign.SecretNote{ID: t.id(a.Note.ID), Text: text})
	return nil
}

// DeleteSecretNote forgets a note.
type DeleteSecretNote struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a DeleteSecretNote) apply(t *transaction) error {
	t.deleting = true
	return remove(&t.SecretNotes, a.ID)
}

// PickSecret says whether the next roll is a secret.
type PickSecret struct {
	On bool `json:"on,omitzero"`
}

func (a PickSecret) apply(t *transaction) error {
	t.SecretRoll = a.On
	return nil
}

// Hide makes a secret of a world item or of one of the GM's characters, and of the
// entries about them.
type Hide struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a Hide) apply(t *transaction) error {
	c, hasStats := campaign.Find(t.Characters, a.ID)
	if _, kept := campaign.Find(t.World, a.ID); !kept && !hasStats {
		return ErrGone
	}
	if hasStats && (!c.GM || t.Fight.Fighter(a.ID) != nil) {
		return rules.Refuse("engine.inPlainSight", c.Name)
	}
	t.setSecret(a.ID, true)
	t.Call.Secret = t.Call.Secret || redact.NamesSecret(t.State, t.Call.Question)
	for i, noted := range t.NotedRolls {
		t.NotedRolls[i].Secret = noted.Secret || redact.NamesSecret(t.State, noted.Question)
	}
	t.edits = append(t.edits, redact.HideEntries(t.State, t.env.Journal, a.ID)...)
	return nil
}

func (t *transaction) setSecret(id rules.ID, on bool) {
	if item, found := campaign.Find(t.World, id); found && item.Secret != on {
		item.Secret = on
		t.World = put(*t.editableWorld(), item)
	}
	if c, err := find(t.Characters, id); err == nil {
		c.Secret = on
	}
}

func (t *transaction) unhideSheet(id rules.ID) {
	if c, err := find(t.Characters, id); err == nil {
		c.Secret = false
	}
}

// Reveal puts a secret in the story: a note, a world item or a character by its id,
// or else an entry.
type Reveal struct {
	ID    rules.ID        `json:"id,omitzero"`
	Entry journal.EntryID `json:"entry,omitzero"`
}

func (a Reveal) apply(t *transaction) error {
	if a.Entry != 0 {
		return t.amend(a.Entry, func(e *journal.Entry) error {
			e.Secret = false
			return nil
		})
	}
	if note, found := campaign.Find(t.SecretNotes, a.ID); found {
		return t.revealNote(note)
	}
	if !t.IsSecret(a.ID) {
		return ErrGone
	}
	t.setSecret(a.ID, false)
	item, kept := campaign.Find(t.World, a.ID)
	if c, _ := campaign.Find(t.Characters, a.ID); !kept {
		item = journal.WorldItem{ID: c.ID, Kind: journal.PersonItem, Name: c.Name, Note: c.Concept}
	}
	t.log(journal.Entry{Body: journal.ItemChanged{Change: journal.ItemRevealed, Item: item.Summary()}, Note: item.Note})
	return nil
}

// revealNote moves a note into the story. Of one that has quotes it tells only those, and the note stays.
func (t *transaction) revealNote(note campaign.SecretNote) error {
	if quotes := note.Quotes(); quotes != nil {
		t.tellPlayers(strings.Join(quotes, "\n\n"))
		return nil
	}
	t.tellPlayers(string(note.Text))
	return remove(&t.SecretNotes, note.ID)
}

// EditSecretNote changes one of the GM's notes.
type EditSecretNote struct {
	ID   rules.ID                        `json:"id,omitzero"`
	Edit merge.Edit[campaign.SecretNote] `json:"edit,omitzero"`
}

func (a EditSecretNote) apply(t *transaction) error {
	note, err := editListed(t.SecretNotes, a.ID, a.Edit)
	if err != nil {
		return err
	}
	return SaveSecretNote{Note: note}.apply(t)
}

// markSecrets has package redact mark what the command wrote. A seat knows no secrets, so
// nothing that it sends is marked.
func (t *transaction) markSecrets() {
	if t.command.Seated {
		return
	}
	switch t.command.Action.(type) {
	case Reveal, Publish, BringIn: // The GM chose to show this.
	default:
		redact.MarkSecrets(t.State, t.edits, t.usedSecret)
	}
	redact.Withhold(t.before, &t.State, t.env.Journal, t.edits)
}

// guardName keeps the name of a public item from giving a secret away. A new item becomes
// a secret itself, and a new name for an old one is refused.
func (t *transaction) guardName(old, item journal.WorldItem) error {
	if t.command.Seated {
		return nil
	}
	secret := redact.SecretInName(t.before, old.Name, item)
	switch {
	case secret == "":
		return nil
	case old.ID == "":
		t.setSecret(item.ID, true)
		return nil
	}
	return rules.Refuse("engine.namesSecret", secret)
}

// Publish lets players have one withheld text, of an entry or else of a world item. The
// secret that it names stays one.
type Publish struct {
	Entry journal.EntryID   `json:"entry,omitzero"`
	Item  rules.ID          `json:"thread,omitzero"`
	Field journal.TextField `json:"field,omitzero"`
}

// ErrNotWithheld refuses to publish a text that players have.
const ErrNotWithheld rules.Code = "engine.notWithheld"

func (a Publish) apply(t *transaction) error {
	if a.Entry == 0 {
		if _, withheld := t.Withheld.MarkOn(a.Item, a.Field); !withheld || a.Item == "" {
			return ErrNotWithheld
		}
		t.Withheld = t.Withheld.With(journal.Withheld{Item: a.Item, Field: a.Field})
		return nil
	}
	return t.amend(a.Entry, func(e *journal.Entry) error {
		if _, withheld := e.Withheld.MarkOn("", a.Field); !withheld {
			return ErrNotWithheld
		}
		e.Withheld = e.Withheld.With(journal.Withheld{Field: a.Field})
		// An entry about a world item may quote its card, where the text is then no secret either.
		changed, _ := e.Body.(journal.ItemChanged)
		item, kept := campaign.Find(t.World, changed.Item.ID)
		if kept && item.FieldText(a.Field) == e.FieldText(a.Field) {
			t.Withheld = t.Withheld.With(journal.Withheld{Item: item.ID, Field: a.Field})
		}
		return nil
	})
}
