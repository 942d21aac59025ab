package play

import (
	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/engine"
)

// Run opens a new story that runs an adventure, and leaves the adventure as it is. Its pictures must be
// in the device's store. The story is stored whole or not at all, so Undo does not reach its beginning.
func (c Campaigns) Run(a adventure.Adventure) error {
	g := c.g
	story := campaign.Snapshot{Campaign: campaign.New(g.device.NewID(), "")}
	if err := engine.Play(&story, engine.BeginAdventure{Adventure: a}, g.unixNow(), g.Chance()); err != nil {
		return err
	}
	g.asWriter(func() { g.store.AddAndOpen(story) })
	return nil
}
