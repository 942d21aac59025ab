package live

import (
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/redact"
	"yesand/rules"
)

// ErrNoRoom keeps a seat from following a table that lacks some of its entries.
const ErrNoRoom rules.Code = "live.noRoom"

// Manifest lists the fingerprints of everything that the GM's device knows of. It goes to a seat
// whose copy is about to be replaced. Whatever the seat holds beyond that, the GM's device has
// lost, and the seat sets it aside.
type Manifest struct {
	// Public lists the public entries, which the seat will be sent again.
	Public []journal.Fingerprint `json:"told,omitempty"`
	// Withdrawn is what the GM hid, deleted, undid or edited.
	Withdrawn []journal.Fingerprint `json:"withdrawn,omitempty"`
	// Applied are the seats' latest commands that the campaign holds.
	Applied campaign.LastCommandIDs `json:"applied,omitempty"`
}

// EntryMark identifies the last entry that a seat was sent. If the GM's device has another in that
// position, and never changed it, then that device has lost some play.
type EntryMark struct {
	ID          journal.EntryID     `json:"id"`
	Fingerprint journal.Fingerprint `json:"fingerprint"`
}

// after gives the mark once a view and its entries are in the seat's copy.
func (m EntryMark) after(v *View, entries journal.Entries) EntryMark {
	if len(entries) > 0 {
		last := entries[len(entries)-1]
		return EntryMark{last.ID, last.Fingerprint()}
	}
	if int(m.ID) > v.Touched {
		return EntryMark{}
	}
	return m
}

// hasDiverged reports whether a seat of this epoch has seen play that the GM's device has lost.
func (h *Host) hasDiverged(msg SeatMessage) bool {
	now, seen, position := h.syncState(), msg.State, int(msg.Last.ID)
	if seen.Epoch != now.Epoch {
		return false
	}
	if now.before(seen) {
		return true
	}
	if position <= 0 || position > h.game.Campaign().Rewrites.Since(seen.Revision, seen.Length) {
		return false
	}
	shown := redact.PlayerEntries(
		h.game.Campaign().State,
		h.game.Journal(),
		journal.Range{From: position - 1, To: position},
	)
	return len(shown) == 0 || shown[0].Fingerprint() != msg.Last.Fingerprint
}

// currentManifest reads the whole journal, once for all the seats that ask in one revision.
func (h *Host) currentManifest() *Manifest {
	now := h.syncState()
	if h.manifest != nil && h.manifestAt.Epoch == now.Epoch && h.manifestAt.Revision == now.Revision {
		return h.manifest
	}
	withdrawn := h.game.Campaign().Withdrawn
	h.manifestAt = now
	h.manifest = &Manifest{Withdrawn: slices.Concat(withdrawn.Hidden, withdrawn.Removed, h.game.HostSession().Hidden)}
	h.manifest.Applied = h.game.Campaign().LastCommands
	for from := 0; from < now.Length; from += entriesAtOnce {
		span := journal.Range{From: from, To: min(from+entriesAtOnce, now.Length)}
		for _, e := range redact.PlayerEntries(h.game.Campaign().State, h.game.Journal(), span) {
			h.manifest.Public = append(h.manifest.Public, e.Fingerprint())
		}
	}
	return h.manifest
}

// setAside has the copy keep whatever neither the manifest nor the seat's own moves account
// for, and reports whether the copy may now be replaced with the table's state.
func (s *Seat) setAside(manifest *Manifest, table campaign.State, mine SeatInfo, session SeatSession) bool {
	entries := s.copy.Journal()
	if entries.Len() == 0 {
		return true
	}
	if manifest == nil {
		return false
	}
	known := map[journal.Fingerprint]bool{}
	for _, f := range slices.Concat(manifest.Public, manifest.Withdrawn) {
		known[f] = true
	}
	for _, item := range table.World {
		known[item.Fingerprint()] = true
	}
	for _, e := range session.ownEntries(mine, manifest.Applied) {
		known[e.Fingerprint()] = true
	}
	var lost campaign.Snapshot
	for i := range entries.Len() {
		if e, ok := entries.At(i); ok && !e.IsBookkeeping() && !known[e.Fingerprint()] {
			lost.Entries = append(lost.Entries, e)
		}
	}
	if lost.Entries == nil {
		return true
	}
	state := s.copy.State()
	state.World = slices.DeleteFunc(slices.Clone(state.World), func(item journal.WorldItem) bool {
		return known[item.Fingerprint()]
	})
	lost.Campaign.State = state
	if err := s.copy.SetAside(lost); err != nil {
		s.setAsideFailed = s.Clock.Now()
		return false
	}
	return true
}

// lacksRoom reports whether the copy lately failed to set entries aside.
func (s *Seat) lacksRoom(within time.Duration) bool { return s.Since(s.setAsideFailed) < within }
