package pair

import (
	"bytes"
	"encoding/json"
	"slices"

	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
)

const (
	// MaxLeft is the most bytes that are left with a relay for one closed device.
	MaxLeft = 256 << 10
	// maxEnclosed is the most bytes of parcels in a letter to an open device. One lost piece loses a
	// whole letter, so larger parcels are fetched in chunks.
	maxEnclosed = 40 << 10
	// maxMessage bounds a message, and maxChanges a parcel once it is inflated.
	maxMessage, maxChanges = 4 << 20, 50 << 20
)

// letter says all that one device has for another, so any one may be lost or repeated.
type letter struct {
	// Run is random for each opening of the sender's page, and Number counts its letters.
	Run    digest `json:"run"`
	Number int    `json:"number"`
	// Changes turn the version of the sender's holdings that the reader is thought to know into the
	// one with the digest Sum. They are all of it if Whole is set.
	Changes holdings `json:"changes,omitempty"`
	Whole   bool     `json:"whole,omitzero"`
	Sum     digest   `json:"sum"`
	// Heard is the version of the reader's holdings that the sender knows.
	Heard   digest   `json:"heard,omitempty"`
	Parcels []parcel `json:"parcels,omitempty"`
	// Asks is set if the sender wants an answer.
	Asks bool `json:"asks,omitzero"`
}

// parcel is what one copy of a record lacks of another.
type parcel struct {
	ID rules.ID `json:"id"`
	// From and For are the digests of the two copies' summaries.
	From digest `json:"from"`
	For  digest `json:"for"`
	// Size is the length of the data if it is enclosed. Otherwise it is fetched by its Hash.
	Size int          `json:"size,omitzero"`
	Hash picture.Hash `json:"sha256,omitempty"`
	// data is the Library's changes, deflated.
	data []byte
}

func (p parcel) enclosed() parcel {
	p.Size, p.Hash = len(p.data), ""
	return p
}

func (p parcel) named() parcel {
	p.data = nil
	return p
}

// encode gives a line of JSON, and then the data of the parcels that are enclosed.
func (l letter) encode() []byte {
	message := append(encode(l), '\n')
	for _, p := range l.Parcels {
		message = append(message, p.data...)
	}
	return message
}

func readLetter(message []byte) (l letter, err error) {
	header, data, _ := bytes.Cut(message, []byte{'\n'})
	if json.Unmarshal(header, &l) != nil || l.Sum == "" {
		return letter{}, wire.ErrGarbled
	}
	for i, p := range l.Parcels {
		isEnclosed := p.Size > 0 && p.Size <= len(data) && p.Hash == ""
		isNamed := p.Size == 0 && p.Hash.Validate() == nil
		if p.ID == "" || !isEnclosed && !isNamed {
			return letter{}, wire.ErrGarbled
		}
		if isEnclosed {
			l.Parcels[i].data, data = data[:p.Size], data[p.Size:]
		}
	}
	if len(data) > 0 {
		return letter{}, wire.ErrGarbled
	}
	return l, nil
}

// notice tells another device who is paired.
type notice struct {
	Circle circle `json:"circle"`
	Asks   bool   `json:"asks,omitzero"`
}

func readNotice(message []byte) (n notice, err error) {
	if json.Unmarshal(message, &n) != nil || !n.Circle.valid() {
		return notice{}, wire.ErrGarbled
	}
	return n, nil
}

// introduction is what two devices say to each other under a pairing code. It never has their secret.
type introduction struct {
	member
	// Others are the devices that it is paired with already, and Relays where they meet.
	Others []wire.PublicKey `json:"others,omitempty"`
	Relays []wire.Relay     `json:"relays,omitempty"`
	// To is whom an answer is for, and Refusal why the two are not paired.
	To      wire.PublicKey `json:"to,omitzero"`
	Refusal rules.Code     `json:"refusal,omitempty"`
}

func readIntroduction(message []byte) (i introduction, err error) {
	refusals := []rules.Code{ErrCodeUsed, ErrTooMany, ErrBothPaired, ErrOwnCode, ErrNotStored}
	switch {
	case json.Unmarshal(message, &i) != nil, !i.valid():
	case len(i.Refusal) > 0 && !slices.Contains(refusals, i.Refusal):
	case len(i.Others) > 0 && wire.Relays(i.Relays).Check() != nil:
	default:
		return i, nil
	}
	return introduction{}, wire.ErrGarbled
}
