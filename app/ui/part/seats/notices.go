package seats

import (
	"cmp"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/odds"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Knocks lists the guests who ask to join. It goes on whichever layer is topmost.
type Knocks struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (k *Knocks) Render() app.UI {
	host := k.S.Game.Live.Host
	if host == nil {
		return kit.Nothing()
	}
	return kit.Div("knocks", kit.Each(host.JoinRequests(), k.guest)...)
}

func (k *Knocks) guest(request live.JoinRequest) app.UI {
	s, name := k.S, request.Name
	sheet, bringsHero := request.Hero()
	admit := func() { s.Stage.Refused(s.Game.Live.LetIn(request, "")) }
	if !bringsHero && !request.Display && request.Former.Hero == "" && len(s.Game.Live.FreeHeroes()) == 0 {
		admit = func() { s.Stage.Over(handOut(s, request)) }
	}
	refuse := func() { s.Game.Live.TurnAway(request) }
	detail := rules.Shorten(sheet.Concept, 60)
	if old, plays := heroOfSeat(s, request.Seat); plays {
		detail = text.T("Their player would give up %s.", old.Name)
	}
	if request.Former.ID != "" {
		detail = text.T("Would take back the seat of %s", request.Former.Name)
	}
	return kit.Div("knock",
		kit.Words(text.T("%s is at the door", name), detail).Aria("live", "polite"),
		kit.Primary(text.T("Let in"), admit).Label(text.T("Let in %s", name)),
		kit.IconButton(kit.Close, text.T("Turn away %s", name), refuse),
	)
}

// heroOfSeat gives the hero whom a seat plays, if it plays one.
func heroOfSeat(s *session.Session, id rules.ID) (yesno.Character, bool) {
	for _, seat := range s.Game.Live.Seats() {
		if seat.ID == id {
			return campaign.Find(s.Game.State().Characters, seat.Hero)
		}
	}
	return yesno.Character{}, false
}

// Banner is what a device at a table must know on any screen.
type Banner struct {
	app.Compo
	session.Ref
	// Path is that of the present screen.
	Path string
}

// Render implements app.Composer.
func (b *Banner) Render() app.UI {
	l := b.S.Game.Live
	switch problem := l.Problem(); {
	case l.Joining():
		waiting := kit.Banner(kit.P(cmp.Or(text.Error(problem), text.T("You are at the door of a live table."))),
			kit.LinkButton(text.T("See"), session.JoinPath),
			kit.Button(text.T("Stop"), l.Leave),
		)
		return kit.If(b.Path != session.JoinPath && b.Path != session.BuilderPath, waiting)
	case errors.Is(problem, live.ErrKeyless) && b.Path != session.JoinPath:
		rejoin := kit.LinkButton(text.T("Join a table"), session.JoinPath)
		return kit.Banner(kit.P(text.Error(problem)).Role("alert"), rejoin).Class("urgent")
	case problem != nil && b.Path != session.JoinPath:
		lasting := b.S.Role() != session.GM && !live.Passes(problem)
		leave := kit.If(lasting, kit.LinkButton(text.T("Leave…"), session.JoinPath))
		return kit.Banner(kit.P(text.Error(problem)).Role("alert"), leave).Class("urgent")
	case l.Picking() && len(l.FreeHeroes()) > 0 && b.Path != session.JoinPath:
		return kit.Banner(
			kit.P(text.T("You have no hero yet.")),
			kit.LinkButton(text.T("Pick a hero"), session.JoinPath),
		)
	case MyTurn(b.S) && b.Path != session.FightPath:
		toFight := kit.LinkButton(text.T("To the fight"), session.FightPath)
		return kit.Banner(kit.P(text.T("Your turn")).Role("alert"), toFight).Class("yours")
	}
	return kit.Nothing()
}

// Called is the roll that the GM has asked of this player, ready to tap.
type Called struct {
	app.Compo
	session.Ref
	// Picked is what the player brings to the roll.
	Picked *yesno.Attempt
}

// hero gives the player's hero as the roll uses them, if the call awaits them.
func (c *Called) hero() (hero yesno.Character, awaited bool) {
	state := c.S.Game.State()
	hero, seated := state.Character(c.S.Game.Live.Hero())
	if !seated || !state.Call.Awaits(hero.ID) || c.S.Game.Live.Removed() {
		return hero, false
	}
	return attempt.Using(hero, state.Call.Attempt.Stat), true
}

// OnInit implements app.Initializer.
func (c *Called) OnInit() { c.dropUnaffordable() }

// OnUpdate implements app.Updater.
func (c *Called) OnUpdate(app.Context) { c.dropUnaffordable() }

func (c *Called) dropUnaffordable() {
	if hero, awaited := c.hero(); awaited {
		*c.Picked = attempt.Affordable(hero, *c.Picked, c.S.Game.State().Options)
	}
}

// Render implements app.Composer.
func (c *Called) Render() app.UI {
	hero, awaited := c.hero()
	if !awaited {
		return kit.Nothing()
	}
	s, state := c.S, c.S.Game.State()
	weighed := state.Call.With(*c.Picked)
	weighed.Edges = state.Edges(hero.ID)
	using := text.Label(cmp.Or(state.Call.Attempt.Skill, state.Call.Attempt.Stat.Label()))
	label := text.Dotted(text.T("Roll %s", using), odds.Yes(hero.Odds(weighed, state.Options)))
	roll := s.Tap(engine.AnswerCall{Who: hero.ID, Attempt: *c.Picked}, func() {
		*c.Picked = yesno.Attempt{}
		s.Stage.Go(session.PlayPath)
	})
	hero.Conditions = state.Call.Unsettled(hero.Conditions)
	return kit.Div("banner called",
		kit.P(text.T("The GM calls: %s", call.Title(state.Call))).Role("alert"),
		kit.Buttons(kit.Primary(label, roll)).Class("tight"),
		kit.Chips(text.T("For the called roll"), attempt.Extras(hero, c.Picked, state.Options)...).Class("strip"),
	)
}

// MyTurn reports whether the fight waits for this player.
func MyTurn(s *session.Session) bool {
	f := s.Game.State().Fight
	return f.On() && f.Turn.Actor == s.Game.Live.Hero() && !s.Game.Live.Removed()
}

// Mark is a subtitle, which at a live table says so first.
func Mark(s *session.Session, subtitle string) app.HTMLSpan {
	switch l := s.Game.Live; {
	case l.Removed():
		return kit.Span("live-mark away", text.Dotted(text.T("Removed"), subtitle))
	case l.Status() == live.Hosting, l.Status() == live.Seated:
		return kit.Span("live-mark live", text.Dotted(text.T("Live"), subtitle))
	case l.Status() == live.Away && !l.Joining():
		return kit.Span("live-mark away", text.Dotted(text.T("Away"), subtitle))
	default:
		return kit.Span("", subtitle)
	}
}

// Count is a subtitle that says how many are at the table.
func Count(s *session.Session) app.HTMLSpan {
	return Mark(s, text.N("%d seated", "%d seated", len(s.Game.Live.Seats())))
}

// Presence says whether a hero's player is away, or that they have none, at a live table.
func Presence(s *session.Session, hero rules.ID) string {
	if seat, seated := s.Game.Live.SeatOf(hero); seated && !seat.Here {
		return text.T("Away")
	}
	return kit.When(s.Game.Live.SitsOut(hero), text.T("Sits out"))
}
