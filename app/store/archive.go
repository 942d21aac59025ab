package store

import (
	"slices"

	"yesand/app/campaign"
	"yesand/rules"
)

// Gaps counts what an archive had to leave out because it is unreadable.
type Gaps struct{ Campaigns, Entries, Tables int }

// Archive gathers the open campaign, or everything, unsaved play included. It
// holds the state of the moment it is called, whatever progress lets happen.
func (s *Store) Archive(everything bool, progress campaign.Progress) (campaign.Archive, Gaps) {
	a := campaign.Archive{Current: s.game.Campaign.ID}
	if everything {
		a.Settings = new(s.root.Settings)
	}
	var gaps Gaps
	a.Tables, gaps.Tables = s.Tables()
	var books []*Book
	for _, h := range s.heads() {
		blank := !s.Holds(h.ID) && s.game.stored == "" && len(s.root.Heads) > 0
		if everything && blank || !everything && h.ID != a.Current {
			continue
		}
		g, err := s.load(h)
		if err != nil {
			gaps.Campaigns++
			continue
		}
		a.Campaigns = append(
			a.Campaigns,
			campaign.Whole{Campaign: g.Campaign, Drafts: g.allDrafts(), Deleted: h.Deleted},
		)
		books = append(books, g.Book.snapshot())
	}
	for i, b := range books {
		a.Campaigns[i].Entries = b.all(progress)
		gaps.Entries += b.Len() - len(a.Campaigns[i].Entries)
	}
	return a, gaps
}

// BackedUp records that an archive has left the device.
func (s *Store) BackedUp(a campaign.Archive) {
	made, upTo := a.Made, map[rules.ID]campaign.EntryID{}
	for _, w := range a.Campaigns {
		upTo[w.Campaign.ID] = w.Campaign.LastEntry
	}
	s.amend(func(r *root) {
		r.LastBackup = made
		for id, last := range upTo {
			r.head(id).BackedUp = last
		}
	})
	s.Save()
}

// LastBackup is when the latest backup was made, or zero.
func (s *Store) LastBackup() campaign.Moment { return s.root.LastBackup }

// SinceBackup counts the entries made in the open campaign since its backup.
func (s *Store) SinceBackup() int {
	return int(s.game.Campaign.LastEntry - s.root.head(s.game.Campaign.ID).BackedUp)
}

// Clash says what a restore does with a campaign that is already here.
type Clash int

// The ways to settle a clash.
const (
	KeepBoth Clash = iota
	Replace
)

// Restore adds a valid archive and opens its current campaign. All is written
// under new keys and the root is switched last, so it happens wholly or not at
// all.
func (s *Store) Restore(a campaign.Archive, clash Clash, progress campaign.Progress) error {
	games := make([]*Game, len(a.Campaigns))
	done, total := 0, a.Entries()
	for i, w := range a.Campaigns {
		games[i] = s.newGame(w.Campaign)
		games[i].Book.fill(w.Entries, func(n, _ int) { progress.Report(done+n, total) })
		done += len(w.Entries)
	}

	// From here nothing pauses, so no other play comes between.
	s.Save()
	if s.locked != nil {
		return rules.Refusef("Nothing was restored, because the list of campaigns here cannot be read. %v", s.locked)
	}
	if s.storedRoot == "" && s.failure == nil {
		// Without a root, a half-written restore would pass for campaigns that lost theirs.
		s.amend(func(*root) {})
		s.Save()
	}
	if s.failure != nil {
		return rules.Refusef("Nothing was restored. %v", s.failure)
	}

	next := s.root.clone()
	writes, oldTables := s.restoreTables(&next, a.Tables, clash)
	var replaced []slot
	opened := false
	for i, g := range games {
		w := a.Campaigns[i]
		if old := next.head(w.Campaign.ID); old.ID != "" && clash == Replace {
			replaced = append(replaced, old.Slot)
		} else if old.ID != "" {
			g.Campaign = g.Campaign.Copy(s.newID(), "restored")
		}
		next.put(head{ID: g.Campaign.ID, Slot: g.Book.slot, Deleted: w.Deleted, BackedUp: g.Campaign.LastEntry})
		if !w.Deleted && (!opened || w.Campaign.ID == a.Current) {
			next.Current, opened = g.Campaign.ID, true
		}
		writes = append(writes, g.writes()...)
		for name, text := range w.Drafts {
			writes = append(writes, write{g.draftKey(name), pack(text)})
		}
	}
	if a.Settings != nil {
		next.Settings = *a.Settings
	}
	next.LastBackup = max(next.LastBackup, a.Made)
	if err := writeAll(s.storage, append(writes, write{rootKey, pack(next)})); err != nil {
		return rules.Refusef("Nothing was restored. %v", err)
	}
	for _, at := range replaced {
		erase(s.storage, at)
	}
	for _, key := range oldTables {
		s.storage.Remove(key)
	}
	s.readRoot()
	s.openCurrent()
	return nil
}

// fill gives an empty book its entries.
func (b *Book) fill(entries campaign.Entries, progress campaign.Progress) {
	rest := entries
	for len(rest) > tailEntries {
		p := seal(b.newName(), rest)
		b.pages, rest = append(b.pages, p), rest[p.Count:]
		progress.Report(len(entries)-len(rest), len(entries))
	}
	for _, e := range slices.Clone(rest) {
		b.apply(campaign.Edit{New: &e})
	}
}
