package prepare

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	model "yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/emblem"
	"yesand/app/ui/session"
	"yesand/rules/yesno"
)

func heroes(d *document) app.UI {
	rows := kit.Each(d.get().Heroes, func(h adventure.Hero) app.UI {
		face := emblem.FaceOf(h.Sheet, h.Portrait)
		return row(face.UI(), h.Name, h.Concept, func() { openHero(itemOf(d.heroes(), h)) })
	})
	build := func() {
		if d.keep() {
			d.s.Stage.Go(session.ReadyHeroHref(d.id, ""))
		}
	}
	return section(text.T("Ready-made heroes"), rows,
		kit.Button(text.T("Build a hero"), build),
		kit.Button(text.T("Surprise me"), func() { addSurprise(d) }),
		kit.Button(text.T("One of my heroes"), func() { offerVeterans(d) }),
	)
}

func addHero(d *document, sheet yesno.Sheet, portrait model.Picture) {
	if itemOf(d.heroes(), adventure.Hero{ID: d.newID(), Sheet: sheet, Portrait: portrait}).keep() {
		d.s.Stage.Close()
		d.s.Stage.Announce(text.T("%s is ready to play.", sheet.Name))
	}
}

// addSurprise rolls again a few times if the name is taken, so that players can tell the heroes apart.
func addSurprise(d *document) {
	const tries = 20
	var sheet yesno.Sheet
	namesake := func(h adventure.Hero) bool { return campaign.SameName(h.Name, sheet.Name) }
	for range tries {
		var err error
		if sheet, err = d.s.Game.Surprise(campaign.GenreChoice{Base: d.get().Genre}); d.s.Stage.Refused(err) {
			return
		}
		if !slices.ContainsFunc(d.get().Heroes, namesake) {
			break
		}
	}
	addHero(d, sheet.Under(d.get().Options), model.Picture{})
}

func offerVeterans(d *document) {
	veterans := d.s.Game.Campaigns.Veterans()
	hint := text.T("The adventure gets a copy, without their notes. Their own story stays as it is.")
	if len(veterans) == 0 {
		hint = text.T("None of your stories has a hero yet.")
	}
	d.s.Stage.Open(func() kit.Sheet {
		rows := kit.Each(veterans, func(v play.Veteran) app.UI {
			sheet := v.Sheet
			sheet.Notes = ""
			face := emblem.FaceOf(sheet, v.Portrait)
			return row(
				face.UI(),
				v.Name,
				text.Dotted(v.Story, tell.Skills(sheet)),
				func() { addHero(d, sheet, v.Portrait) },
			)
		})
		return kit.Sheet{Title: text.T("One of my heroes"), Body: kit.Stack(kit.Hint(hint), kit.List(rows...))}
	})
}

func openHero(hero item[adventure.Hero]) {
	hero.s.Stage.Open(func() kit.Sheet {
		h := hero.get()
		return itemSheet(hero, h.Name, h.Name,
			kit.Hint(text.Dotted(h.Concept, tell.Ratings(h.Stats), tell.Skills(h.Sheet))),
			kit.LinkButton(text.T("Edit the sheet"), session.ReadyHeroHref(hero.root, hero.id)),
			pictureFields(within(hero.handle, func(h *adventure.Hero) *model.Picture { return &h.Portrait })),
		)
	})
}
