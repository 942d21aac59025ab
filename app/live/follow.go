package live

import (
	"time"

	"yesand/app/journal"
	"yesand/app/live/chunk"
	"yesand/app/redact"
	"yesand/app/wire"
)

// receive takes a message from the host. It ignores one that is older than the seat's copy.
func (s *Seat) receive(data []byte) {
	if chunk.IsMessage(data) {
		s.pictures.take(data)
		return
	}
	msg, err := ReadHostMessage(data)
	if err != nil {
		return
	}
	if msg.Whisper != nil {
		s.takeWhisper(*msg.Whisper)
		return
	}
	if msg.Page != nil && msg.View == nil {
		s.takePage(msg)
		return
	}
	serves := s.copy.Serves()
	session := s.copy.SeatSession()
	isAnswer := msg.Ask == s.nonce
	mine := findSeat(msg.Seats, session.Seat)
	sameEpoch := msg.State.Epoch == session.State.Epoch
	afresh := isAnswer && msg.View != nil && msg.View.Since == 0 && !sameEpoch
	switch {
	case msg.JoinStatus != nil && isAnswer:
		s.JoinStatus, s.Seats, s.Showing = msg.JoinStatus, nil, Showing{}
		s.noteHeard(msg)
		return
	case msg.JoinStatus != nil, sameEpoch && msg.State.before(session.State):
		return
	case mine == nil || !sameEpoch && !afresh:
		// Only an answer to the seat's own message is sure to be recent.
		if !msg.Bye && (mine != nil || s.Since(s.lastSent) > time.Second/4) {
			s.Sync()
		}
		return
	}
	wasAway := !s.hostPresent()
	s.JoinStatus, s.Seats, s.withGM = nil, msg.Seats, msg.WithGM
	if serves {
		s.applyMessage(msg, *mine, afresh)
	}
	s.settlePick()
	s.pictures.follow(msg, serves, wasAway)
	s.noteHeard(msg)
	// If an answer leaves the seat behind, it waits for the next tick, so that a fault cannot loop.
	s.behind = s.copy.SeatSession().State != msg.State
	if serves && isAnswer && !s.behind {
		s.takeReturns(msg.Returns)
	}
	if serves && !msg.Bye && !isAnswer && (s.behind || wasAway || mine.HasReturns) {
		s.Sync()
	}
}

// noteHeard records that the GM has been heard.
func (s *Seat) noteHeard(msg HostMessage) {
	s.lastHeard, s.hostLeft, s.tableClosed = s.Clock.Now(), msg.Bye, msg.Closed
	s.noteRemoved(msg.JoinStatus != nil && msg.JoinStatus.Removed)
	s.ForgetMismatch()
	s.Changed()
}

func (s *Seat) applyMessage(msg HostMessage, mine SeatInfo, afresh bool) {
	have := s.copy.SeatSession().State
	if msg.View == nil || msg.Page == nil {
		return
	}
	if carriesOn := msg.View.Since <= have.Revision && msg.State != have; !carriesOn && !afresh {
		return
	}
	if entries, err := msg.Page.open(); err == nil {
		s.applyView(msg, mine, entries, afresh)
	}
}

// worldFor gives the world that goes with a view: the one that it holds, or else the copy's, if that is
// the same. A waiting command may have changed the copy's, and the seat then asks for the GM's.
func (s *Seat) worldFor(msg HostMessage) (world redact.WorldData, ok bool) {
	if msg.View.World != nil {
		return *msg.View.World, true
	}
	world, session := redact.WorldData{Items: s.copy.State().World}, s.copy.SeatSession()
	if len(session.Moves) > 0 && worldSumOf(world) != session.State.WorldSum {
		session.State.WorldSum = 0
		s.copy.SetSeatSession(session)
	}
	return world, msg.State.WorldSum == session.State.WorldSum
}

// applyView replaces the player's copy with a view, and replays on it the commands that the view
// does not hold yet. If it lacks anything that the view leaves out, it does nothing, and the seat
// asks again.
func (s *Seat) applyView(msg HostMessage, mine SeatInfo, entries journal.Entries, afresh bool) {
	world, hasWorld := s.worldFor(msg)
	if !hasWorld {
		return
	}
	notes, hasNotes := s.notesFor(msg.View, mine)
	if !hasNotes {
		return
	}
	c, err := msg.View.open(world, mine.Hero, notes)
	if err != nil || msg.Page.To != msg.State.Length {
		return
	}
	if afresh {
		s.copy.Enter(c)
	}
	session := s.copy.SeatSession().withShown(s.copy.Journal())
	if afresh {
		mayReplace := s.setAside(msg.Manifest, c.State, mine, session)
		if !mayReplace {
			return
		}
		s.nonce, s.setAsideFailed = string(wire.NewCode()), time.Time{}
		session.Stale, session.Last, session.Aside = journal.Range{}, EntryMark{}, s.copy.SeatSession().Aside
	}
	unchanged := max(0, min(msg.View.Touched, session.State.Length))
	session.Stale = session.Stale.MergeStale(journal.Range{From: unchanged, To: msg.Page.From})
	if unchanged < session.Stale.To {
		session.StaleSince = msg.State.Revision
	}
	s.pictures.inEntries.forgetAfter(journal.EntryID(unchanged))
	s.pictures.inEntries.note(entries...)
	session.State, session.Last = msg.State, session.Last.after(msg.View, entries)
	session.Hero, c.State.Active = mine.Hero, mine.Hero
	session.PendingPreview = msg.View.PendingPreview
	unconfirmed := session.Moves[mine.countApplied(session.Moves):]
	if refused := session.acknowledge(mine); refused != nil {
		s.copy.Refused(refused)
	}
	s.copy.Show(c.State, msg.Page.Range, entries, unconfirmed)
	s.copy.SetSeatSession(session)
}
