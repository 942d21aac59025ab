// Package scene starts scenes.
package scene

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// New opens the dialog that starts the next scene.
func New(s *session.Session) {
	editor := session.Editor{Title: "New scene", Form: s.Drafts.Form(), Verb: "Start the scene"}
	title := play.Declare(editor.Form, "scene", "")
	editor.Save = func() { s.Do(campaign.NewScene{Title: title.Get()}, s.Finish(editor.Form)) }
	s.Open(func() kit.Sheet {
		field := kit.Field{Label: "Scene title (optional)", Placeholder: "Under the chapel", First: true}
		field.Value = session.Bind(title)
		return s.Edit(editor, field.Node(), kit.Hint("A new scene refills your Do-Overs and once-a-scene abilities."))
	})
}
