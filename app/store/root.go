package store

import (
	"cmp"
	"slices"

	"yesand/app/archive"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/rules"
)

// root names everything else in storage. The id that it gives a campaign or a
// record wins over the one stored within.
type root struct {
	Heads      []head           `json:"heads"`
	Current    rules.ID         `json:"current,omitempty"`
	Tables     []recordRef      `json:"tables,omitempty"`
	Adventures []recordRef      `json:"adventures,omitempty"`
	Settings   archive.Settings `json:"settings,omitzero"`
	Learned    archive.Lessons  `json:"learned,omitempty"`
	// Tombstones are those of the campaigns and records that have left the bin for good.
	Tombstones []archive.Tombstone `json:"tombstones,omitempty"`
	// Overrulings has the latest of each campaign and record that has had one.
	Overrulings map[rules.ID]archive.Overruling `json:"overrulings,omitempty"`
	// Erasing are slots that are no part of the archive, whatever they still hold.
	Erasing []Slot `json:"erasing,omitempty"`

	// Unadopted is set from when an older version's root is read until AdoptSparkTables has run.
	Unadopted bool `json:"unadopted,omitempty"`
	// LastBackup is version 1's one date for all campaigns.
	LastBackup journal.UnixTime `json:"lastBackup,omitempty"`
}

// head is the root's line about a campaign.
type head struct {
	ID   rules.ID `json:"id"`
	Slot Slot     `json:"slot"`
	binned
	Replaced bool `json:"replaced,omitempty"`
	// BackedUp is the campaign's last entry id at its latest backup, made At.
	BackedUp journal.EntryID  `json:"backedUp,omitempty"`
	At       journal.UnixTime `json:"at,omitempty"`
	// Apart keeps the campaign from the device's paired ones.
	Apart bool `json:"apart,omitempty"`
	// Other is the campaign as it was before its latest merge, or after it if that was undone.
	Other otherCopy `json:"other,omitzero"`
}

func unpackRoot(value string) (r root, version int, err error) {
	if version, err = unpack(value, &r); err != nil {
		return root{}, version, err
	}
	for i, h := range r.Heads {
		if rules.CheckEach([]rules.ID{h.ID, rules.ID(h.Slot)}) != nil {
			return root{}, version, archive.ErrDamaged
		}
		if version == 1 && h.BackedUp > 0 {
			r.Heads[i].At = r.LastBackup
		}
	}
	if r.Settings.Validate() != nil {
		return root{}, version, archive.ErrDamaged
	}
	r.LastBackup = 0
	r.Unadopted = r.Unadopted || version < format.GenresVersion && len(r.Tables) > 0
	return r, version, nil
}

// find gives a campaign's line in the root. If there is none it gives a blank one, whose changes are lost.
func (r *root) find(is func(head) bool) *head {
	if i := slices.IndexFunc(r.Heads, is); i >= 0 {
		return &r.Heads[i]
	}
	return &head{}
}

func (r *root) head(id rules.ID) *head { return r.find(func(h head) bool { return h.ID == id }) }

func (r *root) headAt(at Slot) *head { return r.find(func(h head) bool { return h.Slot == at }) }

// family lists the campaigns' slots that the root keeps, of one family.
func (r *root) family(at Slot) (slots []Slot) {
	for _, h := range r.Heads {
		if h.Slot.Family() == at.Family() {
			slots = append(slots, h.Slot)
			if h.Other.Slot != "" {
				slots = append(slots, h.Other.Slot)
			}
		}
	}
	return slots
}

// names reports whether the root has any use for a slot's family.
func (r *root) names(at Slot) bool {
	related := func(other Slot) bool { return other.Family() == at.Family() }
	return slices.ContainsFunc(r.slots(), related) || slices.ContainsFunc(r.Erasing, related)
}

func (r *root) clone() root {
	c := *r
	c.Heads, c.Tables, c.Erasing = slices.Clone(r.Heads), slices.Clone(r.Tables), slices.Clone(r.Erasing)
	c.Adventures, c.Tombstones = slices.Clone(r.Adventures), slices.Clone(r.Tombstones)
	return c
}

// amend changes the root. The change is kept until it is saved, and made again
// on any root that another tab writes meanwhile.
func (s *Store) amend(change func(*root)) {
	change(&s.root)
	s.amendments = append(s.amendments, change)
}

// readRoot follows the stored root, and reports whether it had changed.
func (s *Store) readRoot() bool {
	value, found := s.storage.Get(rootKey)
	if value == s.storedRoot && s.rootRead {
		return false
	}
	s.storedRoot, s.rootRead = value, true
	s.root, s.rootVersion, s.locked = root{}, format.Version, nil
	if found {
		s.root, s.rootVersion, s.locked = unpackRoot(value)
	} else {
		s.nameOrphans(&s.root)
	}
	for _, change := range s.amendments {
		change(&s.root)
	}
	return true
}

func (s *Store) writeRoot(r root) error {
	value := pack(r)
	if err := s.storage.Set(rootKey, value); err != nil {
		return err
	}
	s.storedRoot, s.rootVersion = value, format.Version
	return nil
}

// upgrade is the whole of a migration: it rewrites an older root as it stands.
// An older app writes no campaign under a root that it cannot read, so this
// must come before any other write.
func (s *Store) upgrade() error {
	if s.locked != nil || s.rootVersion == format.Version {
		return s.locked
	}
	stored, _, _ := unpackRoot(s.storedRoot) // It was read before.
	stored.Unadopted = s.root.Unadopted
	return s.writeRoot(stored)
}

func (s *Store) saveRoot() error {
	if len(s.amendments) == 0 {
		return nil
	}
	if err := cmp.Or(s.tables.save(), s.adventures.save()); err != nil {
		return err
	}
	if err := s.writeRoot(s.root); err != nil {
		return err
	}
	s.amendments = nil
	s.erase()
	return nil
}

// erase removes the keys of the slots that the stored root marks for it, and
// then the marks.
func (s *Store) erase() {
	stored, _, err := unpackRoot(s.storedRoot)
	if err != nil || len(stored.Erasing) == 0 {
		return
	}
	for _, at := range stored.Erasing {
		for _, key := range s.ownKeys(&stored, at) {
			s.storage.Remove(key)
		}
	}
	stored.Erasing = slices.DeleteFunc(stored.Erasing, func(at Slot) bool { return len(s.ownKeys(&stored, at)) == 0 })
	if s.writeRoot(stored) == nil && len(s.amendments) == 0 {
		s.root = stored
	}
}

// ownKeys lists the keys of a slot that no slot which a root keeps has any use for. The head is
// last, since it says which pages those are.
func (s *Store) ownKeys(r *root, at Slot) (keys []string) {
	kept := r.family(at)
	if kept == nil {
		return at.keys(s.storage)
	}
	if _, stored := s.storage.Get(at.head()); !stored || slices.Contains(kept, at) {
		return nil
	}
	needed := map[string]bool{}
	for _, relative := range kept {
		for _, name := range s.namesIn(relative) {
			needed[name] = true
		}
	}
	for _, name := range s.namesIn(at) {
		if !needed[name] {
			keys = append(keys, at.pages()+name)
		}
	}
	for _, name := range namesUnder(s.storage, at.drafts()) {
		keys = append(keys, at.drafts()+name)
	}
	return append(keys, at.head())
}

// Settings gives the player's choices.
func (s *Store) Settings() archive.Settings { return s.root.Settings }

// ChangeSettings alters the player's choices and saves them.
func (s *Store) ChangeSettings(change func(*archive.Settings)) {
	s.amend(func(r *root) { change(&r.Settings) })
	s.Save()
}

// Learned gives the lessons that the player has been shown.
func (s *Store) Learned() archive.Lessons { return s.root.Learned }

// Learn notes that some lessons have been shown. That is saved with the next change.
func (s *Store) Learn(l archive.Lessons) { s.amend(func(r *root) { r.Learned |= l }) }
