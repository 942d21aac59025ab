package store

import (
	"cmp"
	"maps"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/merge"
	"yesand/app/reconcile"
)

// mergedWith merges another copy with the game, in memory. It reads no page that both
// journals start with, unless the other copy brings nothing: it may then be meant to mend one.
func (g *Game) mergedWith(other campaign.Snapshot, progress campaign.Progress) archive.LocalCopy {
	here := archive.LocalCopy{Campaign: g.Campaign, Drafts: g.allDrafts()}
	pages, shared := g.Journal.sharedWith(other.Entries)
	rest := g.Journal.snapshotFrom(pages)
	mine := campaign.Snapshot{Campaign: here.Campaign, Entries: rest.all(progress)}
	here.Damaged = rest.Lost()+rest.Missing() > 0
	theirs := campaign.Snapshot{Campaign: other.Campaign, Entries: other.Entries[shared:]}
	here.Merged = new(reconcile.Campaigns(mine, theirs, other.Entries[:shared]))
	here.Identical = !here.Merged.Changed && here.Merged.Preview.Relation() == reconcile.Same
	if !here.Merged.Changed {
		if i := slices.IndexFunc(g.Journal.pages[:min(pages, len(g.Journal.pages))], g.Journal.fails); i >= 0 {
			g.Journal.pages[i].err = archive.ErrDamaged
			return g.mergedWith(other, progress)
		}
	}
	return here
}

// sharedWith counts the pages with which some entries start too, and the entries on them.
func (b *PagedJournal) sharedWith(entries journal.Entries) (pages, shared int) {
	for _, p := range b.pages {
		if p.err != nil || shared+p.Count > len(entries) || entries[shared:shared+p.Count].Digest() != p.Digest {
			break
		}
		pages, shared = pages+1, shared+p.Count
	}
	return pages, shared
}

// relative gives a copy of the game for a new slot of its family. It shares the stored pages.
func (s *Store) relative(g *Game) *Game {
	return s.copyAt(g, g.Slot().Family()+familyMark+Slot(s.newName()))
}

func (s *Store) copyAt(g *Game, at Slot) *Game {
	copied := s.newGame(g.Campaign, at)
	for _, p := range g.Journal.pages {
		page := *p
		copied.Journal.pages = append(copied.Journal.pages, &page)
	}
	copied.bundles, copied.sealed = g.bundles, g.sealed
	return copied
}

// take makes the game a merged one, and keeps each page that is as it was.
func (g *Game) take(m reconcile.Merged, progress campaign.Progress) {
	g.Campaign = m.Campaign
	b, first := g.Journal, 0
	for shared := m.Shared; shared > 0 && first < len(b.pages); first++ {
		shared -= b.pages[first].Count
	}
	old := b.pages[first:]
	b.pages, b.tail, b.index = slices.Clone(b.pages[:first]), tail{}, nil
	places := map[journal.EntryID]int{}
	for i, e := range m.Entries {
		places[e.ID] = i
	}
	done := 0
	for _, p := range old {
		entries, start := b.read(p, progress), -1
		if entries != nil {
			start = places[entries[0].ID]
		}
		if start < done || !merge.Equal(entries, m.Entries[start:min(start+p.Count, len(m.Entries))]) {
			b.replaced = append(b.replaced, p.Name)
			continue
		}
		p.Digest = entries.Digest()
		b.pages, done = append(append(b.pages, b.sealAll(m.Entries[done:start])...), p), start+p.Count
	}
	b.fill(m.Entries[done:], progress)
}

// mergeUnsaved merges unsaved play with what another tab has stored of its campaign, and
// reports false if there is nothing sound to merge it with.
func (s *Store) mergeUnsaved(g *Game) bool {
	h := *s.root.find(func(h head) bool { return h.Slot.Family() == g.Slot().Family() })
	if h.ID == "" {
		h.Slot = g.Slot() // Two tabs began one campaign, and the root is yet to name it.
	}
	stored, err := s.readGame(h.Slot)
	if err != nil || h.ID == "" && g.stored != "" || g.Campaign.IsSeatCopy() {
		return false
	}
	stored.Campaign.ID = cmp.Or(h.ID, stored.Campaign.ID)
	ours := campaign.Snapshot{Campaign: g.Campaign, Entries: g.Journal.all(nil)}
	g.ownRun(ours.Entries)
	here := stored.mergedWith(ours, nil)
	if here.Damaged {
		return false
	}
	stored.take(*here.Merged, nil)
	stored.unsaved, stored.heard = true, stored.Campaign.LastCommands
	stored.Journal.succeed(g.Journal)
	maps.Copy(stored.drafts, g.drafts)
	s.waiting = slices.DeleteFunc(s.waiting, func(other *Game) bool { return other == g })
	s.wait(stored)
	if s.game == g {
		s.game = stored
	}
	s.enlist(stored)
	s.forgetMerge(h.ID)
	return true
}

// ownRun moves the unsaved entries out of the run that the stored copy has gone on with, so that
// each tab's stay together.
func (g *Game) ownRun(entries journal.Entries) {
	for i := range entries {
		e := &entries[i]
		unsaved := e.KeyBefore().Before[0].Number() > g.savedEntries
		if unsaved && e.SortKey.Run != 0 && e.SortKey.Run == g.Campaign.Local.Run {
			e.SortKey.Run++
		}
	}
}
