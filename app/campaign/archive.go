package campaign

import (
	"cmp"
	"strconv"

	"yesand/rules"
	"yesand/rules/table"
)

// DraftName says which field a draft belongs to.
type DraftName string

// Draft names an unsent text that belongs to the entry.
func (id EntryID) Draft(kind DraftName) DraftName {
	return kind + "-" + DraftName(strconv.Itoa(int(id)))
}

// DraftOf names an unsent text that belongs to something with an id, or to a new
// thing of its kind if the id is empty.
func DraftOf(kind DraftName, id rules.ID) DraftName {
	return DraftName(rules.Cut(string(kind)+"-"+string(id), rules.MaxID))
}

// Drafts are texts typed and not yet sent.
type Drafts map[DraftName]string

// Whole is a campaign with all that belongs to it.
type Whole struct {
	Campaign Campaign
	Entries  Entries
	Drafts   Drafts
	// Deleted campaigns wait in the bin.
	Deleted bool
}

// Archive is what a backup holds: one campaign, or everything.
type Archive struct {
	Made      Moment
	Campaigns []Whole
	// Current is the campaign that was open.
	Current rules.ID
	// Settings is nil in the backup of a single campaign.
	Settings *Settings
	// Tables belong to all campaigns, so every backup has them.
	Tables table.Library
}

// Progress hears how far long work has come, and may pause it to let the page
// respond. A nil Progress hears nothing.
type Progress func(done, total int)

// Report passes on the figures.
func (p Progress) Report(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// Part gives the progress of step i out of several equal ones.
func (p Progress) Part(i, steps int) Progress {
	return func(done, total int) { p.Report(i*total+done, steps*total) }
}

// Play applies an action to a campaign that is held whole in memory.
func (w *Whole) Play(a Action, world World) error {
	world.Journal = w.Entries
	next, change, err := w.Campaign.Do(a, world)
	w.Campaign, w.Entries = next, w.Entries.Apply(change.Edits...)
	return err
}

// Entries counts the entries of all campaigns.
func (a Archive) Entries() int {
	n := 0
	for _, w := range a.Campaigns {
		n += len(w.Entries)
	}
	return n
}

// Validate refuses an archive that play could not have made.
func (a Archive) Validate(progress Progress) error {
	seen := map[rules.ID]bool{}
	for _, w := range a.Campaigns {
		if seen[w.Campaign.ID] {
			return rules.Refusef("Two campaigns have the same id, %.64s.", w.Campaign.ID)
		}
		seen[w.Campaign.ID] = true
		if err := w.validate(progress); err != nil {
			return rules.Refusef("In “%.100s”: %v", w.Campaign.State.Name, err)
		}
	}
	clear(seen)
	for _, t := range a.Tables {
		if err := cmp.Or(t.ID.Validate(), t.Validate()); err != nil {
			return rules.Refusef("In the table “%.100s”: %v", t.Name, err)
		}
		if seen[t.ID] {
			return rules.Refusef("Two tables have the same id, %s.", t.ID)
		}
		seen[t.ID] = true
	}
	if a.Settings != nil {
		return a.Settings.Validate()
	}
	return nil
}

func (w Whole) validate(progress Progress) error {
	if err := w.Campaign.Validate(); err != nil {
		return err
	}
	seen := make(map[EntryID]bool, len(w.Entries))
	for i, e := range w.Entries {
		switch err := e.Validate(); {
		case err != nil:
			return rules.Refusef("Entry %s is not valid. %v", rules.Thousands(i+1), err)
		case seen[e.ID]:
			return rules.Refusef("Two entries have the same id, %d.", e.ID)
		case e.ID > w.Campaign.LastEntry:
			return rules.Refusef("Entry id %d is above the last id given out, %d.", e.ID, w.Campaign.LastEntry)
		}
		seen[e.ID] = true
		progress.Report(i, len(w.Entries))
	}
	for name := range w.Drafts {
		if err := rules.ID(name).Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Copy gives the campaign a new id and marks its name, so that it can stand
// beside the original.
func (c Campaign) Copy(id rules.ID, mark string) Campaign {
	c.ID, c.State.Name = id, rules.Marked(c.State.Name, mark)
	return c
}
