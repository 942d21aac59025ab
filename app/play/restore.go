package play

import (
	"bytes"
	"errors"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/adventurefile"
	"yesand/app/exchange/backup"
	"yesand/app/store"
	"yesand/app/text"
	"yesand/rules"
)

// MaxBackupMegabytes is the largest JSON that is read, and the most that a transfer carries.
const MaxBackupMegabytes = backup.MaxMegabytes

// Restore is a backup that has been read, and the plan for it.
type Restore struct {
	g       *Game
	backup  archive.Archive
	device  archive.Device
	choices archive.Choices
	planned store.Restore
	// room is nil while the backup is taken to fit.
	room *archive.Room
	// notes say which campaigns had to be cut into parts.
	notes []string
	// salvaged is set if the file was raw data, and sent if it came from the Inbox.
	salvaged, sent bool
	// applied is set while the plan has been carried out, and has not been undone.
	applied bool
	// tables is the step that undoes its merges of tables, if it made any.
	tables *tableChange

	pictures restorePictures
}

// Read is ReadFile for a backup that is in memory.
func (b Backups) Read(data []byte, progress campaign.Progress) (*Restore, error) {
	return b.ReadFile(bytes.NewReader(data), progress)
}

// ReadFile opens a backup or a raw data file, checks its pictures, and plans its restore. It changes
// nothing. The pictures stay in the file until Apply.
func (b Backups) ReadFile(content archive.FileContent, progress campaign.Progress) (*Restore, error) {
	file, err := backup.OpenFile(content)
	if err != nil {
		return nil, err
	}
	textProgress, pictureProgress := halves(progress, file.Zipped())
	r, err := b.readText(file, textProgress)
	if err != nil {
		return nil, err
	}
	if err := r.checkPictures(pictureProgress); err != nil {
		return nil, err
	}
	return r, nil
}

// readText is ReadFile without the check of the pictures.
func (b Backups) readText(file backup.File, progress campaign.Progress) (*Restore, error) {
	text, err := file.Text(progress)
	if err != nil {
		return nil, err
	}
	a, err := backup.Read(text, progress)
	if errors.Is(err, backup.OtherFormat(adventurefile.Format)) {
		return nil, rules.Refuse("play.adventureNotBackup")
	}
	if err != nil && isAdventureLink(text) {
		return nil, rules.Refuse("play.adventureLinkNotBackup")
	}
	raw := errors.Is(err, backup.OtherFormat(store.RawFormat))
	if raw {
		a, err = store.Salvage([]byte(text), b.g.device.NewID, progress)
	}
	if err != nil {
		return nil, err
	}
	r := b.Plan(a, progress)
	r.salvaged = raw
	r.measureIfTight(text, progress)
	r.listPictures(file, progress)
	return r, nil
}

// measureIfTight has the plan allow for room, if the JSON that it was read from might not fit.
func (r *Restore) measureIfTight(text string, progress campaign.Progress) {
	// The estimate is rough, and measuring takes as long as the restore itself.
	if r.Plan().Adds() && 2*store.EstimateSize(text, progress) > r.g.store.Free() {
		r.measure(progress)
		r.Choose(r.choices)
	}
}

// halves shares progress between two steps if there is work for both, and else gives each the whole.
func halves(progress campaign.Progress, both bool) (first, second campaign.Progress) {
	if !both {
		return progress, progress
	}
	return progress.Part(0, 2), progress.Part(1, 2)
}

// Plan is Read for a backup that has been opened and found valid.
func (b Backups) Plan(a archive.Archive, progress campaign.Progress) *Restore {
	a.Campaigns = slices.Clone(a.Campaigns)
	a.Expire(b.g.unixNow())
	r := &Restore{g: b.g, backup: a}
	r.readDevice(progress)
	// A new device has no settings of its own to lose.
	r.Choose(archive.Choices{TakeSettings: r.device.Listings == nil && r.device.Settings == archive.Settings{}})
	return r
}

func (r *Restore) readDevice(progress campaign.Progress) {
	r.g.store.ReadRecords(progress)
	r.g.sync()
	if len(r.g.pending()) > 0 {
		r.g.takeOver() // To save them later would make the plan stale.
	}
	r.device = r.g.store.Device(r.backup, progress)
	r.keepSeatCopiesApart()
	r.g.followStore()
}

// measure learns the room that each part of the backup takes. A campaign that has
// outgrown any browser's storage, as unsaved play can make it, is offered in parts.
func (r *Restore) measure(progress campaign.Progress) {
	s := r.g.store
	r.room = s.Measure(r.backup, progress)
	plan := r.device.Plan(r.backup, archive.Choices{}, r.g.device.NewID)
	var campaigns []archive.CampaignData
	for i, data := range r.backup.Campaigns {
		parts := []archive.CampaignData{data}
		if r.room.Campaigns[i] > store.LargestCampaign && plan.Campaigns[i].Action.Stores() {
			parts = s.Split(data, progress)
		}
		campaigns = append(campaigns, parts...)
		if len(parts) == 1 {
			continue
		}
		if data.Campaign.ID == r.backup.Current {
			r.backup.Current = parts[len(parts)-1].Campaign.ID
		}
		note := text.T("“%[1]s” has outgrown a browser’s storage, so its journal comes in %[2]d parts. "+
			"Each has all of its characters and world, and the story goes on in the last.", data.Name(), len(parts))
		r.notes = append(r.notes, note)
	}
	if len(campaigns) > len(r.backup.Campaigns) {
		r.backup.Campaigns = campaigns
		r.pictures.name(campaigns, progress)
		r.readDevice(progress)
		r.room = s.Measure(r.backup, progress)
	}
}

// Notes say which campaigns are offered in parts.
func (r *Restore) Notes() []string { return r.notes }

// Free is how many characters of storage there is room for, and whether room is short
// enough for the backup to have been measured.
func (r *Restore) Free() (free int, measured bool) {
	if r.room == nil {
		return 0, false
	}
	return max(0, r.room.Free), true
}

// Losses say what in the file cannot be read.
func (r *Restore) Losses() []string { return r.backup.Losses }

// Choices are those that the plan follows.
func (r *Restore) Choices() archive.Choices { return r.choices }

// Choose makes the plan again with other choices.
func (r *Restore) Choose(c archive.Choices) {
	r.choices = c
	r.device.Room = r.room
	if r.room != nil {
		r.g.store.Remeasure(r.room)
	}
	r.planned = r.g.store.Prepare(r.device.Plan(r.backup, c, r.g.device.NewID))
	r.planPictures()
}

// Pick takes one of the backup's campaigns, or leaves it in the file.
func (r *Restore) Pick(source rules.ID, take bool) {
	c := r.choices
	c.Picked = r.Plan().Picked()
	c.Picked[source] = take
	r.Choose(c)
}

// Plan is exactly what Apply will do.
func (r *Restore) Plan() archive.Plan { return r.planned.Plan }

// Discards reports whether the campaigns that the plan replaces are erased for
// want of room. The player must be handed a backup first.
func (r *Restore) Discards() bool { return r.planned.Discard }

// ErrTight says that the plan has changed, and must be seen again.
const ErrTight rules.Code = "play.tight"

// ErrExcess refuses a plan that picks more than fits.
const ErrExcess rules.Code = "play.excess"

// Replaced backs up the campaigns that the plan replaces. If one cannot be
// opened, it gives the raw data, with the pictures of the others.
func (r *Restore) Replaced(progress campaign.Progress) Backup {
	var replaced archive.Archive
	whole := true
	for _, data := range r.Plan().Campaigns {
		if data.Action != archive.Replace {
			continue
		}
		a, err := r.g.store.One(data.Mine.ID, progress.Part(0, 2))
		whole = whole && err == nil
		replaced.Campaigns = append(replaced.Campaigns, a.Campaigns...)
	}
	if !whole {
		raw := r.g.Backups.Raw()
		raw.archive, raw.pictures = replaced, replaced.Pictures(progress)
		return raw
	}
	return r.g.Backups.file(text.T("Replaced // stories, as a file’s name"), replaced, progress)
}

// Apply stores the pictures, and then carries the plan out, wholly or not at all. If the plan no longer
// fits what is here, it is made again and not applied.
func (r *Restore) Apply(progress campaign.Progress) (err error) {
	if r.Plan().Excess > 0 {
		return ErrExcess
	}
	g := r.g
	pictureProgress, progress := halves(progress, r.Pictures().New > 0)
	if err := r.storePictures(r.picturesKept(), pictureProgress); err != nil {
		return rules.Refuse("play.notRestored", err)
	}
	switch err = r.carryOut(progress); {
	case err == nil:
		r.applied = true
		r.noteTables()
		g.asWriter(g.store.FollowGenres)
		if r.sent && !r.Plan().LeavesOut() && r.PictureOutcome().Refused == 0 {
			g.Inbox.restored()
		}
		return r.renameRecovered()
	case errors.Is(err, store.ErrStale):
		r.readDevice(progress)
		r.Choose(r.choices)
		return err
	case errors.Is(err, archive.ErrFull) && r.Plan().Replaces() && !r.Discards():
		r.planned.Discard = true
		return ErrTight
	case errors.Is(err, archive.ErrFull) && r.room == nil:
		r.measure(progress)
		r.Choose(r.choices)
	}
	return rules.Refuse("play.notRestored", err)
}

// carryOut stores what was planned. What the player chose to replace is replaced on paired devices too.
func (r *Restore) carryOut(progress campaign.Progress) error {
	g := r.g
	var chosen []rules.ID
	if !r.Plan().Automatic {
		chosen = r.Plan().IDs(archive.Replace)
	}
	r.planned.Now = g.unixNow()
	return g.Paired.overrule(chosen, func() (err error) {
		g.asWriter(func() { err = g.store.Restore(r.planned, progress) })
		if err == nil {
			g.Paired.deleteNamesakes(r.Plan())
		}
		return err
	})
}

// renameRecovered gives each campaign that came out of the bin the name that was planned.
func (r *Restore) renameRecovered() error {
	for _, data := range r.Plan().Campaigns {
		recovered := data.Action == archive.Recover || data.Action == archive.Merge && data.Mine.Deleted
		name := data.Mine.Name
		if data.Merged != nil {
			name = text.Campaign(data.Merged.Campaign.State.Name)
		}
		if !recovered || data.Name() == name {
			continue
		}
		if err := r.g.Campaigns.Rename(data.Campaign.ID, data.Name()); err != nil {
			return err
		}
	}
	return nil
}
