package heroes

import (
	"strconv"

	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/exchange/link"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/part/share"
	"yesand/app/ui/part/vitals"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

// received shows a character that came by a link, before anything is added.
type received struct {
	s      *session.Session
	sheet  yesno.Sheet
	origin string
	err    error
}

// OpenReceived makes the screen for a shared character.
func OpenReceived(s *session.Session, fragment string) session.Screen {
	r := &received{s: s}
	p, err := link.Open(fragment)
	if r.err = err; err == nil {
		r.origin = p.Mark()
		r.sheet, r.err = p.Sheet()
	}
	return r
}

func (r *received) Page() kit.Page {
	s := r.s
	page := kit.Page{Title: "A shared character"}
	if !browser.Live {
		page.Body = kit.Empty(kit.Person, "Someone sent you a character", "Unfolding the sheet…")
		return page
	}
	if r.err != nil {
		page.Body = share.Broken(r.err, "Go to my characters", session.CharactersPath)
		return page
	}
	c := yesno.Fresh("", r.sheet)
	had, again := s.State().Twin(r.sheet, r.origin)
	add := s.Tap(
		campaign.AddCharacter{Sheet: r.sheet, Origin: r.origin},
		func() { s.Swap(session.CharacterHref(s.State().Active)) },
	)
	page.Subtitle = kit.Span("", "For "+s.State().Name)
	page.Body = kit.Stack(portrait(c), belongings(r.sheet)).Class("character")
	page.Dock = kit.Stack(
		kit.If(
			again,
			kit.Warning("You already have this character, as "+had.Name+". Adding them again makes a second one."),
		),
		kit.If(
			browser.IOS() && !browser.Installed(),
			kit.Hint("If you use the installed app, copy this link and paste it into Heroes there."),
		),
		kit.Buttons(
			kit.If(again, kit.LinkButton("Open their sheet", session.CharacterHref(had.ID)).Class("primary")),
			kit.Button("Add to my game", add).ClassIf(!again, "primary"),
		),
	)
	return page
}

func portrait(c yesno.Character) *kit.Node {
	skills := ""
	for _, skill := range c.Skills {
		skills = tell.Join(", ", skills, skill.Name+" ("+skill.Stat.String()+")")
	}
	return kit.Card(
		kit.Div(
			"portrait",
			emblem.Of(c.Sheet),
			kit.Tag(
				"h2",
				c.Name,
			),
			kit.If(c.Concept != "", kit.P(c.Concept)),
			kit.If(c.GM, kit.Span("badge", "GM’s character")),
		).
			Attr("dir", "auto"),
		kit.Div("stats", kit.Each(yesno.Stats[:], func(stat yesno.Stat) *kit.Node {
			return kit.Div(
				"stat",
				kit.Span("name", stat.Short()),
				kit.Span("detail rated-"+c.Stats[stat].String(), c.Stats[stat].String()),
			)
		})...),
		kit.Div("gauges",
			kit.Div("gauge", kit.Span("", "Health "+strconv.Itoa(c.Health)), vitals.Health(c)),
			kit.If(c.Armour != yesno.NoArmour, kit.Div("gauge", kit.Span("", c.Armour.String()), vitals.Armour(c, 0))),
		),
		kit.If(skills != "", fact("Skills", skills)),
		kit.If(c.Ability.Name != "", fact(c.Ability.Name, tell.Ability(c.Ability))),
	)
}
