package play

import (
	"errors"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/store"
	"yesand/rules"
)

// MaxBackupMegabytes is the largest file that is read.
const MaxBackupMegabytes = backup.MaxMegabytes

// Restore is a backup that has been read, and the plan for it.
type Restore struct {
	g       *Game
	backup  archive.Archive
	device  archive.Device
	choices archive.Choices
	planned store.Restore
	// Grown says that a campaign which was sent is a later state of the one here.
	Grown bool
}

// Read opens a backup or a raw data file, and plans its restore. It changes
// nothing.
func (b Backups) Read(data []byte, progress campaign.Progress) (*Restore, error) {
	text, err := backup.Text(data, progress)
	if err != nil {
		return nil, err
	}
	// The estimate is rough, so it refuses only what is far too large.
	if room := store.Room(text, progress); room > archive.Capacity*3/2 {
		return nil, rules.Refusef("This backup would take about %d MB, and a browser gives the app 5 MB.", room>>20)
	}
	a, err := backup.Read(text, progress)
	if errors.Is(err, backup.OtherFormat(store.RawFormat)) {
		a, err = store.Salvage([]byte(text), b.g.device.NewID, progress)
	}
	if err != nil {
		return nil, err
	}
	r := &Restore{g: b.g, backup: a}
	r.survey(progress)
	// A new device has no settings of its own to lose.
	r.Choose(archive.Choices{TakeSettings: r.device.Listings == nil && r.device.Settings == archive.Settings{}})
	return r, nil
}

func (r *Restore) survey(progress campaign.Progress) {
	r.g.store.ReadTables(progress)
	r.device = r.g.store.Device(r.backup, progress)
	r.g.settle()
}

// Losses say what in the file cannot be read.
func (r *Restore) Losses() []string { return r.backup.Losses }

// Choices are those that the plan follows.
func (r *Restore) Choices() archive.Choices { return r.choices }

// Choose plans again.
func (r *Restore) Choose(c archive.Choices) {
	r.choices = c
	r.planned = r.g.store.Prepare(r.device.Plan(r.backup, c, r.g.device.NewID))
}

// Plan is exactly what Apply will do.
func (r *Restore) Plan() archive.Plan { return r.planned.Plan }

// Discards reports whether the campaigns that the plan replaces are erased for
// want of room. The player must be handed a backup first.
func (r *Restore) Discards() bool { return r.planned.Discard }

// ErrTight says that the plan has changed, and must be seen again.
const ErrTight rules.Refusal = "There is no room to keep what is replaced, so nothing was restored yet. " +
	"Check the list again."

// Replaced backs up the campaigns that the plan replaces. If one cannot be
// opened, it gives the raw data.
func (r *Restore) Replaced(progress campaign.Progress) Backup {
	var replaced archive.Archive
	for _, story := range r.Plan().Stories {
		if story.Fate != archive.Replace {
			continue
		}
		a, err := r.g.store.One(story.Mine.ID, progress.Part(0, 2))
		if err != nil {
			return r.g.Backups.Raw()
		}
		replaced.Stories = append(replaced.Stories, a.Stories...)
	}
	return r.g.Backups.file("Replaced", replaced, progress)
}

// Apply carries the plan out, wholly or not at all. If the plan no longer fits
// what is here, it is made again and not applied.
func (r *Restore) Apply(progress campaign.Progress) (err error) {
	g := r.g
	g.manage(func() { err = g.store.Restore(r.planned, progress) })
	switch {
	case err == nil:
		g.history.forget(func(step *tableChange) bool { return step != nil })
		return nil
	case errors.Is(err, store.ErrStale):
		r.survey(progress)
		r.Choose(r.choices)
		return err
	case errors.Is(err, archive.ErrFull) && r.Plan().Replaces() && !r.Discards():
		r.planned.Discard = true
		return ErrTight
	}
	return rules.Refusef("Nothing was restored. %v", err)
}
