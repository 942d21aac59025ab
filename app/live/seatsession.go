package live

import (
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/yesno"
)

// SeatSession is what a player's device remembers of its seat.
type SeatSession struct {
	wire.Address
	// Seat is its id at this table. A guest has none until the GM's device has answered.
	Seat rules.ID `json:"seat"`
	// Former is the id that the device had at every table in version 2, if it had one. It is never sent.
	Former rules.ID `json:"former,omitempty"`
	Guest  Guest    `json:"guest"`
	// Hero is the character that the seat plays, once it has been let in with one.
	Hero  rules.ID  `json:"hero,omitempty"`
	State SyncState `json:"have,omitzero"`
	Last  EntryMark `json:"last,omitzero"`
	// Stale is the range of the story that is missing, or may be out of date.
	Stale journal.Range `json:"stale,omitzero"`
	// StaleSince is the revision in which that range last changed at the GM's end.
	StaleSince int `json:"staleSince,omitempty"`
	// Count is the id of its last command, and Moves those not yet acknowledged.
	Count int    `json:"count,omitempty"`
	Moves []Move `json:"moves,omitempty"`
	// Struck are the entries of its commands that were refused.
	Struck []StruckEntry `json:"struck,omitempty"`
	// Returned are the ids of the latest returned texts.
	Returned []rules.ID `json:"returned,omitempty"`
	// Aside is what was last set aside, until the player has heard of it.
	Aside Aside `json:"aside,omitzero"`
	// PendingPreview is what the fight's pending result would do, from the latest view.
	PendingPreview []format.Entry `json:"outlook,omitempty"`
	// Removed is set from when the GM is heard to have removed the seat, or turned the guest away,
	// until they are heard to allow it back.
	Removed bool `json:"removed,omitempty"`
	// Left is the revision of the player's copy when they left the table: zero while they
	// are at it, or LeftForGood.
	Left int `json:"left,omitempty"`
}

// LeftForGood is the SeatSession.Left of a copy that can never follow its table again.
const LeftForGood = -1

// Aside names a campaign that holds entries which the table has lost.
type Aside struct {
	Campaign rules.ID `json:"campaign"`
	Name     string   `json:"name"`
	Entries  int      `json:"entries"`
}

// Upgrade takes a session that was stored in an older format version to the current one.
func (session *SeatSession) Upgrade(version int) {
	for i := range session.Moves {
		session.Moves[i].Upgrade(version)
	}
}

// LocalCopy is what a Seat needs of the player's own copy of the game.
type LocalCopy interface {
	// Serves catches up with other tabs, and reports whether this is the one to listen.
	Serves() bool
	// Secret is the device's, from which its keys are derived.
	Secret() wire.Secret
	SeatSession() SeatSession
	SetSeatSession(SeatSession)
	// Enter opens the device's copy of a GM's campaign, or starts one.
	Enter(campaign.Campaign)
	State() campaign.State
	Journal() journal.Reader
	Pictures() picture.Store
	WhisperBox() whisper.Box
	// Joining reports whether the device is at a door, so that the open story may be any other.
	Joining() bool
	// SetAside stores entries that only this copy holds, with its state, as a campaign of
	// their own. It fails if they could not be saved.
	SetAside(lost campaign.Snapshot) error
	// Show takes a view, and the entries from a position on. The moves are then replayed on it.
	Show(s campaign.State, span journal.Range, entries journal.Entries, unconfirmed []Move)
	// ReplaceRange replaces the entries of a range.
	ReplaceRange(span journal.Range, entries journal.Entries)
	// Refused tells the player that the GM's device would not apply some commands.
	Refused([]RefusedAction)
	// TakeBack gives the player words of theirs that the GM undid.
	TakeBack(ReturnedText)
}

// PendingEvents is what the fight's pending result would do.
func (session SeatSession) PendingEvents() (events []yesno.Event) {
	for _, saved := range session.PendingPreview {
		e, _ := saved.Open(format.Version) // One that will not open is only not shown.
		events = e.Events
	}
	return events
}
