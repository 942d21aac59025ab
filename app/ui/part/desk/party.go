package desk

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/call"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/recap"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/share"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// party is every hero at a glance and, for the GM, the loose notes.
type party struct {
	app.Compo
	session.Ref

	// recent are the newest entries, newest first, as they were at the revision readAt.
	recent journal.Entries
	readAt int
}

// OnInit implements app.Initializer.
func (p *party) OnInit() { p.readRecent() }

// OnUpdate implements app.Updater.
func (p *party) OnUpdate(app.Context) {
	if p.readAt != p.S.Game.Revision() {
		p.readRecent()
	}
}

func (p *party) readRecent() {
	const reach = 60
	entries := p.S.Game.Journal()
	p.readAt, p.recent = p.S.Game.Revision(), nil
	for i := entries.Len() - 1; i >= max(0, entries.Len()-reach); i-- {
		if e, ok := entries.At(i); ok {
			p.recent = append(p.recent, e)
		}
	}
}

// Render implements app.Composer.
func (p *party) Render() app.UI {
	s := p.S
	if s.Role() != session.GM {
		return kit.Stack(kit.Each(s.Game.State().Heroes(), p.hero)...).Class("members")
	}
	running := s.Game.State().Adventure.On()
	return kit.Stack(
		kit.If(running, app.H2().Class("desk-heading").Text(text.T("The party"))),
		kit.If(running && !pickingFirst(s), readyHeroes(s)),
		kit.Stack(p.heroes(), &share.Paste{Ref: p.Ref}),
		kit.If(running, partyButtons(s, kit.If(!pickingFirst(s), invite(s, kit.Button)))),
		app.H2().Class("desk-heading").Text(text.T("Loose notes")),
		p.secrets(),
	)
}

// partyButtons are the dock's, unless an adventure needs it.
func partyButtons(s *session.Session, last app.UI) app.UI {
	return kit.Buttons(
		kit.LinkButton(text.T("Prepare"), session.PrepareHref("")),
		kit.Button(text.T("Recap"), func() { recap.Open(s) }),
		last,
	).Class("thirds")
}

// invite draws the way to a live table as the given kind of button.
func invite(s *session.Session, button func(string, func()) *kit.Control) app.UI {
	return button(text.T("Invite"), func() { seats.Invite(s) })
}

func (p *party) heroes() app.UI {
	s := p.S
	heroes := s.Game.State().Heroes()
	if heroes == nil {
		return kit.Section(
			text.T("No heroes yet"),
			kit.Hint(
				text.T("Invite your players to a live table, or to send their heroes as links. Or build them here."),
			),
			kit.Buttons(kit.LinkButton(text.T("Build a hero"), session.BuilderPath)),
		)
	}
	buttons := kit.Buttons(
		kit.Button(text.T("Call for a roll"), func() { call.Open(s) }),
		kit.If(s.Game.State().Options.Has(yesno.Tokens), kit.Button(text.T("Give a token"), func() { giveToken(s) })),
		kit.Button(text.T("Rest all"), s.Tap(engine.RestAll{})).
			Disabled(!slices.ContainsFunc(heroes, s.Game.State().NeedsRest)),
	).Class("tight")
	return kit.Stack(append(kit.Each(heroes, p.hero), buttons)...).Class("members")
}

func (p *party) hero(c yesno.Character) app.UI {
	s := p.S
	words := kit.Words(c.Name, text.Dotted(seats.Presence(s, c.ID), vitals.Summary(s, c), p.lastRoll(c)))
	return kit.Group("member", c.Name,
		kit.Link(session.CharacterHref(c.ID), emblem.In(s.Game.State(), c), words),
		vitals.Gauge(c, s.Game.State().Options),
		vitals.Hurt(s, c),
	)
}

func (p *party) lastRoll(c yesno.Character) string {
	for _, e := range p.recent {
		if check, _ := e.Body.(journal.Check); check.ID == c.ID {
			return text.T("%[1]s: %[2]s", text.Label(check.Using), text.Outcome(check.Outcome()))
		}
	}
	return ""
}

func giveToken(s *session.Session) {
	why := yesno.Merits[0]
	s.Stage.Open(func() kit.Sheet {
		give := func(c yesno.Character) app.UI {
			tap := s.Tap(engine.EarnToken{Who: c.ID, Why: why}, s.Stage.Close)
			return kit.Option(text.T("To %s", c.Name), text.N("Has %d token", "Has %d tokens", c.Tokens), tap)
		}
		return kit.Sheet{Title: text.T("Give a Story Token"), Body: kit.Stack(
			kit.Pick(
				text.T("For"),
				yesno.Merits[:],
				&why,
				func(c yesno.Cause) string { return rules.Capital(text.Cause(c)) },
			),
			kit.List(kit.Each(s.Game.State().Heroes(), give)...),
		)}
	})
}
