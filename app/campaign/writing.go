package campaign

import (
	"strings"

	"yesand/rules"
)

// ErrNothingWritten refuses a blank entry.
const ErrNothingWritten rules.Refusal = "Write something first."

type prose string

func (p prose) Validate() error { return rules.CheckLength("An entry", string(p), rules.MaxProse) }

// Write adds prose, before the given entry or else at the end.
type Write struct {
	Text   string
	Before EntryID
}

func (a Write) apply(t *turn) error {
	text := strings.TrimSpace(a.Text)
	if text == "" {
		return ErrNothingWritten
	}
	t.insert(Entry{Prose: text}, a.Before)
	return nil
}

// Rewrite changes the player's words in an entry. Text is its prose, its scene
// title or its question; the dice cannot be rewritten.
type Rewrite struct {
	Entry      EntryID
	Text, Note string
}

// Words gives the text of an entry that Rewrite replaces.
func (e Entry) Words() string {
	switch {
	case e.Prose != "":
		return e.Prose
	case e.Scene != nil:
		return e.Scene.Title
	}
	return e.Question
}

func (a Rewrite) apply(t *turn) error {
	return t.amend(a.Entry, func(e *Entry) error {
		text := strings.TrimSpace(a.Text)
		switch {
		case e.Prose != "" && text == "":
			return ErrNothingWritten
		case e.Prose != "":
			e.Prose = text
		case e.Scene != nil:
			e.Scene = &Scene{Number: e.Scene.Number, Title: text}
			if t.Scene.Number == e.Scene.Number {
				t.Scene.Title = text
			}
		default:
			e.Question = text
		}
		e.Note = strings.TrimSpace(a.Note)
		return nil
	})
}

// Erase deletes an entry.
type Erase struct{ Entry EntryID }

func (a Erase) apply(t *turn) error {
	e, err := t.entry(a.Entry)
	if err != nil {
		return err
	}
	t.erase(e)
	return nil
}
