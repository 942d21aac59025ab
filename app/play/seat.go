package play

import (
	"cmp"
	"math"
	"reflect"
	"strconv"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/live"
	"yesand/app/store"
	"yesand/rules"
)

// ErrOwnTable refuses a seat at a table that this browser hosts.
const ErrOwnTable rules.Refusal = "This browser is that table’s GM. " +
	"To try a player’s seat, use another device or another browser profile."

// Knock asks for a seat. A guest with no name only learns the table's rules.
func (l *Live) Knock(at live.Address, guest live.Guest) error {
	if err := live.CheckRelay(at.Relay); err != nil {
		return err
	}
	if at.Code == l.Table().Code {
		return ErrOwnTable
	}
	place := live.Place{Address: at, Seat: l.deviceID(), Guest: guest}
	store.SetLive(l.g.store, atDoor, &l.door, record{Place: place})
	if l.follow(); l.Seat != nil {
		l.Seat.Hello()
	}
	return nil
}

// deviceID is the same at every table, so that a seat outlasts a change of code.
func (l *Live) deviceID() rules.ID {
	var kept store.Remembered[rules.ID]
	id := cmp.Or(store.Live(l.g.store, deviceName, &kept), l.g.device.NewID())
	store.SetLive(l.g.store, deviceName, &kept, id)
	return id
}

// Place is the device's at the door, or else at the open campaign's table.
func (l *Live) Place() live.Place {
	if l.Knocking() {
		return store.Live(l.g.store, atDoor, &l.door).Place
	}
	return l.own().Place
}

// Hero is the player's own at a table, or "" for anyone who is no player.
func (l *Live) Hero() rules.ID {
	if !l.Seated() {
		return ""
	}
	return l.own().Place.Hero
}

// Leave goes away from the door, or leaves the table. The player's copy is then a
// campaign like any other, and follows the table again if they return to it unplayed.
func (l *Live) Leave() {
	g := l.g
	if l.Knocking() {
		g.store.ForgetLive(atDoor)
		l.door = store.Remembered[record]{}
	} else if l.Seated() {
		g.manage(func() {
			game, p := g.store.Game(), l.own().Place
			game.Campaign.State.Fight, game.Campaign.State.Call = campaign.Fight{}, campaign.Call{}
			game.Campaign.Revision++
			g.store.Commit(game)
			if p.Left = game.Campaign.Revision; len(p.Moves) > 0 {
				p.Left = -1 // It holds play that the table never had.
			}
			l.setOwn(record{Place: p})
		})
	}
	l.follow()
}

// May reports whether the tab's player has the say over an action.
func (l *Live) May(a campaign.Action) bool {
	return !l.Seated() || live.Permit(*l.g.State(), l.Hero(), a) == nil
}

// send is Game.Send for a seat. The command is kept for the GM before it is shown.
func (l *Live) send(a campaign.Action, faces []int) (err error) {
	g := l.g
	if l.Seat == nil || l.Knocking() {
		return live.ErrNeedsGM
	}
	l.claim()
	if err := l.Seat.May(a); err != nil {
		return err
	}
	g.manage(func() {
		game, cmd := g.store.Game(), l.Seat.Next(a)
		cmd.Faces, cmd.OwnDice = faces, g.Settings().OwnDice
		var r campaign.Result
		if r, err = game.Campaign.Do(cmd, campaign.World{Journal: game.Book, Dice: g.device.Dice}); err == nil {
			err = l.Seat.Post(r)
		}
		if err == nil && live.ShowsAtOnce(a) {
			game.Apply(r)
			g.store.Commit(game)
		}
	})
	return err
}

// seatCopy implements live.Copy.
type seatCopy struct{ *Live }

func (c seatCopy) State() campaign.State { return *c.g.State() }

func (c seatCopy) Serves() bool {
	if !c.serves() {
		return false
	}
	c.quietly(c.g.sync)
	return c.under == atDoor && c.Knocking() || c.under == c.campaignID()
}

func (c seatCopy) SetPlace(p live.Place) {
	if c.Knocking() {
		store.SetLive(c.g.store, atDoor, &c.door, record{Place: p})
	} else {
		c.setOwn(record{Place: p})
	}
}

// Enter finds the device's copy by the id of the GM's campaign. One that the
// player has deleted, or has played on alone, is left as it is.
func (c seatCopy) Enter(shown campaign.Campaign) {
	if !c.Knocking() {
		return
	}
	g, p := c.g, c.Place()
	c.quietly(func() {
		g.manage(func() {
			id := rules.ID("")
			for n := 1; id == "" || g.store.Holds(id) && !c.resume(id, &p); n++ {
				id = rules.ID("seat" + strconv.Itoa(n) + "-" + rules.Cut(string(shown.ID), 48))
			}
			if !g.store.Holds(id) {
				g.store.Adopt(campaign.Whole{Campaign: campaign.New(id, shown.State.Name)})
			}
		})
	})
	c.setOwn(record{Place: p})
	g.store.ForgetLive(atDoor)
	c.door, c.under = store.Remembered[record]{}, c.campaignID()
}

// resume opens an earlier copy if it still follows the table, with what it has yet to send.
func (c seatCopy) resume(id rules.ID, p *live.Place) bool {
	old := store.Live(c.g.store, string(id), &store.Remembered[record]{}).Place
	game, err := c.g.store.Find(id)
	if err != nil || old.Code == "" || old.Left != 0 && old.Left != game.Campaign.Revision {
		return false
	}
	if c.g.store.Switch(id) != nil {
		return false
	}
	p.Count, p.Moves = old.Count, old.Moves
	return true
}

func (c seatCopy) change(do func(*store.Game)) {
	c.quietly(func() {
		c.g.manage(func() {
			game := c.g.store.Game()
			game.Campaign.Revision++
			do(game)
			c.g.store.Commit(game)
		})
	})
}

func (c seatCopy) Show(s campaign.State, story live.Stretch, entries campaign.Entries, unconfirmed []campaign.Command) {
	c.change(func(game *store.Game) {
		was, _ := c.g.Latest()
		latest := game.Campaign.State.Latest
		game.Splice(campaign.EntryID(story.From), math.MaxInt32, entries)
		game.Campaign.State, game.Campaign.LastEntry, game.Campaign.Heard = s, campaign.EntryID(story.To), nil
		game.Campaign.State.Latest.Seq = game.Campaign.Revision
		for _, cmd := range unconfirmed {
			if r, err := game.Campaign.Do(cmd, campaign.World{Journal: game.Book}); err == nil {
				game.Apply(r) // One that no longer fits will be refused by the GM's device too.
			}
		}
		// The same roll does not tumble twice, and a secret one leaves the last in sight.
		if still, _ := game.Book.Entry(latest.Entry); game.Campaign.State.Latest.Entry == 0 && same(still, was) {
			game.Campaign.State.Latest = latest
		}
		if now, _ := c.g.Latest(); same(now, was) {
			game.Campaign.State.Latest.Seq = latest.Seq
		}
	})
}

func same(a, b campaign.Entry) bool { return a.At == b.At && reflect.DeepEqual(a.Body, b.Body) }

func (c seatCopy) Mend(story live.Stretch, entries campaign.Entries) {
	c.change(func(game *store.Game) { game.Splice(campaign.EntryID(story.From), campaign.EntryID(story.To), entries) })
}

// Refused tells the player, and gives back any words of theirs.
func (c seatCopy) Refused(cmd campaign.Command, why rules.Refusal) {
	if written, is := cmd.Action.(campaign.Write); is {
		c.quietly(func() { c.g.Drafts.Set(ProseDraft, tell.Join("\n\n", written.Text, c.g.Drafts.Get(ProseDraft))) })
	}
	c.g.device.Changed(why)
}
