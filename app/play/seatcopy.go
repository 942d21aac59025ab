package play

import (
	"math"
	"reflect"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/store"
	"yesand/rules"
)

// seatCopy implements live.LocalCopy.
type seatCopy struct{ *Live }

func (c seatCopy) State() campaign.State { return *c.g.State() }

func (c seatCopy) Journal() journal.Reader { return c.g.Journal() }

func (c seatCopy) Serves() bool {
	if !c.serves() {
		return false
	}
	c.withoutSyncing(c.g.sync)
	return c.recordName == joinName && c.Joining() || c.recordName == c.campaignID()
}

func (c seatCopy) SetSeatSession(session live.SeatSession) {
	if c.Joining() {
		store.SetLive(c.g.store, joinName, &c.joining, record{Seat: session})
	} else {
		c.setCampaignRecord(record{Seat: session, Revision: c.g.Revision(), Slot: c.g.store.Game().Slot()})
	}
}

// Enter finds the device's copy by the id of the GM's campaign. One that the
// player has deleted, or has played on alone, is left as it is.
func (c seatCopy) Enter(shown campaign.Campaign) {
	if !c.Joining() {
		return
	}
	g, session := c.g, c.SeatSession()
	c.withoutSyncing(func() {
		g.asWriter(func() {
			for n := 1; ; n++ {
				id := campaign.SeatCopyID(n, shown.ID)
				if !g.store.Holds(id) {
					g.store.AddAndOpen(campaign.Snapshot{Campaign: campaign.New(id, shown.State.Name)})
					return
				}
				if resumed := c.resume(id, &session); resumed {
					return
				}
			}
		})
	})
	c.setCampaignRecord(record{Seat: session})
	c.forgetJoinRecord()
	c.forgetBuilt(session.Guest.UID)
	c.recordName = c.campaignID()
}

// resume opens an earlier copy if it still follows the table, with what it has yet to send.
func (c seatCopy) resume(id rules.ID, session *live.SeatSession) bool {
	old := store.LoadLive(c.g.store, string(id), &store.Cached[record]{}).Seat
	game, err := c.g.store.Find(id)
	if err != nil || old.Code == "" || old.Left != 0 && old.Left != game.Campaign.Revision {
		return false
	}
	if err := c.g.store.Switch(id); err != nil {
		return false
	}
	session.Count, session.Moves, session.Struck, session.Returned = old.Count, old.Moves, old.Struck, old.Returned
	return true
}

func (c seatCopy) change(do func(*store.Game)) {
	c.withoutSyncing(func() {
		c.g.asWriter(func() {
			game := c.g.store.Game()
			game.Campaign.Revision++
			do(game)
			c.g.store.Commit(game)
		})
	})
}

func (c seatCopy) Show(s campaign.State, data journal.Range, entries journal.Entries, unconfirmed []live.Move) {
	c.change(func(game *store.Game) {
		latest, sameScene := game.Campaign.State.Latest, game.Campaign.State.Scene.Number == s.Scene.Number
		was, _ := game.Journal.Entry(latest.Entry)
		c.cardSeq = c.g.Card().Seq
		game.Splice(journal.EntryID(data.From), math.MaxInt32, entries)
		game.Campaign.State, game.Campaign.LastEntry, game.Campaign.LastCommands = s, journal.EntryID(data.To), nil
		game.Campaign.State.Latest.Seq = game.Campaign.Revision
		for _, move := range unconfirmed {
			game.Apply(move.Replay(game.Campaign, game.Journal))
		}
		// The same roll does not tumble twice, and a secret one leaves the last in sight.
		still, _ := game.Journal.Entry(latest.Entry)
		if game.Campaign.State.Latest.Entry == 0 && sameScene && sameRoll(still, was) {
			game.Campaign.State.Latest = latest
		}
		if now, _ := game.Journal.Entry(game.Campaign.State.Latest.Entry); sameRoll(now, was) {
			game.Campaign.State.Latest.Seq = latest.Seq
		}
	})
}

func sameRoll(a, b journal.Entry) bool { return a.At == b.At && reflect.DeepEqual(a.Body, b.Body) }

func (c seatCopy) ReplaceRange(data journal.Range, entries journal.Entries) {
	c.change(func(game *store.Game) { game.Splice(journal.EntryID(data.From), journal.EntryID(data.To), entries) })
}
