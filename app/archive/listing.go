package archive

import (
	"strconv"

	"yesand/app/campaign"
	"yesand/rules"
)

// Why something stored cannot be read.
const (
	ErrDamaged rules.Refusal = "It is damaged."
	ErrNewer   rules.Refusal = "It was saved by a newer version of Yes, And."
)

// ErrFull is storage's refusal of a value that it has no room for.
const ErrFull rules.Refusal = "This browser’s storage is full."

// FirstName is the name of a campaign until the player gives it one.
const FirstName = "My story"

// Listing is a campaign as a list of them shows it.
type Listing struct {
	ID      rules.ID
	Name    string
	Entries int
	Deleted bool
	// Replaced is set on one that a restore put in the bin.
	Replaced bool
	// BackedUp is when the latest backup that holds it was made, or zero.
	BackedUp campaign.Moment
	// SinceBackup counts the entries made after that.
	SinceBackup int
	// Err is why it cannot be opened, if it cannot.
	Err error
}

// FreeName gives a name that is not taken, marking it if it must.
func FreeName(name, mark string, taken func(string) bool) string {
	free := name
	for n := 1; taken(free); n++ {
		free = rules.Marked(name, numbered(mark, n))
	}
	return free
}

func numbered(mark string, n int) string {
	if n == 1 {
		return mark
	}
	return mark + " " + strconv.Itoa(n)
}
