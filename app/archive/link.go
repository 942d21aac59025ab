package archive

import (
	"io"
	"slices"

	"yesand/app/journal"
	"yesand/rules"
	"yesand/rules/table"
)

// Why the linked file cannot be read or written.
const (
	ErrFileNotAllowed rules.Code = "linked.notAllowed"
	ErrFileGone       rules.Code = "linked.gone"
	ErrFileChanged    rules.Code = "linked.changed"
)

// FileContent is the bytes of a file, which are read in parts. A bytes.Reader is one.
type FileContent interface {
	io.ReaderAt
	Size() int64
}

// FileVersion tells one content of a file from another.
type FileVersion struct {
	// Modified is in milliseconds since 1970, and Size in bytes.
	Modified int64 `json:"modified"`
	Size     int   `json:"size"`
}

// Fingerprint changes with anything that a backup of the device would hold, drafts aside.
type Fingerprint uint32

// Link is what a device remembers of the file in which it keeps a backup up to date. The zero
// Link is that of a device with no such file.
type Link struct {
	Name string `json:"name"`
	// Version is the file's and Fingerprint the device's, when each last held all of the other.
	Version     FileVersion      `json:"version"`
	Fingerprint Fingerprint      `json:"fingerprint"`
	At          journal.UnixTime `json:"at"`
	// Pictures counts those in the file at that version.
	Pictures int `json:"pictures,omitzero"`
}

// holding is how an archive holds a campaign, a record or the tombstone of one.
type holding struct {
	whereabouts
	// unmerged is set for a seat's copy, which two devices never come to agree on.
	unmerged bool
}

func (a Archive) holdings() map[rules.ID]holding {
	held := map[rules.ID]holding{}
	for _, t := range a.Tombstones {
		held[t.ID] = holding{whereabouts: t.whereabouts()}
	}
	for _, t := range loggedTables(a.Tables, a.DeletedTables, a.TableLogs) {
		held[t.ID] = holding{whereabouts: t.whereabouts()}
	}
	for _, kept := range a.Adventures {
		held[kept.ID] = holding{whereabouts: kept.whereabouts()}
	}
	for _, data := range a.Campaigns {
		held[data.Campaign.ID] = holding{whereabouts{data.Bin, data.Campaign.Ledger.Seen}, data.Campaign.IsSeatCopy()}
	}
	return held
}

// IDs lists those of its campaigns, tables and adventures.
func (a Archive) IDs() (ids []rules.ID) {
	for _, data := range a.Campaigns {
		ids = append(ids, data.Campaign.ID)
	}
	for _, t := range slices.Concat(a.Tables, a.DeletedTables) {
		ids = append(ids, t.ID)
	}
	for _, kept := range a.Adventures {
		ids = append(ids, kept.ID)
	}
	return ids
}

// AccountsFor reports whether the archive has the thing with each id, or its tombstone.
func (a Archive) AccountsFor(ids []rules.ID) bool {
	held := a.holdings()
	return !slices.ContainsFunc(ids, func(id rules.ID) bool {
		_, known := held[id]
		return !known
	})
}

// AheadOf reports whether the archive has a campaign, a record, an edit or a deletion that another lacks.
func (a Archive) AheadOf(other Archive) bool {
	theirs := other.holdings()
	for id, ours := range a.holdings() {
		their, known := theirs[id]
		switch {
		case !known && !ours.Deleted:
			return true
		case !known, ours.unmerged:
		case ours.Deleted != their.Deleted, !ours.Deleted && !their.seen.Covers(ours.seen):
			return true
		}
	}
	return false
}

// Carry adds to a device's archive whatever of a file it has not taken in, so that it can be written
// over that file. The plan is the file's merge, and buried are the device's tombstones.
func (a *Archive) Carry(file Archive, plan Plan, buried []Tombstone) {
	here := a.IDs()
	carried := func(id rules.ID, action RestoreAction) bool {
		deleted := action == Skip && slices.ContainsFunc(buried, func(t Tombstone) bool { return t.ID == id })
		return !deleted && !slices.Contains(here, id)
	}
	for i, data := range file.Campaigns {
		if carried(data.Campaign.ID, plan.Campaigns[i].Action) {
			a.Campaigns = append(a.Campaigns, data)
		}
	}
	for i, t := range loggedTables(file.Tables, file.DeletedTables, file.TableLogs) {
		if carried(t.ID, plan.Tables[i].Action) {
			a.addTable(t.Table, t.Deleted, file.TableLogs[t.ID])
		}
	}
	for i, kept := range file.Adventures {
		if carried(kept.ID, plan.Adventures[i].Action) {
			a.Adventures = append(a.Adventures, kept)
		}
	}
	held := a.holdings()
	for _, t := range file.Tombstones {
		if _, known := held[t.ID]; !known {
			a.Tombstones = append(a.Tombstones, t)
		}
	}
}

func (a *Archive) addTable(t table.Table, deleted bool, log TableLog) {
	if deleted {
		a.DeletedTables = append(slices.Clip(a.DeletedTables), t)
	} else {
		a.Tables = append(slices.Clip(a.Tables), t)
	}
	if a.TableLogs == nil {
		a.TableLogs = map[rules.ID]TableLog{}
	}
	a.TableLogs[t.ID] = log
}
