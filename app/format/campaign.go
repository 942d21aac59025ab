package format

import (
	"yesand/app/adventure"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// Campaign is a campaign as it is saved.
type Campaign campaign.Campaign

// Open gives the campaign that was saved in a version. It is valid.
func (saved Campaign) Open(version int) (campaign.Campaign, error) {
	for _, step := range stepsFrom(version) {
		step.campaign(&saved)
	}
	c := campaign.Campaign(saved)
	return c, c.Validate()
}

// Bundle is a run of one of a campaign's long lists, or its adventure, which storage keeps apart.
type Bundle struct {
	Items      []journal.WorldItem  `json:"threads,omitempty"`
	Characters []yesno.Character    `json:"characters,omitempty"`
	Fighters   []fight.Fighter      `json:"fighters,omitempty"`
	Adventure  *adventure.Adventure `json:"adventure,omitempty"`
}

// Add puts a saved bundle at the end of its list.
func (saved *Campaign) Add(b Bundle) {
	s := &saved.State
	if b.Adventure != nil {
		s.Adventure.Copy = b.Adventure
	}
	s.World = append(s.World, b.Items...)
	s.Characters = append(s.Characters, b.Characters...)
	s.Fight.Fighters = append(s.Fight.Fighters, b.Fighters...)
}
