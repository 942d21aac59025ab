// Package characters is the Characters tab: a sheet that is also the dice tray,
// and the way to the other sheets.
package characters

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/attempt"
	"yesand/app/ui/part/result"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

type screen struct {
	s  *session.Session
	id rules.ID
	// attempt is what is picked for the next roll.
	attempt yesno.Attempt
	pasted  string
}

// Open makes the screen for the character that the fragment names, or else for
// the one last played.
func Open(s *session.Session, fragment string) session.Screen {
	sc := &screen{s: s, id: rules.ID(fragment)}
	if c, found := sc.shown(); found {
		s.AfterDraw(browser.Element("sheet-" + c.ID).Reveal)
	}
	return sc
}

func (sc *screen) shown() (yesno.Character, bool) {
	state := sc.s.State()
	for _, id := range [...]rules.ID{sc.id, state.Active} {
		if c, ok := campaign.Find(state.Characters, id); ok {
			return c, true
		}
	}
	if len(state.Characters) == 0 {
		return yesno.Character{}, false
	}
	return state.Characters[0], true
}

// Follow implements session.Follower.
func (sc *screen) Follow() {
	c, _ := sc.shown()
	sc.attempt = attempt.Affordable(c, sc.attempt, sc.s.State().Options)
}

func (sc *screen) Page() kit.Page {
	s := sc.s
	c, found := sc.shown()
	if !found {
		return kit.Page{Title: "Characters", Subtitle: kit.Span("", s.State().Name), Body: kit.Stack(
			kit.Empty(
				kit.Person,
				"Who will you be?",
				"A hero for YES/NO Dice RPG takes a minute. After that, one tap on the sheet rolls.",
				kit.LinkButton("Build a hero", session.BuilderPath).Class("primary"),
			),
			sc.arrivals(),
		)}
	}
	_, asked := campaign.Find(s.State().Characters, sc.id)
	return kit.Page{
		Title:    c.Name,
		Subtitle: kit.Span("", c.Concept),
		Tools:    []*kit.Node{kit.Chip("Share", func() { share.Character(s, c.Sheet) })},
		Top: result.Slim(
			s,
			"Tap a stat or a skill below.",
			func(e campaign.Entry) bool {
				check, _ := e.Body.(campaign.Check)
				return check.ID == c.ID
			},
		),
		Body: kit.Stack(
			kit.If(
				sc.id != "" && !asked,
				kit.Warning("That character is not in this campaign. To send someone a character, use Share."),
			),
			sc.roster(c),
			sc.sheet(c),
			sc.arrivals(),
		).Class("character"),
		Dock: sc.rolls(c),
	}
}

func (sc *screen) roster(shown yesno.Character) *kit.Node {
	strip := kit.Chips("Characters in this campaign").Class("strip")
	for _, c := range sc.s.State().Characters {
		strip.Add(
			kit.LinkChip(rules.Shorten(c.Name, 16), session.CharacterHref(c.ID)).
				ID(browser.Element("sheet-"+c.ID)).
				Flag("aria-current", c.ID == shown.ID).
				ClassIf(c.GM, "gm"),
		)
	}
	return kit.Div("roster", strip, kit.LinkChip("+ New", session.BuilderPath))
}

// arrivals are the ways in for other people's characters.
func (sc *screen) arrivals() *kit.Node {
	s := sc.s
	return kit.Section("Playing with others",
		kit.Form(func() { share.Follow(s, sc.pasted) }, kit.Div("inline",
			kit.Field{Label: "Paste a link", Placeholder: "https://…", Value: kit.Bind(&sc.pasted), Code: true}.Node(),
			kit.Submit("Open"),
		)),
		kit.Button("Invite players to build a hero", func() { share.Builder(s) }),
	).Class("unprinted")
}
