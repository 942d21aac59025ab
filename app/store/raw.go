package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/text"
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
			for _, w := range g.writes(g.rebundle()) {
				values[w.key] = w.value
			}
		}
		for name, d := range g.drafts {
			if d.unsaved {
				values[g.draftKey(name)] = pack(d.text)
			}
		}
	}
	s.tables.addUnsaved(values)
	s.adventures.addUnsaved(values)
	if len(s.amendments) > 0 && s.locked == nil {
		values[rootKey] = pack(s.root)
	}
	return values
}

// Raw is a file of every value in storage as it stands, with unsaved play.
func (s *Store) Raw() []byte {
	values := s.Unsaved()
	for _, name := range namesUnder(s.storage, prefix) {
		if _, newer := values[prefix+name]; !newer {
			values[prefix+name], _ = s.storage.Get(prefix + name)
		}
	}
	return format.JSON(rawFile{RawFormat, values})
}

// Salvage reads what can be read from a Raw file, and names the rest.
func Salvage(data []byte, newID func() rules.ID, progress campaign.Progress) (archive.Archive, error) {
	var file rawFile
	if json.Unmarshal(data, &file) != nil || file.Format != RawFormat || file.Values == nil {
		return archive.Archive{}, rules.Refuse("store.rawDamaged")
	}
	s := Open(file.Values, newID)
	if s.locked != nil {
		file.Values.Remove(rootKey)
		s = Open(file.Values, newID)
	}
	why := cmp.Or(s.unreadable, rules.Refuse("store.rawEmpty"))
	s.FindOrphans()
	s.root.distinguishIDs(newID)
	var losses []string
	for _, h := range slices.Clone(s.root.Heads) {
		if g, err := s.load(h); errors.Is(err, archive.ErrDamaged) || err == nil && g.Journal.damaged() {
			lost, err := s.Rescue(h.ID)
			if err == nil {
				damaged := text.T("“%s” is damaged.", s.Listing().Name)
				losses = append(losses, text.Sentences(damaged, text.Sentences(lost...)))
				_ = s.Purge(h.ID) // Rescue put it in the bin, and the file still has it.
			}
		}
	}
	a := s.gatherAll(s.root.Heads, progress)
	if len(a.IDs()) == 0 {
		return archive.Archive{}, rules.Refuse("store.rawHollow", why)
	}
	if s.root.Unadopted {
		a.AdoptSparkTables()
	}
	a.Losses = append(losses, a.Losses...)
	return a, nil
}

// distinguishIDs gives a new id to any campaign or record that has an earlier one's, as
// in a file that was edited.
func (r *root) distinguishIDs(newID func() rules.ID) {
	seen := map[rules.ID]bool{}
	distinguish := func(id *rules.ID) {
		if seen[*id] {
			*id = newID()
		}
		seen[*id] = true
	}
	for i := range r.Heads {
		distinguish(&r.Heads[i].ID)
	}
	for _, kind := range recordKinds {
		clear(seen)
		refs := *r.refs(kind)
		for i := range refs {
			distinguish(&refs[i].ID)
		}
	}
}
