// Package archive is all that a device holds: campaigns, their drafts, tables,
// adventures and settings. It works out what restoring one archive onto another would do.
package archive

import (
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

// Capacity is how many characters of ASCII a browser's localStorage holds.
const Capacity = 5 << 20

// CampaignData is a campaign with all that belongs to it.
type CampaignData struct {
	campaign.Snapshot
	Drafts Drafts
	Bin
}

// Name is the campaign's, as it is shown.
func (s CampaignData) Name() string { return text.Campaign(s.Campaign.State.Name) }

// Archive is what a backup holds: one campaign, or everything.
type Archive struct {
	// Made is when it was saved as a backup. It is zero for anything else, such as a transfer.
	Made      journal.UnixTime
	Campaigns []CampaignData
	// Current is the campaign that was open.
	Current rules.ID
	// Settings is nil in the backup of a single story.
	Settings *Settings
	// Tables belong to all campaigns, so every backup has them. The player's genres are among them.
	Tables table.Library
	// DeletedTables wait in the bin. Only a backup of everything has them.
	DeletedTables table.Library
	// TableLogs are those of the tables that have been edited or moved, by their ids.
	TableLogs map[rules.ID]TableLog
	// Adventures are only in a backup of everything. A story has its own copy of the one that it runs.
	Adventures []Adventure
	// Tombstones are only in a backup of everything.
	Tombstones []Tombstone

	// Losses say, a sentence each, what could not be read when it was made.
	Losses []string
}

// Entries counts the entries of all campaigns.
func (a Archive) Entries() int {
	n := 0
	for _, s := range a.Campaigns {
		n += len(s.Entries)
	}
	return n
}

// Empty reports whether there is nothing in it to restore.
func (a Archive) Empty() bool { return len(a.IDs()) == 0 && a.Settings == nil }

// Validate refuses a campaign whose parts do not fit together. Its campaign and
// each entry were checked as they were opened.
func (s CampaignData) Validate() error {
	seen := make(map[journal.EntryID]bool, len(s.Entries))
	for _, e := range s.Entries {
		if seen[e.ID] {
			return rules.Refuse("archive.sameEntryID", int(e.ID))
		}
		if e.ID.Number() > s.Campaign.LastEntry {
			return rules.Refuse("archive.entryIDTooHigh", int(e.ID), int(s.Campaign.LastEntry))
		}
		seen[e.ID] = e.ID != 0
	}
	for name := range s.Drafts {
		if rules.ID(name).Validate() != nil {
			return rules.Refuse("archive.badDraftName", string(name))
		}
	}
	return nil
}
