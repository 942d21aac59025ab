package live

import (
	"cmp"
	"encoding/json"
	"slices"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
	"yesand/rules/yesno"
)

// The most bytes that a message may have, once inflated.
const (
	MaxSeatMessage = 256 << 10
	MaxHostMessage = 8 << 20
)

// Seats send to the GM, who sends to all, or to one by its id.
const toGM, toAll = door.ToGM, door.ToAll

// SeatMessage is all that a seat ever sends. It says the whole of what the seat has and
// wants, so any one of them can be lost or repeated.
type SeatMessage struct {
	Seat rules.ID `json:"seat"`
	// Ask is a random text that comes back in the answer, and so tells it from a replayed one.
	Ask string `json:"ask"`
	// Guest says who is asking to join, until they are.
	Guest *Guest    `json:"guest,omitempty"`
	Claim Claim     `json:"claim,omitempty"`
	State SyncState `json:"have,omitzero"`
	// Last is the end of the story that State describes.
	Last EntryMark `json:"last,omitzero"`
	// Notes is the checksum of the hero's notes that the seat has.
	Notes NotesSum `json:"notes,omitempty"`
	// HasEntries asks for a Manifest with any view that starts afresh.
	HasEntries bool `json:"hasStory,omitempty"`
	// Returned are the ids of the returned texts that have arrived.
	Returned []rules.ID `json:"returned,omitempty"`
	// Moves are all that have not been acknowledged, in order.
	Moves []Move `json:"moves,omitempty"`
	// Pick is the free hero whom a seat with none asks for.
	Pick rules.ID `json:"pick,omitempty"`
	// Whisper travels alone: nothing but Seat comes with it.
	Whisper *whisper.Message `json:"whisper,omitempty"`
	// Want is the range of the story that the seat lacks. Gap says that a page has come, but not the one before.
	Want journal.Range `json:"want,omitzero"`
	Gap  bool          `json:"gap,omitempty"`
	// OnlyWant marks a message that says no more than that, and is answered only with pages.
	OnlyWant bool `json:"onlyWant,omitempty"`
	Bye      bool `json:"bye,omitempty"`
}

// Guest is someone who asks to join: with a hero, as a display, or to pick a hero. A guest
// with no name only asks for the table's rules.
type Guest struct {
	Name    string                `json:"name,omitempty"`
	Sheet   *yesno.Sheet          `json:"sheet,omitempty"`
	UID     campaign.CharacterUID `json:"passport,omitempty"`
	Display bool                  `json:"display,omitempty"`
	// Portrait is the hero's. Its file is sent once they are let in.
	Portrait picture.Picture `json:"portrait,omitzero"`
}

// HeroGuest makes the guest who brings a hero.
func HeroGuest(c yesno.Character) Guest {
	return Guest{Name: c.Name, Sheet: &c.Sheet, UID: campaign.UIDOf(c)}
}

func (g Guest) validate() error {
	if g.Sheet != nil && (g.Sheet.GM || g.Sheet.Validate() != nil) {
		return wire.ErrGarbled
	}
	return cmp.Or(
		rules.CheckLength("long.name", g.Name, rules.MaxName),
		rules.CheckLength("long.id", string(g.UID), 32),
		g.Portrait.Validate(),
	)
}

// SyncState says which version of the table a copy shows. Two copies with equal states are the
// same.
type SyncState struct {
	// Epoch names one unbroken line of revisions. A restore, or any lost play, starts another.
	Epoch string `json:"epoch"`
	// Revision counts changes to the campaign, and SeatsVersion changes to the seats.
	Revision     int `json:"revision"`
	SeatsVersion int `json:"edition"`
	// Length counts the entries in the GM's journal, and WorldSum the checksum of the world.
	Length   int    `json:"length"`
	WorldSum uint32 `json:"lore"`
}

// Invalidated gives a state that is in no epoch, so that its seat is sent the whole game again.
func (s SyncState) Invalidated() SyncState {
	if s.Epoch != "" {
		s.Epoch = "?"
	}
	return s
}

// before reports whether a state is older than another of the same epoch.
func (s SyncState) before(other SyncState) bool {
	return s.Revision < other.Revision || s.SeatsVersion < other.SeatsVersion
}

// Move is a command that a seat has made and the host has yet to acknowledge. It holds the faces
// that the player rolled, and what they saw, so that the host can tell if it still fits.
type Move struct {
	format.Command
	Run Run `json:"run,omitempty"`
	// Saw is the outcome that the player was shown, if it was a roll that has one.
	Saw string `json:"saw,omitempty"`
	// Fight and Round say when it was made, if it is a turn.
	Fight int `json:"fight,omitempty"`
	Round int `json:"round,omitempty"`
	// Latest is the roll that the player had in sight, if the move changes it.
	Latest journal.EntryID `json:"latest,omitempty"`
	// Shown are the entries that it added to the player's copy. They are never sent.
	Shown []format.Entry `json:"shown,omitempty"`
}

// HostMessage is all that a host ever sends.
type HostMessage struct {
	Ask string `json:"ask,omitempty"`
	// JoinStatus is the answer to a device that has no seat. Nothing else comes with it.
	JoinStatus *JoinStatus `json:"door,omitempty"`
	// Whisper is for one seat. Nothing else comes with it either.
	Whisper *whisper.Message `json:"whisper,omitempty"`
	// State is where the table stands, and Seats who is at it.
	State SyncState  `json:"have,omitzero"`
	Seats []SeatInfo `json:"seats,omitempty"`
	// WithGM are the heroes who are played on the GM's device.
	WithGM []rules.ID `json:"withGM,omitempty"`
	// Closed says that the GM has closed the live table for now, and Bye that their
	// page is going away.
	Closed bool  `json:"closed,omitempty"`
	Bye    bool  `json:"bye,omitempty"`
	View   *View `json:"view,omitempty"`
	// Showing is what is on show.
	Showing Showing `json:"showing,omitzero"`
	// Owed counts the files that the GM's device is still to be sent by seats.
	Owed int `json:"owed,omitempty"`
	// Page is the public entries of a range: the newest with a View, or else older ones, with only State beside them.
	Page *Page `json:"story,omitempty"`
	// Manifest and Returns are only in an answer to one seat.
	Manifest *Manifest      `json:"ledger,omitempty"`
	Returns  []ReturnedText `json:"returns,omitempty"`
}

// JoinStatus is all that a guest is told before they are let in.
type JoinStatus struct {
	Campaign string        `json:"campaign"`
	Options  yesno.Options `json:"options"`
	Full     bool          `json:"full,omitempty"`
	Removed  bool          `json:"removed,omitempty"`
	// Declined is for a seat whose request for another hero the GM has turned down.
	Declined bool `json:"declined,omitempty"`
}

// Page is a range of the public story. Each entry's id is its position in the GM's journal,
// counted from 1.
type Page struct {
	journal.Range
	Entries []format.Entry `json:"entries,omitempty"`
}

func (p Page) open() (entries journal.Entries, err error) {
	last := p.From
	for _, saved := range p.Entries {
		e, err := saved.Open(format.Version)
		if err != nil || int(e.ID) <= last || int(e.ID) > p.To {
			return nil, wire.ErrGarbled
		}
		entries, last = append(entries, e), int(e.ID)
	}
	return entries, rules.CheckRange("range.stretch", p.From, 0, p.To)
}

// ReadSeatMessage decodes and checks a seat's message.
func ReadSeatMessage(data []byte) (msg SeatMessage, err error) {
	if json.Unmarshal(data, &msg) != nil || len(msg.Ask) > rules.MaxID {
		return SeatMessage{}, wire.ErrGarbled
	}
	if slices.ContainsFunc(msg.Moves, func(m Move) bool { return !m.Run.valid() }) {
		return SeatMessage{}, wire.ErrGarbled
	}
	if msg.Guest != nil {
		err = msg.Guest.validate()
	}
	return msg, err
}

// ReadHostMessage decodes and checks a host's message.
func ReadHostMessage(data []byte) (msg HostMessage, err error) {
	const most = 1 << 29
	if json.Unmarshal(data, &msg) != nil || msg.State.Length < 0 || msg.State.Length > most {
		return HostMessage{}, wire.ErrGarbled
	}
	if msg.Showing.Picture.Validate() != nil {
		return HostMessage{}, wire.ErrGarbled
	}
	if msg.JoinStatus != nil {
		err = cmp.Or(
			msg.JoinStatus.Options.Validate(),
			rules.CheckLength("long.campaignName", msg.JoinStatus.Campaign, rules.MaxName),
		)
	}
	return msg, err
}
