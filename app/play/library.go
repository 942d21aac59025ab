package play

import (
	"encoding/json"
	"errors"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/exchange/delta"
	"yesand/app/format"
	"yesand/app/pair"
	"yesand/app/picture"
	"yesand/app/store"
	"yesand/rules"
)

// library implements pair.Library: it is the device as its paired ones see it.
type library struct{ g *Game }

func (l library) Summaries() map[rules.ID]pair.Summary {
	all := map[rules.ID]pair.Summary{}
	l.g.Paired.summarised = l.g.store.Stage()
	for id, summary := range l.g.store.Summaries() {
		all[id] = pair.Summary(format.JSON(summary))
	}
	return all
}

// readSummary reports false for the empty summary. One that cannot be read counts as that, so its device is
// sent everything.
func readSummary(text pair.Summary) (summary archive.Summary, found bool) {
	if json.Unmarshal([]byte(text), &summary) != nil {
		return archive.Summary{}, false
	}
	return summary, true
}

func (library) Lacks(has, other pair.Summary) bool {
	if has == other {
		return false
	}
	theirs, exists := readSummary(other)
	ours, held := readSummary(has)
	if !held {
		return exists && !theirs.Apart && !theirs.Erased
	}
	return exists && ours.Lacks(theirs)
}

func (l library) Changes(id rules.ID, theirs pair.Summary) (text []byte, err error) {
	summary, _ := readSummary(theirs)
	l.g.inBackground(func(progress campaign.Progress) {
		l.g.sync()
		var lacking archive.Changes
		if lacking, err = l.g.store.Changes(id, summary, progress); err == nil {
			text = delta.Write(lacking, progress)
		}
	})
	return text, err
}

func (l library) Take(id rules.ID, text []byte) (err error) {
	g := l.g
	g.runJob(&Job{}, func(progress campaign.Progress) {
		err = l.take(id, text, progress)
		g.Conflicts.noteIn(id)
		g.Sentence.follow() // The other device may have changed the latest roll.
	})
	if g.Paired.hidden {
		g.Suspend() // The merge may have taken the writer's place.
	}
	return err
}

func (l library) take(id rules.ID, text []byte, progress campaign.Progress) error {
	g := l.g
	c, err := delta.Read(id, text, progress)
	if err != nil {
		return err
	}
	g.sync()
	switch {
	case g.store.IsApart(id):
		return nil
	case c.Tombstone != nil:
		erased := archive.Bin{Deleted: true, Moved: c.Tombstone.Moved}
		g.asWriter(func() { g.store.JoinBin(id, erased, c.Tombstone.Seen, g.unixNow()) })
		return g.store.Health().Failure
	case c.Story != nil && g.store.Holds(id) && !l.isUnreadable(id):
		return l.mergeStory(id, *c.Story, progress)
	case c.Story != nil && !c.Story.Whole():
		return archive.ErrMisfit
	}
	if _, known := g.store.Table(id); c.Table != nil && !known {
		here, _ := g.store.Tables()
		c.Table.FollowNames(here)
	}
	return l.restore(c.Archive(), string(text), progress)
}

// isUnreadable reports whether a story's head is damaged, so that only a whole copy can take its place.
func (l library) isUnreadable(id rules.ID) bool {
	_, err := l.g.store.Find(id)
	return errors.Is(err, archive.ErrDamaged)
}

// mergeStory takes changes into a story that is here. Play goes on meanwhile, and the merge is then made again.
func (l library) mergeStory(id rules.ID, c archive.StoryChanges, progress campaign.Progress) (err error) {
	const tries = 3
	g := l.g
	for try := 1; try == 1 || try <= tries && errors.Is(err, store.ErrStale); try++ {
		g.asWriter(func() { err = g.store.TakeChanges(id, c, g.unixNow(), progress) })
	}
	if err == nil && id == g.store.Game().Campaign.ID {
		g.noteOutsideChange()
	}
	return err
}

// restore takes in a table, an adventure or a story that is new here, as the linked file's merge would.
// An unreadable copy of the story goes to the bin.
func (l library) restore(a archive.Archive, text string, progress campaign.Progress) error {
	r := l.g.Backups.Plan(a, progress)
	choices := archive.Choices{Automatic: true, Paired: true}
	if a.Campaigns != nil && l.isUnreadable(a.Campaigns[0].Campaign.ID) {
		choices.Campaigns = archive.Replacing
	}
	r.Choose(choices)
	r.measureIfTight(text, progress)
	if r.Notes() != nil || r.Plan().LeavesOut() || r.Discards() {
		return archive.ErrFull
	}
	err := r.applyUnasked(progress)
	if errors.Is(err, archive.ErrFull) || errors.Is(err, ErrTight) {
		return archive.ErrFull
	}
	return err
}

func (l library) Pictures() (hashes []picture.Hash) {
	l.g.inBackground(func(progress campaign.Progress) { hashes = l.g.store.SharedPictures(progress) })
	return hashes
}

func (l library) PictureStored(picture.Hash) {
	l.g.Linked.thorough = true // The linked file may lack it, though no story changes.
}
