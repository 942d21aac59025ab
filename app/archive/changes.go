package archive

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/reconcile"
	"yesand/rules"
	"yesand/rules/table"
)

// ErrMisfit refuses changes that were made for a copy which is no longer the one here.
const ErrMisfit rules.Code = "archive.misfit"

// Changes are what a paired device lacks of one thing. Exactly one pointer is set.
type Changes struct {
	Story     *StoryChanges `json:"story,omitempty"`
	Table     *BinnedTable  `json:"table,omitempty"`
	Adventure *Adventure    `json:"adventure,omitempty"`
	Tombstone *Tombstone    `json:"tombstone,omitempty"`
	// Overruling is the sender's. It says what was dropped only to a device that has yet to follow it.
	Overruling Overruling `json:"overruling,omitzero"`
}

// Seen gives what the sender's copy has seen, if it was sent whole.
func (c Changes) Seen() merge.Vector {
	switch {
	case c.Story != nil:
		return c.Story.Campaign.Ledger.Seen
	case c.Table != nil:
		return c.Table.Table.Seen()
	case c.Adventure != nil:
		return c.Adventure.Seen()
	}
	return nil
}

// BinnedTable is a table or a genre, in the bin or out of it.
type BinnedTable struct {
	Table reconcile.Table `json:"table"`
	Bin
	// Calls has the id of each table that it calls, by the name in the call.
	Calls map[string]rules.ID `json:"calls,omitempty"`
}

// CallsOf gives a table's Calls.
func CallsOf(t table.Table, among table.Library) map[string]rules.ID {
	calls := map[string]rules.ID{}
	t.Retarget(func(call string) string {
		if called, found := among.Find(call); found {
			calls[call] = called.ID
		}
		return call
	})
	return calls
}

// FollowNames has a table that is new here call the same tables as it did, where one of those is numbered on
// this device, or will be when it comes.
func (t *BinnedTable) FollowNames(here table.Library) {
	taken := func(name string) bool {
		_, found := here.Find(name)
		return found
	}
	t.Table = t.Table.Corrected(t.Table.Retarget(func(call string) string {
		id := t.Calls[call]
		holder, held := here.Find(call)
		if !held || id <= holder.ID {
			return call
		}
		if i := slices.IndexFunc(here, func(other table.Table) bool { return other.ID == id }); i >= 0 {
			return here[i].Name
		}
		return FreeName(call, "", taken)
	}))
}

// StoryChanges are what one copy of a campaign lacks of another.
type StoryChanges struct {
	// Campaign has no state or ledger if there is a Patch.
	Campaign campaign.Campaign `json:"campaign,omitzero"`
	Patch    *StoryPatch       `json:"patch,omitempty"`
	Bin
	// For is what the other copy had seen.
	For merge.Brief `json:"for,omitzero"`
	// Entries follow those with which both journals started.
	Start   Start           `json:"start,omitzero"`
	Entries journal.Entries `json:"-"`
}

// StoryPatch stands in for a campaign, for a copy that is simply earlier.
type StoryPatch struct {
	merge.Patch
	Revision  int             `json:"revision"`
	LastEntry journal.EntryID `json:"lastEntry"`
	// Secrets is a checksum of which things are secret. A merge hides what was rolled about a secret by a copy
	// that did not know of it, so that must not be taken from the copy here.
	Secrets uint32 `json:"secrets,omitzero"`
}

// ChangesFor gives what a copy lacks of a campaign, but for the entries. The summary is zero if there is no copy.
func ChangesFor(other Summary, c campaign.Campaign) StoryChanges {
	patch, earlier := stateOf(c).PatchFor(other.Brief)
	if !earlier || other.Digest == 0 {
		c.Local = campaign.Local{}
		return StoryChanges{Campaign: c, For: other.Brief}
	}
	return StoryChanges{Patch: &StoryPatch{patch, c.Revision, c.LastEntry, secretsIn(c.State)}, For: other.Brief}
}

func stateOf(c campaign.Campaign) merge.Copy[campaign.State] {
	return merge.Copy[campaign.State]{Record: c.State, Ledger: c.Ledger}
}

func secretsIn(s campaign.State) uint32 { return uint32(merge.Digest(s.SecretIDs())) }

// Sender gives the campaign that the changes came from, ready to be merged with the copy here.
func (c StoryChanges) Sender(here campaign.Campaign) (campaign.Campaign, error) {
	sender := c.Campaign
	if c.Patch != nil {
		state, fits := stateOf(here).Patched(c.Patch.Patch, c.For)
		sender = campaign.Campaign{ID: here.ID, State: state.Record, Ledger: state.Ledger}
		sender.Revision, sender.LastEntry = c.Patch.Revision, c.Patch.LastEntry
		if !fits || sender.Validate() != nil || secretsIn(sender.State) != c.Patch.Secrets {
			return campaign.Campaign{}, ErrMisfit
		}
	}
	return sender, CampaignData{Snapshot: campaign.Snapshot{Campaign: sender, Entries: c.Entries}}.Validate()
}

// Whole reports whether the changes need no copy to go with them.
func (c StoryChanges) Whole() bool { return c.Patch == nil && c.Start.Entries == 0 }

// Archive gives a whole story, a table or an adventure as a backup would hold it.
func (c Changes) Archive() (a Archive) {
	if c.Story != nil {
		whole := campaign.Snapshot{Campaign: c.Story.Campaign, Entries: c.Story.Entries}
		a.Campaigns = []CampaignData{{Snapshot: whole, Bin: c.Story.Bin}}
	}
	if t := c.Table; t != nil {
		a.addTable(t.Table.Table, t.Deleted, TableLog{Ledger: t.Table.Ledger, Moved: t.Moved})
	}
	if c.Adventure != nil {
		a.Adventures = []Adventure{*c.Adventure}
	}
	return a
}
