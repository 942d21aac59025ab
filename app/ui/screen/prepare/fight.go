package prepare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/session"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

func enemiesOf(a adventure.Adventure, f adventure.Fight) string {
	var foes campaign.Lineup
	for _, enemy := range f.Enemies {
		foes.Recruits = append(foes.Recruits, campaign.Recruit{Name: a.SheetOf(enemy).Name, Count: enemy.Count})
	}
	return tell.Lineup(campaign.State{}, foes)
}

func fightName(a adventure.Adventure, f adventure.Fight) string {
	return cmp.Or(f.Name, enemiesOf(a, f), text.T("Fight"))
}

func fightRow(d *document, prepared item[adventure.Fight]) app.UI {
	a, f := d.get(), prepared.get()
	detail := &rating{Ref: d.s.Ref(), Whole: d, Fight: f.ID, Brief: true}
	detail.Enemies = kit.When(f.Name != "", enemiesOf(a, f))
	words := app.Span().Class("words").Body(kit.Span("name", fightName(a, f)), kit.Text(" "), detail)
	face := emblem.Of(yesno.Sheet{GM: true})
	return kit.Tap(func() { openFight(d, prepared) }, face, words, kit.Next.SVG()).Class("item option")
}

func openFight(d *document, prepared item[adventure.Fight]) {
	name := textOf(prepared.handle, "name", func(f *adventure.Fight) *string { return &f.Name })
	notes := textOf(prepared.handle, "notes", func(f *adventure.Fight) *string { return &f.Notes })
	enemies := within(prepared.handle, func(f *adventure.Fight) *[]adventure.Enemy { return &f.Enemies })
	w := writing{}
	d.s.Stage.Open(func() kit.Sheet {
		rows := kit.Each(enemies.get(), func(e adventure.Enemy) app.UI { return enemyRow(d, itemOf(enemies, e)) })
		return itemSheet(
			prepared,
			text.T("Fight"),
			fightName(d.get(), prepared.get()),
			name.in(
				&kit.Field{Label: text.T("Name of the fight (optional)"), Placeholder: text.T("Ambush at the ford")},
			),
			kit.List(rows...),
			&rating{Ref: d.s.Ref(), Whole: d, Fight: prepared.id},
			enemyAdder(d, enemies),
			w.notes(notes, text.T("How it can be avoided, and when they give up")),
		)
	})
}

// enemyAdder offers the people of the cast, the genre's stock foes, and a field for any other.
func enemyAdder(d *document, enemies handle[[]adventure.Enemy]) app.UI {
	a := d.get()
	add := func(e adventure.Enemy) bool {
		e.ID = d.newID()
		return enemies.change(func(all *[]adventure.Enemy) { *all = joined(*all, e) })
	}
	var offers []app.UI
	offer := func(e adventure.Enemy) { offers = append(offers, kit.Chip(text.T("+ %s", e.Name), func() { add(e) })) }
	for _, m := range a.Cast {
		if m.Kind == journal.PersonItem {
			offer(adventure.Enemy{Person: m.ID, Sheet: yesno.Sheet{Name: m.Name}, Count: 1})
		}
	}
	for _, e := range a.Genre.Enemies() {
		offer(adventure.Enemy{Sheet: yesno.Sheet{Name: e.Name, MaxHealth: e.Health}, Count: 1})
	}
	typed := d.s.Draft(session.AdventureDraft(d.id, "enemy"))
	addTyped := func() {
		if strings.TrimSpace(typed.Text) != "" && add(typedEnemy(a, typed.Text)) {
			typed.Set("")
		}
	}
	field := &kit.Field{Label: text.T("Or type one in"), Placeholder: text.T("3 goblins"), Value: typed}
	return kit.Stack(
		kit.Chips(text.T("Add a fighter"), offers...).Class("strip"),
		kit.Form(addTyped, kit.Inline(field, kit.Submit(text.T("Add enemy")).Class("quiet"))),
	)
}

// typedEnemy is the person of the cast whom a text names, or else a stranger.
func typedEnemy(a adventure.Adventure, typed string) adventure.Enemy {
	r := campaign.ReadRecruit(typed)
	e := adventure.Enemy{Sheet: yesno.Sheet{Name: r.Name, MaxHealth: r.Health}, Count: r.Count}
	for _, m := range a.Cast {
		if m.Kind == journal.PersonItem && strings.EqualFold(m.Name, r.Name) {
			e.Person = m.ID
		}
	}
	return e
}

// joined adds enemies to the line of their kind, or else as a new line.
func joined(all []adventure.Enemy, e adventure.Enemy) []adventure.Enemy {
	i := slices.IndexFunc(all, func(old adventure.Enemy) bool {
		return old.Person == e.Person && (e.Person != "" || old.Name == e.Name)
	})
	if i < 0 {
		return append(all, e)
	}
	all[i].Count += e.Count
	return all
}

func enemyRow(d *document, enemy item[adventure.Enemy]) app.UI {
	e := enemy.get()
	sheet := d.get().SheetOf(e)
	detail := text.Dotted(text.T("× %d", e.Count), text.N("%d health", "%d health", sheet.MaxHealth))
	return row(emblem.Of(sheet), sheet.Name, detail, func() { openEnemy(d, enemy) })
}

func openEnemy(d *document, enemy item[adventure.Enemy]) {
	name := textOf(enemy.handle, "name", func(e *adventure.Enemy) *string { return &e.Name }).or(unnamedMember())
	recount := func(n int) { enemy.change(func(e *adventure.Enemy) { e.Count = n }) }
	d.s.Stage.Over(func() kit.Sheet {
		e := enemy.get()
		who := name.in(&kit.Field{Label: text.T("Name")})
		stats := within(enemy.handle, func(e *adventure.Enemy) *yesno.Sheet { return &e.Sheet })
		if person, inCast := d.get().Member(e.Person); inCast {
			who = kit.Hint(text.T("%s has these stats in every part.", person.Name))
			stats = statsOf(itemOf(d.cast(), person))
		}
		return itemSheet(enemy, text.T("Enemy"), d.get().SheetOf(e).Name,
			who, kit.Stepper(text.T("How many"), e.Count, 1, fight.MaxFighters, recount), statFields(d, stats),
		)
	})
}

// statFields set what counts in a fight, for one of the GM's characters.
func statFields(d *document, sheet handle[yesno.Sheet]) app.UI {
	now := sheet.get()
	setHealth := func(n int) { sheet.change(func(s *yesno.Sheet) { s.MaxHealth = n }) }
	rated := func(label string, r yesno.Rating) app.UI {
		return kit.Captioned(label, kit.Chips(label, kit.Each(yesno.Stats[:], func(stat yesno.Stat) app.UI {
			picked, next := now.Stats[stat] == r, r
			if picked {
				next = 0
			}
			rate := func() { sheet.change(func(s *yesno.Sheet) { s.Stats[stat] = next }) }
			return kit.Chip(text.Stat(stat), rate).Label(text.Dotted(text.Stat(stat), label)).Pressed(picked)
		})...))
	}
	armour := within(sheet, func(s *yesno.Sheet) *yesno.Armour { return &s.Armour })
	return kit.Stack(
		kit.Stepper(text.T("Health"), cmp.Or(now.MaxHealth, yesno.DefaultHealth), 1, yesno.MaxHealth, setHealth),
		rated(text.T("Strong, +1"), yesno.Strong),
		rated(text.T("Weak, −1"), yesno.Weak),
		kit.If(d.get().Options.Has(yesno.Armours), choice(armour, text.T("Armour"), yesno.ArmourKinds[:], text.Armour)),
	)
}
