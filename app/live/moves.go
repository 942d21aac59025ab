package live

import (
	"errors"
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
	"yesand/rules/dice"
)

// Why a move is not applied.
const (
	// ErrLater leaves the move waiting, to be sent again.
	ErrLater     rules.Code = "live.later"
	ErrMisfit    rules.Code = "live.misfit"
	ErrPassed    rules.Code = "live.passed"
	ErrOvertaken rules.Code = "live.overtaken"
)

// maxRefusals is how many refusals can wait for a seat to collect them. Its later moves then wait
// too.
const maxRefusals = 8

// applyMoves applies a seat's moves that are new, in order.
func (h *Host) applyMoves(msg SeatMessage) {
	seat := *findSeat(h.game.HostSession().Seats, msg.Seat)
	done := seat.countDone(msg.Moves)
	if seat.forBroadcast(nil).countDone(msg.Moves) < done {
		seat.finish(msg.Moves[done-1].Key()) // The seat still waits on a run that broadcasts have stopped naming.
		h.saveSeat(seat)
	}
	if msg.State.Epoch != h.syncState().Epoch && h.hasLostAny(seat, msg.Moves[:done]) {
		return // A later move would make it look applied, so the seat must first set it aside.
	}
	collected := func(r RefusedMove) bool {
		return !slices.ContainsFunc(msg.Moves, func(m Move) bool { return m.Key() == r.MoveID })
	}
	for _, move := range msg.Moves[done:] {
		seat.Refused = slices.DeleteFunc(slices.Clone(seat.Refused), collected)
		if len(seat.Refused) >= maxRefusals {
			return
		}
		if admitted := h.admitCommand(seat.ID); !admitted {
			return
		}
		err := h.apply(seat, move)
		if errors.Is(err, ErrLater) {
			return
		}
		if err != nil && !errors.Is(err, engine.ErrRepeat) {
			seat.Refused = append(seat.Refused, RefusedMove{move.Key(), format.SaveRefusal(err)})
		}
		if errors.Is(err, ErrMisfit) {
			h.game.Tell(rules.Refuse("live.mustRollAgain", seat.Name))
		}
		seat.finish(move.Key())
		h.saveSeat(seat)
	}
}

// hasLostAny reports whether the campaign lacks a finished move that was not refused, as after a restore.
func (h *Host) hasLostAny(seat SeatInfo, finished []Move) bool {
	return slices.ContainsFunc(finished, func(m Move) bool {
		_, refused := seat.refusalOf(m)
		id := campaign.CommandID{From: m.Run.sender(seat.ID), ID: m.ID}
		return !refused && !h.game.Campaign().LastCommands.Has(id)
	})
}

func (h *Host) saveSeat(seat SeatInfo) {
	session := h.game.HostSession()
	session.Seats = slices.Clone(session.Seats)
	if old := findSeat(session.Seats, seat.ID); old != nil {
		old.Runs, old.Done, old.Refused = seat.Runs, seat.Done, seat.Refused
		session.SeatsVersion++
		h.game.SetHostSession(session)
	}
}

// admitCommand counts a command against a seat's rate, and reports false if it must wait.
func (h *Host) admitCommand(seat rules.ID) bool {
	recent := slices.DeleteFunc(h.commandTimes[seat], func(at time.Time) bool { return h.Since(at) >= time.Second })
	within := len(recent) < MaxRate
	if within {
		recent = append(recent, h.Clock.Now())
	}
	h.commandTimes[seat] = recent
	return within
}

// apply checks that a seat may make a move and that the move still fits, and then applies it with
// the faces that its player rolled.
func (h *Host) apply(seat SeatInfo, move Move) error {
	const day = 24 * time.Hour
	c := h.game.Campaign()
	// A seat has no say in who it is, nor in hidden rolls.
	move.From, move.Seated = move.Run.sender(seat.ID), true
	move.OwnDice, move.Chance = false, nil
	if move.At.Validate() != nil || h.Since(move.At.Time()) > day {
		move.At = journal.UnixTimeOf(h.Clock.Now())
	}
	cmd, err := move.Open()
	if err != nil {
		return err
	}
	if c.LastCommands.Has(cmd.FullID()) {
		return h.game.Apply(cmd) // It is refused as a repeat, but only once it is saved.
	}
	if err := Permit(c.State, seat.Hero, cmd.Action); err != nil {
		return err
	}
	if f := c.State.Fight; NeedsGM(cmd.Action) && (move.Fight != f.Ref.Number || move.Round != f.Round) {
		return ErrPassed
	}
	if changesLatest(cmd.Action) &&
		move.Latest != redact.PlayerEntryID(h.game.Journal(), c.State.LatestFor(seat.Hero)) {
		return ErrOvertaken
	}
	hero, _ := campaign.Find(c.State.Characters, seat.Hero)
	cmd.By = hero.Name
	r, err := h.game.Preview(cmd)
	if _, short := errors.AsType[dice.Need](err); short {
		return ErrMisfit
	}
	if err != nil {
		return err
	}
	if !move.fits(r) {
		return ErrMisfit
	}
	if err := h.Expect(seat.ID, picturesAdded(r)); err != nil {
		return err
	}
	return h.game.Apply(cmd)
}
