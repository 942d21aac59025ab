package archive

import "yesand/app/text"

// Missing is what a device's list of contents names, and its storage no longer holds.
// That is what is left when a browser empties storage and the write log refills a part.
type Missing struct {
	Gaps []Gap
	// Campaigns counts those that have lost too much to be opened, and the others those that are gone.
	Campaigns, Tables, Adventures int
}

// Any reports whether anything is missing.
func (m Missing) Any() bool { return len(m.Gaps)+m.Campaigns+m.Tables+m.Adventures > 0 }

// Gap is a campaign that opens, but lacks some of its entries.
type Gap struct {
	Name        string
	Missing, Of int
}

// String tells the player of the gap.
func (g Gap) String() string {
	return text.N("“%[2]s” is missing %[1]d of its %[3]d entries.", "“%[2]s” is missing %[1]d of its %[3]d entries.",
		g.Missing, g.Name, g.Of)
}
