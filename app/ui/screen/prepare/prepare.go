// Package prepare is where a GM writes an adventure. It has no Save: each tap and keystroke is kept at once.
package prepare

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/exchange/adventuretext"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/setting"
	"yesand/rules/yesno"
)

// Open makes the screen of the adventure that the fragment names, or of one of its parts.
func Open(v session.Visit) app.Composer {
	if _, part := session.AdventurePartOf(v.Fragment); part != "" {
		return &partScreen{Visit: v}
	}
	return &overview{Visit: v}
}

// overview is the screen of a whole adventure.
type overview struct {
	app.Compo
	session.Visit

	whole                 *document
	reordering, rulesOpen bool
}

// OnInit implements app.Initializer.
func (o *overview) OnInit() { o.whole = openDocument(o.S, rules.ID(o.Fragment)) }

// OnMount gives a new adventure its address, so that a reload comes back to it.
func (o *overview) OnMount(app.Context) {
	if browser.Live && string(o.whole.id) != o.Fragment {
		o.S.Stage.After(0, func() {
			if o.Mounted() {
				o.S.Stage.Swap(session.AdventureEditHref(o.whole.id))
			}
		})
	}
}

// Render implements app.Composer.
func (o *overview) Render() app.UI {
	d := o.whole
	title := textOf(d.handle, "title", func(a *adventure.Adventure) *string { return &a.Title })
	title = title.or(adventuretext.Untitled())
	pitch := textOf(d.handle, "pitch", func(a *adventure.Adventure) *string { return &a.Pitch })
	hint := text.T("What the players may know before they start")
	return o.S.Page(d.page(text.T("Prepare an adventure"),
		kit.Stack(
			title.in(&kit.Field{Label: text.T("Title")}),
			pitch.in(&kit.Field{Label: text.T("Pitch"), Placeholder: hint, Lines: 2, Story: true}),
			o.genreAndRules(),
			o.parts(),
			heroes(d),
			wholeCast(d),
		),
		kit.Button(text.T("Paste Markdown"), func() { openPaste(d) }),
		kit.Primary(text.T("Done"), o.finish),
	))
}

func (o *overview) finish() {
	if o.whole.saved() {
		o.S.Stage.Go(session.AdventureReadHref(o.whole.id))
	} else {
		o.S.Stage.Swap(session.AdventurePath)
	}
}

func (o *overview) genreAndRules() app.UI {
	d, a := o.whole, o.whole.get()
	plays := text.T("Every optional rule")
	if off := tell.PartsOff(a.Options); off != "" {
		plays = text.T("Without %s", off)
	}
	pick := func(genre setting.Setting) { d.change(func(a *adventure.Adventure) { a.Genre = genre }) }
	genres := slices.Concat([]setting.Setting{setting.Any}, setting.All[:])
	ticks := kit.Each(yesno.Parts[:], func(p yesno.Part) app.UI {
		return kit.Checkbox(text.Part(p), "", a.Options.Has(p), func(on bool) {
			d.change(func(a *adventure.Adventure) { a.Options = a.Options.With(p, on) })
		})
	})
	summary := kit.Words(text.T("Genre and rules"), text.Dotted(text.Genre(a.Genre), plays))
	return kit.Unfolding(summary, o.rulesOpen, func() { o.rulesOpen = !o.rulesOpen }, kit.If(o.rulesOpen, kit.Card(
		kit.Captioned(text.T("Genre"), kit.Choices(text.T("Genre"), genres, a.Genre, text.Genre, pick)),
		kit.Captioned(text.T("Optional rules"), kit.Group("parts", text.T("Optional rules"), ticks...)),
	)))
}

func (o *overview) parts() app.UI {
	d := o.whole
	rows := kit.Each(d.get().Parts, func(p adventure.Part) app.UI { return o.partRow(itemOf(d.parts(), p)) })
	label := text.T("Reorder")
	if o.reordering {
		label = text.T("Stop reordering")
	}
	return section(text.T("Parts"), rows,
		kit.Button(text.T("Add a part"), func() { addPart(d, o.S.Stage.Go) }),
		kit.If(len(rows) > 1, kit.Button(label, func() { o.reordering = !o.reordering })),
	)
}

func (o *overview) partRow(part item[adventure.Part]) app.UI {
	name := partName(part)
	number := kit.Span("part-number", text.T("%d // a part’s number", part.index()+1))
	words := kit.Words(name, contents(o.whole.get(), part.get()))
	link := kit.Link(session.AdventurePartHref(part.root, part.id), number, kit.Text(" "), words).Class("item option")
	if o.reordering && len(part.list.get()) > 1 {
		return kit.Div("split", append([]app.UI{link}, movers(part, name)...)...)
	}
	return kit.Div("split", link, partMenuButton(part, func() {}))
}

// addPart makes an empty part at the end, and goes to it.
func addPart(d *document, goTo func(href string)) {
	if part := itemOf(d.parts(), adventure.Part{ID: d.newID()}); part.keep() {
		goTo(session.AdventurePartHref(d.id, part.id))
	}
}

func partName(part item[adventure.Part]) string {
	if part.index() < 0 {
		return cmp.Or(part.get().Title, text.T("A deleted part"))
	}
	return cmp.Or(part.get().Title, text.T("Part %d", part.index()+1))
}

// contents sums up what a part holds.
func contents(a adventure.Adventure, p adventure.Part) string {
	passages, cast := len(p.ReadAloud), len(a.CastOf(p))
	handouts, rolls, fights := len(p.Handouts), len(p.Rolls), len(p.Fights)
	return cmp.Or(text.Dotted(
		kit.When(passages > 0, text.N("%d passage", "%d passages", passages)),
		kit.When(p.Notes != "", text.T("Private notes")),
		kit.When(cast > 0, text.N("%d person or place", "%d people and places", cast)),
		kit.When(handouts > 0, text.N("%d handout", "%d handouts", handouts)),
		kit.When(rolls > 0, text.N("%d roll", "%d rolls", rolls)),
		kit.When(fights > 0, text.N("%d fight", "%d fights", fights)),
	), text.T("Nothing in it yet"))
}

// partMenuButton leads to copying and deleting a part. It calls leave before the list changes.
func partMenuButton(part item[adventure.Part], leave func()) app.UI {
	s, name := part.s, partName(part)
	duplicate := func() {
		twin := part.get().Copy(part.newID)
		twin.Title = kit.When(twin.Title != "", rules.Shorten(text.T("%s (copy)", twin.Title), rules.MaxName))
		if part.put(twin, part.index()+1) {
			s.Stage.Close()
			leave()
			s.Stage.Say(text.T("The copy is part %d.", part.index()+2))
		}
	}
	remove := func() {
		leave()
		part.remove(name)
	}
	menu := func() kit.Sheet {
		return kit.Sheet{Title: name, Body: kit.Buttons(
			kit.Danger(text.T("Delete this part"), remove), kit.Button(text.T("Copy this part"), duplicate),
		)}
	}
	return kit.IconButton(kit.Dots, text.T("Copy or delete %s", name), func() { s.Stage.Open(menu) })
}
