package prepare

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	model "yesand/app/picture"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/mention"
	"yesand/rules"
	"yesand/rules/yesno"
)

func unnamedMember() string { return text.T("No name yet") }

func memberRow(m adventure.Member, open func()) app.UI {
	return row(mention.MemberFace(m).UI(), m.Name, tell.Kind(m.Kind), open)
}

// wholeCast lists the people and places of every part, and any that are in none.
func wholeCast(d *document) app.UI {
	rows := kit.Each(d.get().Cast, func(m adventure.Member) app.UI {
		return memberRow(m, func() { openMember(d, itemOf(d.cast(), m), nil) })
	})
	return kit.If(len(rows) > 0, section(text.T("People and places"), rows))
}

func castRows(d *document, part item[adventure.Part]) []app.UI {
	return kit.Each(d.get().CastOf(part.get()), func(m adventure.Member) app.UI {
		takeOut := func() {
			if part.change(func(p *adventure.Part) { p.Cast = withoutID(p.Cast, m.ID) }) {
				d.s.Stage.Close()
				offerBack(
					d.s,
					d.id,
					text.T("Taken out of this part."),
					func() bool { return part.change(naming(m.ID)) },
				)
			}
		}
		return memberRow(m, func() { openMember(d, itemOf(d.cast(), m), takeOut) })
	})
}

func withoutID(ids []rules.ID, gone rules.ID) []rules.ID {
	return campaign.Without(ids, func(id rules.ID) bool { return id == gone })
}

// naming is the change that puts a member in a part, once.
func naming(member rules.ID) func(*adventure.Part) {
	return func(p *adventure.Part) { p.Cast = append(withoutID(p.Cast, member), member) }
}

// addMember offers those of the cast whom a part lacks, or goes straight to a new one.
func addMember(d *document, part item[adventure.Part]) {
	others := campaign.Without(d.get().Cast, func(m adventure.Member) bool {
		return slices.Contains(part.get().Cast, m.ID)
	})
	if len(others) == 0 {
		newMember(d, part)
		return
	}
	d.s.Stage.Open(func() kit.Sheet {
		rows := kit.Each(others, func(m adventure.Member) app.UI {
			return memberRow(m, func() {
				if part.change(naming(m.ID)) {
					d.s.Stage.Close()
				}
			})
		})
		fresh := kit.Primary(text.T("A new person or place"), func() { newMember(d, part) })
		return kit.Sheet{Title: text.T("Add to this part"), Body: kit.Stack(fresh, kit.List(rows...))}
	})
}

// newMember opens one who joins the cast and the part when they are first changed.
func newMember(d *document, part item[adventure.Part]) {
	member := itemOf(d.cast(), adventure.Member{ID: d.newID(), Kind: journal.PersonItem, Name: unnamedMember()})
	save := member.edit
	member.edit = func(alter func(*adventure.Member)) error {
		if err := save(alter); err != nil || slices.Contains(part.get().Cast, member.id) {
			return err
		}
		return part.edit(naming(member.id))
	}
	openMember(d, member, nil)
}

// openMember offers to take them out of a part, if takeOut is set.
func openMember(d *document, member item[adventure.Member], takeOut func()) {
	kind := within(member.handle, func(m *adventure.Member) *journal.ItemKind { return &m.Kind })
	name := textOf(member.handle, "name", func(m *adventure.Member) *string { return &m.Name }).or(unnamedMember())
	known := textOf(member.handle, "known", func(m *adventure.Member) *string { return &m.Known })
	notes := textOf(member.handle, "notes", func(m *adventure.Member) *string { return &m.Notes })
	w := writing{}
	d.s.Stage.Open(func() kit.Sheet {
		m := member.get()
		remove := kit.Danger(text.T("Delete"), func() { member.remove(m.Name) })
		if takeOut != nil {
			remove = kit.Danger(text.T("Take out of this part"), takeOut)
		}
		return kit.Sheet{Title: text.T("A person or a place"), Body: kit.Stack(
			name.in(&kit.Field{Label: text.T("Name")}),
			choice(kind, text.T("Kind"), []journal.ItemKind{journal.PersonItem, journal.PlaceItem}, tell.Kind),
			w.box(known, "", text.T("What the players learn"), text.T("Told when you bring them in")),
			w.notes(notes, text.T("What they want, and what they hide")),
			pictureFields(within(member.handle, func(m *adventure.Member) *model.Picture { return &m.Picture })),
			kit.If(m.Kind == journal.PersonItem, kit.Fold(text.T("Stats"), statFields(d, statsOf(member)))),
			kit.Buttons(kit.If(member.index() >= 0, remove), kit.Primary(text.T("Done"), d.s.Stage.Close)),
		)}
	})
}

// statsOf reaches a person's sheet. They have none of their own until it is changed.
func statsOf(member item[adventure.Member]) handle[yesno.Sheet] {
	return within(member.handle, func(m *adventure.Member) *yesno.Sheet {
		sheet := m.Sheet()
		m.Stats = &sheet
		return m.Stats
	})
}
