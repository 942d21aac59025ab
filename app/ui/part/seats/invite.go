// Package seats is the live table on screen: inviting, letting in, and the notices
// that follow a player from screen to screen.
package seats

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/live"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Invite opens the GM's dialog of the live table.
func Invite(s *session.Session) {
	s.AskHosting()
	before := s.Game.Live.HostSession().Relays
	s.Stage.Open(func() kit.Sheet {
		if s.Game.Live.Host == nil {
			return kit.Sheet{Title: text.T("Invite your players"), Body: &closedTable{Ref: s.Ref()}}
		}
		return kit.Sheet{Title: text.T("The live table"), Body: &openTable{Ref: s.Ref(), Before: before}}
	})
}

// closedTable offers to start a live table.
type closedTable struct {
	app.Compo
	session.Ref
}

func (t *closedTable) Render() app.UI {
	s, previous := t.S, t.S.Game.Live.HostSession()
	start := func(relays wire.Relays) { s.Stage.Refused(s.Game.Live.Start(relays)) }
	about := text.T("Everyone joins this game from their own phone, and rolls there. Your secrets stay on this device.")
	if previous.Code != "" {
		about = text.T("The live table is closed. Its code and its seats are remembered.")
	}
	unnamed := kit.Div("headed",
		kit.Hint(text.T("They will know it as “%s”.", text.Campaign(""))),
		kit.PlainLink(text.T("Rename it"), session.CampaignsPath),
	)
	return kit.Stack(
		kit.P(about),
		kit.If(s.Game.State().Name == "", unnamed),
		&relay.Starter{Ref: t.Ref, Label: text.T("Start a live table"), Start: start, Previous: previous.Relays},
		kit.Hint(text.T("With no network, players can build heroes from a link and send them back.")),
		kit.Button(text.T("Invite players to build a hero"), func() { share.Builder(s) }),
	)
}

// openTable shows the way to the live table, and who sits at it.
type openTable struct {
	app.Compo
	session.Ref
	// Before are the table's relays when the dialog was opened.
	Before wire.Relays
}

func (t *openTable) Render() app.UI {
	s, l := t.S, t.S.Game.Live
	status := kit.Hint(text.T("Players scan this, open the link, or type the code under “Join a table”."))
	if err := l.Problem(); err != nil {
		status = kit.Problem(text.Error(err))
	}
	closeTable := func() { l.ChangeHostSession(func(h *live.HostSession) { h.Closed = true }) }
	return kit.Stack(
		status,
		&relay.Invitation{Ref: t.Ref, Label: text.T("Table link"), Kind: link.Join, Address: l.HostSession().Address},
		&relay.Mover{Ref: t.Ref, Before: t.Before},
		kit.If(browser.SleepsAnyway(), kit.Warning(sleepWarning())),
		seatList(s),
		seatless(s),
		kit.Buttons(
			kit.Button(text.T("New code"), func() { s.Stage.Over(newCode(s)) }),
			kit.Button(text.T("Close the live table"), closeTable),
		),
		kit.Div("actions", kit.Plain(text.T("Send a link to the builder"), func() { share.Builder(s) })),
	)
}

func sleepWarning() string {
	return text.T("Before iOS 18.4, an installed app cannot keep the screen awake, " +
		"and the table stops while it sleeps. " +
		"Set Auto-Lock to Never for the evening, under Settings, Display & Brightness.")
}

// seatList lists the seats, and then those who were removed.
func seatList(s *session.Session) app.UI {
	var lines []app.UI
	for _, seat := range s.Game.Live.Seats() {
		_, hasHero := campaign.Find(s.Game.State().Characters, seat.Hero)
		presence := text.T("Away")
		if seat.Here {
			presence = text.T("Here")
		}
		name, player := seatNames(s, seat.Hero, seat.Name)
		remove := func() { s.Game.Live.ChangeHostSession(func(h *live.HostSession) { h.Remove(seat.ID, name) }) }
		hand := func() { s.Stage.Over(handOut(s, live.JoinRequest{Seat: seat.ID, Guest: live.Guest{Name: name}})) }
		doing := kit.When(!hasHero, text.T("watching"))
		if seat.LacksHero(*s.Game.State()) && len(s.Game.Live.FreeHeroes()) > 0 {
			doing = text.T("picking a hero")
		}
		lines = append(lines, kit.Item(name, text.Dotted(player, presence, doing),
			kit.Plain(text.T("Hero"), hand).Label(text.T("Hand a hero to %s", name)),
			kit.Plain(text.T("Remove"), remove).Label(text.T("Remove %s", name)).Removes(),
		))
	}
	for _, seat := range s.Game.Live.HostSession().Removed {
		unban := func() { s.Game.Live.ChangeHostSession(func(h *live.HostSession) { h.Unban(seat.ID) }) }
		name, player := seatNames(s, seat.Hero, seat.Name)
		allow := kit.Plain(text.T("Allow back"), unban).Label(text.T("Allow back %s", name))
		lines = append(lines, kit.Item(name, text.Dotted(player, text.T("Removed")), allow))
	}
	return kit.List(lines...)
}

// seatNames gives what a seat is called, which is its hero's name if it has one,
// and the name that its player joined under, if that is another.
func seatNames(s *session.Session, heroID rules.ID, joinedAs string) (name, player string) {
	hero, _ := campaign.Find(s.Game.State().Characters, heroID)
	name = cmp.Or(hero.Name, joinedAs)
	return name, kit.When(joinedAs != name, joinedAs)
}

// seatless lists the heroes whom no seat has, so that the GM can keep one for a player with no phone.
func seatless(s *session.Session) app.UI {
	l := s.Game.Live
	heroes := live.Seatless(*s.Game.State(), l.Seats())
	chip := func(hero yesno.Character) app.UI {
		kept := slices.Contains(l.HostSession().WithGM, hero.ID)
		toggle := func() { l.ChangeHostSession(func(h *live.HostSession) { h.PlayWithGM(hero.ID, !kept) }) }
		return kit.Chip(hero.Name, toggle).Pressed(kept).Label(text.T("Play %s on this device", hero.Name))
	}
	label := text.T("Played on this device")
	return kit.If(len(heroes) > 0, kit.Stack(
		kit.Captioned(label, kit.Chips(label, kit.Each(heroes, chip)...)),
		kit.Hint(text.T("Players can pick the rest. A hero whom nobody plays sits out of calls and fights.")),
	))
}

func newCode(s *session.Session) kit.Dialog {
	renew := func() {
		s.Game.Live.NewCode()
		s.Stage.Close()
	}
	return func() kit.Sheet {
		return kit.Sheet{Title: text.T("Start a new code?"), Body: kit.Stack(
			kit.P(text.T("The old code stops working, and everyone scans the new one. They keep their seats.")),
			kit.Buttons(kit.Button(text.T("Cancel"), s.Stage.Close), kit.Primary(text.T("Start a new code"), renew)),
		)}
	}
}

// handOut offers the party's heroes for a seat or a guest.
func handOut(s *session.Session, request live.JoinRequest) kit.Dialog {
	line := func(c yesno.Character) app.UI {
		detail := c.Concept
		if seat, taken := s.Game.Live.SeatOf(c.ID); taken && seat.ID != request.Seat {
			detail = text.T("Another seat has this hero, and would be left to watch")
		}
		return kit.Option(c.Name, detail, func() {
			if !s.Stage.Refused(s.Game.Live.LetIn(request, c.ID)) {
				s.Stage.Close()
			}
		})
	}
	return func() kit.Sheet {
		heroes := s.Game.State().Heroes()
		return kit.Sheet{Title: text.T("A hero for %s", request.Name), Body: kit.Stack(
			kit.If(heroes == nil, kit.Hint(text.T("The party has no hero to hand out. Build one under Heroes."))),
			kit.List(kit.Each(heroes, line)...),
		)}
	}
}
