package store

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
)

// Everything gathers the whole archive, unsaved play included. It holds the
// state of the moment it is called, whatever progress lets happen.
func (s *Store) Everything(progress campaign.Progress) archive.Archive {
	heads := s.root.Heads
	if len(heads) == 0 || !s.game.Blank() || s.game.Campaign.Revision > 0 {
		heads = s.heads()
	}
	return s.gatherAll(heads, progress)
}

// gatherAll gathers some campaigns with all else that the device holds.
func (s *Store) gatherAll(heads []head, progress campaign.Progress) archive.Archive {
	settings, deleted, tombstones := s.root.Settings, s.DeletedTables(), slices.Clone(s.root.Tombstones)
	tombstones = slices.DeleteFunc(tombstones, func(t archive.Tombstone) bool { return t.Moved == 0 })
	live, _ := s.Tables()
	logs := s.tableLogs(slices.Concat(live, deleted))
	adventures, unreadable := s.Adventures()
	a := s.gather(heads, progress)
	a.Adventures = adventures
	if unreadable > 0 {
		a.Losses = append(a.Losses, text.N("%d adventure is damaged.", "%d adventures are damaged.", unreadable))
	}
	a.Settings, a.DeletedTables, a.TableLogs, a.Tombstones = &settings, deleted, logs, tombstones
	return a
}

// One gathers one campaign, with the tables.
func (s *Store) One(id rules.ID, progress campaign.Progress) (archive.Archive, error) {
	g, err := s.Find(id)
	if err != nil {
		return archive.Archive{}, err
	}
	a := s.gather([]head{{ID: id, Slot: g.Slot()}}, progress)
	a.Current = id
	return a, nil
}

func (s *Store) gather(heads []head, progress campaign.Progress) archive.Archive {
	a := archive.Archive{Current: s.game.Campaign.ID}
	var unreadable int
	a.Tables, unreadable = s.Tables()
	if unreadable > 0 {
		a.Losses = append(a.Losses, text.N("%d table is damaged.", "%d tables are damaged.", unreadable))
	}
	a.TableLogs = s.tableLogs(a.Tables)
	var books []*PagedJournal
	for _, h := range heads {
		g, err := s.load(h)
		if err != nil {
			a.Losses = append(a.Losses, text.Sentences(text.T("A story cannot be opened."), text.Error(err)))
			continue
		}
		whole := campaign.Snapshot{Campaign: g.Campaign}
		whole.Campaign.Local = campaign.Local{}
		a.Campaigns = append(
			a.Campaigns,
			archive.CampaignData{Snapshot: whole, Drafts: g.allDrafts(), Bin: h.Bin},
		)
		books = append(books, g.Journal.snapshot())
	}
	for i, b := range books {
		data := &a.Campaigns[i]
		data.Entries = mendIDs(&data.Campaign, b.all(progress))
		progress.Pause()
		for _, span := range b.lostSpans() {
			a.Losses = append(a.Losses, text.T("In “%[1]s”, entries %[2]s are on a damaged page.", data.Name(), span))
		}
		if n := b.Missing(); n > 0 {
			a.Losses = append(a.Losses, archive.Gap{Name: data.Name(), Missing: n, Of: b.Len()}.String())
		}
	}
	return a
}

// mendIDs makes the ids fit together as a backup needs, whatever damage did to
// them. An entry whose id is taken gets a new one.
func mendIDs(c *campaign.Campaign, entries journal.Entries) journal.Entries {
	for _, e := range entries {
		c.LastEntry = max(c.LastEntry, e.ID.Number())
	}
	seen := make(map[journal.EntryID]bool, len(entries))
	for i, e := range entries {
		if seen[e.ID] {
			c.LastEntry++
			entries[i].ID = c.LastEntry
		}
		seen[e.ID] = e.ID != 0
	}
	return entries
}

// BackedUp records that an archive has left the device.
func (s *Store) BackedUp(a archive.Archive) {
	made, upTo := a.Made, map[rules.ID]journal.EntryID{}
	for _, data := range a.Campaigns {
		upTo[data.Campaign.ID] = data.Campaign.LastEntry
	}
	s.amend(func(r *root) {
		for id, last := range upTo {
			r.head(id).BackedUp, r.head(id).At = last, made
		}
		for _, held := range a.Adventures {
			r.ref(adventureKind, held.ID).Written = 0
		}
	})
	s.Save()
}

// Device reads what a restore of the backup needs to know, and merges each of its campaigns
// that is here, in memory.
func (s *Store) Device(backup archive.Archive, progress campaign.Progress) archive.Device {
	s.Sync()
	d := archive.Device{Settings: s.root.Settings, Basis: s.basis(), Copies: map[rules.ID]archive.LocalCopy{}}
	d.Tombstones = slices.Clone(s.root.Tombstones)
	var rivals []head
	for _, h := range slices.Clone(s.root.Heads) {
		g, err := s.load(h)
		if err != nil {
			d.Listings = append(d.Listings, s.listing(h))
			continue
		}
		d.Listings = append(d.Listings, listingOf(h, g))
		d.Copies[h.ID] = archive.LocalCopy{Campaign: g.Campaign}
		for _, data := range backup.Campaigns {
			if data.Campaign.ID == h.ID {
				d.Copies[h.ID] = g.mergedWith(data.Snapshot, progress)
			}
		}
		mightEqual := func(data archive.CampaignData) bool {
			return data.Campaign.ID != h.ID && data.MightEqual(g.Campaign, g.Journal.Len())
		}
		if slices.ContainsFunc(backup.Campaigns, mightEqual) {
			rivals = append(rivals, h)
		}
	}
	here := s.gather(rivals, progress)
	d.Rivals, d.Tables, d.DeletedTables = here.Campaigns, here.Tables, s.DeletedTables()
	d.TableLogs = s.tableLogs(slices.Concat(d.Tables, d.DeletedTables))
	d.Adventures, _ = s.Adventures()
	return d
}
