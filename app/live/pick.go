package live

import (
	"slices"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Pick is a seat's choice among the free heroes. The GM's device gives a hero to whoever asks first.
type Pick struct {
	// Wanted is the hero whom the seat is asking for.
	Wanted rules.ID
	// Missed is the hero whom it last asked for in vain.
	Missed rules.ID
}

// Seatless lists the heroes whom no seat has.
func Seatless(s campaign.State, seats []SeatInfo) []yesno.Character {
	return slices.DeleteFunc(s.Heroes(), func(hero yesno.Character) bool {
		return slices.ContainsFunc(seats, func(seat SeatInfo) bool { return seat.Hero == hero.ID })
	})
}

// LacksHero reports whether a seat is a player's, and has no hero to play.
func (seat SeatInfo) LacksHero(s campaign.State) bool {
	return seat.Player && campaign.IndexOf(s.Heroes(), seat.Hero) < 0
}

// FreeHeroes lists the heroes whom a player may pick: those whom neither a seat nor the GM's device has.
func (session HostSession) FreeHeroes(s campaign.State) []yesno.Character {
	return withoutHeroes(Seatless(s, session.Seats), session.WithGM)
}

// FreeHeroes lists the heroes whom a player may pick, as the table last told the seat.
func (s *Seat) FreeHeroes() []yesno.Character {
	return withoutHeroes(Seatless(s.copy.State(), s.Seats), s.withGM)
}

func withoutHeroes(heroes []yesno.Character, ids []rules.ID) []yesno.Character {
	return slices.DeleteFunc(heroes, func(hero yesno.Character) bool { return slices.Contains(ids, hero.ID) })
}

// PlayWithGM says whether a hero who has no seat is played on the GM's device.
func (session *HostSession) PlayWithGM(hero rules.ID, played bool) {
	session.WithGM = slices.DeleteFunc(slices.Clone(session.WithGM), func(id rules.ID) bool { return id == hero })
	if played {
		session.WithGM = append(session.WithGM, hero)
	}
}

// grantPick gives a seat the hero that it asks for, if it has none and that hero is free.
func (h *Host) grantPick(msg SeatMessage) {
	session, state := h.game.HostSession(), h.game.Campaign().State
	seat := findSeat(session.Seats, msg.Seat)
	if msg.Pick == "" || !seat.LacksHero(state) || campaign.IndexOf(session.FreeHeroes(state), msg.Pick) < 0 {
		return
	}
	_ = session.AddSeat(seat.ID, seat.Name, msg.Pick) // Only a new seat can be refused.
	session.SeatsVersion++
	h.game.SetHostSession(session)
}

// LacksHero reports whether the seat is a player's, and its copy has no hero to play.
func (s *Seat) LacksHero() bool {
	mine := findSeat(s.Seats, s.door.ID())
	if mine == nil {
		return false
	}
	return SeatInfo{Player: mine.Player, Hero: s.copy.SeatSession().Hero}.LacksHero(s.copy.State())
}

// PickHero asks for a free hero.
func (s *Seat) PickHero(hero rules.ID) error {
	if s.Status() != Seated {
		return ErrNeedsGM
	}
	s.Pick = Pick{Wanted: hero}
	s.settlePick()
	s.Sync()
	return nil
}

// settlePick ends the asking once the seat has a hero, or the one that it wants is no longer free.
func (s *Seat) settlePick() {
	switch mine := findSeat(s.Seats, s.door.ID()); {
	case s.Pick == Pick{}:
	case mine == nil || !mine.LacksHero(s.copy.State()):
		s.Pick = Pick{}
	case s.Pick.Wanted != "" && campaign.IndexOf(s.FreeHeroes(), s.Pick.Wanted) < 0:
		s.Pick = Pick{Missed: s.Pick.Wanted}
	}
}
