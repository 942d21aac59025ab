package pair

import (
	"strings"
	"time"

	"yesand/app/deflate"
	"yesand/app/live/chunk"
	"yesand/app/wire"
)

// receive takes a message as it arrives, when the Library may not be used.
func (s *Session) receive(d delivery) {
	p := s.peers[d.from]
	if p == nil {
		return
	}
	if d.kind == letters && chunk.IsMessage(d.message) {
		p.heardLive(s.now())
		s.files.receive(p, d.message)
		return
	}
	s.unread = append(s.unread, d)
	s.stepAfter(0)
}

func (s *Session) read(d delivery) {
	p := s.peers[d.from]
	switch {
	case p == nil:
	case d.kind == notices:
		s.readNotice(p, d)
	default:
		s.readLetter(p, d)
	}
}

func (s *Session) readLetter(p *peer, d delivery) {
	l, err := readLetter(d.message)
	if err != nil {
		return
	}
	// A letter that a later one has overtaken may still have parcels that the later one lacks.
	if isLatest := l.Run != p.run || l.Number > p.number; isLatest {
		s.takeNews(p, l, d.wasLeft)
	}
	post := s.post
	for _, parcel := range l.Parcels {
		if parcel.data != nil {
			s.take(p, parcel)
		} else {
			p.fetching[parcel.ID] = parcel
		}
	}
	post.clearFound(p.id, letters)
}

func (s *Session) takeNews(p *peer, l letter, wasLeft bool) {
	p.run, p.number = l.Run, l.Number
	p.letterOwed = p.letterOwed || l.Asks
	p.hear(l.Heard, s.mine)
	p.LastHeard = s.now().Unix()
	if !wasLeft {
		p.heardLive(s.now())
	}
	known := p.Has
	if l.Whole {
		known = nil
	}
	theirs := versionOf(known.with(l.Changes))
	switch l.Sum {
	case p.Sum:
	case theirs.Sum:
		p.version, p.repeats = theirs, 0
	default:
		// The changes are to another version. The answer says which one is known here.
		p.letterOwed, p.greetings = true, max(p.greetings, 1)
		return
	}
	if !wasLeft {
		p.greetings = 0
	}
}

// wants reports whether a parcel may have anything for this device, which could store it now.
func (s *Session) wants(parcel parcel) bool {
	mine := s.mine.Has[parcel.ID]
	return !mine.Failed && !mine.hasTaken(parcel.From) && digestOf(mine.Summary) != parcel.From
}

// take merges a parcel.
func (s *Session) take(from *peer, parcel parcel) {
	if !from.isMember || !s.wants(parcel) {
		return
	}
	before := s.mine.Has[parcel.ID]
	changes, err := deflate.Unpack(parcel.data, maxChanges, nil)
	if err != nil {
		err = wire.ErrGarbled
	} else {
		err = s.device.Library.Take(from.id, parcel.ID, changes)
	}
	s.surveyRecords()
	after := s.mine.Has[parcel.ID]
	if err == nil {
		delete(s.failures, parcel.ID)
	}
	switch {
	case parcel.For != digestOf(before.Summary):
		return // It was made for another copy, so neither success nor failure settles anything.
	case err == nil:
		if digestOf(after.Summary) != parcel.From {
			after.Taken = strings.TrimSpace(after.Taken + " " + string(parcel.From))
		}
	case after.Summary == before.Summary:
		after.Failed = true
		s.failures[parcel.ID] = failure{err, s.now(), s.failures[parcel.ID].count + 1}
	}
	s.amend(holdings{parcel.ID: after})
}

// failure is why changes to a record were last not stored, when, and how many times in a row.
type failure struct {
	why   error
	at    time.Time
	count int
}

// forgiveFailures asks again for the records that have failed, after twice as long each time.
func (s *Session) forgiveFailures() {
	const shortest, doublings = 5 * time.Second, 6
	forgiven := holdings{}
	for id, one := range s.mine.Has {
		if !one.Failed {
			continue
		}
		last := s.failures[id]
		if left := shortest<<min(last.count, doublings) - s.now().Sub(last.at).Abs(); left > 0 {
			s.stepAfter(left)
		} else {
			one.Failed = false
			forgiven[id] = one
		}
	}
	s.amend(forgiven)
}
