package store

import (
	"cmp"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/reconcile"
	"yesand/rules"
)

// Changes gives what a paired device's copy lacks. Of a journal it reads only what it sends.
func (s *Store) Changes(id rules.ID, theirs archive.Summary, progress campaign.Progress) (archive.Changes, error) {
	if ours, shared := s.Summaries()[id]; !shared || ours.Apart {
		return archive.Changes{}, engine.ErrGone
	}
	overruling := s.Overruling(id)
	if overruling.At == theirs.Overruled {
		overruling.Dropped = nil
	} else {
		theirs = archive.Summary{} // That copy may have to give way to the whole of this one.
	}
	c, err := s.lacking(id, theirs, progress)
	c.Overruling = overruling
	return c, err
}

func (s *Store) lacking(id rules.ID, theirs archive.Summary, progress campaign.Progress) (archive.Changes, error) {
	if t, readable := s.Table(id); readable {
		tables, _ := s.Tables()
		binned := archive.BinnedTable{Table: t, Bin: s.root.table(id).Bin, Calls: archive.CallsOf(t.Table, tables)}
		return archive.Changes{Table: &binned}, nil
	}
	if a, readable := s.Adventure(id); readable {
		return archive.Changes{Adventure: &a}, nil
	}
	if t, erased := s.Tombstone(id); erased && !s.Holds(id) {
		return archive.Changes{Tombstone: &t}, nil
	}
	g, err := s.Find(id)
	if err != nil {
		return archive.Changes{}, err
	}
	story := archive.ChangesFor(theirs, g.Campaign)
	story.Bin = s.root.head(id).Bin
	b := g.Journal
	if i := slices.IndexFunc(theirs.Starts, b.startsWith); i >= 0 {
		story.Start = theirs.Starts[i]
	}
	story.Entries = b.from(story.Start.Entries, progress)
	if story.Patch == nil {
		story.Entries = mendIDs(&story.Campaign, story.Entries)
	}
	return archive.Changes{Story: &story}, nil
}

// from reads the entries from a position on, as they are when it is called.
func (b *PagedJournal) from(position int, progress campaign.Progress) journal.Entries {
	pages, start := b.pagesBefore(position)
	if pages == len(b.pages) {
		return b.between(position, b.Len())
	}
	rest := b.snapshotFrom(pages + 1)
	return append(b.between(position, start+b.pages[pages].Count), rest.all(progress)...)
}

// TakeChanges merges a paired device's changes into a campaign that is here, wholly or not at all. The
// campaign stays in its slot, so its drafts, its undo steps and its live table go on as they were. It fails
// with ErrStale if the campaign was played on meanwhile.
func (s *Store) TakeChanges(
	id rules.ID, c archive.StoryChanges, now journal.UnixTime, progress campaign.Progress,
) error {
	s.Save()
	if err := cmp.Or(s.locked, s.failure); err != nil {
		return err
	}
	g, err := s.Find(id)
	if err != nil {
		return err
	}
	before, seen := s.versionOf(*s.root.head(id)), g.Campaign.Ledger.Seen
	sender, err := c.Sender(g.Campaign)
	if err != nil {
		return err
	}
	next := s.copyAt(g, g.Slot())
	next.Journal.tail.lines = slices.Clone(g.Journal.tail.lines)
	merged, err := next.mergedFrom(sender.Expired(now), c, progress)
	if err != nil {
		return err
	}
	if merged.Changed {
		next.take(merged, progress)
	}

	// From here nothing pauses, so no other play comes between.
	s.Sync()
	if s.versionOf(*s.root.head(id)) != before || s.failure != nil {
		return ErrStale
	}
	if merged.Changed {
		if err := s.replace(id, next); err != nil {
			return err
		}
	}
	s.setBin(id, s.root.head(id).Join(seen, c.Bin, sender.Ledger.Seen), now)
	return nil
}

// mergedFrom merges the sender's campaign with the game, in memory. It reads no page that both start with.
func (g *Game) mergedFrom(
	sender campaign.Campaign, c archive.StoryChanges, progress campaign.Progress,
) (reconcile.Merged, error) {
	b := g.Journal
	shared, fits := g.sharedBefore(c)
	if !fits {
		return reconcile.Merged{}, archive.ErrMisfit
	}
	pages, first := b.pagesBefore(shared)
	mine := campaign.Snapshot{Campaign: g.Campaign, Entries: b.from(first, progress)}
	theirs := campaign.Snapshot{Campaign: sender, Entries: append(b.between(first, shared), c.Entries...)}
	var headings journal.Entries
	if hasHeading(mine.Entries, theirs.Entries) {
		if heading, found := journal.LastHeading(b, first); found {
			headings = journal.Entries{heading}
		}
	}
	merged := reconcile.CampaignsFrom(first, mine, theirs, headings)
	if slices.ContainsFunc(b.pages[pages:], func(p *page) bool { return p.err != nil && !p.isAmong(merged.Entries) }) {
		return reconcile.Merged{}, archive.ErrDamaged // To go on would drop what a rescue could still read.
	}
	return merged, nil
}

// sharedBefore counts the entries that come before all of some changes' entries. Those are the ones that both
// journals started with, unless this one has been edited there since. It reports false if it cannot tell.
func (g *Game) sharedBefore(c archive.StoryChanges) (shared int, fits bool) {
	if g.Journal.startsWith(c.Start) {
		return c.Start.Entries, true
	}
	unordered := slices.ContainsFunc(c.Entries, func(e journal.Entry) bool { return e.SortKey.Run == 0 })
	if unordered || c.Start.Entries < 0 || !g.Campaign.Ledger.Seen.Covers(c.For.Latest) {
		return 0, false
	}
	return min(c.Start.Entries, g.Journal.firstPlaceOf(c.Entries)), true
}

// isAmong reports whether some entries include as many as the page had, within its range of ids.
func (p *page) isAmong(entries journal.Entries) bool {
	found := 0
	for i := range entries {
		if id := entries[i].ID; id >= p.Low && id <= p.High {
			found++
		}
	}
	return found >= p.Count
}

// replace saves a changed copy of a campaign over it. If that fails, nothing is changed.
func (s *Store) replace(id rules.ID, next *Game) error {
	g, err := s.Find(id)
	if err != nil {
		return err
	}
	growth := 0
	for _, p := range next.Journal.pages {
		if p.fresh {
			growth += len(p.value)
		}
	}
	if growth > s.Free() {
		return archive.ErrFull // To try would cost every undo step.
	}
	next.stored, next.unsaved, next.heard = g.stored, true, next.Campaign.LastCommands
	if err := s.saveGame(next); err != nil {
		return err
	}
	next.drafts, next.steps = g.drafts, g.steps
	next.Journal.succeed(g.Journal)
	*g = *next
	s.commits++
	s.forgetMerge(id)
	s.save()
	return nil
}
