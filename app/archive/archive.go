// Package archive is all that a device holds: campaigns, their drafts, tables
// and settings. It works out what restoring one archive onto another would do.
package archive

import (
	"cmp"

	"yesand/app/campaign"
	"yesand/rules"
	"yesand/rules/table"
)

// Capacity is how many characters of ASCII a browser's localStorage holds.
const Capacity = 5 << 20

// Story is a campaign with all that belongs to it.
type Story struct {
	campaign.Whole
	Drafts Drafts
	// Deleted stories wait in the bin.
	Deleted bool
}

// Name is the campaign's.
func (s Story) Name() string { return s.Campaign.State.Name }

// Archive is what a backup holds: one story, or everything.
type Archive struct {
	Made    campaign.Moment
	Stories []Story
	// Current is the campaign that was open.
	Current rules.ID
	// Settings is nil in the backup of a single story.
	Settings *Settings
	// Tables belong to all campaigns, so every backup has them.
	Tables table.Library

	// Losses say, a sentence each, what could not be read when it was made.
	Losses []string
}

// Entries counts the entries of all stories.
func (a Archive) Entries() int {
	n := 0
	for _, s := range a.Stories {
		n += len(s.Entries)
	}
	return n
}

// Validate refuses an archive whose parts do not fit together. Each campaign
// and entry was checked as it was opened.
func (a Archive) Validate() error {
	seen := map[rules.ID]bool{}
	for _, s := range a.Stories {
		if seen[s.Campaign.ID] {
			return rules.Refusef("Two campaigns have the same id, %.64s.", s.Campaign.ID)
		}
		seen[s.Campaign.ID] = true
		if err := s.validate(); err != nil {
			return rules.Refusef("In “%.100s”: %v", s.Name(), err)
		}
	}
	clear(seen)
	for _, t := range a.Tables {
		if t.ID == "" {
			return rules.Refusef("The table “%.100s” has no id.", t.Name)
		}
		if err := cmp.Or(t.ID.Validate(), t.Validate()); err != nil {
			return rules.Refusef("In the table “%.100s”: %v", t.Name, err)
		}
		if seen[t.ID] {
			return rules.Refusef("Two tables have the same id, %s.", t.ID)
		}
		seen[t.ID] = true
	}
	if a.Settings != nil {
		return a.Settings.Validate()
	}
	return nil
}

func (s Story) validate() error {
	seen := make(map[campaign.EntryID]bool, len(s.Entries))
	for _, e := range s.Entries {
		if seen[e.ID] {
			return rules.Refusef("Two entries have the same id, %d.", e.ID)
		}
		if e.ID > s.Campaign.LastEntry {
			return rules.Refusef("Entry id %d is above the last id given out, %d.", e.ID, s.Campaign.LastEntry)
		}
		seen[e.ID] = e.ID != 0
	}
	for name := range s.Drafts {
		if rules.ID(name).Validate() != nil {
			return rules.Refusef("%.70q is not a usable name for a draft.", name)
		}
	}
	return nil
}
