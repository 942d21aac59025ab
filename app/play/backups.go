package play

import (
	"time"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/export"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
)

// Backups get campaigns out of the device and back in, and say how safe they are.
type Backups struct{ g *Game }

// Everything backs up the whole device, unsaved play included.
func (b Backups) Everything(progress campaign.Progress) Backup {
	b.g.store.ReadRecords(progress.Part(0, 2))
	b.g.sync()
	return b.file("Yes And", b.g.store.Everything(progress.Part(0, 2)), progress)
}

// One backs up one campaign, which need not be open.
func (b Backups) One(id rules.ID, progress campaign.Progress) (Backup, error) {
	b.g.store.ReadTables(progress.Part(0, 2))
	b.g.sync()
	a, err := b.g.store.One(id, progress.Part(0, 2))
	if err != nil {
		return Backup{}, err
	}
	return b.file(a.Campaigns[0].Name(), a, progress), nil
}

func (b Backups) file(title string, a archive.Archive, progress campaign.Progress) Backup {
	now := b.g.Now()
	a.Made = journal.UnixTimeOf(now)
	a.Expire(a.Made)
	return Backup{
		Name:   export.FileName(title, "-backup-"+now.Format(time.DateOnly)+".json"),
		Data:   backup.Write(a, progress.Part(1, 2)),
		Losses: a.Losses,
		Saved:  func() { b.g.asWriter(func() { b.g.store.BackedUp(a) }) },

		g:        b.g,
		archive:  a,
		pictures: a.Pictures(progress),
	}
}

// PublicSnapshot reads all that is public of the open campaign, for an export, and says
// what it could not read.
func (b Backups) PublicSnapshot(progress campaign.Progress) (w campaign.Snapshot, losses []string) {
	w, losses, _ = b.PublicSnapshotOf(b.g.Campaigns.Open().ID, progress) // The open campaign is always there.
	return w, losses
}

// PublicSnapshotOf is PublicSnapshot for any campaign.
func (b Backups) PublicSnapshotOf(id rules.ID, progress campaign.Progress) (campaign.Snapshot, []string, error) {
	b.g.store.ReadTables(progress)
	a, err := b.g.store.One(id, progress)
	if err != nil {
		return campaign.Snapshot{}, nil, err
	}
	return redact.Snapshot(a.Campaigns[0].Snapshot), a.Losses, nil
}

// Raw is a file of every stored value as it stands, readable or not. It has no pictures.
func (b Backups) Raw() Backup {
	return Backup{Name: "yes-and-raw-data.json", Data: b.g.store.Raw(), g: b.g}
}

// Health says what is amiss with storage.
func (b Backups) Health() archive.StorageHealth { return b.g.store.Health() }

// Missing looks for whatever the browser has dropped from storage.
func (b Backups) Missing() archive.Missing { return b.g.store.Missing() }

// ForgetMissing stops listing that of which nothing is left.
func (b Backups) ForgetMissing() { b.g.asWriter(b.g.store.ForgetMissing) }

// Acknowledge records that the player has been told of a recovered campaign.
func (b Backups) Acknowledge() { b.g.store.Acknowledge() }

// Retry tries at once to save whatever is not, and gives why it cannot.
func (b Backups) Retry() error {
	b.g.Suspend()
	if b.Health().Failure != nil {
		b.g.asWriter(b.g.store.Save)
	}
	return b.Health().Failure
}

// Unsaved gives the values that storage has refused, by their keys.
func (b Backups) Unsaved() map[string]string { return b.g.store.Unsaved() }

// PercentUsed is how full storage is.
func (b Backups) PercentUsed() int { return min(100, 100*b.g.store.Used()/archive.Capacity) }
