package live

import (
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/wire"
	"yesand/rules"
)

// Run is a random name for one opening of a seat's page. A device that could not save
// forgets which numbers it has used, so a command's number counts only within its run.
// The commands that version 2 stored have an empty run.
type Run string

const runLength, idLetters = 6, "abcdefghijklmnopqrstuvwxyz0123456789-"

func newRun() Run { return Run(strings.ToLower(string(wire.NewCode()[:runLength]))) }

func (r Run) valid() bool { return len(r) <= runLength && strings.Trim(string(r), idLetters) == "" }

// sender gives the id under which the GM's campaign knows a seat's commands of this run.
func (r Run) sender(seat rules.ID) rules.ID {
	if r == "" {
		return seat
	}
	return senderPrefix(seat) + rules.ID(r)
}

// runOf gives the run of a command's sender, and reports whether the sender is the seat.
func runOf(sender, seat rules.ID) (run Run, fromSeat bool) {
	if sender == seat {
		return "", true
	}
	rest, fromSeat := strings.CutPrefix(string(sender), string(senderPrefix(seat)))
	return Run(rest), fromSeat
}

func senderPrefix(seat rules.ID) rules.ID { return seat[max(0, len(seat)-12):] + "-" }

// MoveID names one command of a seat.
type MoveID struct {
	Run Run `json:"run,omitempty"`
	ID  int `json:"id"`
}

// covers reports whether a move is this one, or an earlier one of its run.
func (last MoveID) covers(m Move) bool { return m.Run == last.Run && m.ID <= last.ID }

// Key gives the move's id.
func (m Move) Key() MoveID { return MoveID{m.Run, m.ID} }

// A table remembers keptRuns of each seat, and its broadcasts name the latest broadcastRuns.
const keptRuns, broadcastRuns = 32, 3

// countDone counts the leading moves that the GM's device has applied or refused. It takes
// moves in order, so any that come before a finished one are finished too.
func (seat SeatInfo) countDone(moves []Move) int {
	return countCovered(moves, append(slices.Clip(seat.Runs), MoveID{ID: seat.Done}))
}

// countApplied is countDone, plus any further moves whose results the view already holds.
func (seat SeatInfo) countApplied(moves []Move) int {
	return max(seat.countDone(moves), countCovered(moves, []MoveID{seat.Applied}))
}

func countCovered(moves []Move, finished []MoveID) int {
	for i, m := range slices.Backward(moves) {
		if slices.ContainsFunc(finished, func(last MoveID) bool { return last.covers(m) }) {
			return i + 1
		}
	}
	return 0
}

// finish records that a move was applied or refused, and makes its run the latest.
func (seat *SeatInfo) finish(id MoveID) {
	if id.Run == "" {
		seat.Done = max(seat.Done, id.ID)
		return
	}
	var others []MoveID
	for _, last := range seat.Runs {
		if last.Run == id.Run {
			id.ID = max(id.ID, last.ID)
		} else {
			others = append(others, last)
		}
	}
	seat.Runs = append(others[max(0, len(others)+1-keptRuns):], id)
}

// forBroadcast gives a seat's record as the seats are told of it: with only its latest runs, and
// with Applied set.
func (seat SeatInfo) forBroadcast(heard campaign.LastCommandIDs) SeatInfo {
	seat.Runs = seat.Runs[max(0, len(seat.Runs)-broadcastRuns):]
	for _, last := range slices.Backward(heard) {
		run, fromSeat := runOf(last.From, seat.ID)
		if !fromSeat {
			continue
		}
		if id := (MoveID{run, last.ID}); id != (MoveID{ID: seat.Done}) && !slices.Contains(seat.Runs, id) {
			seat.Applied = id
		}
		break
	}
	return seat
}
