package archive

import (
	"bytes"
	"reflect"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
	"yesand/rules/table"
)

// Fate is what a restore does with one thing in a backup.
type Fate int

// The fates.
const (
	// Add brings in something that is not here.
	Add Fate = iota
	// Skip leaves out something that is here already, unchanged.
	Skip
	// Recover takes the identical campaign out of the bin.
	Recover
	// KeepBoth adds it beside a different one of its id or name.
	KeepBoth
	// Replace takes the place of that one, which goes to the bin.
	Replace
)

// Choices are the player's say in a restore.
type Choices struct {
	ReplaceCampaigns, ReplaceTables bool
	TakeSettings                    bool
}

// Device is what is here, as a restore needs to know it.
type Device struct {
	Listings []Listing
	// Rivals are those stories in full that the backup's might be the same as.
	Rivals   []Story
	Tables   table.Library
	Settings Settings
	// Basis changes whenever any of that does.
	Basis string
}

// Plan is everything that a restore will do, and nothing else is done.
type Plan struct {
	Made    campaign.Moment
	Stories []PlannedStory
	Tables  []PlannedTable
	// Settings replace the device's, unless they are nil.
	Settings *Settings
	// Open is the campaign to open afterwards, if any.
	Open rules.ID

	// Basis is that of the device that the plan was made for.
	Basis string

	// What there is to choose about.
	CampaignsClash, TablesClash, SettingsDiffer bool
}

// PlannedStory is a story under the id and name that it will have.
type PlannedStory struct {
	Story
	Fate Fate
	// Mine is the one here that it is the same as, or clashes with.
	Mine Listing
}

// Changes reports whether the plan does anything.
func (p Plan) Changes() bool {
	return p.Settings != nil ||
		slices.ContainsFunc(p.Stories, func(s PlannedStory) bool { return s.Fate != Skip }) ||
		slices.ContainsFunc(p.Tables, func(t PlannedTable) bool { return t.Fate != Skip })
}

// Replaces reports whether the plan replaces any campaign.
func (p Plan) Replaces() bool {
	return slices.ContainsFunc(p.Stories, func(s PlannedStory) bool { return s.Fate == Replace })
}

const restoredMark = "restored"

// Plan works out what restoring a backup onto the device would do.
func (d Device) Plan(backup Archive, choices Choices, newID func() rules.ID) Plan {
	p := Plan{Made: backup.Made, Basis: d.Basis}
	p.Stories = d.planStories(backup.Stories, choices.ReplaceCampaigns, newID)
	p.Tables = d.planTables(backup.Tables, choices.ReplaceTables, newID)
	for i, s := range p.Stories {
		id := backup.Stories[i].Campaign.ID
		differs := s.Fate >= KeepBoth || s.Mine.ID != id && d.listing(id).ID != ""
		p.CampaignsClash = p.CampaignsClash || differs
		if !s.Deleted && (p.Open == "" || id == backup.Current) {
			p.Open = s.Campaign.ID
		}
	}
	p.TablesClash = slices.ContainsFunc(p.Tables, func(t PlannedTable) bool { return t.Fate >= KeepBoth })
	p.SettingsDiffer = backup.Settings != nil && *backup.Settings != d.Settings
	if p.SettingsDiffer && choices.TakeSettings {
		p.Settings = backup.Settings
	}
	return p
}

func (d Device) planStories(stories []Story, replace bool, newID func() rules.ID) []PlannedStory {
	planned := make([]PlannedStory, len(stories))
	names := map[rules.ID]string{}
	for _, l := range d.Listings {
		if !l.Deleted {
			names[l.ID] = l.Name
		}
	}
	for i, s := range stories {
		planned[i] = d.planStory(s, replace)
		if planned[i].Fate == Replace {
			delete(names, s.Campaign.ID)
		}
	}
	taken := func(name string) bool {
		for _, other := range names {
			if strings.EqualFold(name, other) {
				return true
			}
		}
		return false
	}
	for i := range planned {
		p := &planned[i]
		if p.Fate == KeepBoth {
			p.Campaign.ID = newID()
		}
		if p.Fate != Skip && !p.Deleted {
			p.Campaign.State.Name = FreeName(p.Name(), restoredMark, taken)
			names[p.Campaign.ID] = p.Name()
		}
	}
	return planned
}

func (d Device) planStory(s Story, replace bool) PlannedStory {
	p := PlannedStory{Story: s, Fate: Add, Mine: d.listing(s.Campaign.ID)}
	for _, rival := range d.Rivals {
		itself := rival.Campaign.ID == s.Campaign.ID
		// A copy counts as the same, unless the original is to be replaced.
		if !itself && (replace || rival.Deleted) || !rival.holds(s) {
			continue
		}
		p.Fate, p.Mine = Skip, d.listing(rival.Campaign.ID)
		p.Campaign.ID, p.Campaign.State.Name = rival.Campaign.ID, rival.Name()
		if rival.Deleted && !s.Deleted {
			p.Fate = Recover
		}
		return p
	}
	switch {
	case p.Mine.ID != "" && replace:
		p.Fate = Replace
	case p.Mine.ID != "":
		p.Fate = KeepBoth
	}
	return p
}

func (d Device) listing(id rules.ID) Listing {
	if i := slices.IndexFunc(d.Listings, func(l Listing) bool { return l.ID == id }); i >= 0 {
		return d.Listings[i]
	}
	return Listing{}
}

// MightEqual reports whether a stored campaign is worth reading in full, to
// compare with the story. Revisions only rise, so few are.
func (s Story) MightEqual(c campaign.Campaign, entries int) bool {
	return c.Revision == s.Campaign.Revision && c.LastEntry == s.Campaign.LastEntry && entries == len(s.Entries)
}

// holds reports whether the story has all of another, whatever its id and name.
func (s Story) holds(other Story) bool {
	if !other.MightEqual(s.Campaign, len(s.Entries)) {
		return false
	}
	for name, text := range other.Drafts {
		if s.Drafts[name] != text {
			return false
		}
	}
	s.Campaign.ID, s.Campaign.State.Name = other.Campaign.ID, other.Name()
	same := func(a, b any) bool { return bytes.Equal(format.JSON(a), format.JSON(b)) }
	return same(s.Campaign, other.Campaign) &&
		slices.EqualFunc(s.Entries, other.Entries, func(a, b campaign.Entry) bool {
			return reflect.DeepEqual(a, b) || same(format.SaveEntry(a), format.SaveEntry(b))
		})
}
