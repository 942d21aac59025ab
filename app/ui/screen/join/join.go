// Package join is a player's way to a live table.
package join

import (
	"cmp"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/exchange/link"
	"yesand/app/live"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/app/wire"
	"yesand/rules"
	"yesand/rules/yesno"
)

// nameDraft holds the name of a player who has no hero.
const nameDraft archive.DraftName = "guest"

// Screen asks for a seat at a live table.
type Screen struct {
	app.Compo
	session.Visit

	code      *relay.TypedCode
	heroes    []yesno.Character
	portraits map[campaign.CharacterUID]picture.Picture
	// building is set while the table's rules are being fetched for the builder.
	building bool
}

// Open makes the screen. The fragment may be a table's address.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() {
	sc.code = relay.NewTypedCode(sc.S, link.Join, sc.Fragment)
	if l := sc.S.Game.Live; l.Seated() {
		sc.code.Suggest(l.SeatSession().Address)
	}
	sc.heroes, sc.portraits = sc.S.Game.Live.Heroes(), sc.S.Game.Campaigns.Portraits()
}

// OnUpdate leads to the builder, once the table has sent the rules to build a hero under.
func (sc *Screen) OnUpdate(app.Context) {
	s, seat := sc.S, sc.S.Game.Live.Seat
	if !sc.building || seat == nil || seat.JoinStatus == nil || seat.Problem() != nil {
		return
	}
	sc.building = false
	invitation := link.Invitation{Options: seat.JoinStatus.Options, Campaign: seat.JoinStatus.Campaign}
	payload, _ := link.ForBuilder(invitation) // The host's message was checked on arrival.
	s.Stage.AfterDraw(func() { s.Stage.Go(share.Href(link.Builder, payload)) })
}

// requestSeat makes the handler that asks the table to let a guest in. One with no name is yet
// to build a hero.
func (sc *Screen) requestSeat(guest live.Guest) func() {
	return func() {
		at, ok := sc.address()
		if !ok {
			return
		}
		knock := func() {
			err := sc.S.Game.Live.RequestSeat(at, guest)
			if !sc.S.Stage.Refused(err) {
				sc.building = guest.Name == ""
			}
		}
		if at.Code == sc.S.Game.Live.HostSession().Code {
			knock() // It is refused, and so closes nothing.
			return
		}
		sc.S.LeaveStory(knock)
	}
}

// address is that of the seat's own table while the player picks a hero, and otherwise what was typed.
func (sc *Screen) address() (wire.Address, bool) {
	if sc.picking() {
		return sc.S.Game.Live.SeatSession().Address, true
	}
	return sc.code.Resolve()
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	page := kit.Page{Title: text.T("Join a table"), Form: true}
	page.Subtitle = kit.Span("", text.T("One game, on everyone’s phones"))
	switch l := sc.S.Game.Live; {
	case !browser.Live:
		coming := text.T("In a moment you can pick a hero or build one, and the GM will let you in.")
		loading := kit.Loading(text.T("Fetching the app, just this once"))
		page.Body = kit.Empty(kit.People, text.T("A seat is waiting"), coming, loading)
	case l.Joining() && (sc.building || l.SeatSession().Guest.Name != ""):
		page.Body = sc.waiting()
	case sc.picking():
		page.Title = text.T("Pick a hero")
		page.Subtitle = kit.Span("", text.Campaign(sc.S.Game.State().Name))
		page.Body = kit.Stack(sc.picker(), sc.present())
	default:
		page.Body = kit.Stack(kit.If(sc.S.Role() != session.GM && !l.Joining(), sc.present()), sc.form())
	}
	return sc.S.Page(page)
}

// picking reports whether the player has a seat and no hero, and has not opened another table's link.
func (sc *Screen) picking() bool {
	l := sc.S.Game.Live
	return l.Picking() && (sc.Fragment == "" || sc.code.Names(l.SeatSession().Code))
}

func (sc *Screen) waiting() app.UI {
	l := sc.S.Game.Live
	heading := text.T("Knocking…")
	status := text.T("Looking for the live table through this site’s own relay.")
	if hosts := l.SeatSession().Relays.Hosts(); hosts != "" {
		status = text.T("Looking for the live table through %s.", hosts)
	}
	if l.Seat != nil && l.Seat.JoinStatus != nil {
		heading = text.Campaign(l.Seat.JoinStatus.Campaign)
		status = text.T("Waiting for the GM to let %s in.", l.SeatSession().Guest.Name)
	}
	stop := func() {
		sc.building = false
		l.Leave()
	}
	switch problem := l.Problem(); {
	case errors.Is(problem, live.ErrTurnedAway), errors.Is(problem, live.ErrDeclined):
		heading, status = text.T("Not let in"), ""
	case errors.Is(problem, live.ErrFull):
		status = ""
	}
	unanswered := errors.Is(l.Problem(), live.ErrNoAnswer) && sc.Fragment == ""
	return kit.Empty(kit.People, heading, status,
		kit.Fault(l.Problem()),
		kit.Button(text.T("Cancel"), stop),
		kit.If(unanswered, relay.Elsewhere(sc.S.Stage, link.Join, l.SeatSession().Address, stop)),
	)
}

// present is about the table that the open campaign has a seat at.
func (sc *Screen) present() app.UI {
	s := sc.S
	heading := text.T("You have a seat at %s", text.Campaign(s.Game.State().Name))
	if s.Game.Live.Removed() {
		heading = text.T("You had a seat at %s", text.Campaign(s.Game.State().Name))
	}
	return kit.Section(heading,
		kit.Fault(s.Game.Live.Problem()),
		kit.Hint(text.T("If you leave, you keep a copy of the story on this device, with your hero.")),
		kit.Buttons(
			kit.If(!s.Game.Live.Removed(), kit.LinkButton(text.T("Show the display"), session.DisplayPath)),
			kit.Danger(text.T("Leave the live table"), s.Game.Live.Leave),
		),
	)
}

// ownHeroes draws a button for each hero that the player can bring.
func (sc *Screen) ownHeroes() (heroes []app.UI) {
	for i, c := range sc.heroes {
		join := kit.Tap(
			sc.requestSeat(live.HeroGuest(c)),
			emblem.FaceOf(c.Sheet, sc.portraits[campaign.UIDOf(c)]).UI(),
			kit.Span("", text.T("Join as %s", c.Name)),
		)
		heroes = append(heroes, join.Class("button joining").Class(kit.When(i == 0 && !sc.picking(), "primary")))
	}
	return heroes
}

func (sc *Screen) form() app.UI {
	l, heroes := sc.S.Game.Live, sc.ownHeroes()
	playsHere := l.Hero() != "" && !l.Removed() && sc.code.Names(l.SeatSession().Code)
	name := &kit.Field{Label: text.T("Your name"), Value: sc.S.Draft(nameDraft)}
	typedName := rules.Cut(strings.TrimSpace(name.Value.Text), rules.MaxName)
	ask := sc.requestSeat(live.Guest{Name: cmp.Or(typedName, text.T("A player"))})
	asking := kit.Form(ask, kit.Stack(
		kit.Hint(text.T("No hero? Once you are let in, pick one that the GM has ready.")),
		kit.Inline(name, kit.Submit(text.T("Ask for a hero")).Class(kit.When(heroes != nil, "quiet"))),
	))
	return kit.Stack(
		&relay.CodeField{Ref: sc.Ref, Label: text.T("Table code"), Code: sc.code},
		kit.If(playsHere, kit.Hint(text.T("To play another hero here, bring or build one. The GM lets them in."))),
		kit.Stack(heroes...),
		kit.If(!playsHere, asking),
		kit.Buttons(
			kit.Button(text.T("Build a hero"), sc.requestSeat(live.Guest{})),
			kit.Button(text.T("Be the display"), sc.requestSeat(live.Guest{Name: text.T("A display"), Display: true})),
		),
	)
}
