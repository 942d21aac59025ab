package pair

import "yesand/rules"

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
