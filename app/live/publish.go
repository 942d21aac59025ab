package live

import (
	"hash/crc32"
	"slices"

	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/redact"
)

// How many of the journal's entries go in a message.
const (
	// maxEntriesInUpdate go with a view, and entriesOnJoining with a seat's first.
	maxEntriesInUpdate = 40
	entriesOnJoining   = 4
)

// entriesAtOnce is how many entries are read in one step of a walk through the journal.
const entriesAtOnce = 100

// syncState says where the table stands now.
func (h *Host) syncState() SyncState {
	c, session := h.game.Campaign(), h.game.HostSession()
	return SyncState{h.game.Epoch() + session.ID, c.Revision, session.SeatsVersion, h.game.Journal().Len(), h.worldSum}
}

// baseMessage gives what every host message holds: the table's state and its seats.
func (h *Host) baseMessage() HostMessage {
	session := h.game.HostSession()
	msg := HostMessage{State: h.syncState(), Seats: slices.Clone(session.Seats), Closed: session.Closed}
	msg.Showing, msg.Owed, msg.WithGM = h.Showing(), len(session.Owed), session.WithGM
	for i, seat := range msg.Seats {
		msg.Seats[i] = seat.forBroadcast(h.game.Campaign().LastCommands)
		msg.Seats[i].Here, msg.Seats[i].Brought = h.Here(seat.ID), ""
		msg.Seats[i].Notes = sumOf(redact.PlayerNotes(h.game.Campaign().State, seat.Hero))
		msg.Seats[i].HasReturns = len(session.returnsFor(seat.ID)) > 0
	}
	return msg
}

// worldSumOf gives a checksum that is never 0.
func worldSumOf(world redact.WorldData) uint32 { return crc32.ChecksumIEEE(format.JSON(world)) | 1 }

// messageSince gives the message that brings a copy up to date from an old state.
func (h *Host) messageSince(old SyncState) HostMessage {
	c, entries := h.game.Campaign(), h.game.Journal()
	shown, world := redact.PlayerView(c, entries)
	if h.worldSum == 0 || !slices.Equal(world.Items, h.world.Items) {
		h.world, h.worldSum = world, worldSumOf(world)
	}
	msg, most := h.baseMessage(), maxEntriesInUpdate
	if old.Epoch != msg.State.Epoch || old.Revision > c.Revision {
		old, most = SyncState{}, entriesOnJoining
	}
	length := msg.State.Length
	touched := c.Rewrites.Since(old.Revision, max(0, min(old.Length, length)))
	msg.View = &View{Since: old.Revision, Touched: touched, Campaign: format.Campaign(shown)}
	msg.View.PendingPreview = pendingPreviewOf(c.State)
	if old.WorldSum != h.worldSum {
		msg.View.World = &world
	}
	msg.Page = pageOf(c.State, entries, journal.Range{From: max(touched, length-most), To: length})
	return msg
}

// Publish broadcasts whatever has changed. Call it after each change.
func (h *Host) Publish() {
	here := h.presentSeats()
	if !h.Connected() || h.syncState() == h.broadcast && here == h.presentThen {
		return
	}
	if !h.game.Serves() {
		h.broadcast, h.presentThen = h.syncState(), here // The tab that serves has told them.
		return
	}
	h.takeDownIfHidden()
	msg := h.baseMessage()
	if msg.State != h.broadcast && len(msg.Seats) > 0 {
		msg = h.messageSince(h.broadcast)
	}
	h.broadcast, h.presentThen = msg.State, here
	h.sendMessage(toAll, msg)
}

// sendMessage sends a message unless the epoch ended while it was made, as when a page of the
// journal proves damaged: seats would take the missing entries for deleted ones.
func (h *Host) sendMessage(to string, msg HostMessage) {
	if msg.State.Epoch == h.syncState().Epoch {
		h.Send(to, format.JSON(msg))
	}
}

// answer sends one seat whatever it still lacks after the broadcast.
func (h *Host) answer(msg SeatMessage) {
	before := h.broadcast
	h.Publish()
	reply := h.baseMessage()
	switch {
	case msg.Bye, msg.State == before && before != h.broadcast:
		return
	case msg.State != reply.State:
		reply = h.messageSince(msg.State)
		reply.View.Notes = h.missingNotes(msg)
	}
	if msg.HasEntries && msg.State.Epoch != reply.State.Epoch {
		reply.Manifest = h.currentManifest()
	}
	reply.Ask, reply.Returns = msg.Ask, h.game.HostSession().returnsFor(msg.Seat)
	h.sendMessage(string(msg.Seat), reply)
}
