package format

import (
	"encoding/json"

	"yesand/app/campaign"
)

// Campaign is a campaign as it is saved, with keys in place of our wording.
type Campaign campaign.Campaign

// SaveCampaign gives a campaign's saved shape.
func SaveCampaign(c campaign.Campaign) Campaign {
	toKey.state(&c.State)
	return Campaign(c)
}

// Open gives the campaign that was saved in a version. It is valid.
func (saved Campaign) Open(version int) (campaign.Campaign, error) {
	for _, step := range stepsFrom(version) {
		step.campaign(&saved)
	}
	c := campaign.Campaign(saved)
	fromKey.state(&c.State)
	return c, c.Validate()
}

// ReadCampaign opens a campaign's JSON.
func ReadCampaign(text []byte, version int) (campaign.Campaign, error) {
	var saved Campaign
	if err := json.Unmarshal(text, &saved); err != nil {
		return campaign.Campaign{}, err
	}
	return saved.Open(version)
}
