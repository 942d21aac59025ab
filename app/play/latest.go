package play

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
)

// cardReach is how many entries from others may follow a player's roll before it leaves their card.
const cardReach = 12

// Latest is the roll on this device's card. See Card.
func (g *Game) Latest() (journal.Entry, bool) { return g.Journal().Entry(g.Card().Entry) }

// Card names the roll that this device shows as the latest. At a live table a player keeps their
// own while the other players roll.
func (g *Game) Card() campaign.LatestRoll {
	if own := g.overtakenRoll(); own != 0 {
		return campaign.LatestRoll{Entry: own, Seq: g.Live.cardSeq}
	}
	return g.State().Latest
}

// overtakenRoll finds a player's last roll, if only other players have rolled since, in the same
// scene and outside a fight, and the player has added nothing. Otherwise it gives 0.
func (g *Game) overtakenRoll() journal.EntryID {
	state, entries := g.State(), g.Journal()
	hero, plays := campaign.Find(state.Characters, g.Live.Hero())
	if !plays || state.Latest.Entry == 0 {
		return 0
	}
	latest := entries.Position(state.Latest.Entry)
	for i := latest; i >= max(0, latest-cardReach); i-- {
		e, _ := entries.At(i)
		own, byGM := e.By == hero.Name, e.By == "" && !state.Call.AnsweredBy(e.ID)
		switch {
		case e.Fight.Number != 0, journal.Is[journal.Scene](e), i == latest && (own || byGM):
			return 0
		case own && isRoll(e):
			return e.ID
		case own && e.IsWriting(), byGM && isRoll(e):
			return 0
		}
	}
	return 0
}

func isRoll(e journal.Entry) bool {
	return journal.Is[journal.Check](e) || journal.Is[journal.Oracle](e) || journal.Is[journal.Dice](e)
}

// RollOfScene is the table's latest roll, whoever made it, unless a scene has begun since.
func (g *Game) RollOfScene() (journal.Entry, bool) {
	entries := g.Journal()
	for i := entries.Len() - 1; i >= 0 && g.State().Latest.Entry != 0; i-- {
		e, _ := entries.At(i)
		if e.ID == g.State().Latest.Entry {
			return e, true
		}
		if e.ID < g.State().Latest.Entry || journal.Is[journal.Scene](e) {
			break
		}
	}
	return journal.Entry{}, false
}

// CallInSight reports whether the room should see the call: it is public, and it waits for someone
// or has the scene's latest roll among its answers.
func (g *Game) CallInSight() bool {
	call := g.State().Call
	latest, _ := g.RollOfScene()
	waits := slices.ContainsFunc(call.Answers, func(a campaign.Answer) bool { return a.Entry == 0 })
	return !call.Secret && (waits && !g.State().Fight.On() || call.AnsweredBy(latest.ID))
}
