package live

import (
	"slices"
	"time"

	"yesand/app/format"
	"yesand/app/journal"
)

// askInterval is the least time between a seat's reports of the pages that it has stored.
const askInterval = time.Second / 4

// takePage stores a page of older entries. One that has overtaken another waits in memory, since a copy lacks only
// one range.
func (s *Seat) takePage(msg HostMessage) {
	if s.copy.SeatSession().Stale.Empty() || !s.copy.Serves() {
		return
	}
	s.earlyPages = append(s.earlyPages, msg)
	s.storePages()
	s.earlyPages = s.earlyPages[:min(len(s.earlyPages), 2*pageWindow)]
	if s.Since(s.lastAsked) >= askInterval || s.copy.SeatSession().Stale.Empty() {
		s.askForPages()
	}
}

// storePages stores each page that carries on from the copy, and drops those of no more use.
func (s *Seat) storePages() {
	for {
		session := s.copy.SeatSession()
		s.earlyPages = slices.DeleteFunc(s.earlyPages, func(msg HostMessage) bool { return !session.needs(msg) })
		i := slices.IndexFunc(s.earlyPages, func(msg HostMessage) bool { return msg.Page.Reaches(session.Stale.To) })
		if i < 0 {
			return
		}
		page := s.earlyPages[i].Page
		s.earlyPages = slices.Delete(s.earlyPages, i, i+1)
		s.storePage(*page, session)
	}
}

func (s *Seat) storePage(page Page, session SeatSession) {
	entries, err := page.open()
	if err != nil {
		return
	}
	span := journal.Range{From: max(page.From, session.Stale.From), To: session.Stale.To}
	entries = slices.DeleteFunc(entries, func(e journal.Entry) bool { return !span.Reaches(int(e.ID)) })
	s.copy.ReplaceRange(span, entries)
	s.pictures.inEntries.note(entries...)
	session.Stale.To = span.From
	s.copy.SetSeatSession(session)
}

// needs reports whether a page holds some of the stale range, as it stands in the copy's revision. Play that has only
// added to the story since the page was made does not spoil it.
func (session SeatSession) needs(msg HostMessage) bool {
	stale, made := session.Stale, msg.State
	current := made.Epoch == session.State.Epoch &&
		made.Revision >= session.StaleSince && made.Revision <= session.State.Revision
	return current && !stale.Empty() && msg.Page.From < stale.To && msg.Page.To > stale.From
}

// askForPages tells the host how far the story has come, without asking for any other answer.
func (s *Seat) askForPages() {
	s.lastAsked = s.Clock.Now()
	if s.Status() != Seated || !s.copy.Serves() {
		return
	}
	session := s.copy.SeatSession()
	msg := SeatMessage{Seat: session.Seat, State: session.State, Last: session.Last}
	msg.Want, msg.Gap, msg.OnlyWant = session.Stale, len(s.earlyPages) > 0, true
	s.Send(format.JSON(msg))
}
