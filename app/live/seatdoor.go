package live

import (
	"time"

	"yesand/app/wire/door"
)

// Send publishes a message for the GM's eyes alone.
func (s *Seat) Send(message []byte) {
	if s.Connected() {
		packet := s.door.Seal(message)
		s.Channel.Send(packet.Topic, packet.Data)
	}
}

// open takes an envelope from the GM.
func (s *Seat) open(data []byte) {
	wasStranger := s.door.ID() == ""
	switch news := s.door.Open(data); {
	case news.Introduced && wasStranger:
		s.Sync()
	case news.Introduced, news.Locked:
		s.syncAgain()
	case len(news.Message) > 0:
		s.receive(news.Message)
	}
}

// syncAgain syncs because the GM's device could not read the seat's message, or the seat the GM's. That
// may go on, so it keeps to a pace. A guest can read no broadcast, and knocks each second anyway.
func (s *Seat) syncAgain() {
	pause := time.Second / 4
	if s.JoinStatus != nil {
		pause = time.Second
	}
	if s.Since(s.lastSyncedAgain) >= pause {
		s.lastSyncedAgain = s.Clock.Now()
		s.Sync()
	}
}

// recordID stores the seat's id, which a guest learns only from the GM's introduction.
func (s *Seat) recordID() {
	if session, id := s.copy.SeatSession(), s.door.ID(); session.Seat != id {
		session.Seat = id
		s.copy.SetSeatSession(session)
	}
}

// IsKeyless reports whether the session is from version 2, whose code leads to no table now.
func (session SeatSession) IsKeyless() bool { return session.Seat != "" && !door.HasKey(session.Seat) }
