package play

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
	"yesand/rules/setting"
)

// Prequel gives the open story as its sequel may recall it, which is as players know it.
func (c Campaigns) Prequel() setting.Prequel {
	state := c.g.State()
	passage, _ := c.closing()
	return setting.Prequel{Title: state.Name, LastPassage: passage, Ended: state.Ended()}
}

// Fates gives what the open story's ending says became of its people, by their ids.
func (c Campaigns) Fates() map[rules.ID]string {
	_, fates := c.closing()
	return fates
}

// closingEntries is how far back a story's last passage is looked for.
const closingEntries = 200

// closing gives the last public passage before the open story's end, and the fates that follow it.
func (c Campaigns) closing() (passage string, fates map[rules.ID]string) {
	entries := c.g.Journal()
	end := entries.Position(c.g.State().Arc.Ending.Entry)
	if end < 0 {
		end = entries.Len()
	}
	fates = map[rules.ID]string{}
	for i := end - 1; i >= max(0, end-closingEntries); i-- {
		e, _ := entries.At(i)
		public, _ := redact.Entry(e)
		switch body := public.Body.(type) {
		case journal.Prose:
			if !c.g.isHandout(body) {
				return string(body), fates
			}
		case journal.Fate:
			if fates[body.Who] == "" {
				fates[body.Who] = body.Text
			}
		default:
		}
	}
	return "", fates
}

// SequelTitles lists titles for a sequel to the open story, but for those that a story has.
func (c Campaigns) SequelTitles() (free []string) {
	listings := c.List()
	for _, title := range c.Prequel().Titles() {
		hasIt := func(l archive.Listing) bool { return !l.Deleted && archive.SameName(l.Name, title) }
		if !slices.ContainsFunc(listings, hasIt) {
			free = append(free, title)
		}
	}
	return free
}

// BeginSequel starts a dealt sequel to the open story, which it leaves as it is, and drops the form
// that it was dealt in. The sequel is stored whole or not at all, so Undo does not reach its deal.
func (c Campaigns) BeginSequel(a engine.BeginStory, l campaign.Legacy, dealt *Form) error {
	g := c.g
	g.sync()
	if g.Live.Seated() {
		return ErrSeatedSequel
	}
	l.Fates = c.Fates()
	state, err := g.store.Game().Campaign.Sequel(l)
	if err != nil {
		return err
	}
	sequel := campaign.Snapshot{Campaign: campaign.Campaign{ID: c.nextID(), State: state}}
	if err := engine.Play(&sequel, a, g.unixNow(), g.Chance()); err != nil {
		return err
	}
	dealt.Discard()
	g.reservedID = ""
	g.asWriter(func() {
		g.store.AddAndOpen(sequel)
		g.store.KeepApart(sequel.Campaign.ID, g.store.IsApart(sequel.Campaign.State.Prequel))
	})
	return nil
}

// ErrSeatedSequel refuses a sequel to a story that a GM is running.
const ErrSeatedSequel rules.Code = "play.seatedSequel"
