package engine

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
)

// BeginAdventure has a blank story run an adventure: with its own copy, its rules and all its
// ready-made heroes, in its first part.
type BeginAdventure struct {
	Adventure adventure.Adventure `json:"adventure,omitzero"`
}

func (a BeginAdventure) apply(t *transaction) error {
	prepared := a.Adventure
	if t.env.Journal.Len() > 0 || t.Adventure.On() {
		return rules.Refuse("engine.notBlank")
	}
	if err := prepared.Validate(); err != nil {
		return err
	}
	t.Adventure = campaign.Running{Copy: &prepared, Salt: t.id("")}
	t.Name, t.Genre, t.Options = strings.TrimSpace(prepared.Title), prepared.Genre, prepared.Options
	for _, hero := range prepared.Heroes {
		t.addReadyHero(hero)
	}
	if len(prepared.Heroes) > 0 {
		t.activate(t.Adventure.StoryID(prepared.Heroes[0].ID))
	}
	if len(prepared.Parts) == 0 {
		return nil
	}
	return OpenPart{ID: prepared.Parts[0].ID}.apply(t)
}

// OpenPart makes any part the present one, and starts a scene under its title.
type OpenPart struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a OpenPart) apply(t *transaction) error {
	part, found := campaign.Find(t.Adventure.Prepared().Parts, a.ID)
	if !found {
		return ErrGone
	}
	if t.Adventure.Part != "" {
		t.Adventure.MarkDone(t.Adventure.Part)
	}
	t.Adventure.Part, t.Call = part.ID, campaign.Call{}
	return NewScene{Title: part.Title}.apply(t)
}

// ReadAloud puts a passage of the adventure in the story, even if it names a secret.
type ReadAloud struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a ReadAloud) apply(t *transaction) error {
	passage, found := t.Adventure.Passage(a.ID)
	if !found {
		return ErrGone
	}
	t.Adventure.MarkDone(a.ID)
	t.tellPlayers(passage.Text)
	return nil
}

// tellPlayers adds prose that is never withheld, since the GM chose to tell just this.
func (t *transaction) tellPlayers(text string) {
	t.log(journal.Entry{Body: journal.Prose(strings.TrimSpace(text)), Revealed: true})
}

// ShowHandout puts a handout in the story, unless this scene has it already.
type ShowHandout struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a ShowHandout) apply(t *transaction) error {
	handout, found := t.Adventure.Handout(a.ID)
	if !found {
		return ErrGone
	}
	t.Adventure.MarkDone(a.ID)
	if shown := HandoutPicture(handout); !shown.IsZero() {
		t.showOnce(journal.Entry{Body: journal.Illustration{Picture: shown}, Revealed: true})
	}
	if text := HandoutText(handout); text != "" {
		t.showOnce(journal.Entry{Body: journal.Prose(text), Revealed: true})
	}
	return nil
}

// HandoutPicture gives a handout's picture, which its title describes if nothing else does.
func HandoutPicture(h adventure.Handout) picture.Picture {
	if h.Picture.IsZero() {
		return picture.Picture{}
	}
	return h.Picture.Described(cmp.Or(h.Picture.Description, h.Title))
}

var markdownMark = regexp.MustCompile("[\\\\`*_~#&<\\[\\]]")

// HandoutText gives a handout's text under its title, or without the title if there is no room for both.
func HandoutText(h adventure.Handout) string {
	title, text := strings.TrimSpace(h.Title), strings.TrimSpace(h.Text)
	titled := strings.TrimSpace("### " + markdownMark.ReplaceAllString(title, `\$0`) + "\n\n" + text)
	onlyPicture := text == "" && !h.Picture.IsZero()
	if title == "" || onlyPicture || journal.Prose(titled).Validate() != nil {
		return text
	}
	return titled
}

// showOnce logs prose or a picture, unless the players have had it in this scene.
func (t *transaction) showOnce(shown journal.Entry) {
	for i := t.env.Journal.Len() - 1; i >= 0; i-- {
		e, _ := t.env.Journal.At(i)
		if journal.Is[journal.Scene](e) {
			break
		}
		if e.Revealed && !e.Secret && len(e.Withheld) == 0 && e.Body == shown.Body {
			return
		}
	}
	t.log(shown)
}

// CallPartRoll calls for one of the adventure's rolls, as CallRoll does.
type CallPartRoll struct {
	ID         rules.ID   `json:"id,omitzero"`
	Who        []rules.ID `json:"who,omitzero"`
	Themselves []rules.ID `json:"themselves,omitzero"`
}

func (a CallPartRoll) apply(t *transaction) error {
	roll, found := t.Adventure.Roll(a.ID)
	if !found {
		return ErrGone
	}
	t.Adventure.MarkDone(a.ID)
	return CallRoll{Question: roll.Question, Attempt: roll.Attempt(), Who: a.Who, Themselves: a.Themselves}.apply(t)
}

// ReadQuote puts one quote of a loose note in the story. The note stays, and stays private.
type ReadQuote struct {
	Note rules.ID `json:"note,omitzero"`
	// Text is the quote as the GM saw it, in case the note has changed since.
	Text string `json:"text,omitzero"`
}

func (a ReadQuote) apply(t *transaction) error {
	note, _ := campaign.Find(t.SecretNotes, a.Note)
	if !slices.Contains(note.Quotes(), a.Text) {
		return ErrGone
	}
	t.tellPlayers(a.Text)
	return nil
}
