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

func (l library) Take(from, id rules.ID, text []byte) (err error) {
	g := l.g
	g.runJob(&Job{}, func(progress campaign.Progress) {
		// Play goes on meanwhile, and the merge is then made again.
		const tries = 3
		for try := 1; try == 1 || try <= tries && errors.Is(err, store.ErrStale); try++ {
			g.Deleted.watchOpenStory(func() { err = l.take(from, id, text, progress) })
		}
		g.Conflicts.noteIn(id)
		g.Sentence.follow() // The other device may have changed the latest roll.
	})
	if g.Paired.hidden {
		g.Suspend() // The merge may have taken the writer's place.
	}
	return err
}

func (l library) take(from, id rules.ID, text []byte, progress campaign.Progress) error {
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
	}

	known, seen := g.store.Overruling(id), g.store.Seen(id)
	if c.Overruling.At < known.At && seen != nil {
		return archive.ErrMisfit // They may hold what the player has since dropped.
	}
	givesWay := c.Overruling.At > known.At && c.Overruling.Displaces(seen, c.Seen())
	if err := l.takeCopy(id, c, givesWay, string(text), progress); err != nil {
		return err
	}
	g.asWriter(func() { g.store.SetOverruling(id, c.Overruling) })
	seenNow := g.store.Seen(id)
	g.Paired.noteSources(from, seen, seenNow)
	if givesWay && !seenNow.Covers(seen) {
		g.Deleted.noteDisplaced(Displaced{ID: id, Name: g.Paired.NameOf(id), Replaced: true})
	}
	return nil
}

// takeCopy merges another device's copy with the one here, unless that gives way to it and goes to the bin.
func (l library) takeCopy(
	id rules.ID,
	c archive.Changes,
	givesWay bool,
	text string,
	progress campaign.Progress,
) error {
	g := l.g
	choices := archive.Choices{Automatic: true, Paired: true}
	switch {
	case c.Story == nil:
		if givesWay && (c.Table == nil || !c.Table.Deleted) {
			choices.Records = archive.Replacing
		}
	case givesWay || l.isUnreadable(id):
		choices.Campaigns = archive.Replacing
	case g.store.Holds(id):
		return l.mergeStory(id, *c.Story, progress)
	}
	if c.Story != nil && !c.Story.Whole() {
		return archive.ErrMisfit
	}
	if _, known := g.store.Table(id); c.Table != nil && !known {
		here, _ := g.store.Tables()
		c.Table.FollowNames(here)
	}
	return l.restore(c.Archive(), choices, text, progress)
}

// isUnreadable reports whether a story's head is damaged, so that only a whole copy can take its place.
func (l library) isUnreadable(id rules.ID) bool {
	_, err := l.g.store.Find(id)
	return errors.Is(err, archive.ErrDamaged)
}

// mergeStory takes changes into a story that is here.
func (l library) mergeStory(id rules.ID, c archive.StoryChanges, progress campaign.Progress) (err error) {
	g := l.g
	g.asWriter(func() { err = g.store.TakeChanges(id, c, g.unixNow(), progress) })
	if err == nil && id == g.store.Game().Campaign.ID {
		g.noteOutsideChange()
	}
	return err
}

// restore takes in a table, an adventure or a whole story, as the linked file's merge would.
func (l library) restore(a archive.Archive, choices archive.Choices, text string, progress campaign.Progress) error {
	r := l.g.Backups.Plan(a, progress)
	r.Choose(choices)
	r.measureIfTight(text, progress)
	if r.Notes() != nil || r.Plan().LeavesOut() || r.Discards() {
		return archive.ErrFull
	}
	if !r.Plan().Changes() {
		return nil
	}
	err := r.Apply(progress)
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
