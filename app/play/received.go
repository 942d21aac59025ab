package play

import (
	"yesand/app/adventure"
	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/app/reconcile"
	"yesand/app/text"
	"yesand/rules"
)

// Arrival is what keeping an adventure that was handed on does.
type Arrival int

// The arrivals.
const (
	// ArrivesNew adds it, or takes it out of the bin.
	ArrivesNew Arrival = iota
	// ArrivesAgain changes nothing, since this very version is here, with any edits made to it since.
	ArrivesAgain
	// ArrivesAsUpdate replaces another version that the player never edited, which goes to the bin.
	ArrivesAsUpdate
	// ArrivesBeside adds it beside a version that the player wrote or edited, or one that is known to be later.
	ArrivesBeside
)

// Arrival says what Receive would do.
func (as Adventures) Arrival(sent adventure.Adventure) Arrival {
	arrival, _ := as.match(sent)
	return arrival
}

// match also gives the adventure here that the arrival acts on, if there is one.
func (as Adventures) match(sent adventure.Adventure) (Arrival, archive.Adventure) {
	digest := sent.Digest()
	var binned, unedited archive.Adventure
	var related, seenBefore bool
	for _, kept := range as.all() {
		own := kept.Digest()
		same, asReceived := own == digest || kept.Receipt.Sent == digest, own == kept.Receipt.Kept
		switch {
		case same && !kept.Deleted:
			return ArrivesAgain, kept
		case same:
			seenBefore = true
			if own == digest || asReceived {
				binned = kept
			}
		case !kept.Deleted && (kept.ID == sent.ID || kept.Receipt.Source == sent.ID):
			related = true
			if asReceived && unedited.ID == "" {
				unedited = kept
			}
		}
	}
	switch {
	case unedited.ID != "" && !seenBefore:
		return ArrivesAsUpdate, unedited
	case related:
		return ArrivesBeside, archive.Adventure{}
	}
	return ArrivesNew, binned
}

// Receive keeps an adventure that was handed on, and gives its id here. It first stores those of the
// files that the adventure names. With files it waits, and so belongs in a job.
func (as Adventures) Receive(sent adventure.Adventure, files map[picture.Hash][]byte) (rules.ID, error) {
	if err := sent.Validate(); err != nil {
		return "", err
	}
	if err := as.keepPictures(sent, files); err != nil {
		return "", err
	}
	as.g.sync()
	switch arrival, here := as.match(sent); {
	case arrival == ArrivesAgain:
		return here.ID, nil
	case arrival == ArrivesAsUpdate:
		return here.ID, as.update(here, sent)
	case here.Deleted:
		return here.ID, as.Recover(here.ID)
	}
	kept := received(sent, as.freeTitle(sent.Title, text.T("received // after a name")))
	if as.g.store.HoldsAdventure(sent.ID) {
		kept.ID = as.NewID()
	}
	return kept.ID, as.put(archive.Adventure{Adventure: kept})
}

func (as Adventures) keepPictures(a adventure.Adventure, files map[picture.Hash][]byte) error {
	for _, hash := range campaign.PicturesIn(a) {
		file, sent := files[hash]
		if !sent {
			continue
		}
		if err := picture.CheckFile(hash, file); err != nil {
			return err
		}
		if err := as.g.Pictures().Put(hash, file); err != nil {
			return err
		}
	}
	return nil
}

// received gives an adventure as it is kept under a title.
func received(sent adventure.Adventure, title string) reconcile.Adventure {
	kept := reconcile.Adventure{Adventure: sent}
	kept.Title = title
	kept.Receipt = reconcile.Receipt{Source: sent.ID, Sent: sent.Digest(), Kept: kept.Digest()}
	return kept
}

// update puts another version in the place of one here. A file does not say which is the newer, so
// the one that was here waits in the bin.
func (as Adventures) update(here archive.Adventure, sent adventure.Adventure) error {
	now, title := as.g.unixNow(), sent.Title
	if !archive.SameName(title, here.Title) {
		title = as.freeTitle(title, text.T("received // after a name"))
	}
	after := received(sent, title)
	after.ID = here.ID
	earlier := archive.Adventure{Bin: archive.Bin{}.Move(true, now)}
	earlier.Adventure = reconcile.Adventure{Adventure: here.Content(), Receipt: here.Receipt}
	earlier.ID, earlier.Title = as.NewID(), rules.Marked(here.Title, text.T("earlier version // after a name"))
	here.Adventure = here.Edited(after, merge.AuthorOf(string(as.NewID())), now)
	return as.put(here, earlier)
}
