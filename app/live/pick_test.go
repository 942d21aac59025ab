package live_test

import (
	"fmt"
	"testing"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/live"
	"yesand/rules"
	"yesand/rules/fight"
)

// addHeroes gives the GM's party some heroes, each with notes.
func (r *room) addHeroes(names ...string) (ids []rules.ID) {
	for _, name := range names {
		sheet := *heroGuest(name).Sheet
		sheet.Notes = "The notes of " + name
		r.gm.do(engine.AddCharacter{Sheet: sheet})
		ids = append(ids, r.gm.State().NewestCharacter().ID)
	}
	return ids
}

// admit lets in a new device that brings no hero.
func (r *room) admit(guest live.Guest) *tab {
	r.t.Helper()
	t := r.knock(guest)
	r.letIn()
	return t
}

func (t *tab) freeHeroes() (names []string) {
	for _, hero := range t.Live.FreeHeroes() {
		names = append(names, hero.Name)
	}
	return names
}

func TestAPlayerWithNoHeroPicksOneOnceLetIn(t *testing.T) {
	r := newTable(t)
	heroes := r.addHeroes("Ada", "Bram")
	sam := r.knock(live.Guest{Name: "Sam"})
	equal(t, "the heroes offered at the door", sam.freeHeroes(), nil)
	r.letIn()
	sam = r.reload(sam)
	equal(t, "whether Sam is picking", sam.Live.Picking(), true)
	equal(t, "the heroes offered", sam.freeHeroes(), []string{"Ada", "Bram"})

	must(t, sam.Live.PickHero(heroes[1]))
	r.pass(moment)
	equal(t, "Sam’s hero", sam.Live.Hero(), heroes[1])
	equal(t, "Sam’s pick", sam.Live.Seat.Pick, live.Pick{})
	r.agree(sam)

	r.say("gm", format.JSON(live.SeatMessage{Seat: sam.seat().Seat, Pick: heroes[0]}))
	equal(t, "Sam’s hero after a late message that asks for another", sam.Live.Hero(), heroes[1])

	r.gm.do(engine.DeleteCharacter{ID: heroes[1]})
	r.pass(moment)
	must(t, sam.Live.PickHero(heroes[0]))
	r.pass(moment)
	equal(t, "Sam’s hero, once the first was deleted", sam.Live.Hero(), heroes[0])
}

func TestOfTwoWhoPickOneHeroOneHasThemAndTheOtherIsTold(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRoom(t, seed)
			r.start()
			heroes := r.addHeroes("Ada", "Bram")
			winner, loser := r.admit(live.Guest{Name: "Sam"}), r.admit(live.Guest{Name: "Kit"})
			r.relay.weather = stormy
			must(t, winner.Live.PickHero(heroes[0]))
			must(t, loser.Live.PickHero(heroes[0]))
			r.pass(lull)
			r.relay.weather = fair
			r.pass(lull)
			if winner.Live.Hero() == "" {
				winner, loser = loser, winner
			}
			equal(t, "their heroes", []rules.ID{winner.Live.Hero(), loser.Live.Hero()}, []rules.ID{heroes[0], ""})
			equal(t, "the other’s pick", loser.Live.Seat.Pick, live.Pick{Missed: heroes[0]})
			equal(t, "what is left to pick", loser.freeHeroes(), []string{"Bram"})
			must(t, loser.Live.PickHero(heroes[1]))
			r.pass(moment)
			equal(t, "the other’s hero", loser.Live.Hero(), heroes[1])
			r.agree(winner, loser)
		})
	}
}

func TestAPlayerWithASeatAndNoHeroMayBringTheirOwn(t *testing.T) {
	r := newTable(t)
	r.addHeroes("Ada")
	sam := r.admit(live.Guest{Name: "Sam"})
	must(t, sam.Live.RequestSeat(r.address(), heroGuest("Clove")))
	r.pass(moment)
	equal(t, "guests at the door", len(r.gm.Live.Host.JoinRequests()), 1)
	sam.Live.Leave()
	r.pass(lull)
	equal(t, "guests at the door, once Sam has cancelled", len(r.gm.Live.Host.JoinRequests()), 0)
	equal(t, "whether Sam is picking again", sam.Live.Picking(), true)

	must(t, sam.Live.RequestSeat(r.address(), live.Guest{}))
	r.pass(moment)
	equal(t, "whether Sam has the rules to build under", sam.Live.Seat.JoinStatus != nil, true)
	must(t, sam.Live.RequestSeatWithNewHero(*heroGuest("Clove").Sheet, r.gm.State().Options))
	r.pass(moment)
	r.letIn()
	r.pass(lull)
	equal(t, "Sam’s hero", sam.Live.Hero(), r.gm.State().NewestCharacter().ID)
	equal(t, "the seats", len(r.gm.Live.Seats()), 1)
	equal(t, "Sam’s stories", len(sam.Campaigns.List()), 1)
	r.agree(sam)
}

func TestNobodyPicksAsADisplayNorTakesAHeroWhoIsPlayed(t *testing.T) {
	r := newTable(t)
	heroes := r.addHeroes("Ada", "Bram")
	r.gm.Live.ChangeHostSession(func(session *live.HostSession) { session.PlayWithGM(heroes[0], true) })
	clove := r.join("Clove")
	display, sam := r.admit(live.Guest{Name: "TV", Display: true}), r.admit(live.Guest{Name: "Sam"})
	equal(t, "the heroes offered", sam.freeHeroes(), []string{"Bram"})
	equal(t, "whether the display is picking", display.Live.Picking(), false)

	r.say("gm", format.JSON(live.SeatMessage{Seat: display.seat().Seat, Pick: heroes[1]}))
	r.say("gm", format.JSON(live.SeatMessage{Seat: sam.seat().Seat, Pick: heroes[0]}))
	r.say("gm", format.JSON(live.SeatMessage{Seat: sam.seat().Seat, Pick: clove.Live.Hero()}))
	equal(t, "their heroes", []rules.ID{display.Live.Hero(), sam.Live.Hero()}, []rules.ID{"", ""})
}

func TestAHeroWhomNobodyPlaysSitsOutOfAPreparedFight(t *testing.T) {
	r := newTable(t)
	heroes := r.addHeroes("Ada", "Bram", "Clove")
	sam := r.admit(live.Guest{Name: "Sam"})
	equal(t, "who sits out before anyone has picked", r.gm.Live.SittingOut(), nil)
	must(t, sam.Live.PickHero(heroes[0]))
	r.pass(moment)
	r.gm.Live.ChangeHostSession(func(session *live.HostSession) { session.PlayWithGM(heroes[2], true) })
	r.pass(moment)
	equal(t, "who sits out, to a player", sam.Live.SittingOut(), heroes[1:2])

	wolf := campaign.Recruit{Side: fight.Enemies, Name: "Wolf", Health: 2, Count: 1}
	wolves := campaign.Encounter{ID: "wolves", Name: "Wolves"}
	wolves.Lineup.Recruits = []campaign.Recruit{wolf}
	r.gm.do(engine.SaveEncounter{Encounter: wolves})
	r.gm.do(engine.StartEncounter{ID: r.gm.State().Encounters[0].ID, SittingOut: r.gm.Live.SittingOut()})
	var fights []bool
	for _, hero := range heroes {
		fights = append(fights, r.gm.State().Fight.Fighter(hero) != nil)
	}
	equal(t, "whether each hero fights", fights, []bool{true, false, true})
}
