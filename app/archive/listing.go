package archive

import (
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
	"yesand/rules/genre"
)

// Why something stored cannot be read.
const (
	ErrDamaged rules.Code = "archive.damaged"
	ErrNewer   rules.Code = "archive.newer"
)

// ErrFull is storage's refusal of a value that it has no room for.
const ErrFull rules.Code = "archive.full"

// Listing is a campaign as a list of them shows it.
type Listing struct {
	ID rules.ID
	// Name is as it is shown, and so is never empty.
	Name string
	Look genre.Look
	// Cover is the player's own picture for it, or zero.
	Cover picture.Picture
	// Scene is the number of the one being played, and Played the time of the last entry, or zero.
	Scene  int
	Played journal.UnixTime
	// Ending is zero unless the story is finished.
	Ending campaign.Ending
	// Prequel is the campaign that this one follows, which need not be on the device.
	Prequel rules.ID
	// Entries are in storage. Missing counts others, which the browser has dropped from it.
	Entries, Missing int
	Bin
	// Expires is when it will be erased from the bin, or zero for never.
	Expires journal.UnixTime
	// Replaced is set on one that a restore put in the bin.
	Replaced bool
	// Apart is set on one that the player keeps from their paired devices.
	Apart bool
	// BackedUp is when the latest backup that holds it was made, or zero.
	BackedUp journal.UnixTime
	// SinceBackup counts the entries made after that.
	SinceBackup int
	// Err is why it cannot be opened, if it cannot.
	Err error
}
