package play

import (
	"bytes"
	"errors"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/backup"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/rules"
)

// restorePictures is what a restore knows of the pictures that its backup names.
type restorePictures struct {
	file backup.File
	// named lists each campaign's, by its id in the backup.
	named map[rules.ID][]picture.Hash
	// here are those that the device holds, and damaged those that the file holds in vain.
	here, damaged map[picture.Hash]bool
	plan          PicturePlan
	outcome       PictureOutcome
}

// PicturePlan is what a restore will do about pictures.
type PicturePlan struct {
	// Held counts the sound pictures that the file holds for all that is taken. New counts
	// those of them that the device lacks, and NewBytes is the room that they take.
	Held, New, NewBytes int
	// Losses name the pictures that are damaged or missing, in sentences.
	Losses []string
}

// PictureOutcome is what a restore has done about pictures.
type PictureOutcome struct {
	Stored int
	// Refused counts those that the device would not keep, and Why is the reason.
	Refused int
	Why     error
}

// Problem says which pictures stay only in the file. It is empty if none do.
func (o PictureOutcome) Problem() string {
	switch {
	case o.Refused == 0:
		return ""
	case errors.Is(o.Why, picture.ErrFull):
		return text.N("This browser has no room for %d picture.",
			"This browser has no room for %d pictures.", o.Refused)
	}
	return text.N("This browser would not store %d picture.", "This browser would not store %d pictures.", o.Refused)
}

// Pictures is what Apply will do about pictures.
func (r *Restore) Pictures() PicturePlan { return r.pictures.plan }

// PictureOutcome is what Apply has done about them.
func (r *Restore) PictureOutcome() PictureOutcome { return r.pictures.outcome }

// listPictures learns which pictures the backup names, and which of them are here.
func (r *Restore) listPictures(file backup.File, progress campaign.Progress) {
	p := restorePictures{file: file, here: map[picture.Hash]bool{}, damaged: map[picture.Hash]bool{}}
	p.name(r.backup.Campaigns, progress)
	if len(p.named)+len(r.backup.Adventures) > 0 {
		for hash := range r.g.storedSizes() {
			p.here[hash] = true
		}
	}
	r.pictures = p
}

// name lists the pictures of each of the backup's campaigns.
func (p *restorePictures) name(campaigns []archive.CampaignData, progress campaign.Progress) {
	p.named = map[rules.ID][]picture.Hash{}
	for _, data := range campaigns {
		if hashes := data.AllPictures(progress); len(hashes) > 0 {
			p.named[data.Campaign.ID] = hashes
		}
	}
}

// checkPictures reads each picture in the file, so that the preview can name the bad ones. A copy here
// that has been spoilt counts as missing.
func (r *Restore) checkPictures(progress campaign.Progress) error {
	p := &r.pictures
	hashes := r.picturesOf(
		func(archive.PlannedCampaign) bool { return true },
		func(archive.PlannedAdventure) bool { return true },
	)
	for i, hash := range hashes {
		progress.Report(i, len(hashes))
		file, err := p.read(hash)
		if err != nil {
			return err
		}
		if file != nil && p.here[hash] {
			ours, _ := r.g.Pictures().Get(hash) // One that cannot be read is as good as missing.
			p.here[hash] = bytes.Equal(ours, file)
		}
	}
	r.planPictures()
	return nil
}

// read gives a picture from the file, or nil if it is missing or damaged there.
func (p *restorePictures) read(hash picture.Hash) ([]byte, error) {
	if !p.sound(hash) {
		return nil, nil
	}
	file, err := p.file.Picture(hash)
	if errors.Is(err, backup.ErrBadPicture) {
		p.damaged[hash] = true
		return nil, nil
	}
	return file, err
}

// sound reports whether the file has a picture, and no fault has been found in it.
func (p *restorePictures) sound(hash picture.Hash) bool { return p.file.Has(hash) && !p.damaged[hash] }

// picturesOf lists those of some of the plan's campaigns and adventures.
func (r *Restore) picturesOf(
	campaigns func(archive.PlannedCampaign) bool,
	adventures func(archive.PlannedAdventure) bool,
) (hashes []picture.Hash) {
	for _, c := range r.Plan().Campaigns {
		if campaigns(c) {
			hashes = append(hashes, r.pictures.named[c.Source]...)
		}
	}
	for _, a := range r.Plan().Adventures {
		if adventures(a) {
			hashes = append(hashes, a.Pictures()...)
		}
	}
	return archive.OnceEach(hashes)
}

// picturesKept lists those of all that is on the device after the restore.
func (r *Restore) picturesKept() []picture.Hash {
	return r.picturesOf(endsUpHere, archive.PlannedAdventure.EndsUpHere)
}

// endsUpHere reports whether a campaign is on the device after the restore. One that is skipped for
// being here already may still have lost pictures.
func endsUpHere(c archive.PlannedCampaign) bool {
	deletedForGood := c.Action == archive.Skip && c.Mine.ID == ""
	return c.Action != archive.LeaveOut && c.Action != archive.Offer && !deletedForGood
}

func (r *Restore) planPictures() {
	p := &r.pictures
	p.plan = PicturePlan{}
	var damaged, missing []picture.Hash
	for _, hash := range r.picturesKept() {
		switch {
		case p.damaged[hash]:
			damaged = append(damaged, hash)
		case p.sound(hash) && p.here[hash]:
			p.plan.Held++
		case p.sound(hash):
			p.plan.Held++
			p.plan.New++
			p.plan.NewBytes += p.file.PictureSize(hash)
		case !p.here[hash]:
			missing = append(missing, hash)
		}
	}
	if damaged != nil {
		p.plan.Losses = append(p.plan.Losses, text.N("%[1]d picture in this copy is damaged, and is left out: %[2]s.",
			"%[1]d pictures in this copy are damaged, and are left out: %[2]s.",
			len(damaged), r.backup.NamePictures(damaged)))
	}
	if missing == nil {
		return
	}
	loss := text.N("%[1]d picture is neither in this copy nor on this device: %[2]s.",
		"%[1]d pictures are neither in this copy nor on this device: %[2]s.",
		len(missing), r.backup.NamePictures(missing))
	if !p.file.Zipped() && !r.sent && !r.salvaged {
		// Safari unpacks a download by itself.
		loss = text.Sentences(loss, text.T("If this file came out of a zip, restore the zip, or zip its folder again."))
	}
	p.plan.Losses = append(p.plan.Losses, loss)
}

// storePictures copies to the device those of some pictures that it lacks. It fails only if the file can
// no longer be read: a story goes on without a picture that there is no room for.
func (r *Restore) storePictures(hashes []picture.Hash, progress campaign.Progress) error {
	p := &r.pictures
	p.outcome.Refused, p.outcome.Why = 0, nil
	for i, hash := range hashes {
		progress.Report(i, len(hashes))
		if err := r.storePicture(hash); err != nil {
			return err
		}
	}
	if p.outcome.Stored > 0 && !r.choices.Automatic {
		r.g.Linked.thorough = true // The linked file may lack them, though no story changes.
	}
	return nil
}

func (r *Restore) storePicture(hash picture.Hash) error {
	p := &r.pictures
	switch {
	case !p.sound(hash):
		return nil
	case errors.Is(p.outcome.Why, picture.ErrBlocked):
		p.outcome.Refused++ // Each further try could take long.
		return nil
	case p.here[hash]:
		// If no story named it, it may have been swept since the preview. To ask for it also spares it.
		if still, _ := r.g.Pictures().Has(hash); still {
			return nil
		}
	}
	file, err := p.read(hash)
	if file == nil {
		return err
	}
	refusal := r.g.Pictures().Put(hash, file)
	p.here[hash] = refusal == nil
	if refusal == nil {
		p.outcome.Stored++
	} else {
		p.outcome.Refused++
		p.outcome.Why = refusal
	}
	return nil
}
