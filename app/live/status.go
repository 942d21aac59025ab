package live

import (
	"errors"
	"slices"
	"time"

	"yesand/app/wire"
	"yesand/rules"
)

// Status is a device's part in a live table.
type Status string

// The statuses. They are also the values of <html data-live>.
const (
	Hosting Status = "hosting"
	Waiting Status = "waiting"
	Seated  Status = "seated"
	// Away is a seat that cannot reach its GM.
	Away Status = "away"
)

// What keeps a guest from a seat.
const (
	ErrNoAnswer   rules.Code = "live.noAnswer"
	ErrFull       rules.Code = "live.full"
	ErrTurnedAway rules.Code = "live.turnedAway"
	ErrDeclined   rules.Code = "live.declined"
)

// What keeps a seat from its table. A seat with no hero has nothing that could wait, so it has
// sentences of its own.
const (
	ErrRemoved         rules.Code = "live.removed"
	ErrKeyless         rules.Code = "live.keyless"
	ErrBackAtDoor      rules.Code = "live.backAtDoor"
	ErrAway            rules.Code = "live.away"
	ErrAwayWatching    rules.Code = "live.awayWatching"
	ErrOffline         rules.Code = "live.offline"
	ErrOfflineWatching rules.Code = "live.offlineWatching"
	ErrClosed          rules.Code = "live.closed"
)

// Why a command cannot be sent just now.
const (
	ErrNeedsGM rules.Code = "live.needsGM"
	ErrAtDoor  rules.Code = "live.atDoor"
	ErrBusy    rules.Code = "live.busy"
	ErrBacklog rules.Code = "live.backlog"
)

// Status says whether the seat is waiting to be let in, seated, or cut off from the GM.
func (s *Seat) Status() Status {
	switch {
	case s.copy.SeatSession().State.Epoch == "" || s.JoinStatus != nil && !s.JoinStatus.Removed:
		return Waiting
	case s.hostPresent() && s.JoinStatus == nil:
		return Seated
	}
	return Away
}

func (s *Seat) hostPresent() bool {
	return s.Connected() && !s.hostLeft && s.Since(s.lastHeard) < wire.Timeout
}

// Removed reports whether the GM has removed the seat, or turned the guest away.
func (s *Seat) Removed() bool { return s.copy.SeatSession().Removed }

// noteRemoved stores the GM's word, so that it outlasts a reload while the GM is away.
func (s *Seat) noteRemoved(removed bool) {
	if removed == s.Removed() || !s.copy.Serves() {
		return
	}
	session := s.copy.SeatSession()
	session.Removed = removed
	s.copy.SetSeatSession(session)
}

// Problem says what keeps the seat from playing, and what to do, if anything does.
func (s *Seat) Problem() error {
	session := s.copy.SeatSession()
	isGuest := session.State.Epoch == ""
	switch {
	case s.keyless:
		return ErrKeyless
	case session.Removed && isGuest:
		return ErrTurnedAway
	case session.Removed:
		return ErrRemoved
	case s.JoinStatus != nil && s.JoinStatus.Declined:
		return ErrDeclined
	case s.Err() != nil && (isGuest || !s.OutOfReach()):
		return s.Err()
	case s.hostPresent():
		return s.problemWithGMHere(isGuest)
	}
	return s.whySilent(session)
}

func (s *Seat) problemWithGMHere(isGuest bool) error {
	switch {
	case s.lacksRoom(wire.Timeout):
		return ErrNoRoom
	case s.JoinStatus != nil && s.JoinStatus.Full:
		return ErrFull
	case s.JoinStatus != nil && !isGuest:
		return ErrBackAtDoor
	}
	return nil
}

// whySilent says why the GM is not heard. A seat that has just opened gives them a moment to answer.
func (s *Seat) whySilent(session SeatSession) error {
	const grace = 4 * time.Second
	isGuest, watches := session.State.Epoch == "", session.Hero == ""
	switch {
	case !s.hostLeft && !s.OutOfReach() && s.Since(s.opened) < grace, isGuest && !s.Connected():
		return nil
	case !s.Connected() && watches:
		return ErrOfflineWatching
	case !s.Connected():
		return ErrOffline
	case s.tableClosed:
		return ErrClosed
	case isGuest && s.JoinStatus == nil:
		return ErrNoAnswer
	case watches:
		return ErrAwayWatching
	}
	return ErrAway
}

// Passes reports whether a seat's problem is likely to end with nothing done by its player.
func Passes(problem error) bool {
	passing := []error{ErrAway, ErrAwayWatching, ErrOffline, ErrOfflineWatching}
	return slices.ContainsFunc(passing, func(code error) bool { return errors.Is(problem, code) })
}
