package pair

import (
	"time"

	"yesand/app/wire"
)

const (
	// patience is how long an answer may take. It doubles each time that the same news is repeated.
	patience, doublings = 2 * time.Second, 5
	// missesWhenClosed is how many answers in a row must fail to come before a device is taken to be closed.
	missesWhenClosed = 2
	// leavingPause is the time, for each piece that was left with a relay, until more is left.
	leavingPause = 500 * time.Millisecond
)

// writeTo sends a device whatever is due, and sets the timer for what will be. With nothing to settle
// it does neither, so two quiet devices fall silent.
func (s *Session) writeTo(p *peer) {
	parcels, circle := p.parcels(), digestOf(s.Circle)
	news := digestOf([]digest{s.mine.Sum, p.Sum, circle, digestOf(parcels)})
	hasNews := p.Heard != s.mine.Sum || p.Circle != circle || parcels != nil

	if p.awaited && s.since(p.askedAt) >= patience {
		p.awaited, p.misses = false, p.misses+1
		p.Open = p.Open && p.misses < missesWhenClosed
	}
	unsettled := hasNews || p.greetings > 0 || s.awaitsAnything(p)
	isNew := hasNews && news != p.asked || p.asked == ""
	// A device that has just been heard may have missed what was sent while it was taken to be closed.
	isBack := p.letterOwed && p.Open && parcels != nil && !p.sentParcels
	asks := unsettled && (isNew || isBack || s.since(p.askedAt) >= p.wait())
	if asks {
		p.noteAsked(news, isNew || isBack, s.now())
	}

	if p.noticeOwed || asks && p.Circle != circle {
		s.post.send(p.id, notices, encode(notice{s.Circle, p.Circle != circle && asks}))
	}
	if asks || p.letterOwed {
		l := s.letterTo(p)
		l.Asks = asks
		if asks && p.Open {
			l.Parcels = forOpenDevice(parcels)
		}
		p.sentParcels = l.Parcels != nil || p.sentParcels && !asks
		s.post.send(p.id, letters, l.encode())
	}
	p.letterOwed, p.noticeOwed = false, false

	if hasNews && p.misses > 0 && news != p.leftNews {
		s.leave(p, news, parcels)
	}
	if s.post.retains && p.leftWhole != "" {
		p.Left = p.leftWhole
	}
	if p.awaited {
		s.stepAfter(patience - s.since(p.askedAt))
	}
	if unsettled {
		s.stepAfter(p.wait() - s.since(p.askedAt))
	}
}

func (s *Session) since(t time.Time) time.Duration { return s.now().Sub(t).Abs() }

// awaitsAnything reports whether a file or a record is still to cross, in either direction.
func (s *Session) awaitsAnything(p *peer) bool {
	mine := s.mine.Has
	return mine.lacks(p.Has, s.device.Library) != nil || mine.picturesLacked(p.Has)+p.Has.picturesLacked(mine) > 0
}

// wait is how long after it was last asked a device is asked again.
func (p *peer) wait() time.Duration { return patience << min(p.repeats, doublings) }

func (p *peer) noteAsked(news digest, isNew bool, now time.Time) {
	p.repeats++
	if isNew {
		p.repeats = 0
	}
	// Steady play must not put off, for ever, noticing that no answer comes.
	if !p.awaited {
		p.askedAt = now
	}
	p.asked, p.awaited, p.greetings = news, true, max(0, p.greetings-1)
}

// letterTo starts a letter, with the changes to this device's holdings since the version that its reader knows.
func (s *Session) letterTo(p *peer) letter {
	s.written++
	p.tell(s.mine)
	return letter{
		Run: s.run, Number: s.written, Heard: p.Sum,
		Changes: s.mine.Has.since(p.base.Has), Whole: p.base.Sum == "", Sum: s.mine.Sum,
	}
}

// leave has the relay keep, for a device that does not answer, as much as fits of what it lacks.
func (s *Session) leave(p *peer, news digest, parcels []parcel) {
	if pause := time.Duration(p.leftPieces)*leavingPause - s.since(p.leftAt); pause > 0 {
		s.stepAfter(pause)
		return
	}
	if p.Circle != digestOf(s.Circle) {
		s.post.leave(p.id, notices, encode(notice{Circle: s.Circle, Asks: true}))
	}
	// This is room for every piece's seal and header.
	const seals = wire.MaxPiece / 8
	l := s.letterTo(p)
	l.Asks = true
	l.Parcels = enclose(parcels, MaxLeft-seals-len(l.encode()))
	p.leftNews, p.leftAt, p.leftPieces = news, s.now(), s.post.leave(p.id, letters, l.encode())
	p.Left, p.leftWhole = "", ""
	if p.leftPieces > 0 && len(l.Parcels) == len(p.packed) {
		p.leftWhole = s.mine.Sum
	}
	s.post.testRetention()
}
