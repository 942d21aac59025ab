package prepare

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	model "yesand/app/picture"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/picture"
	"yesand/app/ui/session"
	"yesand/rules"
)

// typing is a text that is saved as it is typed. One that is refused waits as a draft until it is mended.
type typing struct {
	saved handle[string]
	// name tells it from the other texts of the same thing.
	name string
	// unnamed is saved in place of a blank, where there must be a name. It is shown only if it was typed.
	unnamed string
}

func textOf[T any](h handle[T], name string, field func(*T) *string) typing {
	return typing{saved: within(h, field), name: name}
}

func (t typing) or(unnamed string) typing {
	t.unnamed = unnamed
	return t
}

func (t typing) key() string { return t.name + "-" + string(t.saved.id) }

// draft gives the text on screen, in a form that has changed while that is not what is saved.
func (t typing) draft() (play.Field[string], *play.Form) {
	form := t.saved.s.Game.Drafts.Form()
	saved := t.saved.get()
	return play.Declare(form, session.AdventureDraft(t.saved.root, t.key()), kit.When(saved != t.unnamed, saved)), form
}

func (t typing) set(typed string) {
	draft, form := t.draft()
	kept := typed
	if strings.TrimSpace(typed) == "" {
		kept = cmp.Or(t.unnamed, typed)
	}
	made := t.saved.change(func(saved *string) { *saved = kept })
	if made && typed != t.unnamed {
		form.Discard()
		return
	}
	draft.Set(typed)
	if !made && t.saved.get() == t.unnamed {
		// A draft is found again only through the thing that it is for, which may not be stored yet.
		_ = t.saved.edit(func(saved *string) { *saved = rules.Cut(kept, rules.MaxName) }) // A refusal is on screen.
	}
}

// in ties a field to the text, over a warning while it is not saved.
func (t typing) in(field *kit.Field) app.UI {
	draft, form := t.draft()
	field.Placeholder = cmp.Or(field.Placeholder, t.unnamed)
	if field.Value.Set == nil {
		field.Value.Set = t.set
	}
	field.Value.Text = draft.Get()
	unsaved := kit.Div("notice",
		kit.P(text.T("This text is not in the adventure yet.")),
		kit.Plain(text.T("Try again"), func() { t.set(draft.Get()) }),
	)
	return kit.Stack(field, kit.If(form.Changed() && draft.Get() != t.saved.get(), unsaved))
}

// pictureFields add, describe, replace and remove a picture.
func pictureFields(h handle[model.Picture]) app.UI {
	old := h.get()
	set := func(p model.Picture) bool { return h.change(func(saved *model.Picture) { *saved = p }) }
	replace := func(p model.Picture, said string) {
		if set(p) && !old.IsZero() {
			offerBack(h.s, h.root, said, func() bool { return set(old) })
		}
	}
	take := func(added model.Picture) { replace(added.Described(old.Description), text.T("Picture replaced.")) }
	if old.IsZero() {
		return picture.Field(h.s, text.T("Add a picture"), take)
	}
	remove := func() { replace(model.Picture{}, text.T("Picture removed.")) }
	description := textOf(h, "description", func(p *model.Picture) *string { return &p.Description })
	return kit.Stack(
		kit.Div("pictured", picture.Image(old), kit.Div("ways",
			picture.Field(h.s, text.T("Replace the picture"), take),
			kit.Plain(text.T("Remove the picture"), remove).Removes(),
		)),
		description.in(picture.DescriptionField(kit.Binding{})),
	)
}

// choice offers a value's options as chips.
func choice[T comparable](h handle[T], label string, options []T, name func(T) string) app.UI {
	pick := func(option T) { h.change(func(saved *T) { *saved = option }) }
	return kit.Captioned(label, kit.Choices(label, options, h.get(), name, pick))
}
