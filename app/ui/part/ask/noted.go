package ask

import (
	"cmp"

	"yesand/app/campaign"
	"yesand/app/campaign/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// noted lists the rolls kept for later, at the odds they would have now.
func noted(s *session.Session) kit.Dialog {
	return func() kit.Sheet {
		state := s.State()
		return kit.Sheet{Title: "Noted rolls", Body: kit.Stack(
			kit.Hint("Each keeps its d10, and takes the modifiers picked now."),
			kit.Stack(kit.Each(state.Noted, func(n campaign.Noted) *kit.Node {
				row, how := tell.Waiting(n.Odds, state.Picked(), state.Solo.Table)
				return kit.Card(
					kit.Words(cmp.Or(n.Question, "A roll with no question"), row+" · "+how),
					kit.Buttons(
						kit.Danger("Forget", s.Tap(campaign.DropNoted{ID: n.ID}, s.Deleted("Noted roll"))),
						kit.Button("See the odds", s.Tap(campaign.Resume{ID: n.ID}, s.Close)),
						kit.Primary("Resume and roll", s.Tap(campaign.Resume{ID: n.ID, Roll: true}, s.Close)),
					),
				)
			})...),
		)}
	}
}
