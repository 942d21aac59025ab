package live

import (
	"slices"
	"time"

	"yesand/app/journal"
)

// stream is how far the host has got with sending one seat the range that it wants.
type stream struct {
	epoch string
	want  journal.Range
	// inFlight holds where each page begins that was sent and is not yet stored, in the order of sending.
	inFlight []int
	// awaitedSince is when the first of those became the first, or was last sent. It is lost once it is overdue.
	awaitedSince time.Time
	lost         bool
}

// advance takes what the seat now wants.
func (s *stream) advance(want journal.Range, now time.Time, patience time.Duration) {
	if want.To < s.want.To {
		s.awaitedSince = now
	}
	s.want = want
	s.inFlight = slices.DeleteFunc(s.inFlight, func(from int) bool { return from >= want.To })
	s.lost = len(s.inFlight) > 0 && now.Sub(s.awaitedSince).Abs() >= patience
}

// next gives the range that the seat is ready for: a lost page, or else a new one of up to some length. It is empty
// if there is none.
func (s *stream) next(length int) journal.Range {
	end := s.want.To
	switch {
	case s.lost:
		return journal.Range{From: s.inFlight[0], To: end}
	case len(s.inFlight) >= pageWindow:
		return journal.Range{}
	case len(s.inFlight) > 0:
		end = s.inFlight[len(s.inFlight)-1]
	}
	return journal.Range{From: max(s.want.From, end-length), To: end}
}

// sent notes a page that holds the end of next.
func (s *stream) sent(page journal.Range, now time.Time) {
	if s.lost || len(s.inFlight) == 0 {
		s.awaitedSince = now
	}
	if !s.lost {
		s.inFlight = append(s.inFlight, page.From)
	}
	s.lost = false
}
