// Package door is the envelope of every message at a live table. It lies within the seal that the
// table's code makes, which lets a device knock and nothing else.
//
// The GM signs all that it sends, with a key that the code proves. A seat and the GM write to each
// other under a pairwise key, and the seat's id is the hash of its public key, so nobody can speak
// for another. News for everyone goes under a group key, which only seats are given. Each envelope is
// bound to its topic, and numbered so that it opens once.
//
// A device stores one secret, and derives its keys for each table from that. The package sends and
// stores nothing itself.
package door

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"slices"
	"strings"

	"yesand/app/wire"
	"yesand/rules"
)

// A table's topics. Each seat also has one of its own, its mailbox.
const (
	ToGM  = "gm"
	ToAll = "all"
)

// Packet is an envelope, and the topic to send it on.
type Packet struct {
	Topic string
	Data  []byte
}

// Labels say which of its device's keys a GM uses at a table. They are random, and no secret.
type Labels struct {
	// Table names the GM's keys, and lasts as long as the table.
	Table string `json:"table"`
	// Salt makes the code, together with the GM's public key.
	Salt string `json:"salt"`
	// Group names the group key.
	Group string `json:"group"`
}

// NewLabel makes a random label.
func NewLabel() string { return string(wire.NewCode()) }

// Code gives the code of a table that a device hosts.
func (l Labels) Code(device wire.Secret) wire.Code {
	return codeOf(l.secret(device).Identity().Public, l.Salt)
}

func (l Labels) secret(device wire.Secret) wire.Secret { return device.Derive("yesand GM " + l.Table) }

func codeOf(gm wire.PublicKey, salt string) wire.Code {
	return wire.CodeOf(slices.Concat(gm[:], []byte(salt)))
}

const seatIDPrefix = "key-"

// SeatID gives the id of the seat that has a key.
func SeatID(key wire.PublicKey) rules.ID {
	const size = 20
	hash := sha256.Sum256(key[:])
	return rules.ID(seatIDPrefix + strings.ToLower(base32.StdEncoding.EncodeToString(hash[:size])))
}

// HasKey reports whether a seat's id was made from a key. Those of version 2 were not.
func HasKey(seat rules.ID) bool { return strings.HasPrefix(string(seat), seatIDPrefix) }

// name is a random name: of a mailbox, or of one opening of a page.
type name [8]byte

func newName() name {
	random := wire.NewSecret()
	return name(random[:])
}

func (n name) String() string { return hex.EncodeToString(n[:]) }
