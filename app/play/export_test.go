package play

import "yesand/app/pair"

// Library is the device as its paired ones see it.
func (g *Game) Library() pair.Library { return library{g} }

// SeatEpoch is the epoch of the table that the tab sits at.
func (g *Game) SeatEpoch() string { return g.Live.seat().State.Epoch }
