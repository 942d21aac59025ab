package pair

import (
	"cmp"
	"slices"

	"yesand/rules"
)

// MaxDevices is how many devices can be paired, this one included.
const MaxDevices = 5

// Why two devices are not paired.
const (
	ErrCodeUsed    rules.Code = "pair.codeUsed"
	ErrCodeExpired rules.Code = "pair.codeExpired"
	ErrNoAnswer    rules.Code = "pair.noAnswer"
	ErrTooMany     rules.Code = "pair.tooMany"
	ErrBothPaired  rules.Code = "pair.bothPaired"
	ErrOwnCode     rules.Code = "pair.ownCode"
	// ErrNotStored says that the other device could not store the pairing.
	ErrNotStored rules.Code = "pair.notStored"
	// ErrBadName has MaxName as its argument.
	ErrBadName rules.Code = "pair.badName"
)

// Why a record has not crossed, as the device that sent it sees it.
const (
	// ErrNotTaken says that the other device could not store it.
	ErrNotTaken rules.Code = "pair.notTaken"
	ErrTooLarge rules.Code = "pair.tooLarge"
)

// Peer is another device, and how this one stands with it.
type Peer struct {
	ID   rules.ID
	Name string
	// Open says that it answered when it was last spoken to. Quiet devices do not ask.
	Open bool
	// LastHeard is in Unix seconds. It is zero until the device has said what it has.
	LastHeard int64
	// ToSend are the records of which it lacks something, and ToReceive those of which this device does.
	ToSend, ToReceive []rules.ID
	// PicturesToSend and PicturesToReceive count the files that one has and the other lacks.
	PicturesToSend, PicturesToReceive int
	// Left says that all of ToSend was left with the relay, so this device need not stay open for it.
	Left bool
	// Problem is why a record has not crossed, in either direction.
	Problem error
}

// Level reports whether nothing is known to be waiting, in either direction.
func (p Peer) Level() bool {
	return p.LastHeard != 0 && len(p.ToSend)+len(p.ToReceive)+p.PicturesToSend+p.PicturesToReceive == 0
}

// Peers lists the other devices by name.
func (s *Session) Peers() (peers []Peer) {
	if s.stale && s.Paired() {
		s.surveyRecords()
	}
	for _, p := range s.listPeers() {
		peers = append(peers, s.describe(p))
	}
	slices.SortStableFunc(peers, func(a, b Peer) int { return cmp.Compare(a.Name, b.Name) })
	return peers
}

// Level reports whether nothing is known to be waiting for any device.
func (s *Session) Level() bool {
	return !slices.ContainsFunc(s.Peers(), func(p Peer) bool { return !p.Level() })
}

// Err says what is wrong with the connection, if anything. Only the tab that serves has one.
func (s *Session) Err() error {
	if s.post == nil {
		return nil
	}
	return s.post.problem
}

func (s *Session) describe(p *peer) Peer {
	mine, theirs := s.mine.Has, p.Has
	described := Peer{ID: p.id, Name: s.Circle.nameOf(p.Key), Open: p.Open && s.Err() == nil}
	if p.Sum == "" {
		return described
	}
	described.LastHeard = p.LastHeard
	described.ToSend = theirs.lacks(mine, s.device.Library)
	described.ToReceive = mine.lacks(theirs, s.device.Library)
	described.PicturesToSend, described.PicturesToReceive = theirs.picturesLacked(mine), mine.picturesLacked(theirs)
	described.Left = described.ToSend != nil && p.Left == s.mine.Sum
	if described.PicturesToReceive > 0 && s.files != nil {
		described.Problem = s.files.problem()
	}
	for _, id := range described.ToReceive {
		described.Problem = cmp.Or(described.Problem, s.failures[id].why)
	}
	for _, id := range described.ToSend {
		if theirs[id].Failed {
			described.Problem = cmp.Or(described.Problem, error(ErrNotTaken))
		}
		described.Problem = cmp.Or(described.Problem, p.packed[id].problem)
	}
	return described
}
