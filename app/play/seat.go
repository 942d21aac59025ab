package play

import (
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/rules"
)

// ErrOwnTable refuses a seat at a table that this browser hosts.
const ErrOwnTable rules.Code = "play.ownTable"

// RequestSeat asks for a seat. A guest with no name only learns the table's rules.
func (l *Live) RequestSeat(at wire.Address, guest live.Guest) error {
	if err := at.Relays.Check(); err != nil {
		return err
	}
	if at.Code == l.HostSession().Code {
		return ErrOwnTable
	}
	if session := l.SeatSession(); session.IsKeyless() && at.Code == session.Code {
		return live.ErrKeyless
	}
	if l.g.Relays.borrow(at.Relays) && l.Seat != nil {
		l.Seat.Close() // It dials again, with the new login.
		l.Seat = nil
	}
	if guest.Sheet != nil {
		guest.Portrait = l.g.Campaigns.Portraits()[guest.UID]
	}
	former := store.LoadLive(l.g.store, deviceName, &store.Cached[rules.ID]{})
	place := live.SeatSession{Address: at, Former: former, Guest: guest}
	store.SetLive(l.g.store, joinName, &l.joining, record{Seat: place})
	l.syncConnection()
	if l.Seat != nil {
		l.Seat.Sync()
	}
	return nil
}

// SeatSession is the device's session at the table that it is joining, or else at the open
// campaign's.
func (l *Live) SeatSession() live.SeatSession {
	if l.Joining() {
		return l.joinRecord().Seat
	}
	r, game := l.campaignRecord(), l.g.store.Game()
	if r.Revision != game.Campaign.Revision || r.Slot != game.Slot() {
		r.Seat.State = r.Seat.State.Invalidated() // One of the two was not saved, or the copy was replaced.
	}
	return r.Seat
}

// Hero is the player's own at a table, or "" for anyone who is no player.
func (l *Live) Hero() rules.ID {
	if !l.Seated() {
		return ""
	}
	return l.seat().Hero
}

// Leave gives up joining, or leaves the table. The player's copy is then a campaign like any
// other, and follows the table again if they return without having played it.
func (l *Live) Leave() {
	g := l.g
	if l.Joining() {
		l.forgetJoinRecord()
	} else if l.Seated() {
		g.asWriter(func() {
			game, session := g.store.Game(), l.campaignRecord().Seat
			game.Campaign.State.Fight, game.Campaign.State.Call = campaign.Fight{}, campaign.Call{}
			game.Campaign.Revision++
			g.store.Commit(game)
			session.Left = game.Campaign.Revision
			if len(session.Moves) > 0 {
				session.Left = live.LeftForGood // It holds play that the table never had.
			}
			l.setCampaignRecord(record{Seat: session})
		})
	}
	l.syncConnection()
}

// May reports whether the tab's player has the say over an action.
func (l *Live) May(a engine.Action) bool {
	return !l.Seated() || !l.Removed() && live.Permit(*l.g.State(), l.Hero(), a) == nil
}

// Removed reports whether the open campaign is the copy of a seat that the GM has removed.
func (l *Live) Removed() bool { return l.Seated() && l.seat().Removed }

// IsDisplay reports whether the device joined the open campaign's table as its display, and still has no hero.
func (l *Live) IsDisplay() bool { return l.Seated() && l.seat().Guest.Display && l.Hero() == "" }

// send is Game.Send for a seat. The command is kept for the GM before it is shown.
func (l *Live) send(a engine.Action, faces []int) (err error) {
	g := l.g
	if l.Joining() {
		return live.ErrAtDoor
	}
	if l.Seat == nil {
		return live.ErrNeedsGM
	}
	l.takeLease()
	if err := l.Seat.May(a); err != nil {
		return err
	}
	g.asWriter(func() {
		game, cmd := g.store.Game(), l.Seat.Next(a)
		cmd.Faces, cmd.OwnDice = faces, g.Settings().OwnDice
		var r engine.Result
		r, err = engine.Do(game.Campaign, cmd, engine.Env{Journal: game.Journal, Dice: g.device.Dice})
		if err == nil {
			err = l.Seat.Post(r)
		}
		if err == nil && live.ShowsAtOnce(a) {
			session := l.SeatSession()
			game.Apply(r)
			g.store.Commit(game)
			seatCopy{l}.SetSeatSession(session)
		}
	})
	if err == nil && l.Seat != nil {
		l.Seat.Sync()
	}
	return err
}
