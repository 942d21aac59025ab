package store

import (
	"cmp"
	"errors"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/rules"
)

// ErrStale refuses a plan that was made before something here changed.
const ErrStale rules.Code = "store.stale"

// Restore is a plan on its way into storage.
type Restore struct {
	Plan archive.Plan
	// Discard erases the replaced campaigns, which otherwise go to the bin, and
	// uses their room.
	Discard bool
	// Now starts the time in the bin of whatever it puts there.
	Now journal.UnixTime
}

// Prepare sees whether there is room to keep what a plan replaces.
func (s *Store) Prepare(p archive.Plan) Restore {
	if !p.Replaces() {
		return Restore{Plan: p}
	}
	needed := s.Used()
	for _, data := range p.Campaigns {
		if data.Action.Stores() {
			needed += room(data.Entries)
		}
	}
	return Restore{Plan: p, Discard: needed > archive.Capacity*97/100}
}

// room estimates what entries take once stored, from a few pages of them.
func room(entries journal.Entries) int {
	const samples = 4
	size, counted := 0, 0
	for i := 0; i < samples && len(entries) > 0; i++ {
		p := seal("", entries[len(entries)/samples*i:], nil)
		size, counted = size+len(p.value), counted+p.Count
	}
	return size*len(entries)/max(counted, 1) + tailBytes
}

// basis is the root, and the checksum of each head.
func (s *Store) basis() string {
	basis := s.storedRoot
	for _, h := range s.root.Heads {
		head, _ := s.storage.Get(h.Slot.head())
		basis += head[:min(len(head), envelopeSize)]
	}
	return basis
}

// Restore carries a plan out, wholly or not at all. All is written under new
// keys, and the root is switched last.
func (s *Store) Restore(r Restore, progress campaign.Progress) error {
	games := s.sealCampaigns(r.Plan.Campaigns, progress)
	packed := packedRecords{packTables(r.Plan.Tables, progress), packAdventures(r.Plan.Adventures, progress)}

	// From here nothing pauses, so no other play comes between.
	s.Sync()
	if s.basis() != r.Plan.Basis {
		return ErrStale
	}
	if s.failure != nil || slices.ContainsFunc(s.games(), func(g *Game) bool { return g.unsaved }) {
		s.save()
	}
	if err := cmp.Or(s.locked, s.failure); err != nil {
		return err
	}
	err := s.place(r, games, packed)
	if errors.Is(err, archive.ErrFull) && s.root.hasOtherCopies() {
		s.dropOtherCopies()
		err = s.place(r, games, packed)
	}
	if err != nil {
		return err
	}
	s.Sync()
	// The open campaign stays open, unless the plan opens another or has taken it away.
	if open := s.root.headAt(s.game.Slot()); r.Plan.Open != "" || open.Deleted || open.ID == "" && !s.game.Blank() {
		s.openCurrent()
	}
	return nil
}

// place writes what was sealed and packed for a restore, and then the root.
func (s *Store) place(r Restore, games []*Game, packed packedRecords) error {
	next := s.root.clone()
	writes := slices.Concat(
		s.placeCampaigns(&next, r, games),
		s.placeTables(&next, r, packed.tables),
		s.placeAdventures(&next, r, packed.adventures),
	)
	for id, bin := range r.Plan.Buried {
		next.head(id).set(bin, r.Now)
		next.table(id).set(bin, r.Now)
		next.ref(adventureKind, id).set(bin, r.Now)
	}
	for _, t := range r.Plan.Tombstones {
		if next.head(t.ID).ID == "" && next.table(t.ID).ID == "" && next.ref(adventureKind, t.ID).ID == "" {
			next.bury(t)
		}
	}
	if r.Plan.Settings != nil {
		next.Settings = *r.Plan.Settings
	}
	next.Current = cmp.Or(r.Plan.Open, next.Current)
	if err := s.switchRoot(next, writes); err != nil {
		return err
	}
	s.root, s.amendments = next, nil
	s.erase()
	return nil
}

// sealCampaigns makes a game of each campaign that is to be stored.
func (s *Store) sealCampaigns(campaigns []archive.PlannedCampaign, progress campaign.Progress) []*Game {
	games := make([]*Game, len(campaigns))
	for i, data := range campaigns {
		if data.Action.Stores() {
			data.Campaign.Local = campaign.Local{}
			games[i] = s.newGame(data.Campaign, Slot(s.newName()))
			games[i].Journal.fill(data.Entries, progress.Part(i, len(campaigns)))
		} else if data.Action == archive.Merge {
			games[i] = s.sealMerged(data, progress.Part(i, len(campaigns)))
		}
	}
	return games
}

// sealMerged gives nil if the campaign is no longer here, which makes the plan stale.
func (s *Store) sealMerged(data archive.PlannedCampaign, progress campaign.Progress) *Game {
	old, err := s.Find(data.Source)
	if err != nil {
		return nil
	}
	g := s.relative(old)
	g.take(*data.Merged, progress)
	return g
}

func (s *Store) placeCampaigns(next *root, r Restore, games []*Game) (writes []write) {
	for i, data := range r.Plan.Campaigns {
		id, g := data.Campaign.ID, games[i]
		switch old := next.head(id); data.Action {
		case archive.LeaveOut, archive.Offer:
			continue
		case archive.Skip:
		case archive.Recover:
			old.set(old.Move(false, max(r.Now, data.Moved)), r.Now)
			old.Replaced = false
		case archive.Merge:
			next.placeMerged(old, g, r.Plan.Automatic)
			old.set(data.Bin, r.Now)
			writes = append(writes, g.relativeWrites(data.Drafts)...)
		case archive.Add, archive.KeepBoth, archive.Replace:
			apart := next.head(data.Source).Apart
			if data.Action == archive.Replace {
				next.displace(old, s.newID(), r.Discard)
			}
			next.Heads = append(next.Heads, head{ID: id, Slot: g.Slot(), Apart: apart})
			next.head(id).set(next.unbury(id, data.Bin), r.Now)
			writes = append(writes, g.firstWrites(data.Drafts)...)
		}
		if h := next.head(id); r.Plan.Made > h.At {
			h.BackedUp, h.At = data.Campaign.LastEntry, r.Plan.Made
		}
	}
	return writes
}

// placeMerged gives a campaign its merged head, and keeps the old one unless it cannot be undone.
func (r *root) placeMerged(h *head, merged *Game, automatic bool) {
	r.dropOther(h)
	h.Slot, h.Other = merged.Slot(), otherCopy{Slot: h.Slot, At: merged.Campaign.Local.Undo}
	if automatic {
		r.dropOther(h)
	}
}

// displace takes a campaign's id from it for another. It goes to the bin, or is erased.
func (r *root) displace(h *head, newID rules.ID, erase bool) {
	r.dropOther(h)
	*h = head{ID: newID, Slot: h.Slot, Replaced: true, Apart: h.Apart}
	h.Deleted = true
	if erase {
		r.Erasing = append(r.Erasing, h.Slot)
		r.Heads = slices.DeleteFunc(r.Heads, func(other head) bool { return other.ID == newID })
	}
}

// relativeWrites are the new values of a game that shares pages with its family. Its head comes
// first, so that after a cut it says which pages are to be swept.
func (g *Game) relativeWrites(drafts archive.Drafts) []write {
	writes := g.firstWrites(drafts)
	head := slices.IndexFunc(writes, func(w write) bool { return w.key == g.Slot().head() })
	writes[0], writes[head] = writes[head], writes[0]
	return writes
}

// firstWrites are all the values of a game that was never stored.
func (g *Game) firstWrites(drafts archive.Drafts) []write {
	writes := g.writes(g.rebundle())
	for name, text := range drafts {
		writes = append(writes, write{g.draftKey(name), pack(text)})
	}
	return writes
}

// switchRoot makes the writes and then the root that names them. Until then the
// stored root marks their slots for erasing, so a cut leaves nothing behind. The
// pages of slots that the next root discards make room first.
func (s *Store) switchRoot(next root, writes []write) error {
	marked, before := s.root.clone(), s.storedRoot
	for _, at := range next.slots() {
		if !slices.Contains(s.root.slots(), at) {
			marked.Erasing = append(marked.Erasing, at)
		}
	}
	if err := s.writeRoot(marked); err != nil {
		return err
	}
	var removed []write
	for _, at := range next.Erasing {
		if next.family(at) != nil {
			continue
		}
		for _, name := range namesUnder(s.storage, at.pages()) {
			value, _ := s.storage.Get(at.pages() + name)
			removed = append(removed, write{at.pages() + name, value})
			s.storage.Remove(at.pages() + name)
		}
	}
	value := pack(next)
	err := writeAll(s.storage, append(writes, write{rootKey, value}))
	if err == nil {
		s.storedRoot = value
		return nil
	}
	for _, w := range removed {
		_ = s.storage.Set(w.key, w.value) // It had room a moment ago.
	}
	if before != "" {
		_ = s.storage.Set(rootKey, before) // If not, Tidy takes the marks away.
	}
	s.readRoot()
	return err
}

func (r *root) slots() (slots []Slot) {
	for _, h := range r.Heads {
		slots = append(slots, h.Slot)
	}
	for _, ref := range r.allRefs() {
		slots = append(slots, ref.Slot)
	}
	return slots
}
