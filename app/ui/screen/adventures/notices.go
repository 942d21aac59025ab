package adventures

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// notices tell of the player's adventures that are damaged, or that hold versions from a merge.
func notices(s *session.Session) app.UI {
	unreadable, conflicts := s.Game.Adventures.Unreadable(), s.Game.Conflicts.InAdventures()
	damaged := kit.Stack(
		kit.Problem(text.N("%d adventure is damaged. Restore a backup to mend it.",
			"%d adventures are damaged. Restore a backup to mend them.", unreadable)),
		kit.Plain(text.T("Delete what is damaged"), s.Game.Adventures.DeleteUnreadable).Removes(),
	)
	return kit.If(unreadable+len(conflicts) > 0, kit.Stack(
		kit.If(unreadable > 0, damaged),
		kit.If(conflicts != nil, kit.PlainLink(text.T("See what was changed on two devices"), session.MergedPath)),
	))
}
