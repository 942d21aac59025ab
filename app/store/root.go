package store

import (
	"slices"

	"yesand/app/campaign"
	"yesand/rules"
)

// root names everything else in storage.
type root struct {
	Heads    []head            `json:"heads"`
	Current  rules.ID          `json:"current,omitempty"`
	Tables   []tableRef        `json:"tables,omitempty"`
	Settings campaign.Settings `json:"settings,omitzero"`
	// LastBackup is when everything was last backed up.
	LastBackup campaign.Moment `json:"lastBackup,omitempty"`
}

// head is the root's line about a campaign.
type head struct {
	ID      rules.ID `json:"id"`
	Slot    slot     `json:"slot"`
	Deleted bool     `json:"deleted,omitempty"`
	// BackedUp is the campaign's last entry id at its latest backup.
	BackedUp campaign.EntryID `json:"backedUp,omitempty"`
}

func (r *root) Validate() error {
	for _, h := range r.Heads {
		if err := rules.CheckEach([]rules.ID{h.ID, rules.ID(h.Slot)}); err != nil {
			return err
		}
	}
	return r.Settings.Validate()
}

// head finds a campaign's line. If there is none, it gives a spare to write on.
func (r *root) head(id rules.ID) *head {
	for i := range r.Heads {
		if r.Heads[i].ID == id {
			return &r.Heads[i]
		}
	}
	return &head{}
}

func (r *root) put(h head) {
	if old := r.head(h.ID); old.ID != "" {
		*old = h
		return
	}
	r.Heads = append(r.Heads, h)
}

func (r *root) clone() root {
	c := *r
	c.Heads, c.Tables = slices.Clone(r.Heads), slices.Clone(r.Tables)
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
	s.root, s.storedRoot, s.rootRead, s.locked = root{}, value, true, nil
	if !found {
		s.root = s.survey()
	} else if s.locked = unpack(value, &s.root); s.locked != nil {
		s.root = root{}
	}
	for _, change := range s.amendments {
		change(&s.root)
	}
	return true
}

func (s *Store) saveRoot() error {
	if len(s.amendments) == 0 {
		return nil
	}
	if err := s.saveTables(); err != nil {
		return err
	}
	value := pack(s.root)
	if err := s.storage.Set(rootKey, value); err != nil {
		return err
	}
	for _, key := range s.retired {
		s.storage.Remove(key)
	}
	s.storedRoot, s.amendments, s.retired = value, nil, nil
	return nil
}

// Settings gives the player's choices.
func (s *Store) Settings() campaign.Settings { return s.root.Settings }

// ChangeSettings alters the player's choices and saves them.
func (s *Store) ChangeSettings(change func(*campaign.Settings)) {
	s.amend(func(r *root) { change(&r.Settings) })
	s.Save()
}
