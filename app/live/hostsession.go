package live

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
)

// The limits of a table.
const (
	MaxSeats = 12
	// MaxRate is how many commands a second are taken from a seat.
	MaxRate = 20
)

// HostSession is what the GM's device remembers of a live table between evenings.
type HostSession struct {
	wire.Address
	Keys door.Labels `json:"keys,omitzero"`
	// ID is part of the epoch, and so tells this table from any earlier table of the campaign.
	ID     string `json:"id"`
	Closed bool   `json:"closed,omitempty"`
	// SeatsVersion counts the changes to its seats.
	SeatsVersion int        `json:"edition"`
	Seats        []SeatInfo `json:"seats,omitempty"`
	// Removed are the seats whose commands are refused.
	Removed []SeatInfo `json:"removed,omitempty"`
	// WithGM are the heroes who have no seat and are played on the GM's device.
	WithGM []rules.ID `json:"withGM,omitempty"`
	// Returns are undone texts that their seats have yet to collect.
	Returns []ReturnedText `json:"returns,omitempty"`
	// Hidden is what the GM had hidden in campaigns that a restore has since replaced.
	Hidden []journal.Fingerprint `json:"hidden,omitempty"`
	// Shown is the picture on show, and ShownAt the SeatsVersion at which the GM put it up.
	Shown   picture.Hash `json:"shown,omitempty"`
	ShownAt int          `json:"shownAt,omitempty"`
	// Reading goes with what is on show, if that came from an adventure.
	Reading Reading `json:"reading,omitzero"`
	// Owed are the files that seats have yet to send.
	Owed []OwedPicture `json:"owed,omitempty"`
}

// SeatInfo is what the host records about one seat, and tells the others.
type SeatInfo struct {
	// ID is the hash of the seat's public key, so to record it is to pin the key.
	ID   rules.ID `json:"id"`
	Name string   `json:"name"`
	// Hero is empty for a display, and for a player who has yet to pick one.
	Hero rules.ID `json:"hero,omitempty"`
	// Brought names the hero whom the guest came with, which Let in answered with Hero.
	Brought campaign.CharacterUID `json:"brought,omitempty"`
	// Player is set for a seat that may pick a hero whenever it has none.
	Player bool `json:"player,omitempty"`
	// Runs holds the last command of each recent run that was applied or refused, the
	// latest run last. Done is the same for the commands that have no run.
	Runs    []MoveID      `json:"runs,omitempty"`
	Done    int           `json:"done,omitempty"`
	Refused []RefusedMove `json:"refused,omitempty"`

	// The rest is only in host messages.

	// Applied is a command that the view already holds, though Runs does not list it yet.
	Applied MoveID `json:"applied,omitzero"`
	// HasReturns is set while a ReturnedText waits for the seat.
	HasReturns bool `json:"hasReturns,omitempty"`
	// Notes is the checksum of its hero's notes.
	Notes NotesSum `json:"notes,omitempty"`
	// Here is set while the seat is being heard from.
	Here bool `json:"here,omitempty"`
}

// RefusedMove says why a command was not applied.
type RefusedMove struct {
	MoveID
	Why format.Refusal `json:"why"`
}

// NewHostSession makes a table with a fresh code and no seats.
func NewHostSession(device wire.Secret) HostSession {
	session := HostSession{SeatsVersion: 1}
	session.NewCode(device)
	return session.Renewed()
}

// Renewed gives the table in a new epoch, for which every seat is sent the game afresh.
func (session HostSession) Renewed() HostSession {
	session.ID = string(wire.NewCode()[:6])
	return session
}

func findSeat(all []SeatInfo, id rules.ID) *SeatInfo {
	if i := slices.IndexFunc(all, func(seat SeatInfo) bool { return seat.ID == id }); i >= 0 {
		return &all[i]
	}
	return nil
}

func withoutSeat(all []SeatInfo, id rules.ID) []SeatInfo {
	return slices.DeleteFunc(slices.Clone(all), func(seat SeatInfo) bool { return seat.ID == id })
}

// AddSeat lets a guest in, with a hero or as a display. Any other seat that had that hero is left
// to watch.
func (session *HostSession) AddSeat(id rules.ID, name string, hero rules.ID) error {
	if findSeat(session.Seats, id) == nil {
		if len(session.Seats) >= MaxSeats {
			return rules.Refuse("live.tooManySeats", MaxSeats)
		}
		seat := *cmp.Or(findSeat(session.Removed, id), &SeatInfo{ID: id})
		session.Seats, session.Removed = append(slices.Clip(session.Seats), seat), withoutSeat(session.Removed, id)
		session.replaceGroupKey()
	}
	session.Seats = slices.Clone(session.Seats)
	for i := range session.Seats {
		if session.Seats[i].Hero == hero {
			session.Seats[i].Hero = ""
		}
	}
	seat := findSeat(session.Seats, id)
	seat.Name, seat.Hero, seat.Player, seat.Brought = name, hero, hero != "", ""
	session.PlayWithGM(hero, false)
	return nil
}

// LetPlay makes a guest's seat a player's, who picks a hero for themselves whenever they have none.
func (session *HostSession) LetPlay(request JoinRequest) {
	session.Seats = slices.Clone(session.Seats)
	if seat := findSeat(session.Seats, request.Seat); seat != nil {
		seat.Player, seat.Brought = true, request.UID
	}
}

// Remove takes a seat away, or turns a guest away.
func (session *HostSession) Remove(id rules.ID, name string) {
	const remembered = 50
	gone := *cmp.Or(findSeat(session.Seats, id), &SeatInfo{ID: id, Name: name})
	session.Removed = append(withoutSeat(session.Removed[max(0, len(session.Removed)-remembered):], id), gone)
	session.Seats = withoutSeat(session.Seats, id)
	session.replaceGroupKey()
}

// Unban lets a removed seat ask to join again.
func (session *HostSession) Unban(id rules.ID) { session.Removed = withoutSeat(session.Removed, id) }
