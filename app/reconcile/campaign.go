// Package reconcile makes one campaign, or one table, of two copies that were played apart,
// and says what came from where. Package merge does the work on fields and lists; this one
// adds the journal, and what the games' rules and secrets ask of the result.
package reconcile

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/redact"
)

// Merged is one campaign made of two copies.
type Merged struct {
	Campaign campaign.Campaign
	// Entries follow those with which both journals start, of which there are Shared.
	Entries journal.Entries
	Shared  int
	// Changed says that it is not just this device's copy again.
	Changed bool
	Preview Preview
}

// The two copies, as indexes of a merge.Pair.
const mine, theirs = 0, 1

var stateRules = merge.Rules[campaign.State]{
	Tidy:  campaign.State.Tidied,
	Valid: func(s campaign.State) bool { return s.Validate() == nil },
}

// Campaigns merges another copy into this device's. Both journals start with the shared
// entries, which the snapshots leave out. The state, the ledger and the journal come out the
// same whichever copy is which, and the rest is this device's.
func Campaigns(here, other campaign.Snapshot, shared journal.Entries) Merged {
	return CampaignsFrom(len(shared), here, other, shared)
}

// CampaignsFrom is Campaigns for journals that share their entries up to a position. Of those it needs only
// the last heading, and that only if a later entry is a heading too.
func CampaignsFrom(position int, here, other campaign.Snapshot, shared journal.Entries) Merged {
	copies := withDistinctIDs([2]campaign.Snapshot{here, other})
	j := joinJournals(copies)
	heading, _ := journal.LastHeading(shared, len(shared))
	if !j.identical() {
		j.numberScenes(heading.SceneNumber())
	}
	joined := j.joinStates()
	j.hideUnaware(joined.Record)
	if last, found := journal.LastHeading(j.entries, len(j.entries)); found {
		heading = last
	}
	if !j.identical() {
		joined = joined.Corrected(following(joined.Record, heading))
	}

	m := Merged{Campaign: here.Campaign, Entries: j.entries, Shared: position}
	m.Campaign.State, m.Campaign.Ledger = joined.Record, joined.Ledger.Union(j.ledger)
	m.Changed = !merge.Equal(m.Campaign.State, here.Campaign.State) || !m.Campaign.Ledger.Equal(here.Campaign.Ledger) ||
		!merge.Equal(m.Entries, here.Entries)
	m.Preview = j.preview(m.Campaign, shared)
	if m.Changed {
		m.advance(here, other.Campaign, j.editsTo(mine))
	}
	return m
}

// joinStates joins the states once the journal is in order.
func (j *journals) joinStates() merge.Copy[campaign.State] {
	var states [2]merge.Copy[campaign.State]
	for side, c := range j.copies {
		states[side].Record, states[side].Ledger = c.Campaign.State, c.Campaign.Ledger
	}
	joined := merge.Join(states[mine], states[theirs])
	if joined.Ledger.Alternatives() != nil && differOnlyInSheets(joined.Record, states) {
		agreed := states
		agreed[mine].Record.Fight, agreed[theirs].Record.Fight = joined.Record.Fight, joined.Record.Fight
		joined = merge.Join(agreed[mine], agreed[theirs])
	}
	private := redact.KeepPrivate(joined.Record, states[mine].Record, states[theirs].Record)
	private = redact.KeepPrivate(private, states[theirs].Record, states[mine].Record)
	return stateRules.Mend(joined.Corrected(private), states[mine], states[theirs])
}

// differOnlyInSheets reports whether two copies' fights differ, but only in what the fighters take from their
// characters. Any conflict is then the characters' own.
func differOnlyInSheets(joined campaign.State, states [2]merge.Copy[campaign.State]) bool {
	tidied := func(f campaign.Fight) campaign.Fight {
		joined.Fight = f
		return joined.Tidied().Fight
	}
	a, b := states[mine].Record.Fight, states[theirs].Record.Fight
	return !merge.Equal(a, b) && merge.Equal(tidied(a), tidied(b))
}

// following gives the state in the scene that the last heading starts, if there is one.
func following(s campaign.State, heading journal.Entry) campaign.State {
	if heading.ID == 0 {
		return s
	}
	followed := s
	followed.FollowHeading(heading)
	mark, _ := s.Withheld.MarkOn("", journal.WordsField)
	if wanted, _ := followed.Withheld.MarkOn("", journal.WordsField); wanted == mark {
		followed.Withheld = s.Withheld // In the order that it had.
	}
	return followed
}

// advance moves this device's counters past both copies', and tells a live table what changed.
func (m *Merged) advance(here campaign.Snapshot, other campaign.Campaign, edits []journal.Edit) {
	c := &m.Campaign
	c.Revision = max(c.Revision, other.Revision) + 1
	c.LastEntry = max(c.LastEntry+journal.EntryID(m.Preview.Theirs.Entries), other.LastEntry)
	c.LastCommands = c.LastCommands.Union(other.LastCommands)
	c.Withdrawn = redact.Withdraw(c.Withdrawn.Union(other.Withdrawn), edits, here.Campaign.State.World, c.State.World)
	kept := 0
	for kept < min(len(here.Entries), len(m.Entries)) && merge.Equal(here.Entries[kept], m.Entries[kept]) {
		kept++
	}
	if kept < len(here.Entries) {
		c.Rewrites = c.Rewrites.From(m.Shared+kept, c.Revision)
	}
}

// withDistinctIDs gives each entry that has only a number its identity for an id, if the other
// copy gave that number to another entry or has done the same already.
func withDistinctIDs(copies [2]campaign.Snapshot) [2]campaign.Snapshot {
	distinct := copies
	for side, c := range copies {
		others := map[journal.EntryID]journal.EntryID{}
		for _, e := range copies[1-side].Entries {
			others[e.ID] = e.Identity()
		}
		renumbered := map[journal.EntryID]journal.EntryID{}
		c.Entries = slices.Clone(c.Entries)
		for i, e := range c.Entries {
			identity := e.Identity()
			holder, taken := others[e.ID]
			if e.ID != 0 && e.ID != identity && (taken && holder != identity || others[identity] != 0) {
				c.Entries[i].ID, renumbered[e.ID] = identity, identity
			}
		}
		c.Campaign.State = c.Campaign.State.WithEntryIDs(renumbered)
		distinct[side] = c
	}
	return distinct
}
