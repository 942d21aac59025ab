package play

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/live"
	"yesand/rules"
	"yesand/rules/yesno"
)

// FreeHeroes lists the heroes whom a player at the live table may pick.
func (l *Live) FreeHeroes() []yesno.Character {
	switch {
	case l.Host != nil:
		return l.HostSession().FreeHeroes(*l.g.State())
	case l.Seat != nil && !l.Joining():
		return l.Seat.FreeHeroes()
	}
	return nil
}

// Picking reports whether this device is a player's, with a seat and no hero.
func (l *Live) Picking() bool { return l.Seat != nil && !l.Joining() && l.Seat.LacksHero() }

// PickHero asks the table for a free hero. The seat's Pick then says how that stands.
func (l *Live) PickHero(hero rules.ID) error {
	if !l.Picking() {
		return live.ErrNeedsGM
	}
	l.takeLease()
	return l.Seat.PickHero(hero)
}

// SittingOut lists the heroes whom nobody at the live table plays, and whom calls and fights leave
// out. Until some hero has a player, nobody sits out.
func (l *Live) SittingOut() (ids []rules.ID) {
	free := l.FreeHeroes()
	if len(free) == 0 || len(free) == len(l.g.State().Heroes()) {
		return nil
	}
	for _, hero := range free {
		ids = append(ids, hero.ID)
	}
	return ids
}

// SitsOut reports whether a hero is among those of SittingOut.
func (l *Live) SitsOut(hero rules.ID) bool { return slices.Contains(l.SittingOut(), hero) }

// WithPlayedHeroes puts every hero who is neither out nor sitting out at the start of a line-up.
func (l *Live) WithPlayedHeroes(lineup campaign.Lineup) campaign.Lineup {
	return l.g.State().WithHeroes(lineup).Without(l.SittingOut())
}
