package prepare

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
)

// section sets a list under its heading, over the ways of adding to it.
func section(heading string, rows []app.UI, adders ...app.UI) app.UI {
	return app.Section().Class("stack prepared-section").Body(
		app.H2().Class("eyebrow").Text(heading), kit.List(rows...), kit.Buttons(adders...),
	)
}

// row is a line of a list, which opens what it names.
func row(face app.UI, name, detail string, open func()) app.UI {
	return kit.Tap(open, face, kit.Words(name, detail), kit.Next.SVG()).Class("item option")
}

func iconFace(icon kit.Icon) app.UI { return app.Span().Class("thumbnail").Body(icon.SVG()) }

// movers take an item one place up or down its list.
func movers[T campaign.Record](it item[T], name string) []app.UI {
	place, count := it.index(), len(it.list.get())
	if place < 0 || count < 2 {
		return []app.UI{kit.Nothing(), kit.Nothing()}
	}
	move := func(steps int) func() {
		return func() {
			it.move(steps)
			it.s.Stage.Announce(text.T("%[1]s is now %[2]d of %[3]d.", name, it.index()+1, count))
		}
	}
	return []app.UI{
		kit.IconButton(kit.Up, text.T("Move %s up", name), move(-1)).Disabled(place == 0),
		kit.IconButton(kit.Down, text.T("Move %s down", name), move(1)).Disabled(place == count-1),
	}
}

// itemSheet is the dialog of one item. There is no Cancel, since its fields are saved as they are typed.
func itemSheet[T campaign.Record](it item[T], title, name string, fields ...app.UI) kit.Sheet {
	remove := kit.Danger(text.T("Delete"), func() { it.remove(name) })
	buttons := append(movers(it, name), kit.If(it.index() >= 0, remove), kit.Primary(text.T("Done"), it.s.Stage.Close))
	return kit.Sheet{Title: title, Body: kit.Stack(append(fields, kit.Buttons(buttons...))...)}
}
