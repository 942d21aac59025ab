package play

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/adventurefile"
	"yesand/app/exchange/adventuretext"
	"yesand/app/exchange/backup"
	"yesand/app/exchange/link"
	"yesand/app/exchange/zipfile"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/rules"
)

// ReceivedAdventure has come in a file or a link, and is no part of the device until it is accepted.
type ReceivedAdventure struct {
	adventure.Adventure
	// Lacking counts its pictures that are neither sound in the file nor on this device.
	Lacking int

	g    *Game
	file backup.File
}

// ReadAdventureLink reads the adventure in a link. It changes nothing.
func (g *Game) ReadAdventureLink(fragment string) (*ReceivedAdventure, error) {
	a, err := adventureInLink(fragment)
	if err != nil {
		return nil, err
	}
	return &ReceivedAdventure{Adventure: a, g: g}, nil
}

func adventureInLink(pasted string) (adventure.Adventure, error) {
	payload, err := link.Open(pasted)
	if err != nil {
		return adventure.Adventure{}, err
	}
	json, err := payload.Adventure()
	if err != nil {
		return adventure.Adventure{}, err
	}
	return adventurefile.Read(json)
}

// isAdventureLink reports whether a text is an adventure's link and nothing else.
func isAdventureLink(content string) bool {
	if len(content) > 2*link.MaxInflated || strings.ContainsAny(strings.TrimSpace(content), " \n") {
		return false
	}
	payload, err := link.Open(content)
	return err == nil && payload.Kind == link.Adventure
}

// ReadAdventure reads an adventure's file, or Markdown, and checks its pictures. It changes nothing, and its
// refusal names the file.
func (g *Game) ReadAdventure(name string, in zipfile.Source, progress campaign.Progress) (*ReceivedAdventure, error) {
	r := &ReceivedAdventure{g: g}
	var err error
	if adventurefile.Claims(name, in) {
		r.Adventure, r.file, err = adventurefile.Open(in, progress)
	} else {
		r.Adventure, err = readAdventureText(name, in, progress)
		r.ID = g.device.NewID()
	}
	if err == nil {
		err = r.countLacking(progress)
	}
	if err != nil {
		return nil, rules.Refuse("play.adventureNotOpened", name, err)
	}
	return r, nil
}

// readAdventureText reads Markdown, or a link that was saved as a file.
func readAdventureText(name string, in zipfile.Source, progress campaign.Progress) (adventure.Adventure, error) {
	data, err := io.ReadAll(io.NewSectionReader(in, 0, min(in.Size(), adventuretext.MaxBytes+1)))
	if err != nil {
		return adventure.Adventure{}, err
	}
	if isAdventureLink(string(data)) {
		return adventureInLink(string(data))
	}
	reading, err := adventuretext.Read(name, data, progress)
	return reading.Adventure, err
}

func (r *ReceivedAdventure) countLacking(progress campaign.Progress) error {
	hashes := campaign.PicturesIn(r.Adventure)
	for i, hash := range hashes {
		progress.Report(i, len(hashes))
		file, err := r.picture(hash)
		if err != nil {
			return err
		}
		if file != nil {
			continue
		}
		if here, _ := r.g.Pictures().Has(hash); !here { // One that cannot be read is as good as missing.
			r.Lacking++
		}
	}
	return nil
}

// picture gives one from the file, or nil if it is missing or damaged there.
func (r *ReceivedAdventure) picture(hash picture.Hash) ([]byte, error) {
	file, err := r.file.Picture(hash)
	if errors.Is(err, picture.ErrMissing) || errors.Is(err, backup.ErrBadPicture) {
		return nil, nil
	}
	return file, err
}

// storePictures copies the file's pictures to the device. It fails only if the file can no longer be read: a
// game goes on without a picture that there is no room for.
func (r *ReceivedAdventure) storePictures(progress campaign.Progress) (outcome PictureOutcome, err error) {
	hashes := campaign.PicturesIn(r.Adventure)
	for i, hash := range hashes {
		progress.Report(i, len(hashes))
		file, err := r.picture(hash)
		if err != nil {
			return outcome, err
		}
		if file == nil {
			continue
		}
		if !errors.Is(outcome.Why, picture.ErrBlocked) { // Each further try could take long.
			refusal := r.g.Pictures().Put(hash, file)
			if refusal == nil {
				outcome.Stored++
				continue
			}
			outcome.Why = refusal
		}
		outcome.Refused++
	}
	return outcome, nil
}

// Standing is how a received adventure stands to those on the device.
type Standing int

// The standings. Another version is one with the same title.
const (
	NotHere Standing = iota
	AlreadyHere
	OtherVersionHere
)

// Standing tells whether the device has the adventure already.
func (r *ReceivedAdventure) Standing() Standing {
	_, standing := r.counterpart()
	return standing
}

// counterpart finds the adventure here that is this one under any title, or else another version of it.
func (r *ReceivedAdventure) counterpart() (adventure.Adventure, Standing) {
	own := r.g.Adventures.List()
	for _, here := range slices.AppendSeq(slices.Clone(own), maps.Values(r.g.shipped)) {
		renamed := r.Adventure
		renamed.ID, renamed.Title = here.ID, here.Title
		if merge.Equal(renamed, here) && (len(here.Parts) > 0 || here.Title == r.Title) {
			return here, AlreadyHere
		}
	}
	for _, here := range own {
		if archive.SameName(here.Title, r.Title) {
			return here, OtherVersionHere
		}
	}
	return adventure.Adventure{}, NotHere
}

// Accept stores the pictures and keeps the adventure, unless it is here already, and gives it as it is kept.
// Another version stays beside it, or goes to the bin if it is replaced.
func (r *ReceivedAdventure) Accept(
	replace bool, progress campaign.Progress,
) (kept adventure.Adventure, pictures PictureOutcome, err error) {
	if pictures, err = r.storePictures(progress); err != nil {
		return kept, pictures, err
	}
	own := r.g.Adventures
	r.g.sync()
	here, standing := r.counterpart()
	if standing == AlreadyHere {
		return here, pictures, nil
	}
	kept = r.Adventure
	if standing == OtherVersionHere && !replace {
		kept.Title = own.freeTitle(kept.Title, text.T("shared"))
	}
	if kept.ID, err = own.Add(kept); err == nil && standing == OtherVersionHere && replace {
		err = own.Delete(here.ID)
	}
	return kept, pictures, err
}
