package play

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/live"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Table is the open campaign's. It has no code if there is none.
func (l *Live) Table() live.Table { return l.own().Table }

// Start opens the campaign's table: the one that it has had, if that is on the
// same relay.
func (l *Live) Start(relay string) error {
	if err := live.CheckRelay(relay); err != nil {
		return err
	}
	g := l.g
	g.store.ForgetLive(atDoor)
	g.manage(func() { g.store.Commit(g.store.Game()) }) // A blank campaign has no lasting id yet.
	l.Change(func(t *live.Table) {
		if t.Code == "" {
			*t = live.NewTable(relay)
		}
		t.Relay, t.Closed = relay, false
	})
	return nil
}

// Change alters the table, and tells its seats.
func (l *Live) Change(alter func(*live.Table)) {
	t := l.Table()
	alter(&t)
	t.Edition++
	l.claim()
	l.setOwn(record{Table: t})
	if l.Host != nil && (t.Closed || t.Address != l.Host.Address) {
		l.Host.Bye()
	}
	l.follow()
}

// LetIn seats a guest as the given hero. With none given, they have the one that
// they bring, who is added to the party or else updated.
func (l *Live) LetIn(k live.Knock, hero rules.ID) error {
	trial := l.Table()
	if err := trial.Seat(k.Seat, k.Name, hero); err != nil {
		return err
	}
	if sheet, brings := k.Hero(); brings && hero == "" {
		var err error
		if hero, err = l.welcome(sheet, k.Passport); err != nil {
			return err
		}
	}
	for _, heard := range l.g.store.Game().Campaign.Heard {
		// A seat that the table has forgotten counts on from where it was.
		if i := len(trial.Seats) - 1; heard.From == k.Seat {
			trial.Seats[i].Done = max(trial.Seats[i].Done, heard.ID)
		}
	}
	err := trial.Seat(k.Seat, k.Name, hero)
	l.Change(func(t *live.Table) { *t = trial })
	return err
}

func (l *Live) welcome(sheet yesno.Sheet, p campaign.Passport) (rules.ID, error) {
	g := l.g
	if twin, _, sure := g.State().Twin(sheet, p); sure && !twin.GM {
		return twin.ID, g.Send(campaign.UpdateCharacter{ID: twin.ID, Sheet: sheet})
	}
	err := g.Send(campaign.AddCharacter{Sheet: sheet, Origin: p.Origin()})
	return g.State().Active, err
}

// ChairOf gives the seat that plays a hero, as the table last knew it.
func (l *Live) ChairOf(hero rules.ID) (live.Chair, bool) {
	for _, seat := range l.Chairs() {
		if seat.Hero == hero {
			return seat, true
		}
	}
	return live.Chair{}, false
}

// Chairs lists the seats, and says which are here.
func (l *Live) Chairs() []live.Chair {
	if l.Seat != nil {
		return l.Seat.Seats
	}
	if l.Host == nil {
		return nil
	}
	seats := slices.Clone(l.Table().Seats)
	for i, seat := range seats {
		seats[i].Here = l.Host.Here(seat.ID)
	}
	return seats
}

// hostGame implements live.Game.
type hostGame struct{ *Live }

func (h hostGame) Campaign() campaign.Campaign { return h.g.store.Game().Campaign }
func (h hostGame) Journal() campaign.Journal   { return h.g.Journal() }
func (h hostGame) SetTable(t live.Table)       { h.setOwn(record{Table: t}) }
func (h hostGame) Tell(what rules.Refusal)     { h.g.device.Changed(what) }

// Epoch is the slot, which a restore changes. Play that is not saved may be lost
// with the tab, so it has an epoch of its own.
func (h hostGame) Epoch() string {
	if h.g.store.Health().Failure != nil {
		return string(h.g.tab.id)
	}
	return string(h.g.store.Game().Slot())
}

func (h hostGame) Serves() bool {
	if !h.serves() {
		return false
	}
	host := h.Host
	if !h.following {
		h.quietly(func() { h.g.sync() })
	}
	if len(h.g.pending()) > 0 {
		h.g.takeOver()
	}
	return h.campaignID() == h.under && h.Host == host
}

// quietly does something with no following in the middle of it.
func (l *Live) quietly(do func()) {
	was := l.following
	l.following = true
	do()
	l.following = was
}

func (h hostGame) Preview(cmd campaign.Command) (campaign.Result, error) {
	return h.Campaign().Do(cmd, campaign.World{Journal: h.Journal()})
}

func (h hostGame) Apply(cmd campaign.Command) (err error) {
	g := h.g
	if g.store.Health().Failure != nil {
		return live.ErrLater
	}
	h.quietly(func() {
		g.manage(func() {
			var r campaign.Result
			if r, err = g.run(g.store.Game(), cmd, g.history.campaign); err == nil {
				g.history.follow(r)
				g.store.Commit(g.store.Game())
			}
		})
	})
	return err
}
