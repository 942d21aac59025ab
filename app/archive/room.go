package archive

import (
	"slices"

	"yesand/rules"
)

// Room is what a device has free, and what the parts of a backup would take of it,
// in characters of storage.
type Room struct {
	Free int
	// Campaigns, Tables and Adventures are in the backup's order, with its deleted tables last.
	Campaigns, Tables, Adventures []int
	// Held is what each campaign on the device gives back if a restore erases it.
	Held map[rules.ID]int
}

// fit leaves out the campaigns that were not picked, and the rest that there is no
// room for. If nothing was picked it takes what fits: the campaign that was open, the
// adventures, the tables, the other campaigns, and last whatever is in the bin.
func (p *Plan) fit(room *Room, picked map[rules.ID]bool, current rules.ID) {
	for i := range p.Campaigns {
		if s := &p.Campaigns[i]; picked != nil && !picked[s.Source] && s.Action.changes() {
			s.Action = LeaveOut
		}
	}
	if room == nil {
		return
	}
	free := room.Free
	takeCampaigns := func(which func(PlannedCampaign) bool) {
		for i := range p.Campaigns {
			s := &p.Campaigns[i]
			s.Size = room.Campaigns[i]
			if !s.Action.Stores() || !which(*s) {
				continue
			}
			needed := s.Size
			if s.Action == Replace {
				needed -= room.Held[s.Mine.ID]
			}
			if needed > free && picked == nil {
				s.Action = LeaveOut
			} else {
				free -= needed
			}
		}
	}
	take := func(action *RestoreAction, size int) {
		switch {
		case !action.Stores():
		case size > free:
			*action = LeaveOut
		default:
			free -= size
		}
	}
	takeRecords := func(deleted bool) {
		for i := range p.Adventures {
			if a := &p.Adventures[i]; a.Deleted == deleted {
				take(&a.Action, room.Adventures[i])
			}
		}
		for i := range p.Tables {
			if t := &p.Tables[i]; t.Deleted == deleted {
				take(&t.Action, room.Tables[i])
			}
		}
	}
	first := func(s PlannedCampaign) bool { return picked != nil || s.Source == current }
	takeCampaigns(first)
	takeRecords(false)
	takeCampaigns(func(s PlannedCampaign) bool { return !first(s) && !s.Deleted })
	takeCampaigns(func(s PlannedCampaign) bool { return !first(s) && s.Deleted })
	takeRecords(true)
	if slices.ContainsFunc(p.Campaigns, func(s PlannedCampaign) bool { return s.Action.Stores() }) {
		p.Excess = max(0, -free)
	}
}

// Picked gives the backup's campaigns that the plan takes, in the form of Choices.Picked.
func (p Plan) Picked() map[rules.ID]bool {
	picked := map[rules.ID]bool{}
	for _, s := range p.Campaigns {
		picked[s.Source] = s.Action != LeaveOut
	}
	return picked
}

// LeavesOut reports whether anything stays in the file that is not on the device.
func (p Plan) LeavesOut() bool { return slices.Contains(p.actions(), LeaveOut) }
