// Package heroes is the Heroes tab: a sheet that rolls, and the way to the other
// sheets.
package heroes

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/portrait"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Screen is the sheet of the character that the fragment names, or else of the hero of Play.
type Screen struct {
	app.Compo
	session.Visit

	picks attempt.Picks
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() {
	if c, found := sc.asked(); found {
		sc.S.Stage.AfterDraw(chipID(c.ID).Reveal)
	}
	sc.dropStalePicks()
}

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.dropStalePicks() }

func (sc *Screen) dropStalePicks() {
	c, _ := sc.shown()
	sc.picks.KeepFor(c, sc.S.Game.State().Options)
}

// asked is the character that the address names.
func (sc *Screen) asked() (yesno.Character, bool) {
	return campaign.Find(sc.S.Game.State().Characters, rules.ID(sc.Fragment))
}

// shown is the character whose sheet is open. Looking at one does not make them the hero of Play.
func (sc *Screen) shown() (yesno.Character, bool) {
	all := sc.S.Game.State().Characters
	if c, found := sc.asked(); found {
		return c, true
	}
	if c, found := sc.S.Hero(); found || len(all) == 0 {
		return c, found
	}
	return all[0], true
}

// Keep implements session.Kept.
func (*Screen) Keep() {}

// Key implements session.Keyed.
func (sc *Screen) Key(name string) func() {
	c, _ := sc.shown()
	return sc.picks.Key(sc.S, c, name)
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	if c, found := sc.shown(); found {
		return sc.S.Page(sc.sheetPage(c))
	}
	intro := text.T("A hero takes a minute to build. After that, one tap on the sheet rolls.")
	build := kit.LinkButton(text.T("Build a hero"), session.BuilderPath).Class("primary")
	return sc.S.Page(kit.Page{
		Title:    text.T("Heroes"),
		Subtitle: kit.Span("", text.Campaign(sc.S.Game.State().Name)),
		Body:     kit.Stack(kit.Empty(kit.Person, text.T("Who will you be?"), intro, build), sc.arrivals()),
	})
}

func (sc *Screen) sheetPage(c yesno.Character) kit.Page {
	s := sc.S
	missing := text.T("That character is not in this story. To send someone a character, use Share.")
	_, here := sc.asked()
	own := func(e journal.Entry) bool {
		check, _ := e.Body.(journal.Check)
		return check.ID == c.ID && e.Fight.Number == 0
	}
	page := kit.Page{
		Title:    c.Name,
		Subtitle: kit.Span("concept", c.Concept).Class(kit.When(s.Game.State().IsSecret(c.ID), "unprinted")),
		Emblem:   portrait.Header(s, c),
		Colour:   emblem.Colour(c.Sheet),
		Body: kit.Stack(
			kit.If(sc.Fragment != "" && !here, kit.Warning(missing)),
			sc.roster(c),
			sc.sheet(c),
			sc.arrivals(),
		).Class("character"),
		Foot: &result.Own{Ref: sc.Ref, Owns: own},
	}
	if s.May(engine.Attempt{Who: c.ID}) {
		page.Dock = &attempt.Rolls{Ref: sc.Ref, Hero: c, Picks: &sc.picks}
	}
	return page
}

// chipID is the id of a character's chip in the roster.
func chipID(id rules.ID) browser.Element { return browser.Element("sheet-" + id) }

// roster leads to the other sheets.
func (sc *Screen) roster(shown yesno.Character) app.UI {
	all := sc.S.Game.State().Characters
	part, next := kit.Window(all, campaign.IndexOf(all, shown.ID))
	chips := kit.Each(part, func(c yesno.Character) app.UI {
		face := emblem.In(sc.S.Game.State(), c)
		link := kit.Link(session.CharacterHref(c.ID), app.Span().Body(face, kit.Span("", c.Name)))
		return link.Class("chip").ID(string(chipID(c.ID))).Attr("aria-current", kit.When(c.ID == shown.ID, "true"))
	})
	if next != nil {
		chips = append(chips, kit.LinkChip(text.T("Others…"), session.CharacterHref(next.ID)))
	}
	desk := text.T("Party")
	if sc.S.Game.State().Adventure.On() {
		desk = text.T("GM only")
	}
	return kit.Div("roster",
		kit.PlainLink(desk, session.PartyPath),
		kit.Chips(text.T("Characters in this story"), chips...).Class("strip"),
		sc.S.IfMay(engine.AddCharacter{}, kit.PlainLink(text.T("+ New"), session.BuilderPath)),
	)
}

// arrivals are the ways in for other people's characters.
func (sc *Screen) arrivals() app.UI {
	s := sc.S
	return s.IfMay(engine.AddCharacter{}, kit.Section(text.T("Playing with others"),
		&share.Paste{Ref: sc.Ref},
		kit.Buttons(
			kit.Button(text.T("Invite players to build a hero"), func() { share.Builder(s) }),
			kit.LinkButton(text.T("Run a game"), session.AdventurePath),
			kit.LinkButton(text.T("Join a table"), session.JoinPath),
		),
	).Class("unprinted"))
}
