package play

import (
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/app/play/sample"
	"yesand/app/text"
	"yesand/rules"
)

// Campaigns manages all the campaigns on the device. Only Switch, and making a campaign, changes
// which is open.
type Campaigns struct{ g *Game }

// List lists the campaigns, including any that are stored but missing from the store's own list.
func (c Campaigns) List() []archive.Listing {
	c.g.store.FindOrphans()
	return c.g.store.List()
}

// Open is the listing of the campaign being played.
func (c Campaigns) Open() archive.Listing { return c.g.store.Listing() }

// Stored reports whether a campaign has been saved, as a blank one has not.
func (c Campaigns) Stored(id rules.ID) bool { return c.g.store.Holds(id) }

// CheckName refuses a name that the player typed for a campaign, if another has it.
// The id is empty for a new campaign.
func (c Campaigns) CheckName(id rules.ID, name string) error {
	if err := rules.CheckName("unnamed.campaign", name); err != nil {
		return err
	}
	c.g.sync()
	if c.g.store.FreeName(id, name, "") != name {
		return rules.Refuse("play.nameTaken", name)
	}
	return nil
}

// Create starts a campaign and opens it.
func (c Campaigns) Create(name string) error {
	name = strings.TrimSpace(name)
	if err := c.CheckName("", name); err != nil {
		return err
	}
	c.start(name)
	return nil
}

// ReserveID gives the id that a story will have if it is begun now, so that its cover can be shown first.
func (c Campaigns) ReserveID() rules.ID {
	if c.g.Journal().Len() == 0 {
		return c.Open().ID
	}
	return c.nextID()
}

func (c Campaigns) nextID() rules.ID {
	if c.g.reservedID == "" {
		c.g.reservedID = c.g.device.NewID()
	}
	return c.g.reservedID
}

func (c Campaigns) start(name string) {
	id := c.nextID()
	c.g.reservedID = ""
	c.g.asWriter(func() { c.g.store.AddAndOpen(campaign.Snapshot{Campaign: campaign.New(id, name)}) })
}

// Begin starts a dealt story, in a new campaign unless the open one is empty, and
// drops the form that it was dealt in. The title is numbered if a campaign has it.
func (c Campaigns) Begin(a engine.BeginStory, dealt *Form) error {
	g := c.g
	trial := campaign.Snapshot{Campaign: campaign.New("trial", "")}
	if err := engine.Play(&trial, a, 0, nil); err != nil {
		return err
	}
	dealt.Discard()
	if g.Journal().Len() > 0 {
		c.start("")
	}
	if title := strings.TrimSpace(a.Title); title != "" {
		a.Title = g.store.FreeName(c.Open().ID, title, "")
	}
	return g.Send(a)
}

// Sample opens the sample campaign, and first adds it if it is not here.
func (c Campaigns) Sample() error {
	for _, l := range c.List() {
		if archive.SameName(l.Name, text.T(sample.Name)) && !l.Deleted {
			return c.Switch(l.ID)
		}
	}
	w, err := sample.Campaign(c.g.device.NewID(), journal.UnixTimeOf(c.g.Now()))
	if err == nil {
		c.g.asWriter(func() { c.g.store.AddAndOpen(w) })
	}
	return err
}

// SampleIsOpen reports whether Sample would change nothing.
func (c Campaigns) SampleIsOpen() bool { return archive.SameName(c.Open().Name, text.T(sample.Name)) }

// Switch opens another campaign.
func (c Campaigns) Switch(id rules.ID) (err error) {
	c.g.asWriter(func() { err = c.g.store.Switch(id) })
	return err
}

// Rename gives any campaign a new name.
func (c Campaigns) Rename(id rules.ID, name string) error {
	name = strings.TrimSpace(name)
	if err := c.CheckName(id, name); err != nil {
		return err
	}
	return c.g.sendTo(id, engine.RenameCampaign{Name: name})
}

// SetCover gives a campaign a cover of its own, or given the zero picture takes that away. It does
// not open the campaign.
func (c Campaigns) SetCover(id rules.ID, cover picture.Picture) error {
	return c.g.sendTo(id, engine.SetCover{Picture: cover})
}

// Delete puts a campaign in the bin.
func (c Campaigns) Delete(id rules.ID) { c.g.asWriter(func() { c.g.store.Delete(id, c.g.unixNow()) }) }

// Recover takes a campaign out of the bin, under a name that no other has.
func (c Campaigns) Recover(l archive.Listing) error {
	name := c.g.store.FreeName(l.ID, l.Name, text.T("recovered // after a name"))
	c.g.asWriter(func() { c.g.store.Recover(l.ID, c.g.unixNow()) })
	if readable := l.Err == nil; readable && name != l.Name {
		return c.Rename(l.ID, name)
	}
	return nil
}

// Purge removes a campaign from the bin for good.
func (c Campaigns) Purge(id rules.ID) (err error) {
	c.g.asWriter(func() { err = c.g.store.Purge(id) })
	return err
}

// MoveOut frees the room of a campaign that has been saved as a file. Other devices keep theirs.
func (c Campaigns) MoveOut(id rules.ID) (err error) {
	c.g.asWriter(func() { err = c.g.store.MoveOut(id, c.g.unixNow()) })
	return err
}

// Rescue opens a new campaign of what can be read of a damaged one, and says
// what could not.
func (c Campaigns) Rescue(id rules.ID) (losses []string, err error) {
	c.g.asWriter(func() { losses, err = c.g.store.Rescue(id) })
	return losses, err
}

// Rebuild replaces a damaged list of campaigns.
func (c Campaigns) Rebuild() (err error) {
	c.g.asWriter(func() { err = c.g.store.Rebuild() })
	return err
}
