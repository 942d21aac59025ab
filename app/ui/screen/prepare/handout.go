package prepare

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	model "yesand/app/picture"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/picture"
)

func handoutName(h adventure.Handout) string { return cmp.Or(h.Title, text.T("Handout")) }

func handoutRow(handout item[adventure.Handout]) app.UI {
	h, face := handout.get(), iconFace(kit.Scroll)
	if !h.Picture.IsZero() {
		face = picture.Thumbnail(h.Picture)
	}
	return row(face, handoutName(h), kit.When(h.Title != "", text.T("Handout")), func() { openHandout(handout) })
}

func openHandout(handout item[adventure.Handout]) {
	title := textOf(handout.handle, "title", func(h *adventure.Handout) *string { return &h.Title })
	words := textOf(handout.handle, "text", func(h *adventure.Handout) *string { return &h.Text })
	w := writing{}
	handout.s.Stage.Open(func() kit.Sheet {
		return itemSheet(handout, text.T("Handout"), handoutName(handout.get()),
			title.in(&kit.Field{Label: text.T("Title of the handout"), Placeholder: text.T("The keeper’s map")}),
			w.box(words, "", text.T("What it says"), text.T("Words, a picture or both. The players see all of it.")),
			pictureFields(within(handout.handle, func(h *adventure.Handout) *model.Picture { return &h.Picture })),
		)
	})
}
