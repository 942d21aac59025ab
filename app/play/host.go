package play

import (
	"cmp"
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/yesno"
)

// HostSession is the table that the open campaign hosts. It has no code if there is none.
func (l *Live) HostSession() live.HostSession { return l.campaignRecord().Host }

// Start opens the campaign's table on some relays. A table that it had before keeps its code and
// seats.
func (l *Live) Start(relays wire.Relays) error {
	if err := relays.Check(); err != nil {
		return err
	}
	g := l.g
	if g.Relays.host(relays) && l.Host != nil && l.Host.Relays.Equal(relays) {
		l.Host.Close() // It dials again, with the new login.
		l.Host = nil
	}
	l.forgetJoinRecord()
	g.asWriter(func() { g.store.Commit(g.store.Game()) }) // A blank campaign has no lasting id yet.
	l.ChangeHostSession(func(session *live.HostSession) {
		if session.Code == "" {
			*session = live.NewHostSession(l.Secret())
		}
		session.Relays, session.Closed = relays, false
	})
	return nil
}

// ChangeHostSession alters the table, and tells its seats.
func (l *Live) ChangeHostSession(alter func(*live.HostSession)) {
	session := l.HostSession()
	alter(&session)
	if session.Closed {
		session.Show("")
	}
	session.SeatsVersion++
	l.takeLease()
	l.setCampaignRecord(record{Host: session})
	if l.Host != nil && (session.Closed || !session.Equal(l.Host.Address)) {
		l.Host.Bye()
	}
	l.syncConnection()
}

// LetIn seats a guest as the given hero. With none given, they have the one that
// they bring, who is added to the party or else updated. A player who brings none picks one.
func (l *Live) LetIn(request live.JoinRequest, hero rules.ID) error {
	trial := l.HostSession()
	formerHero := trial.Reclaim(request, l.g.store.Game().Campaign.LastCommands)
	if request.Sheet == nil && !request.Display {
		hero = cmp.Or(hero, formerHero)
	}
	if err := trial.AddSeat(request.Seat, request.Name, hero); err != nil {
		return err
	}
	if sheet, brings := request.Hero(); brings && hero == "" {
		var err error
		hero, err = l.addOrUpdateHero(sheet, request)
		if err != nil {
			return err
		}
		l.takePortrait(hero, request)
		trial.Owed = l.HostSession().Owed
	}
	err := trial.AddSeat(request.Seat, request.Name, hero)
	if !request.Display {
		trial.LetPlay(request)
	}
	l.ChangeHostSession(func(session *live.HostSession) { *session = trial })
	return err
}

// StepAway tells the seats that the GM is about to open another campaign, so that they need not
// wait for a silence.
func (l *Live) StepAway() {
	if l.Host != nil {
		l.Host.Bye()
	}
}

// TurnAway says no to a guest. One who already has a seat keeps it.
func (l *Live) TurnAway(request live.JoinRequest) {
	if l.Host != nil && !l.Host.Decline(request) {
		l.ChangeHostSession(func(session *live.HostSession) { session.Remove(request.Seat, request.Name) })
	}
}

func (l *Live) addOrUpdateHero(sheet yesno.Sheet, request live.JoinRequest) (rules.ID, error) {
	g := l.g
	match, _, sure := g.State().FindMatch(sheet, request.UID)
	switch {
	case !sure || match.GM:
		err := g.Send(engine.AddCharacter{Sheet: sheet, Origin: request.UID.Origin()})
		return g.State().NewestCharacter().ID, err
	case request.Returning:
		return match.ID, nil
	}
	return match.ID, l.update(match, sheet)
}

// takePortrait gives a guest's portrait to their hero, unless the table has one for them. If that is
// refused, the GM is told why, and the guest is let in without it.
func (l *Live) takePortrait(hero rules.ID, request live.JoinRequest) {
	if l.Host == nil || request.Returning || request.Portrait.IsZero() || !l.g.State().PictureOf(hero).IsZero() {
		return
	}
	err := l.Host.Expect(request.Seat, []picture.Hash{request.Portrait.Hash})
	if err == nil {
		err = l.g.Send(engine.SetPicture{ID: hero, Picture: request.Portrait})
	}
	l.g.device.Changed(err)
}

// update takes what a guest has changed in their hero. Where the GM changed the same thing,
// the GM's value stays, and the guest's waits in the hero's form for the GM to choose.
func (l *Live) update(hero yesno.Character, brought yesno.Sheet) error {
	changes := campaign.ChangesIn(brought, hero)
	_, conflicts := changes.Apply(hero.Sheet)
	choices := merge.Choices{}
	for _, c := range conflicts {
		choices[c.Path] = merge.Theirs
	}
	merged, _ := merge.Merge(changes.Before, changes.After, hero.Sheet, choices)
	taken := merge.Diff(hero.Sheet, merged)
	err := l.g.Send(engine.UpdateCharacter{ID: hero.ID, Sheet: brought, Taken: &taken})
	if err != nil || len(conflicts) == 0 {
		return err
	}
	before, after := campaign.Profile{Sheet: changes.Before}, campaign.Profile{Sheet: changes.After}
	l.g.Drafts.giveBackEdit(engine.EditCharacter{ID: hero.ID, Edit: merge.Diff(before, after)})
	l.g.device.Changed(rules.Refuse("play.editConflict", hero.Name))
	return nil
}

// SeatOf gives the seat that plays a hero, as the table last knew it.
func (l *Live) SeatOf(hero rules.ID) (live.SeatInfo, bool) {
	for _, seat := range l.Seats() {
		if seat.Hero == hero {
			return seat, true
		}
	}
	return live.SeatInfo{}, false
}

// Seats lists the seats, and says which are here.
func (l *Live) Seats() []live.SeatInfo {
	if l.Seat != nil {
		return l.Seat.Seats
	}
	if l.Host == nil {
		return nil
	}
	seats := slices.Clone(l.HostSession().Seats)
	for i, seat := range seats {
		seats[i].Here = l.Host.Here(seat.ID)
	}
	return seats
}
