package play

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/store"
	"yesand/rules/yesno"
)

// RequestSeatWithNewHero asks to join with a hero who was built for the purpose. The hero is in no
// campaign on this device, and is remembered until a table lets them in.
func (l *Live) RequestSeatWithNewHero(typed yesno.Sheet, o yesno.Options) error {
	typed.GM = false // No table would answer one of the GM's characters.
	sheet, err := engine.Finished(typed, o)
	if err != nil {
		return err
	}
	guest := live.HeroGuest(yesno.Fresh(l.g.device.NewID(), sheet))
	l.setBuilt(append(l.built(), guest))
	return l.RequestSeat(l.SeatSession().Address, guest)
}

// Heroes lists the heroes that the player can bring to a table: any built for joining and not yet
// let in, the newest first, and then those of the campaigns.
func (l *Live) Heroes() (heroes []yesno.Character) {
	for _, guest := range slices.Backward(l.built()) {
		if guest.Sheet != nil {
			heroes = append(heroes, yesno.Character{Sheet: *guest.Sheet, Origin: guest.UID.Origin()})
		}
	}
	return append(heroes, l.g.Campaigns.Heroes()...)
}

func (l *Live) built() []live.Guest {
	return store.LoadLive(l.g.store, builtName, &store.Cached[[]live.Guest]{})
}

func (l *Live) setBuilt(guests []live.Guest) {
	if len(guests) == 0 {
		l.g.store.ForgetLive(builtName)
		return
	}
	store.SetLive(l.g.store, builtName, &store.Cached[[]live.Guest]{}, guests)
}

func (l *Live) forgetBuilt(uid campaign.CharacterUID) {
	l.setBuilt(slices.DeleteFunc(l.built(), func(guest live.Guest) bool { return guest.UID == uid }))
}
