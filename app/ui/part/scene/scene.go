// Package scene starts scenes.
package scene

import (
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

const sceneDraft play.DraftName = "scene"

// New opens the dialog that starts the next scene.
func New(s *session.Session) {
	s.Open(func() kit.Sheet {
		start := func() { s.Do(campaign.NewScene{Title: s.Drafts.Get(sceneDraft)}, s.Sent(sceneDraft), s.Close) }
		return kit.Sheet{Title: "New scene", Body: kit.Form(
			start,
			kit.Field{
				Label:       "Scene title (optional)",
				Placeholder: "Under the chapel",
				Value:       s.Draft(sceneDraft),
				First:       true,
			}.Node(),
			kit.Hint("A new scene refills your Do-Overs and once-a-scene abilities."),
			kit.Submit("Start the scene"),
		)}
	})
}
