package live

import (
	"maps"
	"slices"
	"time"

	"yesand/app/deflate"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/wire"
	"yesand/rules"
)

const (
	// pageBytes is what a page may deflate to, so that it goes in one piece with its envelope.
	pageBytes = wire.MaxPiece - 512
	// maxPageLength is the most positions in a page, which bounds the time that either end spends on one.
	maxPageLength = 500
	// pageInterval is the time between pages, to all seats together. The rest of what a relay allows is left for play.
	pageInterval = time.Second / 6
	// mostCredit bounds how far a late timer is made up for, and leastRest lets a slow device take a tap between pages.
	mostCredit = 2 * pageInterval
	leastRest  = 20 * time.Millisecond
	// pageWindow is how many pages may be on their way to a seat.
	pageWindow = 6
	// A page is sent again after resendAfterGap if a later one has arrived, and otherwise after resendAfterSilence,
	// since the line may only be slow.
	resendAfterGap     = time.Second / 2
	resendAfterSilence = 3 * time.Second
)

// hostStory sends seats the older entries that they lack, a page at a time from the newest back.
type hostStory struct {
	host    *Host
	streams map[rules.ID]*stream
	// pageLength is how many positions should fill a page, going by the last one.
	pageLength int
	// credit is the time that has passed, as of creditAt, and not been spent on pages.
	credit   time.Duration
	creditAt time.Time
	timerSet bool
}

func newHostStory(h *Host) *hostStory {
	return &hostStory{host: h, streams: map[rules.ID]*stream{}, pageLength: entriesAtOnce, creditAt: h.Clock.Now()}
}

// take notes what a seat still wants.
func (s *hostStory) take(msg SeatMessage) {
	now := s.host.syncState()
	want := journal.Range{From: max(msg.Want.From, 0), To: min(msg.Want.To, now.Length)}
	if want.Empty() || msg.State.Epoch != now.Epoch || s.host.hasDiverged(msg) {
		delete(s.streams, msg.Seat)
		return
	}
	to := s.streams[msg.Seat]
	if to == nil || to.epoch != now.Epoch || want.To > to.want.To {
		to = &stream{epoch: now.Epoch, want: want}
		s.streams[msg.Seat] = to
	}
	patience := resendAfterSilence
	if msg.Gap {
		patience = resendAfterGap
	}
	to.advance(want, s.host.Clock.Now(), patience)
	s.serve()
}

// serve sends a page if one is due. A seat's message calls it as well as a timer, since a hidden page's timers
// are slow.
func (s *hostStory) serve() {
	if s.host.Closed() || !s.host.game.Serves() {
		clear(s.streams)
		return
	}
	epoch, seats := s.host.syncState().Epoch, s.host.game.HostSession().Seats
	maps.DeleteFunc(s.streams, func(seat rules.ID, to *stream) bool {
		return to.epoch != epoch || findSeat(seats, seat) == nil || !s.host.Here(seat)
	})
	seat, anyReady := s.furthestBehind()
	if !anyReady {
		return
	}
	s.credit, s.creditAt = min(s.credit+s.host.Since(s.creditAt), mostCredit), s.host.Clock.Now()
	if s.host.Room() == 0 {
		s.serveAfter(pageInterval)
		return
	}
	if s.credit >= 0 {
		s.sendPage(seat)
	}
	s.serveAfter(max(-s.credit-s.host.Since(s.creditAt), leastRest))
}

func (s *hostStory) serveAfter(wait time.Duration) {
	if s.timerSet {
		return
	}
	s.timerSet = true
	s.host.Clock.After(wait, func() {
		s.timerSet = false
		s.serve()
	})
}

// furthestBehind gives the seat whose turn it is. It catches up with the others, and they then share pages.
func (s *hostStory) furthestBehind() (seat rules.ID, found bool) {
	highest := 0
	for _, id := range slices.Sorted(maps.Keys(s.streams)) {
		if next := s.streams[id].next(s.pageLength); !next.Empty() && next.To > highest {
			seat, highest = id, next.To
		}
	}
	return seat, seat != ""
}

// sendPage sends a seat its next page. It is broadcast only if others are ready for it too.
func (s *hostStory) sendPage(seat rules.ID) {
	msg, size := s.fillPage(s.streams[seat].next(s.pageLength))
	addressee := string(seat)
	for id, to := range s.streams {
		if next := to.next(s.pageLength); !next.Empty() && msg.Page.Reaches(next.To) {
			to.sent(msg.Page.Range, s.host.Clock.Now())
			if id != seat {
				addressee = toAll
			}
		}
	}
	pieces := (size + pageBytes - 1) / pageBytes
	s.credit -= time.Duration(pieces) * pageInterval
	s.host.sendMessage(addressee, msg)
}

// fillPage gives a message with as much of the end of a range as fits a piece, and its deflated size. An entry that
// is too long for that goes alone.
func (s *hostStory) fillPage(span journal.Range) (msg HostMessage, size int) {
	const aim = pageBytes * 95 / 100
	msg.State = s.host.syncState()
	for {
		msg.Page = pageOf(s.host.game.Campaign().State, s.host.game.Journal(), span)
		size = len(deflate.Pack(format.JSON(msg), nil))
		length := msg.Page.To - msg.Page.From
		if tooShortToTell := size <= pageBytes && length < s.pageLength; !tooShortToTell {
			s.pageLength = min(max(1, length*aim/size), maxPageLength)
		}
		if size <= pageBytes || length <= 1 {
			return msg, size
		}
		span.From = span.To - s.pageLength
	}
}
