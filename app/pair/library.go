// Package pair keeps two to five of one person's devices in step, through a relay that can read nothing.
//
// It knows nothing of the games. A device is a Library of records, each with a Summary. Devices tell
// each other their summaries, and send what the other lacks. Any message may be lost, repeated or
// reordered, and none is needed twice: whatever still differs is sent again.
package pair

import (
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
)

// Summary says what one copy of a record has seen, in UTF-8 that only a Library reads. It changes
// whenever the copy does, and should not grow with it. It is empty for a record that a device lacks.
type Summary string

// Library is the stories, tables, genres and adventures of a device. Summaries and Lacks should be
// quick. The rest is called only from the clock's timers, and may wait for the browser.
type Library interface {
	// Summaries has one for each record that is shared, or is deleted. A record that is kept to this
	// device needs one only to decline the others' copies: one that neither lacks nor is lacked.
	Summaries() map[rules.ID]Summary
	// Lacks reports whether a copy would gain anything from another. Either may be empty.
	Lacks(has, other Summary) bool
	// Changes gives what a copy with a summary lacks of a record. They are deflated on their way.
	Changes(id rules.ID, theirs Summary) ([]byte, error)
	// Take merges the Changes from a Peer, and saves the result. They may come twice or late, and the
	// record may have changed since the summary that they were made for. If they no longer fit, Take
	// fails and changes nothing, and others are sent.
	Take(from, id rules.ID, changes []byte) error
	// Pictures lists those that the shared records name, the most urgent first.
	Pictures() []picture.Hash
	// PictureStored is told of one that has arrived.
	PictureStored(picture.Hash)
}

// Vault keeps values that must be in no backup. Every tab of a device sees the same ones.
type Vault interface {
	// Load gives nothing for a name that has no value.
	Load(name string) []byte
	// Save removes the name if the value is empty.
	Save(name string, value []byte) error
}

// Device is what pairing needs of the device that it runs on.
type Device struct {
	wire.Network
	Library  Library
	Pictures picture.Store
	Vault    Vault
	// Serves reports whether this is the one tab that talks to the other devices.
	Serves func() bool
}
