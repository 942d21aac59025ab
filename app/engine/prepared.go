package engine

import (
	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/fight"
)

// EstimatePrepared weighs up one of an adventure's fights against all its ready-made heroes, fresh.
func EstimatePrepared(a adventure.Adventure, id rules.ID, progress campaign.Progress) (fight.Estimate, error) {
	t := &transaction{command: Command{From: "prepared"}}
	t.Adventure, t.Options = campaign.Running{Copy: &a, Salt: t.id("")}, a.Options
	for _, hero := range a.Heroes {
		t.addReadyHero(hero)
	}
	staged, lineup := StartPartFight{ID: id}.Staged(t.State)
	return Estimate(staged, lineup, progress)
}
