package store

import (
	"strings"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/merge"
	"yesand/app/picture"
	"yesand/rules"
)

// sharedCopy is what was last worked out about a campaign or a record, for paired devices.
type sharedCopy struct {
	version copyVersion
	// summary has no Bin or Overruled, which the root holds. It is nil for one of which they are not told.
	summary *archive.Summary
	// pictures are those that it names, once they have been listed.
	pictures []picture.Hash
	listed   bool
}

// copyVersion changes whenever a campaign or a record does.
type copyVersion struct {
	slot Slot
	// envelope is the stored head's, and revision that of play which is only in memory.
	envelope string
	revision int
}

// Summaries gives that of everything that paired devices are told of. It reads only what has changed since
// it was last called. A seat's copy is left out, as is a story in which nothing has happened.
func (s *Store) Summaries() map[rules.ID]archive.Summary {
	all, known := map[rules.ID]archive.Summary{}, s.shared
	s.shared = map[rules.ID]*sharedCopy{}
	for _, t := range s.root.Tombstones {
		all[t.ID] = archive.Summary{Apart: true}
		if t.Moved != 0 {
			bin := archive.Bin{Deleted: true, Moved: t.Moved}
			all[t.ID] = archive.Summary{Erased: true, Bin: bin, Brief: merge.Ledger{Seen: t.Seen}.Brief()}
		}
	}
	add := func(id rules.ID, bin archive.Bin, version copyVersion, summarise func() *archive.Summary) {
		if bin.Deleted && bin.Moved == 0 {
			return // A restore or an older version put it in the bin, which is no deletion to pass on.
		}
		copied := known[id]
		if copied == nil || copied.version != version {
			copied = &sharedCopy{version: version, summary: summarise()}
		}
		s.shared[id] = copied
		if copied.summary != nil {
			summary := *copied.summary
			summary.Bin, summary.Overruled = bin, s.Overruling(id).At
			all[id] = summary
		}
	}
	for _, h := range s.root.Heads {
		if h.Apart {
			all[h.ID] = archive.Summary{Apart: true}
			continue
		}
		add(h.ID, h.Bin, s.versionOf(h), func() *archive.Summary { return s.summariseCampaign(h) })
	}
	for _, ref := range s.root.allRefs() {
		add(ref.ID, ref.Bin, copyVersion{slot: ref.Slot}, func() *archive.Summary { return s.summariseRecord(ref.ID) })
	}
	return all
}

func (s *Store) versionOf(h head) copyVersion {
	stored, _ := s.storage.Get(h.Slot.head())
	version := copyVersion{slot: h.Slot, envelope: strings.Clone(stored[:min(len(stored), envelopeSize)])}
	for _, g := range s.games() {
		if g.Slot() == h.Slot {
			version.revision = g.Campaign.Revision
		}
	}
	return version
}

func (s *Store) summariseCampaign(h head) *archive.Summary {
	g, err := s.load(h)
	if err != nil || g.Campaign.IsSeatCopy() || g.untouched() {
		return nil
	}
	c, whole := g.Campaign, g.Journal.start(g.Journal.Len())
	digest := merge.Digest([...]uint64{merge.Digest(c.State), c.Ledger.Digest(), merge.Digest(whole)})
	return &archive.Summary{Brief: c.Ledger.Brief(), Digest: digest, Starts: g.Journal.starts()}
}

// untouched reports whether the game is as a first visit finds it. A draft is enough to have such a one stored.
func (g *Game) untouched() bool {
	c := g.Campaign
	return g.Journal.Len() == 0 && !c.Ledger.Stamped() && merge.Equal(c.State, campaign.New(c.ID, "").State)
}

func (s *Store) summariseRecord(id rules.ID) *archive.Summary {
	summarise := func(content uint64, ledger merge.Ledger, seen merge.Vector) *archive.Summary {
		digest := merge.Digest([...]uint64{content, ledger.Digest()})
		return &archive.Summary{Brief: merge.Ledger{Seen: seen}.Brief(), Digest: digest}
	}
	if t, readable := s.Table(id); readable {
		return summarise(merge.Digest(t.Table), t.Ledger, t.Seen())
	}
	if a, readable := s.Adventure(id); readable {
		content := merge.Digest(a.Adventure.Adventure) + merge.Digest(a.Receipt)
		return summarise(content, a.Ledger, a.Seen())
	}
	return nil
}

// Stage changes whenever this tab may have changed a summary. It is quick to get, as they are not.
type Stage struct {
	root                string
	amendments, commits int
	open                rules.ID
	revision            int
}

// Stage gives the present one.
func (s *Store) Stage() Stage {
	return Stage{s.storedRoot, len(s.amendments), s.commits, s.game.Campaign.ID, s.game.Campaign.Revision}
}

// PlayedSince reports whether the open campaign is shared, and has been played since an earlier stage.
func (s *Store) PlayedSince(earlier Stage) bool {
	c := &s.game.Campaign
	return c.ID == earlier.open && c.Revision != earlier.revision && !c.IsSeatCopy() && !s.IsApart(c.ID)
}

// IsApart reports whether a campaign is kept from paired devices, or was until it was erased or moved out.
func (s *Store) IsApart(id rules.ID) bool {
	t, erased := s.Tombstone(id)
	return s.root.head(id).Apart || erased && t.Moved == 0
}

// KeepApart keeps a campaign from paired devices, or shares it again.
func (s *Store) KeepApart(id rules.ID, apart bool) {
	if s.root.head(id).Apart == apart {
		return
	}
	if id == s.game.Campaign.ID && s.game.Blank() {
		s.Commit(s.game)
	}
	s.amend(func(r *root) { r.head(id).Apart = apart })
	s.Save()
}
