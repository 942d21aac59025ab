package live_test

import (
	"errors"
	"testing"
	"time"

	"yesand/app/engine"
	"yesand/app/live"
)

func (r *room) turnAway() {
	r.t.Helper()
	requests := r.gm.Live.Host.JoinRequests()
	equal(r.t, "guests at the door", len(requests), 1)
	r.gm.Live.TurnAway(requests[0])
	r.pass(lull)
}

func (r *room) closeTable() {
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Closed = true })
}

// A mishap befalls a device, and gives the tab that is then open on it.
type mishap func(r *room, t *tab) *tab

func nothing(_ *room, t *tab) *tab     { return t }
func reloads(r *room, t *tab) *tab     { return r.reload(t) }
func gmLeaves(r *room, t *tab) *tab    { r.gm.close(); return t }
func gmCrashes(r *room, t *tab) *tab   { r.gm.crash(); return t }
func tableCloses(r *room, t *tab) *tab { r.closeTable(); return t }
func cutOff(_ *room, t *tab) *tab      { t.device.goOffline(time.Hour); return t }
func removed(r *room, t *tab) *tab     { r.removeSeat(t); return t }
func turnedAway(r *room, t *tab) *tab  { r.turnAway(); return t }

func allowedBack(r *room, t *tab) *tab {
	r.gm.Live.ChangeHostSession(func(table *live.HostSession) { table.Unban(t.seat().Seat) })
	return t
}

func asksForAnother(r *room, t *tab) *tab {
	must(r.t, t.Live.RequestSeat(r.address(), heroGuest("Clove")))
	return t
}

func TestEachStateSaysWhatIsTrueAndAllowsWhatCanBeDone(t *testing.T) {
	guest := func(r *room) *tab { return r.knock(heroGuest("Ada")) }
	player := func(r *room) *tab { return r.join("Ada") }
	display := func(r *room) *tab { return r.admit(live.Guest{Name: "TV", Display: true}) }
	type story []mishap
	for name, c := range map[string]struct {
		arrive func(*room) *tab
		story  story
		status live.Status
		// problem is what the device says, and writing its answer to a line of prose.
		problem, writing error
	}{
		"a guest":                   {guest, story{nothing}, live.Waiting, nil, nil},
		"a guest whose GM left":     {guest, story{gmLeaves}, live.Waiting, live.ErrAwayWatching, nil},
		"a guest turned away":       {guest, story{turnedAway}, live.Away, live.ErrTurnedAway, nil},
		"a guest turned away, late": {guest, story{turnedAway, gmLeaves, reloads}, live.Away, live.ErrTurnedAway, nil},
		"a guest allowed back":      {guest, story{turnedAway, allowedBack}, live.Waiting, nil, nil},

		"a player":         {player, story{nothing}, live.Seated, nil, nil},
		"the GM left":      {player, story{gmLeaves}, live.Away, live.ErrAway, nil},
		"the GM crashed":   {player, story{gmCrashes}, live.Away, live.ErrAway, nil},
		"the table closed": {player, story{tableCloses}, live.Away, live.ErrClosed, nil},
		"offline":          {player, story{cutOff}, live.Away, live.ErrOffline, nil},
		"opened offline":   {player, story{cutOff, reloads}, live.Away, live.ErrOffline, nil},
		"removed":          {player, story{removed}, live.Away, live.ErrRemoved, live.ErrRemoved},
		"removed, no GM":   {player, story{removed, gmLeaves, reloads}, live.Away, live.ErrRemoved, live.ErrRemoved},
		"removed, offline": {player, story{removed, cutOff, reloads}, live.Away, live.ErrRemoved, live.ErrRemoved},
		"allowed back":     {player, story{removed, allowedBack}, live.Waiting, live.ErrBackAtDoor, nil},
		"back, no GM":      {player, story{removed, allowedBack, gmLeaves}, live.Waiting, live.ErrAway, nil},
		"changing hero":    {player, story{asksForAnother}, live.Waiting, nil, live.ErrAtDoor},
		"denied a change":  {player, story{asksForAnother, turnedAway}, live.Waiting, live.ErrDeclined, live.ErrAtDoor},

		"a display":          {display, story{nothing}, live.Seated, nil, live.ErrWatching},
		"a display, no GM":   {display, story{gmLeaves}, live.Away, live.ErrAwayWatching, live.ErrWatching},
		"a display, offline": {display, story{cutOff}, live.Away, live.ErrOfflineWatching, live.ErrWatching},
		"a display, removed": {display, story{removed}, live.Away, live.ErrRemoved, live.ErrRemoved},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			device := c.arrive(r)
			for _, befall := range c.story {
				device = befall(r, device)
				r.pass(lull)
			}
			equal(t, "its status", device.Live.Status(), c.status)
			says(t, "its problem", device.Live.Problem(), c.problem)
			says(t, "writing", device.Send(engine.Write{Text: "Onward."}), c.writing)
			if errors.Is(c.writing, live.ErrRemoved) {
				equal(t, "whether writing is offered", device.Live.May(engine.Write{}), false)
				equal(t, "what waits", len(device.seat().Moves), 0)
			}
		})
	}
}

func (t *tab) heroName() string {
	hero, _ := t.State().Character(t.Live.Hero())
	return hero.Name
}

func TestASeatedPlayerMayBringAnotherHero(t *testing.T) {
	for name, bring := range map[string]func(*room, *tab){
		"joining as them": func(r *room, ada *tab) { asksForAnother(r, ada) },
		"building them": func(r *room, ada *tab) {
			must(r.t, ada.Live.RequestSeat(r.address(), live.Guest{}))
			r.pass(lull)
			equal(r.t, "whether the rules have come", ada.Live.Seat.JoinStatus != nil, true)
			must(r.t, ada.Live.RequestSeatWithNewHero(*heroGuest("Clove").Sheet, r.gm.State().Options))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTable(t)
			player := r.join("Ada")
			bring(r, player)
			r.pass(lull)
			r.letIn()
			r.pass(lull)
			equal(t, "the player’s hero", player.heroName(), "Clove")
			equal(t, "the free heroes", player.freeHeroes(), []string{"Ada"})
			equal(t, "the seats", len(r.gm.Live.Seats()), 1)
			equal(t, "the player’s stories", len(player.Campaigns.List()), 1)
			r.agree(player)

			must(t, player.Live.RequestSeat(r.address(), heroGuest("Ada")))
			r.pass(lull)
			r.letIn()
			equal(t, "the player’s hero, on changing back", player.heroName(), "Ada")
			equal(t, "the heroes", len(r.gm.State().Heroes()), 2)
		})
	}
}

func TestAPlayerWhoIsDeniedAnotherHeroKeepsTheirSeat(t *testing.T) {
	r := newTable(t)
	player := r.join("Ada")
	for range 2 {
		asksForAnother(r, player)
		r.pass(lull)
		r.turnAway()
		equal(t, "guests at the door", len(r.gm.Live.Host.JoinRequests()), 0)
		player.Live.Leave()
		r.pass(lull)
		equal(t, "the player’s hero", player.heroName(), "Ada")
		r.agree(player)
	}
}

func TestAPlayerMayBecomeTheDisplayAndBack(t *testing.T) {
	r := newTable(t)
	device := r.join("Ada")
	must(t, device.Live.RequestSeat(r.address(), live.Guest{Name: "TV", Display: true}))
	r.pass(lull)
	r.letIn()
	device = r.reload(device)
	equal(t, "whether it reopens as the display", device.Live.IsDisplay(), true)
	must(t, device.Live.RequestSeat(r.address(), live.Guest{Name: "Sam"}))
	r.pass(lull)
	r.letIn()
	equal(t, "whether it is picking", device.Live.Picking(), true)
	equal(t, "whether it is the display", device.Live.IsDisplay(), false)
}

func TestASheetBuiltAtTheDoorIsAlwaysAHeros(t *testing.T) {
	r := newTable(t)
	guest := r.knock(live.Guest{})
	sheet := *heroGuest("Ada").Sheet
	sheet.GM = true
	must(t, guest.Live.RequestSeatWithNewHero(sheet, r.gm.State().Options))
	r.pass(moment)
	r.letIn()
	equal(t, "the guest’s hero", guest.heroName(), "Ada")
}

func TestSeatsHearAtOnceThatTheGMHasOpenedAnotherStory(t *testing.T) {
	r := newTable(t)
	ada, story := r.join("Ada"), r.gm.Campaigns.Open().ID
	r.gm.Live.StepAway()
	must(t, r.gm.Campaigns.Create("Another"))
	r.pass(moment)
	says(t, "the trouble", ada.Live.Problem(), live.ErrAway)
	ada.write("Meanwhile.")
	must(t, r.gm.Campaigns.Switch(story))
	r.pass(lull)
	r.agree(ada)
	equal(t, "entries", r.gm.count("Meanwhile."), 1)
}
