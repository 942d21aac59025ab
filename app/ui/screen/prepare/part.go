package prepare

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// partScreen is the screen of one part.
type partScreen struct {
	app.Compo
	session.Visit

	whole   *document
	part    item[adventure.Part]
	writing writing
	// last is the id of an empty passage at the end, which is stored once it has words. It is shown if the
	// part has no other, or if wantsLast is set.
	last      rules.ID
	wantsLast bool
}

// OnInit implements app.Initializer.
func (sc *partScreen) OnInit() {
	root, id := session.AdventurePartOf(sc.Fragment)
	sc.whole = openDocument(sc.S, root)
	sc.part = itemOf(sc.whole.parts(), adventure.Part{ID: id})
	sc.writing, sc.last = writing{}, sc.whole.newID()
}

// Render implements app.Composer.
func (sc *partScreen) Render() app.UI {
	d, part := sc.whole, sc.part
	title := textOf(part.handle, "title", func(p *adventure.Part) *string { return &p.Title })
	notes := textOf(part.handle, "notes", func(p *adventure.Part) *string { return &p.Notes })
	tip := textOf(part.handle, "tip", func(p *adventure.Part) *string { return &p.Tip })
	deleted := d.saved() && part.index() < 0
	page := d.page(partName(part),
		kit.Stack(
			kit.If(deleted, deletedNotice(text.T("This part has been deleted."), func() { part.keep() })),
			title.in(&kit.Field{Label: text.T("Title of the part"), Placeholder: text.T("The sea cave")}),
			sc.passages(),
			sc.writing.notes(notes, text.T("What is really going on, and what may happen next")),
			sc.cues(),
			sc.leadsTo(),
			tip.in(&kit.Field{Label: text.T("A tip for whoever runs it (optional)"), Wraps: true}),
		),
		kit.LinkButton(text.T("All parts"), session.AdventureEditHref(d.id)), sc.onward(),
	)
	page.Tools = append(page.Tools, kit.If(part.index() >= 0, partMenuButton(part, sc.leave)))
	return sc.S.Page(page)
}

func (sc *partScreen) leave() { sc.S.Stage.Swap(session.AdventureEditHref(sc.whole.id)) }

// onward leads to the next part, or after the last to a new one.
func (sc *partScreen) onward() app.UI {
	parts, next := sc.whole.get().Parts, sc.part.index()+1
	if next == len(parts) {
		return kit.Button(text.T("Add a part"), func() { addPart(sc.whole, sc.S.Stage.Swap) })
	}
	href := session.AdventurePartHref(sc.whole.id, parts[next].ID)
	return kit.Button(text.T("Next part"), func() { sc.S.Stage.Swap(href) })
}

// leadsTo has a chip for each other part, with which this one is made a fork.
func (sc *partScreen) leadsTo() app.UI {
	others := without(sc.whole.get().Parts, sc.part.id)
	chips := kit.Each(others, func(other adventure.Part) app.UI {
		leads := slices.Contains(sc.part.get().LeadsTo, other.ID)
		toggle := func(p *adventure.Part) {
			p.LeadsTo = withoutID(p.LeadsTo, other.ID)
			if !leads {
				p.LeadsTo = append(p.LeadsTo, other.ID)
			}
		}
		return kit.Chip(partName(itemOf(sc.whole.parts(), other)), func() { sc.part.change(toggle) }).Pressed(leads)
	})
	label := text.T("Where it leads")
	return kit.If(len(others) > 0, kit.Fold(label,
		kit.Hint(text.T("Pick several, and the players choose. With none picked, the next part follows.")),
		kit.Chips(label, chips...),
	))
}

// cues lists all that the GM can do with one tap in this part, over the ways of adding more.
func (sc *partScreen) cues() app.UI {
	d, part := sc.whole, sc.part.handle
	handouts := within(part, func(p *adventure.Part) *[]adventure.Handout { return &p.Handouts })
	rolls := within(part, func(p *adventure.Part) *[]adventure.Roll { return &p.Rolls })
	fights := within(part, func(p *adventure.Part) *[]adventure.Fight { return &p.Fights })
	rows := castRows(d, sc.part)
	for _, h := range handouts.get() {
		rows = append(rows, handoutRow(itemOf(handouts, h)))
	}
	for _, r := range rolls.get() {
		rows = append(rows, rollRow(d, itemOf(rolls, r)))
	}
	for _, f := range fights.get() {
		rows = append(rows, fightRow(d, itemOf(fights, f)))
	}
	return section(text.T("In this part"), rows,
		kit.Button(text.T("+ Person or place"), func() { addMember(d, sc.part) }),
		kit.Button(text.T("+ Handout"), func() { openHandout(itemOf(handouts, adventure.Handout{ID: d.newID()})) }),
		kit.Button(text.T("+ Roll"), func() { addRoll(d, rolls) }),
		kit.Button(text.T("+ Fight"), func() { openFight(d, itemOf(fights, adventure.Fight{ID: d.newID()})) }),
	)
}
