package reconcile

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
)

// Conflict is a value that two copies changed, each in its own way, or that a merge had no
// room for. It is kept, and is in backups, until it is dismissed.
type Conflict struct {
	Subject
	// InUse is blank for a surplus, and if what held the value has been deleted.
	InUse, Other Version
	// Surplus says that Other is an item that would take its list past a limit.
	Surplus bool

	// Key is that of Other in the ledger, and Path is where it would go.
	Key, Path merge.Path
	// Keys are all that dismissing the conflict forgets.
	Keys []merge.Path
}

// Version is one side of a conflict.
type Version struct {
	// Text is a text as it is, a number or a flag as in JSON, or the name of anything else that has one.
	Text  string
	Value merge.JSON
	// Entry is the whole entry with this version in it, if the conflict is in one.
	Entry *journal.Entry
	// At is when it was written, or zero if that is not known.
	At journal.UnixTime
	// Author is who wrote it, or zero if that is not known.
	Author merge.Author
	// Here says that it is this device's, and Device names the paired one that it came from. Outside a Preview
	// both are left to the caller.
	Here   bool
	Device string
}

func versionOf(value merge.JSON, stamp merge.Stamp) Version {
	return Version{Text: textOf(value), Value: value, At: journal.UnixTime(stamp.At), Author: stamp.Serial.Author()}
}

// values are those of a campaign or a table, by their paths.
type values interface {
	subject(merge.Path) Subject
	inUse(merge.Path) Version
}

// recordValues are those of a record with no journal.
type recordValues[T any] merge.Copy[T]

func (r recordValues[T]) subject(path merge.Path) Subject { return subjectOf(path, r.Record) }

func (r recordValues[T]) inUse(path merge.Path) Version {
	return versionOf(merge.Get(r.Record, path), r.Ledger.Marks.At(path).Stamp)
}

type entryFinder func(identity journal.EntryID) (journal.Entry, bool)

type campaignValues struct {
	campaign.Campaign
	find entryFinder
}

func (c campaignValues) subject(path merge.Path) Subject {
	identity, within := journal.CutPath(path)
	if identity == 0 {
		s := subjectOf(path, c.State)
		s.Secret = s.Secret || c.State.IsSecret(s.ID)
		return s
	}
	e, _ := c.find(identity)
	return Subject{List: Entries, Secret: e.Secret, Field: merge.Locate[journal.Saved](within).Field}
}

func (c campaignValues) inUse(path merge.Path) Version {
	identity, within := journal.CutPath(path)
	if identity == 0 {
		return recordValues[campaign.State]{c.State, c.Ledger}.inUse(path)
	}
	e, found := c.find(identity)
	if !found {
		return Version{}
	}
	v := versionOf(merge.Get(e.Saved(), within), e.Marks.At(within).Stamp)
	v.Entry = &e
	return v
}

// Conflicts lists those that a campaign keeps.
func Conflicts(c campaign.Campaign, entries journal.Reader) []Conflict {
	find := func(identity journal.EntryID) (journal.Entry, bool) { return journal.WithIdentity(entries, identity) }
	return conflictsIn(c.Ledger, campaignValues{c, find})
}

// conflictsIn lists a ledger's alternatives, but for those that are in use. A person's card
// and sheet have one name, which makes one conflict.
func conflictsIn(ledger merge.Ledger, in values) (conflicts []Conflict) {
	inUse := map[merge.Path][]merge.Path{}
	for _, kept := range ledger.Alternatives() {
		c := Conflict{
			Subject: in.subject(kept.Path),
			InUse:   in.inUse(kept.Path),
			Other:   versionOf(kept.Value, kept.Stamp),
		}
		c.Key, c.Path, c.Keys, c.Surplus = kept.Key, kept.Path, []merge.Path{kept.Key}, kept.Surplus
		c.Other.Entry = withValue(c.InUse.Entry, kept)
		twin := slices.IndexFunc(conflicts, func(other Conflict) bool {
			return c.ID != "" && other.ID == c.ID && other.Field == c.Field && other.Item == c.Item &&
				other.Other.Value == c.Other.Value
		})
		switch {
		case c.InUse.Value == c.Other.Value:
			inUse[c.Path] = append(inUse[c.Path], c.Key)
		case twin >= 0:
			conflicts[twin].Keys = append(conflicts[twin].Keys, c.Key)
		default:
			conflicts = append(conflicts, c)
		}
	}
	// Those would otherwise come into sight when the value is next edited.
	for i, c := range conflicts {
		for path, keys := range inUse {
			if s := in.subject(path); path == c.Path || c.ID != "" && s.ID == c.ID && s.Field == c.Field {
				conflicts[i].Keys = append(conflicts[i].Keys, keys...)
			}
		}
		slices.Sort(conflicts[i].Keys)
	}
	return conflicts
}

// withValue gives an entry with an alternative in it, or nil if there is no such entry.
func withValue(e *journal.Entry, kept merge.Alternative) *journal.Entry {
	if e == nil {
		return nil
	}
	_, within := journal.CutPath(kept.Path)
	saved, _, _ := merge.Set(e.Saved(), within, kept.Value)
	if other, err := saved.Entry(); err == nil {
		return &other
	}
	return nil
}
