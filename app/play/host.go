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
	l.leaveDoor()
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
