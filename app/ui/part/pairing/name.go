package pairing

import (
	"cmp"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Name is what the other devices call this one, or else the name that it is offered.
func Name(s *session.Session) string { return cmp.Or(s.Game.Paired.Name(), modelName()) }

func modelName() string {
	switch browser.DeviceModel() {
	case browser.Phone:
		return text.T("Phone")
	case browser.Tablet:
		return text.T("Tablet")
	case browser.Laptop:
	}
	return text.T("Laptop")
}

// NameValue declares this device's name in a form.
func NameValue(s *session.Session, form *play.Form) play.Value[string] {
	const nameDraft archive.DraftName = "device-name"
	return play.Declare(form, nameDraft, Name(s))
}

// NameField is where that name is typed.
func NameField(name play.Value[string]) *kit.Field {
	return &kit.Field{Label: text.T("This device’s name"), Value: session.Bind(name)}
}

// Rename opens the dialog that changes the name of this device, which must be paired.
func Rename(s *session.Session) {
	editor := session.Editor{Title: text.T("Rename this device"), Form: s.Game.Drafts.Form(), Verb: text.T("Rename")}
	name := NameValue(s, editor.Form)
	editor.Save = func() {
		if !s.Stage.Refused(s.Game.Paired.Rename(name.Get())) {
			s.Finish(editor.Form)()
		}
	}
	s.Stage.Over(func() kit.Sheet {
		field := NameField(name)
		field.First = true
		return s.Edit(editor, field, kit.Hint(text.T("Your other devices show this name.")))
	})
}
