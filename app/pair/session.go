package pair

import (
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"yesand/app/wire"
	"yesand/rules"
)

// gather is how long a change waits for others to go with it.
const gather = 200 * time.Millisecond

// Session is one tab's part in keeping a device in step with those that it is paired with.
type Session struct {
	device Device
	membership
	identity wire.Identity
	// storedMembership and storedProgress are the Vault's values as this tab last read or wrote them.
	storedMembership, storedProgress string

	// mine is what this device has, and stale says that the Library may have changed since.
	mine  version
	stale bool
	peers map[rules.ID]*peer

	// post and files are nil unless this tab serves a paired device.
	post  *post
	files *files
	// unread are the messages that wait for the next step.
	unread []delivery
	// run and written are the Run and the latest Number of this tab's letters.
	run      digest
	written  int
	failures map[rules.ID]failure
	// dismissed has when an unpaired device was last told so.
	dismissed map[rules.ID]time.Time
	pairings  []*Pairing

	// alarm is when the next step is due. rung counts the alarms, each of which cancels all earlier timers.
	alarm time.Time
	rung  int
	// working is set during a step, and woken if another was asked for meanwhile.
	working, woken, closed bool
}

// Open starts a session. It contacts nobody unless the device is paired, and this tab serves it.
func Open(device Device) *Session {
	s := &Session{
		device: device, run: digestOf(rand.Text()), stale: true,
		peers: map[rules.ID]*peer{}, failures: map[rules.ID]failure{}, dismissed: map[rules.ID]time.Time{},
	}
	s.loadMembership()
	s.loadProgress()
	if s.Paired() {
		s.stepAfter(0)
	}
	return s
}

// Wake has the session look again at the Library, the Vault and which tab serves. Call it whenever
// one of them may have changed.
func (s *Session) Wake() {
	s.stale = true
	s.loadMembership()
	if s.Paired() || s.post != nil {
		s.stepAfter(gather)
	}
}

// CheckConnection tests the connection, and asks the others for news. Call it when a page comes back
// into view.
func (s *Session) CheckConnection() {
	if s.post != nil {
		s.post.conn.CheckConnection()
		s.greetAll()
	}
	s.Wake()
}

// Close ends the session for good. The device stays paired.
func (s *Session) Close() {
	s.closed = true
	s.endPairings()
	s.hangUp()
}

func (s *Session) now() time.Time { return s.device.Clock.Now() }

// stepAfter has a step run after a wait, unless one is due sooner. One that is overdue does not count,
// since a hidden page's timer may be a minute late.
func (s *Session) stepAfter(wait time.Duration) {
	if left := s.alarm.Sub(s.now()); left >= 0 && left <= wait {
		return
	}
	s.alarm = s.now().Add(wait)
	rung := s.rung
	s.device.Clock.After(wait, func() {
		if rung == s.rung {
			s.alarm, s.rung = time.Time{}, rung+1
			s.work()
		}
	})
}

// work runs a step, unless one is waiting for the browser. Another then follows that.
func (s *Session) work() {
	if s.working {
		s.woken = true
		return
	}
	s.working, s.woken = true, false
	s.step()
	s.working = false
	if s.woken {
		s.stepAfter(0)
	}
	s.device.Changed()
}

// step reads what has come, and writes what is due. Only a step uses the Library for more than summaries.
func (s *Session) step() {
	s.loadMembership()
	if s.closed || !s.Paired() || !s.device.Serves() {
		s.hangUp()
		s.loadProgress()
		return
	}
	if s.post == nil {
		s.loadProgress()
		s.dial()
	}
	post, files := s.post, s.files
	s.surveyRecords()
	for len(s.unread) > 0 {
		next := s.unread[0]
		s.unread = s.unread[1:]
		s.read(next)
	}
	files.takeFetched()
	s.forgiveFailures()
	s.amend(files.surveyPictures())
	for _, p := range s.listPeers() {
		s.pack(p)
		if post.up && p.isMember {
			s.writeTo(p)
		}
	}
	if !post.closed {
		files.fetcher.Wake()
		s.saveProgress()
	}
}

func (s *Session) dial() {
	s.post = openPost(s.device.Dial, s.identity, s.membership.Relays, postListener{
		changed: func(reached bool) {
			if reached {
				s.greetAll()
			}
			s.stepAfter(0)
		},
		received: s.receive,
		stranger: s.dismiss,
	})
	s.files = newFiles(s, s.post)
	s.post.setKeys(s.Circle)
	for _, p := range s.peers {
		p.Open = false
	}
}

func (s *Session) hangUp() {
	if s.post != nil {
		s.post.close()
		s.post, s.files, s.unread = nil, nil, nil
	}
}

func (s *Session) greetAll() {
	for _, p := range s.peers {
		p.greet()
	}
}

// listPeers gives them in the order of their ids.
func (s *Session) listPeers() (peers []*peer) {
	for _, id := range slices.Sorted(maps.Keys(s.peers)) {
		peers = append(peers, s.peers[id])
	}
	return peers
}

// surveyRecords brings this device's holdings up to date with the Library's records.
func (s *Session) surveyRecords() {
	s.stale = false
	s.setHoldings(s.mine.Has.withSummaries(s.device.Library.Summaries()))
}

func (s *Session) amend(changes holdings) { s.setHoldings(s.mine.Has.with(changes)) }

func (s *Session) setHoldings(h holdings) {
	if s.mine.Sum == "" || !maps.Equal(h, s.mine.Has) {
		s.mine = versionOf(h)
	}
}
