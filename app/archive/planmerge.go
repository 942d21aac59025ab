package archive

import (
	"maps"
	"slices"

	"yesand/app/reconcile"
	"yesand/rules"
)

// planMerge plans a campaign that is to be merged, and reports false if there is nothing here
// to merge it with.
func (d Device) planMerge(p PlannedCampaign, automatic bool) (_ PlannedCampaign, settled bool) {
	here, theirs := d.Copies[p.Source], whereabouts{p.Bin, p.Campaign.Ledger.Seen}
	if here.Merged == nil {
		return d.planUnmerged(p, theirs, automatic)
	}
	p.Merged, p.Bin = here.Merged, whereabouts{p.Mine.Bin, here.Campaign.Ledger.Seen}.join(theirs)
	if !automatic && p.Deleted != (p.Mine.Deleted && theirs.Deleted) {
		p.Bin = Bin{Moved: p.Moved + 1} // To restore a campaign is to want it back.
	}
	p.Campaign.State.Name = p.Merged.Campaign.State.Name
	// The drafts of a copy that is simply older have been sent or discarded since.
	ours := here.Campaign.Ledger.Seen
	if automatic || ours.Covers(theirs.seen) && !theirs.seen.Covers(ours) {
		p.Drafts = nil
	}
	p.Drafts = here.Drafts.With(p.Drafts)
	switch changed := p.Merged.Changed || !maps.Equal(p.Drafts, here.Drafts); {
	case changed && here.Damaged:
		p.Action, p.Campaign = Replace, p.Merged.Campaign
		p.Entries = slices.Concat(p.Entries[:p.Merged.Shared], p.Merged.Entries)
	case changed, p.Deleted && !p.Mine.Deleted:
		p.Action = Merge
	case p.Mine.Deleted && !p.Deleted:
		p.Action = Recover
	default:
		p.Action = Skip
	}
	return p, true
}

// planUnmerged settles a campaign that was deleted here for good or moved out, and a seat's copy of one that is here.
func (d Device) planUnmerged(p PlannedCampaign, theirs whereabouts, automatic bool) (_ PlannedCampaign, settled bool) {
	if automatic {
		if _, buried := buries(d.Tombstones, p.Source, theirs); buried {
			p.Action = Skip
			return p, true
		}
		p.Action = LeaveOut
		return p, slices.ContainsFunc(d.Tombstones, func(t Tombstone) bool { return t.ID == p.Source && t.Moved == 0 })
	}
	for _, l := range d.Listings {
		if p.Mine.ID == "" && !l.Deleted && l.Err == nil && p.Campaign.IsSeatCopyOf(l.ID) {
			p.Action, p.Mine = Offer, l
			return p, true
		}
	}
	return p, false
}

// differs reports whether Keep both and Replace would do something else with a merged campaign.
func (p PlannedCampaign) differs() bool {
	return p.Action == Offer || p.Action == Merge || p.Merged != nil && p.Merged.Preview.Relation() != reconcile.Same
}

// buried lists whatever is here that another device has deleted for good.
func (d Device) buried(tombstones []Tombstone) map[rules.ID]Bin {
	buried := map[rules.ID]Bin{}
	for _, l := range d.Listings {
		bin, gone := buries(tombstones, l.ID, whereabouts{l.Bin, d.Copies[l.ID].Campaign.Ledger.Seen})
		if gone && !l.Deleted && l.Err == nil {
			buried[l.ID] = bin
		}
	}
	for _, t := range d.Tables {
		if slices.ContainsFunc(tombstones, func(other Tombstone) bool { return other.ID == t.ID }) {
			if bin, gone := buries(tombstones, t.ID, loggedTable(t, false, d.TableLogs).whereabouts()); gone {
				buried[t.ID] = bin
			}
		}
	}
	for _, a := range d.Adventures {
		if bin, gone := buries(tombstones, a.ID, a.whereabouts()); gone && !a.Deleted {
			buried[a.ID] = bin
		}
	}
	return buried
}
