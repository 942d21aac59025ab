package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/rules"
)

// RawFormat marks a file of stored values, readable or not. The start-up
// script writes the same file when the program has crashed.
const RawFormat = "yesand-raw"

type rawFile struct {
	Format string `json:"format"`
	Values Memory `json:"values"`
}

// Unsaved gives the values that storage has refused so far.
func (s *Store) Unsaved() Memory {
	values := Memory{}
	if s.failure == nil {
		return values
	}
	for _, g := range s.games() {
		if g.unsaved {
			for _, w := range g.writes() {
				values[w.key] = w.value
			}
		}
		for name, d := range g.drafts {
			if d.unsaved {
				values[g.draftKey(name)] = pack(d.text)
			}
		}
	}
	for at, sh := range s.tables {
		if sh.unsaved != "" {
			values[at.table()] = sh.unsaved
		}
	}
	if len(s.amendments) > 0 && s.locked == nil {
		values[rootKey] = pack(s.root)
	}
	return values
}

// Raw is a file of every value in storage as it stands, with unsaved play.
func (s *Store) Raw() []byte {
	values := s.Unsaved()
	for _, key := range keysUnder(s.storage, prefix) {
		if _, newer := values[key]; !newer {
			values[key], _ = s.storage.Get(key)
		}
	}
	return encode(rawFile{RawFormat, values})
}

// Salvage reads what can be read from a Raw file.
func Salvage(text []byte, newID func() rules.ID, progress campaign.Progress) (campaign.Archive, Gaps, error) {
	var file rawFile
	if json.Unmarshal(text, &file) != nil || file.Format != RawFormat || file.Values == nil {
		return campaign.Archive{}, Gaps{}, rules.Refusal("This raw data file is cut short or damaged.")
	}
	s := Open(file.Values, newID)
	if s.locked != nil {
		file.Values.Remove(rootKey)
		s = Open(file.Values, newID)
	}
	for _, l := range s.List() {
		if errors.Is(l.Err, ErrDamaged) {
			_ = s.Rescue(l.ID) // What it cannot rescue is counted among the gaps.
		}
	}
	if len(s.root.Tables) == 0 &&
		!slices.ContainsFunc(s.List(), func(l Listing) bool { return l.Err == nil && s.Holds(l.ID) }) {
		return campaign.Archive{}, Gaps{}, rules.Refusef(
			"This raw data file holds no campaign that can be read. %v",
			cmp.Or[error](s.unreadable, rules.Refusal("It is empty.")),
		)
	}
	a, gaps := s.Archive(true, progress)
	return a, gaps, a.Validate(progress)
}

// survey makes a root that names whatever is in storage.
func (s *Store) survey() root {
	var r root
	for _, key := range keysUnder(s.storage, headPrefix) {
		h := head{Slot: slot(strings.TrimPrefix(key, headPrefix))}
		h.ID = rules.ID(h.Slot)
		if h.ID.Validate() != nil {
			continue
		}
		if g, err := s.readGame(h.Slot); err == nil {
			h.ID = g.Campaign.ID
		}
		r.put(h)
	}
	for _, key := range keysUnder(s.storage, tablePrefix) {
		at := slot(strings.TrimPrefix(key, tablePrefix))
		r.putTable(tableRef{cmp.Or(s.readTable(at).table.ID, rules.ID(at)), at})
	}
	return r
}

// Rebuild replaces a damaged root with one that names every campaign found. The
// damaged value is kept under another key.
func (s *Store) Rebuild() error {
	if s.Sync(); !errors.Is(s.locked, ErrDamaged) {
		return s.locked
	}
	if err := writeAll(
		s.storage,
		[]write{{keptPrefix + s.newName(), s.storedRoot}, {rootKey, pack(s.survey())}},
	); err != nil {
		return err
	}
	s.Save()
	return nil
}

// Rescue makes a new campaign of what can be read around a damaged head: its
// pages, and any of its own lines that are whole. The damaged one goes to the
// bin untouched.
func (s *Store) Rescue(id rules.ID) error {
	at := s.root.head(id).Slot
	c := campaign.New(id, FirstName)
	var runs []campaign.Entries
	for _, key := range keysUnder(s.storage, at.pages()) {
		value, _ := s.storage.Get(key)
		if entries, err := unseal(value); err == nil {
			runs = append(runs, entries)
		}
	}
	// Entries inserted later have higher ids, so a page's lowest gives its place.
	slices.SortFunc(runs, func(a, b campaign.Entries) int { return cmp.Compare(lowest(a), lowest(b)) })
	entries := slices.Concat(runs...)

	value, _ := s.storage.Get(at.head())
	found := false
	for i, text := range lines([]byte(value[max(0, strings.IndexByte(value, '{')):])) {
		var state campaign.Campaign
		var e campaign.Entry
		if i == 0 && decode(text, &state) == nil {
			c, found = state, true
		} else if decode(text, &e) == nil {
			entries = append(entries, e)
		}
	}
	if !found && len(entries) == 0 {
		return rules.Refusal("Nothing in that campaign can be read. Its raw data can still be downloaded.")
	}
	seen := map[campaign.EntryID]bool{}
	entries = slices.DeleteFunc(entries, func(e campaign.Entry) bool {
		again := seen[e.ID]
		seen[e.ID], c.LastEntry = true, max(c.LastEntry, e.ID)
		return again
	})
	s.amend(func(r *root) { r.head(id).Deleted = true })
	s.Adopt(campaign.Whole{Campaign: c.Copy(s.newID(), "rescued"), Entries: entries})
	return nil
}

func lowest(entries campaign.Entries) campaign.EntryID {
	return slices.MinFunc(entries, func(a, b campaign.Entry) int { return cmp.Compare(a.ID, b.ID) }).ID
}
