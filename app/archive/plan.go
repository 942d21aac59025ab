package archive

import (
	"bytes"
	"reflect"
	"slices"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
	"yesand/rules/table"
)

// RestoreAction is what a restore does with one thing in a backup.
type RestoreAction int

// The actions of a restore.
const (
	// Add brings in something that is not here.
	Add RestoreAction = iota
	// Skip leaves out something that is here already, unchanged.
	Skip
	// Recover takes the identical campaign out of the bin.
	Recover
	// LeaveOut leaves in the file something that was not picked, or that there is no room for.
	LeaveOut
	// KeepBoth adds it beside a different one of its id or name.
	KeepBoth
	// Replace takes the place of that one, which goes to the bin.
	Replace
	// Merge makes one of it and the copy that is here.
	Merge
	// Offer leaves a seat's copy in the file, and offers the GM's campaign what only it has.
	Offer
)

// Resolution is what a restore does with something that differs from the copy that is here.
type Resolution int

// The resolutions.
const (
	Merging Resolution = iota
	KeepingBoth
	Replacing
)

// Stores reports whether the action writes a whole new copy to storage.
func (f RestoreAction) Stores() bool { return f == Add || f.clashes() }

func (f RestoreAction) clashes() bool { return f == KeepBoth || f == Replace }

func (f RestoreAction) changes() bool { return f.Stores() || f == Recover || f == Merge }

// Choices are the player's say in a restore.
type Choices struct {
	// Records is for tables, genres and adventures.
	Campaigns, Records Resolution
	TakeSettings       bool
	// Automatic is for a merge that nobody asked for just now. The deletion of a campaign then
	// counts as any change does. It takes no drafts, cannot be undone, and opens a campaign only on a
	// device that has none.
	Automatic bool
	// Paired is for an automatic merge of what a paired device sent. That device must end up the same as
	// this one, so nothing is skipped for being here under another id. Of two things with one name, only
	// the one with the higher id is numbered, or each device would number the other's.
	Paired bool
	// Picked says which of the backup's campaigns to take, by their ids in it. If it
	// is nil, as many are taken as fit.
	Picked map[rules.ID]bool
}

// givesWay reports whether something that comes in leaves its name to the one here that holds it.
func (c Choices) givesWay(incoming, holder rules.ID) bool { return !c.Paired || incoming > holder }

// Device is what is here, as a restore needs to know it.
type Device struct {
	Listings []Listing
	// Rivals are the campaigns, in full, that one of the backup's might be the same as under another id.
	Rivals                []CampaignData
	Tables, DeletedTables table.Library
	TableLogs             map[rules.ID]TableLog
	Adventures            []Adventure
	Tombstones            []Tombstone
	Settings              Settings
	// Copies are the campaigns that are here, by their ids.
	Copies map[rules.ID]LocalCopy
	// Room is nil unless the backup is large enough to have been measured.
	Room *Room
	// Basis is a fingerprint of the device, by which a plan is found to be stale.
	Basis string
}

// Plan is everything that a restore will do, and nothing else is done.
type Plan struct {
	Made       journal.UnixTime
	Campaigns  []PlannedCampaign
	Tables     []PlannedTable
	Adventures []PlannedAdventure
	// Settings replace the device's, unless they are nil.
	Settings *Settings
	// Open is the campaign to open afterwards. It is empty if the plan brings none.
	Open rules.ID
	// Excess is by how many characters the picked campaigns are too large for the room.
	Excess int

	// Automatic is as in Choices. Such a plan also puts in the bin whatever
	// the backup has Tombstones for, and keeps those tombstones.
	Automatic  bool
	Buried     map[rules.ID]Bin
	Tombstones []Tombstone

	// Basis is that of the device that the plan was made for.
	Basis string

	// What there is to choose about.
	CampaignsClash, RecordsClash, SettingsDiffer bool
}

// PlannedCampaign is a campaign under the id and name that it will have.
type PlannedCampaign struct {
	CampaignData
	Action RestoreAction
	// Source is its id in the backup.
	Source rules.ID
	// Size is the characters of storage that it takes, if it was measured.
	Size int
	// Mine is the one here that it is the same as, or clashes with.
	Mine Listing
	// Merged is the two made one. It is nil unless the plan merges them, or finds nothing to merge.
	// With Replace it says that the copy here is damaged, and is mended from the backup.
	Merged *reconcile.Merged
}

// LocalCopy is a campaign that is here, as a merge needs to know it.
type LocalCopy struct {
	Campaign campaign.Campaign
	Drafts   Drafts
	// Merged is the campaign made one with the backup's copy, or nil if they cannot be merged.
	Merged *reconcile.Merged
	// Identical says that the backup's copy is the same, and Damaged that some pages here cannot be read.
	Identical, Damaged bool
}

// actions lists what the plan does with each thing in the backup.
func (p Plan) actions() (all []RestoreAction) {
	for _, c := range p.Campaigns {
		all = append(all, c.Action)
	}
	for _, t := range p.Tables {
		all = append(all, t.Action)
	}
	for _, a := range p.Adventures {
		all = append(all, a.Action)
	}
	return all
}

// IDs lists the campaigns and records with which the plan does one thing.
func (p Plan) IDs(action RestoreAction) (ids []rules.ID) {
	for _, c := range p.Campaigns {
		if c.Action == action {
			ids = append(ids, c.Campaign.ID)
		}
	}
	for _, t := range p.Tables {
		if t.Action == action {
			ids = append(ids, t.ID)
		}
	}
	for _, a := range p.Adventures {
		if a.Action == action {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// Merges reports whether the plan makes one of two copies of anything.
func (p Plan) Merges() bool { return slices.Contains(p.actions(), Merge) }

// Changes reports whether the plan does anything.
func (p Plan) Changes() bool {
	return p.Settings != nil || len(p.Buried) > 0 || slices.ContainsFunc(p.actions(), RestoreAction.changes)
}

// Adds reports whether the plan writes a whole new copy of anything.
func (p Plan) Adds() bool { return slices.ContainsFunc(p.actions(), RestoreAction.Stores) }

// Replaces reports whether the plan replaces any campaign.
func (p Plan) Replaces() bool {
	return slices.ContainsFunc(p.Campaigns, func(s PlannedCampaign) bool { return s.Action == Replace })
}

const restoredMark text.Message = "restored // after a name"

// Plan works out what restoring a backup onto the device would do.
func (d Device) Plan(backup Archive, choices Choices, newID func() rules.ID) Plan {
	p := Plan{Made: backup.Made, Basis: d.Basis, Automatic: choices.Automatic}
	for _, s := range backup.Campaigns {
		planned := d.planCampaign(s, choices)
		p.Campaigns = append(p.Campaigns, planned)
		copied := planned.Mine.ID != planned.Source && d.listing(planned.Source).ID != ""
		p.CampaignsClash = p.CampaignsClash || planned.Action.clashes() || copied || planned.differs()
	}
	p.Tables = d.planTables(backup, choices, newID)
	p.RecordsClash = slices.ContainsFunc(p.Tables, func(t PlannedTable) bool {
		return t.Action.clashes() || t.Preview.Relation() != reconcile.Same || t.Mine != nil
	})
	p.Adventures = d.planAdventures(backup.Adventures, choices, newID)
	p.RecordsClash = p.RecordsClash || slices.ContainsFunc(p.Adventures, PlannedAdventure.differs)
	if choices.Automatic {
		p.Buried, p.Tombstones = d.buried(backup.Tombstones), backup.Tombstones
	}
	p.fit(d.Room, choices.Picked, backup.Current)
	d.nameCampaigns(p.Campaigns, choices, newID)
	playing := slices.ContainsFunc(d.Listings, func(l Listing) bool { return !l.Deleted && l.Err == nil })
	mayOpen := !p.Automatic || !playing
	for _, s := range p.Campaigns {
		if s.Action.changes() && !s.Deleted && mayOpen && (p.Open == "" || s.Source == backup.Current) {
			p.Open = s.Campaign.ID
		}
	}
	p.SettingsDiffer = backup.Settings != nil && *backup.Settings != d.Settings
	if p.SettingsDiffer && choices.TakeSettings {
		p.Settings = backup.Settings
	}
	return p
}

// nameCampaigns gives each campaign that comes in an id and a name that no other has.
func (d Device) nameCampaigns(campaigns []PlannedCampaign, choices Choices, newID func() rules.ID) {
	names := map[rules.ID]string{}
	for _, l := range d.Listings {
		if !l.Deleted {
			names[l.ID] = l.Name
		}
	}
	for _, s := range campaigns {
		if s.Action == Replace {
			delete(names, s.Source)
		}
	}
	for i := range campaigns {
		s := &campaigns[i]
		taken := func(name string) bool {
			for holder, other := range names {
				if SameName(name, other) && choices.givesWay(s.Source, holder) {
					return true
				}
			}
			return false
		}
		if s.Action == KeepBoth {
			s.Campaign.ID = newID()
		}
		if s.Action.changes() && !s.Deleted && (s.Action != Merge || s.Mine.Deleted) {
			s.rename(taken)
			names[s.Campaign.ID] = s.Name()
		}
	}
}

// rename gives the campaign a name that is not taken. The name is stamped, so that it makes no
// conflict when the campaign goes back to where it came from.
func (s *PlannedCampaign) rename(taken func(string) bool) {
	mark := ""
	if s.Action == KeepBoth {
		mark = text.T(restoredMark)
	}
	renamed := s.Campaign.State
	renamed.Name = FreeName(renamed.Name, mark, taken)
	if s.Action != KeepBoth && renamed.Name != s.Campaign.State.Name {
		s.Campaign.Ledger.Marks = s.Campaign.Ledger.Marks.Mended(merge.Changes(s.Campaign.State, renamed))
	}
	s.Campaign.State = renamed
}

func (d Device) planCampaign(s CampaignData, choices Choices) PlannedCampaign {
	p := PlannedCampaign{CampaignData: s, Source: s.Campaign.ID, Action: Add, Mine: d.listing(s.Campaign.ID)}
	if choices.Campaigns == Merging {
		if merged, settled := d.planMerge(p, choices.Automatic); settled {
			return merged
		}
	}
	replace := choices.Campaigns == Replacing
	if here := d.Copies[p.Source]; here.Identical && here.Drafts.holds(s.Drafts) {
		p.Action = Skip
		if p.Mine.Deleted && !s.Deleted {
			p.Action = Recover
		}
		return p
	}
	for _, rival := range d.Rivals {
		// A copy counts as the same, unless the original is to be replaced.
		if !replace && !choices.Paired && !rival.Deleted && rival.holds(s) {
			p.Action, p.Mine = Skip, d.listing(rival.Campaign.ID)
			p.Campaign.ID, p.Campaign.State.Name = rival.Campaign.ID, rival.Campaign.State.Name
			return p
		}
	}
	switch {
	case p.Mine.ID != "" && replace:
		p.Action = Replace
	case p.Mine.ID != "" && choices.Automatic:
		p.Action = LeaveOut
	case p.Mine.ID != "":
		p.Action = KeepBoth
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
// compare with the campaign. Revisions only rise, so few are.
func (s CampaignData) MightEqual(c campaign.Campaign, entries int) bool {
	return c.Revision == s.Campaign.Revision && c.LastEntry == s.Campaign.LastEntry && entries == len(s.Entries)
}

// holds reports whether the campaign has all of another, whatever its id and name.
func (s CampaignData) holds(other CampaignData) bool {
	if !other.MightEqual(s.Campaign, len(s.Entries)) || !s.Drafts.holds(other.Drafts) {
		return false
	}
	s.Campaign.ID, s.Campaign.State.Name = other.Campaign.ID, other.Campaign.State.Name
	s.Campaign.Local = other.Campaign.Local
	same := func(a, b any) bool { return bytes.Equal(format.JSON(a), format.JSON(b)) }
	return same(s.Campaign, other.Campaign) &&
		slices.EqualFunc(s.Entries, other.Entries, func(a, b journal.Entry) bool {
			return reflect.DeepEqual(a, b) || same(format.SaveEntry(a), format.SaveEntry(b))
		})
}
