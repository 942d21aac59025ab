package archive

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/text"
	"yesand/rules"
)

// AllPictures lists the hashes that the campaign and its drafts name, once each. Those of the journal
// come first, in its order, so that a picture added to it moves few others in a file.
func (s CampaignData) AllPictures(progress campaign.Progress) []picture.Hash {
	const entriesAtOnce = 100
	var hashes []picture.Hash
	for entries := range slices.Chunk(s.Entries, entriesAtOnce) {
		progress.Pause()
		if len(campaign.PicturesIn(entries)) == 0 {
			continue // This is quicker than asking each.
		}
		for _, e := range entries {
			hashes = append(hashes, campaign.PicturesIn(e)...)
		}
	}
	hashes = append(hashes, campaign.PicturesIn(s.Campaign)...)
	var drafts []merge.JSON
	for _, draft := range s.Drafts {
		drafts = append(drafts, merge.JSON(draft))
	}
	return OnceEach(append(hashes, campaign.PicturesIn(drafts)...))
}

// Pictures is AllPictures for all of its campaigns, and then those of its adventures.
func (a Archive) Pictures(progress campaign.Progress) (hashes []picture.Hash) {
	for _, data := range a.Campaigns {
		hashes = append(hashes, data.AllPictures(progress)...)
	}
	for _, kept := range a.Adventures {
		hashes = append(hashes, kept.Pictures()...)
	}
	return OnceEach(hashes)
}

// OnceEach removes repeated hashes, and keeps the order.
func OnceEach(hashes []picture.Hash) []picture.Hash {
	seen := map[picture.Hash]bool{}
	return slices.DeleteFunc(hashes, func(hash picture.Hash) bool {
		repeated := seen[hash]
		seen[hash] = true
		return repeated
	})
}

// NamePictures words a list of the first few of some pictures, so that the player can find them.
func (a Archive) NamePictures(hashes []picture.Hash) string {
	const mostNamed = 5
	var names []string
	for _, hash := range hashes[:min(len(hashes), mostNamed)] {
		names = append(names, a.namePicture(hash))
	}
	if more := len(hashes) - len(names); more > 0 {
		names = append(names, text.N("%d more // picture, ending a list", "%d more // pictures, ending a list", more))
	}
	return text.And(names)
}

func (a Archive) namePicture(hash picture.Hash) string {
	for _, data := range a.Campaigns {
		if name := data.namePicture(hash); name != "" {
			return name
		}
	}
	for _, kept := range a.Adventures {
		if slices.Contains(kept.Pictures(), hash) {
			return text.T("one in the adventure “%s” // a picture, in a list", kept.Title)
		}
	}
	return text.T("one that was deleted or is in a draft // a picture, in a list")
}

// namePicture gives nothing unless the picture is in the campaign's journal or its state.
func (s CampaignData) namePicture(hash picture.Hash) string {
	const longest = 60
	for i, e := range s.Entries {
		shown, is := e.Body.(journal.Illustration)
		switch {
		case !is || shown.Hash != hash:
		case shown.Description == "":
			return text.T("entry %[1]d of “%[2]s” // a picture, in a list", i+1, s.Name())
		default:
			description := rules.Shorten(shown.Description, longest)
			return text.T("“%[1]s” in “%[2]s” // a picture, in a list", description, s.Name())
		}
	}
	state := s.Campaign.State
	if !slices.Contains(campaign.PicturesIn(state), hash) {
		return ""
	}
	for _, c := range state.Characters {
		if state.PictureOf(c.ID).Hash == hash {
			return text.T("the picture of %[1]s in “%[2]s” // in a list", c.Name, s.Name())
		}
	}
	for _, item := range state.World {
		if item.Picture.Hash == hash {
			return text.T("the picture of %[1]s in “%[2]s” // in a list", item.Name, s.Name())
		}
	}
	if state.Cover.Hash == hash {
		return text.T("the cover of “%s” // in a list of pictures", s.Name())
	}
	return text.T("one in “%s” // a picture, in a list", s.Name())
}
