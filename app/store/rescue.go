package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/text"
	"yesand/rules"
)

// ErrHopeless refuses to rescue a campaign of which nothing is left.
const ErrHopeless rules.Code = "store.hopeless"

// FindOrphans lists whatever is stored that the root does not name. The root is
// saved with them the next time that anything is.
func (s *Store) FindOrphans() {
	var found root
	s.nameOrphans(&found)
	if len(found.slots()) == 0 {
		return
	}
	s.amend(func(r *root) {
		for _, h := range found.Heads {
			if !r.names(h.Slot) {
				r.Heads = append(r.Heads, h)
			}
		}
		for _, kind := range recordKinds {
			for _, ref := range *found.refs(kind) {
				if !r.names(ref.Slot) {
					r.addRef(kind, ref)
				}
			}
		}
	})
}

// nameOrphans adds to a root whatever is stored that no root names. Pages with no head count as a
// campaign, which is damaged and can be rescued.
func (s *Store) nameOrphans(r *root) {
	stray := func(name string) (Slot, bool) {
		name, _, _ = strings.Cut(name, ":")
		return Slot(name), rules.ID(name).Validate() == nil && !r.names(Slot(name)) && !s.root.names(Slot(name))
	}
	for _, name := range slices.Concat(namesUnder(s.storage, headPrefix), namesUnder(s.storage, pagePrefix)) {
		if at, is := stray(name); is {
			at = s.latestOf(at)
			h := head{ID: rules.ID(at), Slot: at}
			if g, err := s.readGame(at); err == nil && !s.Holds(g.Campaign.ID) && r.head(g.Campaign.ID).ID == "" {
				h.ID = g.Campaign.ID
			}
			r.Heads = append(r.Heads, h)
		}
	}
	s.tables.nameOrphans(r, stray)
	s.adventures.nameOrphans(r, stray)
}

// latestOf gives the slot in a family whose campaign has come furthest.
func (s *Store) latestOf(at Slot) Slot {
	revision := -1
	for _, name := range namesUnder(s.storage, headPrefix) {
		if Slot(name).Family() != at.Family() {
			continue
		}
		if g, err := s.readGame(Slot(name)); err == nil && g.Campaign.Revision > revision {
			at, revision = Slot(name), g.Campaign.Revision
		}
	}
	return at
}

// Rebuild replaces a damaged root with one that names every campaign found. The
// damaged value is kept under another key.
func (s *Store) Rebuild() error {
	s.Sync()
	if !errors.Is(s.locked, archive.ErrDamaged) {
		return s.locked
	}
	var found root
	s.nameOrphans(&found)
	kept := write{keptPrefix + s.newName(), s.storedRoot}
	if err := writeAll(s.storage, []write{kept, {rootKey, pack(found)}}); err != nil {
		return err
	}
	s.Save()
	return nil
}

// Rescue makes a new campaign of what can be read of a damaged one, which goes
// to the bin untouched. It says, a sentence each, what could not be read.
func (s *Store) Rescue(id rules.ID) (losses []string, err error) {
	s.Sync()
	at := s.root.head(id).Slot
	value, _ := s.storage.Get(at.head())
	body, version, _ := unwrap(value)
	parts := append(lines(body), nil)

	ledger, index := cutLedger(parts[1])
	names, index := cutBundles(index)
	c, damaged, stateErr := s.readCampaign(at, parts[0], version, names)
	if stateErr != nil {
		c = campaign.New(id, "")
		losses = append(losses, text.T("Its name, characters, threads and rules could not be read."))
	}
	s.readLedger(at, ledger, &c)
	c.Local = campaign.Local{}
	if running := c.State.Adventure; running.Salt != "" && !running.On() {
		c.State.Adventure = campaign.Running{}
		damaged--
		losses = append(losses, text.T("The adventure that it was running could not be read."))
	}
	if damaged > 0 {
		most := damaged * itemsInBundle
		losses = append(losses, text.T("Up to %d threads, characters or fighters could not be read.", most))
	}
	entries, lostPages := s.rescuePages(at, index)
	for _, text := range parts[2:] {
		if len(text) > 0 {
			entries = append(entries, format.ReadEntry(text, version))
		}
	}
	raw := len(slices.DeleteFunc(slices.Clone(entries), func(e journal.Entry) bool {
		return !journal.Is[journal.Unreadable](e)
	}))
	if stateErr != nil && raw == len(entries) {
		return nil, ErrHopeless
	}
	losses = append(losses, lostPages...)
	if value == "" {
		losses = append(losses, text.T("Its newest entries, up to 110, were stored with its name and are gone."))
	}
	if raw > 0 {
		losses = append(losses, text.N("%d entry could not be read: the journal shows the raw text.",
			"%d entries could not be read: the journal shows the raw text.", raw))
	}
	for _, e := range entries {
		if journal.Is[journal.Scene](e) && stateErr != nil {
			c.State.FollowHeading(e)
		}
	}
	entries = mendIDs(&c, entries)
	drafts := s.newGame(c, at).allDrafts()
	c.ID, c.State.Name = s.newID(), s.markedName(c.State.Name, text.T("rescued // after a name"))
	s.amend(func(r *root) { r.head(id).binned = binned{Bin: archive.Bin{Deleted: true}} })
	s.AddAndOpen(campaign.Snapshot{Campaign: c, Entries: entries})
	s.KeepApart(c.ID, s.IsApart(id))
	for name, text := range drafts {
		s.SetDraft(name, text)
	}
	return losses, nil
}

// rescuePages reads a slot's pages in the order of its index. Pages that the
// index does not name stand in for damaged ones, or for all if it is lost.
func (s *Store) rescuePages(at Slot, index []byte) (entries journal.Entries, losses []string) {
	listed, _ := readIndex(index) // A damaged index lists nothing.
	read := func(name string) (journal.Entries, error) {
		value, _ := s.storage.Get(at.pages() + name)
		return unseal(value, nil)
	}
	var spare []journal.Entries
	for _, name := range namesUnder(s.storage, at.pages()) {
		isListed := slices.ContainsFunc(listed, func(p *page) bool { return p.Name == name })
		if isListed || strings.HasPrefix(name, bundleMark) || strings.HasPrefix(name, ledgerMark) {
			continue
		}
		run, err := read(name)
		if err != nil && listed == nil {
			losses = append(losses,
				text.N("A page is damaged after %d entry.", "A page is damaged after %d entries.", len(run)))
		}
		if len(run) > 0 {
			spare = append(spare, run)
		}
	}
	// Entries inserted later have higher ids, so a page's lowest gives its place.
	slices.SortFunc(spare, func(a, b journal.Entries) int { return cmp.Compare(lowest(a), lowest(b)) })
	if listed == nil {
		return distinct(slices.Concat(spare...)), losses
	}
	before, missing := 0, 0
	for _, p := range listed {
		run, err := read(p.Name)
		for _, other := range spare {
			if low := lowest(other); err != nil && len(run) < p.Count && low >= p.Low && low <= p.High {
				run = distinct(slices.Concat(run, other))
			}
		}
		_, stored := s.storage.Get(at.pages() + p.Name)
		switch {
		case !stored:
			missing += max(0, p.Count-len(run))
		case len(run) < p.Count:
			span := rules.Span(before+len(run)+1, before+p.Count)
			losses = append(losses, text.T("Entries %s were on a damaged page.", span))
		case err != nil:
			span := rules.Span(before+1, before+p.Count)
			losses = append(losses, text.T("Entries %s were on a damaged page, and may have wrong letters.", span))
		}
		entries, before = append(entries, run...), before+p.Count
	}
	if missing > 0 {
		losses = append(losses,
			text.N("%d entry was gone from storage.", "%d entries were gone from storage.", missing))
	}
	return distinct(entries), losses
}

func lowest(entries journal.Entries) (low journal.EntryID) {
	for _, e := range entries {
		if e.ID != 0 {
			low = min(cmp.Or(low, e.ID), e.ID)
		}
	}
	return low
}

// distinct keeps the first readable entry of each id.
func distinct(entries journal.Entries) journal.Entries {
	seen := map[journal.EntryID]bool{}
	return slices.DeleteFunc(entries, func(e journal.Entry) bool {
		if journal.Is[journal.Unreadable](e) {
			return false
		}
		again := seen[e.ID]
		seen[e.ID] = true
		return again
	})
}
