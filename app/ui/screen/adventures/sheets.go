package adventures

import (
	"cmp"
	"strings"

	"yesand/app/adventure"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/odds"
	"yesand/rules/yesno"
)

// statLine gives what a GM needs of one of their own characters, in a line.
func statLine(s yesno.Sheet) string {
	return text.Dotted(
		text.T("Health %d", s.MaxHealth),
		kit.When(s.Armour != yesno.NoArmour, text.Armour(s.Armour)),
		tell.Ratings(s.Stats),
		tell.Skills(s),
		tell.Join(": ", text.Label(s.Ability.Name), tell.Ability(s.Ability)),
		tell.Gear(s),
		s.Notes,
	)
}

func heroesHTML(a adventure.Adventure) kit.HTML {
	heading := words("h2", "", text.T("Ready-made heroes"))
	sheets := each(a.Heroes, func(h adventure.Hero) kit.HTML { return sheetHTML(h, a.Options) })
	return kit.Tag("section", "copy-section own-page", heading, sheets).If(len(a.Heroes) > 0)
}

// sheetHTML gives a hero's sheet, with circles to cross off in pencil.
func sheetHTML(h adventure.Hero, o yesno.Options) kit.HTML {
	hero := yesno.Fresh(h.ID, h.Under(o))
	stat := func(stat yesno.Stat) kit.HTML {
		return kit.Tag("div", "stat",
			words("span", "name", text.ShortStat(stat)),
			words("span", "detail", text.Rating(hero.Stats[stat])),
			words("span", "detail", odds.Yes(hero.Odds(yesno.Attempt{Stat: stat}, o))),
		)
	}
	armour := fact(text.Armour(hero.Armour), circles(int(hero.Armour))).If(hero.Armour != yesno.NoArmour)
	return kit.Tag("div", "copy-block copy-sheet",
		figure(h.Portrait),
		words("h3", "", hero.Name),
		words("p", "", hero.Concept),
		kit.Tag("div", "stats", each(yesno.Stats[:], stat)),
		fact(text.T("Health %d", hero.MaxHealth), circles(hero.MaxHealth)),
		armour,
		fact(text.T("Skills"), tell.Skills(hero.Sheet)),
		fact(text.Label(hero.Ability.Name), cmp.Or(tell.Ability(hero.Ability), " ")).If(hero.Ability.Name != ""),
		fact(text.T("Gear"), tell.Gear(hero.Sheet)),
		fact(text.T("Scars"), tell.Scars(hero.Sheet)),
		words("p", "prose", hero.Notes),
	)
}

func circles(count int) string { return strings.Repeat("○ ", count) }
