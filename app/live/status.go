package live

import (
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

// What keeps a seat from its table.
const (
	ErrNoAnswer rules.Code = "live.noAnswer"
	ErrFull     rules.Code = "live.full"
	ErrKeyless  rules.Code = "live.keyless"
	ErrRemoved  rules.Code = "live.removed"
	ErrAway     rules.Code = "live.away"
	ErrClosed   rules.Code = "live.closed"
	ErrNeedsGM  rules.Code = "live.needsGM"
	ErrBusy     rules.Code = "live.busy"
	ErrBacklog  rules.Code = "live.backlog"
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

// Problem says what keeps the seat from playing, and what to do, if anything does.
func (s *Seat) Problem() error {
	const grace = 4 * time.Second
	switch {
	case s.keyless:
		return ErrKeyless
	case s.JoinStatus != nil && s.JoinStatus.Removed:
		return ErrRemoved
	case s.Err() != nil:
		return s.Err()
	case s.hostPresent() && s.lacksRoom(wire.Timeout):
		return ErrNoRoom
	case s.hostPresent() && s.JoinStatus != nil && s.JoinStatus.Full:
		return ErrFull
	case s.hostPresent() || !s.hostLeft && s.Since(s.opened) < grace:
		return nil
	case s.tableClosed:
		return ErrClosed
	case s.Status() == Waiting:
		return ErrNoAnswer
	}
	return ErrAway
}
