// Package party is the GM's seat: every hero at a glance, and the GM's secrets.
package party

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

// Screen shows the heroes and, to the GM, the secrets.
type Screen struct {
	app.Compo
	session.Visit

	// recent are the newest entries, newest first, as they were at the revision readAt.
	recent journal.Entries
	readAt int
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// Keep implements session.Kept.
func (*Screen) Keep() {}

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() { sc.readRecent() }

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) {
	if sc.readAt != sc.S.Game.Revision() {
		sc.readRecent()
	}
}

func (sc *Screen) readRecent() {
	const reach = 60
	entries := sc.S.Game.Journal()
	sc.readAt, sc.recent = sc.S.Game.Revision(), nil
	for i := entries.Len() - 1; i >= max(0, entries.Len()-reach); i-- {
		if e, ok := entries.At(i); ok {
			sc.recent = append(sc.recent, e)
		}
	}
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	s := sc.S
	page := kit.Page{
		Title:    text.T("The party"),
		Subtitle: kit.Span("", text.Campaign(s.Game.State().Name)),
		Foot:     call.Foot(sc.Ref),
	}
	if s.Game.Live.Status() != "" {
		page.Subtitle = seats.Count(s)
	}
	if s.Role() != session.GM {
		page.Body = kit.Stack(kit.Each(s.Game.State().Heroes(), sc.hero)...).Class("members")
		return s.Page(page)
	}
	page.Body = kit.Stack(kit.Stack(sc.heroes(), &share.Paste{Ref: sc.Ref}), sc.secrets()).Class("party")
	page.Dock = kit.Buttons(
		kit.LinkButton(text.T("Prepare"), session.PrepareHref("")),
		kit.Button(text.T("Recap"), func() { recap.Open(s) }),
		kit.Primary(text.T("Invite"), func() { seats.Invite(s) }),
	).Class("thirds")
	return s.Page(page)
}

func (sc *Screen) heroes() app.UI {
	s := sc.S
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
	return kit.Stack(append(kit.Each(heroes, sc.hero), buttons)...).Class("members")
}

func (sc *Screen) hero(c yesno.Character) app.UI {
	s := sc.S
	words := kit.Words(c.Name, text.Dotted(seats.Presence(s, c.ID), vitals.Summary(s, c), sc.lastRoll(c)))
	return kit.Group("member", c.Name,
		kit.Link(session.CharacterHref(c.ID), emblem.In(s.Game.State(), c), words),
		vitals.Gauge(c, s.Game.State().Options),
		vitals.Hurt(s, c),
	)
}

func (sc *Screen) lastRoll(c yesno.Character) string {
	for _, e := range sc.recent {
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
