package play

import (
	"errors"
	"io"
	"slices"
	"sync"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/rules"
)

// File is a file outside the browser, which other devices may write too. Its methods wait for
// the disk, so they are called only within a job. They fail with archive.ErrFileNotAllowed or
// archive.ErrFileGone where that is the cause.
type File interface {
	Version() (archive.FileVersion, error)
	// Open gives the file as it is now. Reading it fails with archive.ErrFileChanged once it has changed.
	Open() (archive.FileContent, archive.FileVersion, error)
	// Write replaces all of the file with what content writes, or none of it. It fails with
	// archive.ErrFileChanged unless the file is still at a version.
	Write(over archive.FileVersion, content func(io.Writer) error) (archive.FileVersion, error)
}

// PickedFile is a File that the player has just chosen.
type PickedFile interface {
	File
	Name() string
	// Remember makes it the device's LinkedFile, in every tab and after a reload.
	Remember() error
}

// RememberedFile is the PickedFile that was last remembered.
type RememberedFile interface {
	File
	Forget()
}

// Linked keeps a backup of everything up to date in one file. Whatever another device has
// written there is merged first, and a file that cannot be merged is left as it is.
// linkedtimer.go decides when.
type Linked struct {
	// Merged is called when the file has brought something new.
	Merged func()

	g *Game
	// turn lets one job at a time use the file.
	turn    sync.Mutex
	link    archive.Link
	problem error
	// known is what this tab last read from the file or wrote to it.
	known fileContents
	// refused is how the file and the device stood when the one could not be merged with the other.
	refused refusedMerge
	timer   linkedTimer

	// thorough makes the next update read the file even if it has not changed. Pictures can come and go
	// with no change to any story.
	thorough bool
	// picturesChecked is set once this tab has compared the file's pictures with the device's.
	picturesChecked bool
	pictureOutcome  PictureOutcome
}

type fileContents struct {
	version  archive.FileVersion
	ids      []rules.ID
	pictures int
}

type refusedMerge struct {
	version     archive.FileVersion
	fingerprint archive.Fingerprint
	why         error
}

// Link says which file is linked, if any, and when it was last brought up to date.
func (l *Linked) Link() archive.Link { return l.link }

// Problem says why the file is not being kept up to date, if it is not.
func (l *Linked) Problem() error { return l.problem }

// Start links a file, which is empty or holds a backup. If it cannot be merged and written, the
// link stays as it was.
func (l *Linked) Start(file PickedFile, progress campaign.Progress) error {
	l.turn.Lock()
	defer l.turn.Unlock()
	l.known, l.refused, l.pictureOutcome = fileContents{}, refusedMerge{}, PictureOutcome{}
	link, err := l.level(file, archive.Link{Name: file.Name()}, progress)
	if err == nil {
		err = file.Remember()
	}
	if err != nil {
		l.known, l.refused = fileContents{}, refusedMerge{}
		return err
	}
	l.problem = nil
	l.setLink(link)
	return nil
}

// Stop unlinks the file, and leaves it as it is. Call it within a job.
func (l *Linked) Stop() {
	l.turn.Lock()
	defer l.turn.Unlock()
	l.setLink(archive.Link{})
	l.g.device.LinkedFile.Forget()
}

// Update brings the file and the device level at once, even if that has just failed.
func (l *Linked) Update(progress campaign.Progress) error {
	l.refused, l.thorough = refusedMerge{}, true
	l.update(progress)
	return l.problem
}

func (l *Linked) update(progress campaign.Progress) {
	l.turn.Lock()
	defer l.turn.Unlock()
	l.followLink()
	last := l.link
	if last.Name == "" {
		return
	}
	if !l.picturesChecked {
		l.thorough = l.thorough || l.lacksPictures(l.g.device.LinkedFile, last)
		l.picturesChecked = true
	}
	link, err := l.level(l.g.device.LinkedFile, last, progress)
	l.problem = err
	// Another tab may have linked another file meanwhile, or none.
	if err == nil && link != last && l.g.store.Link() == last {
		l.setLink(link)
	}
}

func (l *Linked) setLink(link archive.Link) {
	l.g.store.SetLink(link)
	l.followLink()
}

// followLink takes up the stored link, which any tab may have changed.
func (l *Linked) followLink() {
	if l.g.device.LinkedFile == nil {
		return
	}
	if link := l.g.store.Link(); link != l.link {
		l.link, l.problem = link, nil
	}
	l.keepTicking()
}

// level gives the file and the device each what the other has. It starts again if the file
// changes between being read and being written.
func (l *Linked) level(file File, last archive.Link, progress campaign.Progress) (archive.Link, error) {
	const tries = 3
	for try := 1; ; try++ {
		link, err := l.levelOnce(file, last, progress)
		if try == tries || !errors.Is(err, archive.ErrFileChanged) {
			return link, err
		}
	}
}

func (l *Linked) levelOnce(file File, last archive.Link, progress campaign.Progress) (archive.Link, error) {
	version, err := file.Version()
	if err != nil {
		return last, err
	}
	l.g.sync()
	fingerprint := l.g.store.Fingerprint()
	switch {
	case version == last.Version && fingerprint == last.Fingerprint && !l.thorough:
		return last, nil
	case version == l.refused.version && fingerprint == l.refused.fingerprint:
		return last, l.refused.why
	case version == l.known.version && !l.thorough:
		// The file has nothing new, so it need not be read unless the device has lost some of it.
		ours, fingerprint := l.gather(progress)
		if ours.Losses == nil && ours.AccountsFor(l.known.ids) {
			link := archive.Link{Name: last.Name, Version: version, Fingerprint: fingerprint}
			theirs, err := openPictures(file, version, l.known.pictures)
			if err != nil {
				return last, err
			}
			return l.write(file, theirs, ours, link, progress)
		}
	}
	return l.mergeAndWrite(file, last, fingerprint, progress)
}

// mergeAndWrite reads the file whole and merges it. It writes only if the device has something
// for it, so that two devices do not answer each other for ever.
func (l *Linked) mergeAndWrite(
	file File, last archive.Link, before archive.Fingerprint, progress campaign.Progress,
) (archive.Link, error) {
	content, version, err := file.Open()
	if err != nil {
		return last, err
	}
	merged, err := l.g.Backups.MergeFile(content, progress.Part(0, 2))
	empty := errors.Is(err, backup.ErrEmpty) || errors.Is(err, backup.ErrHollow)
	if err != nil && !empty {
		l.refused = refusedMerge{version, before, err}
		return last, err
	}
	l.thorough = false
	ours, fingerprint := l.gather(progress.Part(1, 2))
	link := archive.Link{Name: last.Name, Version: version, Fingerprint: fingerprint, At: l.g.unixNow()}
	if empty {
		return l.write(file, filePictures{}, ours, link, progress)
	}
	theirs := filePictures{merged.pictures.file, merged.pictures.damaged}
	link.Pictures, l.pictureOutcome = len(theirs.file.Pictures()), merged.PictureOutcome()
	if (merged.applied || l.pictureOutcome.Stored > 0) && l.Merged != nil {
		l.Merged()
	}
	if before == last.Fingerprint && !ours.AheadOf(merged.backup) && !l.canMend(theirs, ours, progress) {
		l.known = fileContents{version, merged.backup.IDs(), link.Pictures}
		ours.Made = link.At
		l.g.asWriter(func() { l.g.store.BackedUp(ours) })
		return link, nil
	}
	ours.Carry(merged.backup, merged.Plan(), merged.device.Tombstones)
	return l.write(file, theirs, ours, link, progress)
}

// gather reads the whole device. A blank campaign is left out, or it would appear on the others.
func (l *Linked) gather(progress campaign.Progress) (archive.Archive, archive.Fingerprint) {
	s := l.g.store
	s.ReadRecords(progress)
	l.g.sync()
	fingerprint := s.Fingerprint()
	ours := s.Everything(progress)
	ours.Campaigns = slices.DeleteFunc(ours.Campaigns, func(data archive.CampaignData) bool {
		return data.Campaign.Revision == 0 && !s.Holds(data.Campaign.ID)
	})
	return ours, fingerprint
}

// write puts an archive in the file, if that is still at the link's version, and gives the new link.
func (l *Linked) write(
	file File, theirs filePictures, a archive.Archive, link archive.Link, progress campaign.Progress,
) (archive.Link, error) {
	b := l.g.Backups.file("", a, progress)
	if len(b.Data) > MaxBackupMegabytes<<20 {
		return link, backup.ErrTooLarge // No device could read it again.
	}
	var written BackupFile
	version, err := file.Write(link.Version, func(out io.Writer) (err error) {
		written, err = packOver(theirs, link.Name, b, out, progress)
		return err
	})
	if err != nil {
		return link, err
	}
	b.Saved()
	l.known = fileContents{version, a.IDs(), written.Pictures}
	link.Version, link.At, link.Pictures = version, l.g.unixNow(), written.Pictures
	return link, nil
}
