package play

import "yesand/app/pair"

// Library is the device as its paired ones see it.
func (g *Game) Library() pair.Library { return library{g} }
