package campaign_test

import (
	"maps"

	"yesand/app/campaign"
	"yesand/rules/spark"
)

func init() {
	thread := func(change func(*campaign.Thread, words)) func(*game, words) campaign.Action {
		return func(g *game, w words) campaign.Action {
			th := named(g.State.Threads, w[0], func(th campaign.Thread) string { return th.Name })
			change(&th, w)
			return campaign.SaveThread{Thread: th}
		}
	}
	maps.Copy(verbs, map[string]func(*game, words) campaign.Action{
		"dice":    func(_ *game, w words) campaign.Action { return campaign.RollDice{Notation: w[0]} },
		"inspire": func(_ *game, w words) campaign.Action { return campaign.Inspire{Spark: spark.Spark(w[0])} },
		"twist":   func(*game, words) campaign.Action { return campaign.AddTwist{} },
		"add": func(_ *game, w words) campaign.Action {
			return campaign.SaveThread{
				Thread: campaign.Thread{Kind: campaign.ThreadKind(w[0]), Name: w[1], Segments: w.number(2)},
			}
		},
		"tick": func(g *game, w words) campaign.Action {
			clock := named(g.State.Threads, w[0], func(th campaign.Thread) string { return th.Name })
			return campaign.TickClock{ID: clock.ID, By: w.number(1)}
		},
		"close":    thread(func(th *campaign.Thread, _ words) { th.Closed = true }),
		"pick-one": func(_ *game, w words) campaign.Action { return campaign.PickThread{Kind: campaign.ThreadKind(w[0])} },
	})
}
