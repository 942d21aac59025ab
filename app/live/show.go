package live

import (
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/app/redact"
	"yesand/rules"
)

// ErrSecretPicture refuses to show a picture that players may not have.
const ErrSecretPicture rules.Code = "live.secretPicture"

// Showing is what the GM has put on every device: a picture, some words or both. The zero value is nothing.
type Showing struct {
	Picture picture.Picture `json:"picture"`
	// Words is the entry that holds the words, by the id that seats know it by.
	Words journal.EntryID `json:"words,omitempty"`
	// Aloud is set for words that are read aloud, as against a handout.
	Aloud bool `json:"aloud,omitempty"`
	// Number differs for each tap on Show, so a player who closed the picture can be shown it again.
	Number int `json:"number"`
}

// IsEmpty reports whether there is nothing to see.
func (s Showing) IsEmpty() bool { return s.Picture.IsZero() && s.Words == 0 }

// Reading is a passage or a handout that is on show. It stays up until the next scene or fight.
type Reading struct {
	// Words is the entry in the GM's journal that holds its words, if it has any.
	Words journal.EntryID `json:"words,omitempty"`
	Aloud bool            `json:"aloud,omitempty"`
	// OverPicture is set if the picture on show was put up by itself, and so outlasts these words.
	OverPicture bool `json:"overPicture,omitempty"`
	// Scene and Fights are the story's counts of those when it was put up.
	Scene  int `json:"scene"`
	Fights int `json:"fights,omitempty"`
}

// PublicPicture gives a picture as the seats may have it now, and reports false if they may not.
func (h *Host) PublicPicture(hash picture.Hash) (picture.Picture, bool) {
	if epoch := h.syncState().Epoch; epoch != h.publicEpoch {
		h.public, h.publicEpoch = redact.TablePictures{}, epoch
	}
	return h.public.Public(h.game.Campaign(), h.game.Journal(), hash)
}

func (h *Host) isPublic(hash picture.Hash) bool {
	_, public := h.PublicPicture(hash)
	return public
}

// Showing gives what is on show, for as long as it is public.
func (h *Host) Showing() Showing {
	session, state, entries := h.game.HostSession(), h.game.Campaign().State, h.game.Journal()
	reading := session.Reading
	if reading != (Reading{}) && (reading.Scene != state.Scene.Number || reading.Fights < state.Fights) {
		if !reading.OverPicture {
			return Showing{}
		}
		reading = Reading{}
	}
	shown := Showing{Number: session.ShownAt}
	if session.Shown != "" {
		shown.Picture, _ = h.PublicPicture(session.Shown)
	}
	if reading.Words != 0 {
		e, found := entries.Entry(reading.Words)
		if _, public := redact.Entry(e); found && public {
			shown.Words, shown.Aloud = redact.PlayerEntryID(entries, reading.Words), reading.Aloud
		}
	}
	if shown.IsEmpty() {
		return Showing{}
	}
	return shown
}

// takeDownIfHidden takes down a picture or words that are no longer public, so that revealing them later
// does not put them on every phone.
func (h *Host) takeDownIfHidden() {
	session := h.game.HostSession()
	if session.Shown == "" && session.Reading.Words == 0 {
		return
	}
	switch showing := h.Showing(); {
	case showing.IsEmpty():
		session.Show("")
	case session.Shown != "" && showing.Picture.IsZero():
		session.Shown = ""
	case session.Reading.Words != 0 && showing.Words == 0:
		session.Reading.Words = 0
	default:
		return
	}
	h.game.SetHostSession(session)
}

// Show puts a picture on show, or given no hash takes down whatever is.
func (session *HostSession) Show(hash picture.Hash) {
	session.Shown, session.ShownAt, session.Reading = hash, session.SeatsVersion, Reading{}
}
