package encounter

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules/fight"
)

// Muster calls goOn with those of a line-up who can fight. If any have been deleted, it first
// names them and asks.
func Muster(s *session.Session, l campaign.Lineup, goOn func(present campaign.Lineup)) {
	missing := s.Game.State().MissingFrom(l)
	if missing == nil {
		goOn(l)
		return
	}
	present := s.Game.State().WithoutMissing(l)
	noEnemyLeft := hasEnemy(l) && !hasEnemy(present) && !s.Game.State().Fight.On()
	without := func() {
		s.Stage.Close()
		goOn(present)
	}
	s.Stage.Over(func() kit.Sheet {
		return kit.Sheet{Title: text.T("Someone is missing"), Body: kit.Stack(
			kit.P(Deleted(missing...)),
			kit.If(noEnemyLeft, kit.P(text.T("That leaves nobody to fight."))),
			kit.Buttons(
				kit.LinkButton(text.T("Recently deleted"), session.DeletedPath),
				kit.If(!noEnemyLeft, kit.Primary(text.T("Go on without them"), without)),
			),
		)}
	})
}

// Deleted says who has been deleted.
func Deleted(names ...string) string {
	return text.N("%[2]s has been deleted.", "%[2]s have been deleted.", len(names), text.And(names))
}

func hasEnemy(l campaign.Lineup) bool {
	return slices.ContainsFunc(l.Recruits, func(r campaign.Recruit) bool { return r.Side == fight.Enemies })
}
