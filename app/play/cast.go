package play

import (
	"yesand/app/campaign"
	"yesand/rules/yesno"
)

// cast is the index of names, with the lists that it was last checked against.
type cast struct {
	*campaign.Cast
	threads    []campaign.Thread
	characters []yesno.Character
}

// Cast is the open campaign's. Asking again costs nothing until its lists change.
func (g *Game) Cast() *campaign.Cast {
	s, last := g.State(), g.cast
	same := campaign.Untouched(last.threads, s.Threads) && campaign.Untouched(last.characters, s.Characters)
	if last.Cast == nil || !same {
		last.Cast = s.Cast()
	}
	g.cast = cast{last.Cast, s.Threads, s.Characters}
	return last.Cast
}
