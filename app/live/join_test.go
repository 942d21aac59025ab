package live_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/wire"
	"yesand/rules"
)

func TestADeviceWithNoTableNeverDials(t *testing.T) {
	r := newRoom(t, 1)
	r.gm.write("Alone.")
	r.gm.front()
	r.pass(time.Minute)
	r.gm = r.reload(r.gm)
	equal(t, "dials", r.relay.dials, 0)

	r.start()
	ada := r.join("Ada")
	ada.Live.Leave()
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Closed = true })
	r.reload(ada).front()
	r.reload(r.gm).front()
	r.pass(time.Minute)
	equal(t, "dials, after a table was left and closed", r.relay.dials, 2)
}

func TestAGuestSeesNoGameUntilLetIn(t *testing.T) {
	r := newTable(t)
	r.join("Ada")
	bram := r.knock(heroGuest("Bram"))
	r.gm.write("The gate opens.")
	r.pass(lull)
	equal(t, "the standing", bram.Live.Status(), live.Waiting)
	says(t, "the trouble", bram.Live.Problem(), nil)
	equal(t, "the guest’s entries", bram.Journal().Len(), 0)
	r.letIn()
	r.agree(bram)
}

func TestAGuestWhoGivesUpIsGoneFromTheDoor(t *testing.T) {
	r := newTable(t)
	r.knock(heroGuest("Ada")).Live.Leave()
	r.pass(moment)
	equal(t, "guests at the door", len(r.gm.Live.Host.JoinRequests()), 0)
}

func TestAWrongCodeSaysSo(t *testing.T) {
	r := newTable(t)
	ada := r.device("Ada").open()
	must(t, ada.Live.RequestSeat(wire.Address{Code: wire.NewCode(), Relays: wire.RelaysAt("/mqtt")}, heroGuest("Ada")))
	r.pass(lull)
	says(t, "the trouble", ada.Live.Problem(), live.ErrNoAnswer)
	says(t, "a knock at one’s own table", r.gm.Live.RequestSeat(r.address(), heroGuest("Ada")), play.ErrOwnTable)
}

func TestAnUnreachableRelayIsNamed(t *testing.T) {
	const want = "The relay at relay.test cannot be reached. " +
		"Check the connection and the address; the app keeps trying."
	r := newRoom(t, 1)
	r.relay.restart(lull)
	must(t, r.gm.Live.Start(wire.RelaysAt("wss://relay.test/mqtt")))
	ada := r.knock(heroGuest("Ada"))
	equal(t, "the GM’s trouble", text.Error(r.gm.Live.Problem()), want)
	equal(t, "the guest’s trouble", text.Error(ada.Live.Problem()), want)
	r.pass(2 * lull)
	r.letIn()
	says(t, "the GM’s trouble once it is back", r.gm.Live.Problem(), nil)
	r.agree(ada)
}

func TestAFullTableSaysSoUntilASeatIsFree(t *testing.T) {
	r := newTable(t)
	for i := range live.MaxSeats {
		r.join(fmt.Sprint("Hero ", i))
	}
	late := r.knock(heroGuest("Late"))
	says(t, "the trouble", late.Live.Problem(), live.ErrFull)
	err := r.gm.Live.LetIn(live.JoinRequest{Seat: late.seat().Seat, Guest: heroGuest("Late")}, "")
	equal(t, "letting one more in", text.Error(err), "A live table has at most 12 seats. Remove one first.")
	equal(t, "heroes", len(r.gm.State().Heroes()), live.MaxSeats)

	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Remove(table.Seats[0].ID, "") })
	r.pass(lull)
	r.letIn()
	r.agree(late)
}

func TestARemovedSeatIsRefusedUntilLetBackIn(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	ada.write("Before.")
	r.pass(moment)
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Remove(ada.seat().Seat, "Ada") })
	ada.write("In the same instant.")
	r.pass(lull)
	says(t, "the trouble", ada.Live.Problem(), live.ErrRemoved)
	says(t, "a command", ada.Send(engine.Write{Text: "After."}), live.ErrRemoved)
	equal(t, "entries from a removed seat", r.gm.count("In the same instant."), 0)
	equal(t, "guests at the door", len(r.gm.Live.Host.JoinRequests()), 0)

	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Unban(ada.seat().Seat) })
	r.pass(lull)
	r.letIn()
	r.pass(lull)
	r.agree(ada)
	equal(t, "heroes", len(r.gm.State().Heroes()), 1)
	equal(t, "entries from before", r.gm.count("Before."), 1)
}

func TestAClosedTableSaysSoAndOpensAgain(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Closed = true })
	r.pass(moment)
	says(t, "the trouble", ada.Live.Problem(), live.ErrClosed)
	ada.write("Meanwhile.")
	r.start()
	r.agree(ada)
	equal(t, "entries", r.gm.count("Meanwhile."), 1)
}

func TestANewCodeShutsOutTheOldAndKeepsTheSeats(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	r.gm.Live.NewCode()
	r.pass(moment)
	ada.write("Meanwhile.")
	r.pass(lull)
	says(t, "the trouble", ada.Live.Problem(), live.ErrClosed)
	equal(t, "entries under the old code", r.gm.count("Meanwhile."), 0)

	must(t, ada.Live.RequestSeat(r.address(), heroGuest("Ada")))
	r.pass(lull)
	r.agree(ada)
	equal(t, "entries under the new code", r.gm.count("Meanwhile."), 1)
	equal(t, "the player’s campaigns", len(ada.Campaigns.List()), 1)
}

// asVersions has what each device sends arrive as if another version had sent it.
func asVersions(r *room, sealer *wire.Sealer, toGM, toOthers byte) {
	r.relay.alter = func(to *tab, sealed []byte) []byte {
		piece := sealer.Decrypt(sealed)
		piece[0] = toOthers
		if to == r.gm {
			piece[0] = toGM
		}
		return sealer.Encrypt(piece)
	}
}

func TestANewerOrOlderAppIsNamedAtBothEnds(t *testing.T) {
	for _, c := range []struct {
		gm, guest         byte
		toGM, toTheOthers error
	}{
		{wire.Version - 1, wire.Version + 1, wire.ErrNewer, wire.ErrOlder},
		{wire.Version + 1, wire.Version - 1, wire.ErrOlder, wire.ErrNewer},
	} {
		r := newTable(t)
		_, sealer := wire.NewSealer(r.address().Code, wire.ForTable, live.MaxHostMessage)
		asVersions(r, sealer, c.guest, c.gm)
		ada := r.knock(heroGuest("Ada"))
		r.pass(lull)
		for range 50 {
			r.pass(moment)
			says(t, "the GM’s trouble", r.gm.Live.Problem(), c.toGM)
			says(t, "the guest’s trouble", ada.Live.Problem(), c.toTheOthers)
		}
		r.relay.alter = nil
		r.pass(lull)
		says(t, "the GM’s trouble after an update", r.gm.Live.Problem(), nil)
		says(t, "the guest’s trouble after an update", ada.Live.Problem(), nil)
	}
}

func TestADisplayOnlyWatches(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	display := r.knock(live.Guest{Name: "A display", Display: true})
	r.letIn()
	ada.write("Seen by all.")
	r.pass(moment)
	r.agree(ada, display)
	says(t, "a display’s command", display.Send(engine.Write{Text: "Me too."}), live.ErrWatching)
}

func TestHandingOutAHeroLeavesTheOtherSeatsAlone(t *testing.T) {
	r := newTable(t)
	ada, bram, clove := r.join("Ada"), r.join("Bram"), r.join("Clove")
	ada.write("One.")
	ada.write("Two.")
	r.pass(moment)
	clove.write("Three.")
	hero := bram.Live.Hero()
	must(t, r.gm.Live.LetIn(live.JoinRequest{Seat: ada.seat().Seat, Guest: live.Guest{Name: "Ada"}}, hero))
	r.pass(lull)
	equal(t, "the heroes of the two seats", []rules.ID{ada.Live.Hero(), bram.Live.Hero()}, []rules.ID{hero, ""})
	equal(t, "entries from a third seat", r.gm.count("Three."), 1)
	r.agree(ada, bram, clove)
}

func TestTheNextEveningNeedsNoScan(t *testing.T) {
	r := newTable(t)
	ada := r.join("Ada")
	ada.write("The first evening.")
	r.pass(moment)
	r.gm.close()
	ada = r.reload(ada)
	r.pass(lull)
	says(t, "the trouble", ada.Live.Problem(), live.ErrAway)
	equal(t, "entries kept with no GM", ada.count("The first evening."), 1)
	ada.close()

	r.pass(7 * 24 * time.Hour)
	r.gm = r.gm.device.open()
	r.gm.write("A week passes.")
	ada = ada.device.open()
	r.pass(moment)
	ada.write("The second evening.")
	r.pass(moment)
	r.agree(ada)
	equal(t, "entries", r.gm.count("The second evening."), 1)
}

func TestLeavingKeepsTheStoryAndRejoiningContinuesIt(t *testing.T) {
	for _, alone := range []bool{false, true} {
		r := newTable(t)
		ada := r.join("Ada")
		ada.write("Together.")
		r.pass(moment)
		ada.Live.Leave()
		r.pass(moment)
		equal(t, "the standing", ada.Live.Status(), "")
		equal(t, "entries kept", ada.count("Together."), 1)
		equal(t, "whether the GM sees the seat", r.gm.Live.Seats()[0].Here, false)
		campaigns := 1
		if alone {
			ada.write("Alone.")
			campaigns++
		}
		r.gm.write("Meanwhile.")

		must(t, ada.Live.RequestSeat(r.address(), live.HeroGuest(ada.Campaigns.Heroes()[0])))
		r.pass(lull)
		ada.write("Back again.")
		r.pass(moment)
		r.agree(ada)
		equal(t, "entries after rejoining", r.gm.count("Back again."), 1)
		equal(t, "the player’s campaigns", len(ada.Campaigns.List()), campaigns)
	}
}

func TestEveryoneSeesWhoIsAway(t *testing.T) {
	r := newTable(t)
	ada, bram := r.join("Ada"), r.join("Bram")
	away := func(at *tab) bool {
		return slices.ContainsFunc(at.Live.Seats(), func(seat live.SeatInfo) bool { return !seat.Here })
	}
	bram.device.goOffline(lull + time.Second)
	r.pass(lull)
	equal(t, "away, for the GM and a player", []bool{away(r.gm), away(ada)}, []bool{true, true})
	r.pass(lull)
	equal(t, "away, once back", []bool{away(r.gm), away(ada)}, []bool{false, false})
}
