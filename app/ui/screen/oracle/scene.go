package oracle

import (
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

const sceneDraft campaign.DraftName = "scene"

// NewScene opens the dialog that starts the next scene.
func NewScene(s *session.Session) {
	s.Open(func() kit.Sheet {
		start := func() { s.Do(campaign.NewScene{Title: s.Store.Draft(sceneDraft)}, s.Sent(sceneDraft), s.Close) }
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
