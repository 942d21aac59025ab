package recap

import (
	"slices"

	"yesand/app/journal"
	"yesand/rules/fight"
	"yesand/rules/yesno"
)

// wholeFight is all that the journal has of one fight.
type wholeFight struct{ entries journal.Entries }

// fights gives the fight that an entry is part of, or nil.
type fights map[journal.EntryID]*wholeFight

// fightsIn gathers the entries of each fight. A number is not enough to tell fights apart, since
// two copies of a story may each have used it before they were merged.
func fightsIn(entries journal.Entries) fights {
	all, latest := fights{}, map[int]*wholeFight{}
	for _, e := range entries {
		number := e.Fight.Number
		if number == 0 {
			continue
		}
		begins := slices.ContainsFunc(e.Events, func(event yesno.Event) bool { return event.Kind == fight.Began })
		if begins || latest[number] == nil {
			latest[number] = &wholeFight{}
		}
		latest[number].entries = append(latest[number].entries, e)
		all[e.ID] = latest[number]
	}
	return all
}
