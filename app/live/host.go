// Package live is the live table: one game across several devices. The GM's Host holds the
// only true campaign. Each player's Seat keeps a copy of what package redact lets them see.
//
// A seat sends one kind of message, a SeatMessage, which says how far along its copy is and
// holds all its commands that are not yet acknowledged. The host applies those that Permit
// allows, and sends HostMessages: a broadcast to all seats after each change, and an answer to
// any seat that the broadcast leaves behind. Each message says everything, so any may be lost,
// repeated or reordered. The files of pictures travel beside those messages, through package chunk.
// Package door puts each in an envelope that says who sent it and who may read it.
//
// The package needs no browser and no storage: its connection, its clock and its game are
// handed in. docs/protocol.md describes the protocol.
package live

import (
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/app/redact"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
)

// HostGame is what a Host needs of the GM's game.
type HostGame interface {
	Campaign() campaign.Campaign
	Journal() journal.Reader
	Pictures() picture.Store
	WhisperBox() whisper.Box
	// Secret is the device's, from which its keys are derived.
	Secret() wire.Secret
	// Epoch changes whenever the campaign's revisions may have gone another way.
	Epoch() string
	// Serves catches up with other tabs, and reports whether this is the one to answer.
	Serves() bool
	// Preview is Apply on a copy. Neither has dice of its own.
	Preview(engine.Command) (engine.Result, error)
	// Apply fails with ErrLater unless the campaign is saved, whether or not it applied the command.
	Apply(engine.Command) error
	HostSession() HostSession
	SetHostSession(HostSession)
	// Tell says something to the GM.
	Tell(error)
}

// Host is the GM's end of a table.
type Host struct {
	wire.Channel
	game HostGame
	door *door.Host
	// lastHeard is when each seat or guest last sent a message.
	lastHeard map[rules.ID]time.Time
	requests  []JoinRequest
	// declined is what each seat last asked for in vain, until it sits down again.
	declined map[rules.ID]Guest
	// commandTimes are the times of each seat's commands in the last second.
	commandTimes map[rules.ID][]time.Time

	// broadcast is the state that was last sent to all seats, and presentThen who was present.
	broadcast   SyncState
	presentThen string
	world       redact.WorldData
	worldSum    uint32
	// manifest is kept for as long as the table stays at the revision of manifestAt.
	manifest   *Manifest
	manifestAt SyncState

	story    *hostStory
	pictures *hostPictures
	whispers *hostWhispers
	// public is kept for as long as the table stays in publicEpoch.
	public      redact.TablePictures
	publicEpoch string
}

// NewHost opens a game's table.
func NewHost(network wire.Network, game HostGame) *Host {
	h := &Host{Channel: wire.Channel{Network: network, Address: game.HostSession().Address}, game: game}
	h.door = door.NewHost(game.Secret(), game.HostSession().Keys, MaxSeatMessage)
	h.lastHeard, h.commandTimes = map[rules.ID]time.Time{}, map[rules.ID][]time.Time{}
	h.declined = map[rules.ID]Guest{}
	h.story = newHostStory(h)
	h.pictures = newHostPictures(h)
	h.whispers = newHostWhispers(h)
	h.Connect(wire.ForTable, MaxSeatMessage, []string{toGM}, h.greet, h.open)
	h.Every(wire.Heartbeat, h.tick)
	h.Every(whisper.Retry, h.whispers.tick)
	return h
}

// greet broadcasts where the table stands, which makes any seat that is behind sync at once.
func (h *Host) greet() {
	if h.game.Serves() {
		h.broadcast = h.syncState()
		h.Send(toAll, format.JSON(h.baseMessage()))
	}
}

func (h *Host) tick() {
	before := len(h.requests)
	h.requests = slices.DeleteFunc(h.requests, func(request JoinRequest) bool { return !h.Here(request.Seat) })
	if len(h.requests) != before || h.presentSeats() != h.presentThen {
		h.Publish()
		h.Changed()
	}
	h.prod()
}

// prod greets everyone if a device has missed its heartbeat. Its page may only be hidden, and a
// message wakes it where its timers do not.
func (h *Host) prod() {
	const late = wire.Heartbeat + time.Second
	for seat, last := range h.lastHeard {
		if h.Here(seat) && h.Since(last) > late {
			h.Publish()
			h.greet()
			return
		}
	}
}

// Here reports whether a seat has been heard from lately.
func (h *Host) Here(seat rules.ID) bool {
	last, ever := h.lastHeard[seat]
	return ever && h.Since(last) < wire.Timeout
}

func (h *Host) presentSeats() (ids string) {
	for _, id := range h.presentSeatIDs() {
		ids += string(id)
	}
	return ids
}

// Problem says what is wrong with the connection, if anything.
func (h *Host) Problem() error { return h.Err() }

// Bye tells the seats that the GM's page is going away, or that the table is closed.
func (h *Host) Bye() {
	msg := h.baseMessage()
	msg.Bye, msg.Closed = true, msg.Closed || !h.Equal(h.game.HostSession().Address)
	h.Send(toAll, format.JSON(msg))
}

// receive takes a message that is proven to be from the seat or guest that it names.
func (h *Host) receive(msg SeatMessage) {
	if msg.Whisper != nil {
		h.whispers.take(msg.Seat, *msg.Whisper)
		return
	}
	if msg.OnlyWant {
		h.story.take(msg)
		return
	}
	serves := h.game.Serves()
	session := h.game.HostSession()
	wasHere := h.Here(msg.Seat)
	h.lastHeard[msg.Seat] = h.Clock.Now()
	if msg.Bye {
		delete(h.lastHeard, msg.Seat)
	}
	seated := !h.atDoor(msg.Seat, msg.Guest)
	if seated {
		h.dropRequest(msg.Seat)
		delete(h.declined, msg.Seat)
	} else {
		h.answerGuest(msg, serves)
	}
	if seated && serves {
		if h.hasDiverged(msg) {
			h.game.SetHostSession(session.Renewed())
		}
		h.dropReturns(msg)
		h.grantPick(msg)
		h.applyMoves(msg)
		h.answer(msg)
	}
	if seated && len(h.game.HostSession().Owed) > 0 {
		h.pictures.fetcher.Wake()
	}
	if !seated || msg.Moves != nil || msg.Pick != "" || wasHere != h.Here(msg.Seat) {
		h.Changed()
	}
}
