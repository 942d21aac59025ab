package live

import (
	"fmt"
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/engine"
	"yesand/app/format"
	"yesand/app/journal"
	"yesand/app/live/whisper"
	"yesand/app/wire"
	"yesand/app/wire/door"
	"yesand/rules"
)

// Seat is a player's end of a table.
type Seat struct {
	wire.Channel
	// JoinStatus is the host's last answer while the device has no seat, and otherwise nil.
	JoinStatus *JoinStatus
	// Seats lists everyone at the table.
	Seats []SeatInfo
	// Showing is what the GM has on show.
	Showing Showing
	Pick    Pick
	// withGM are the heroes who are played on the GM's device.
	withGM []rules.ID

	pictures *seatPictures
	whispers whisper.Courier
	// earlyPages are pages of the story that came before their turn.
	earlyPages []HostMessage

	copy LocalCopy
	door *door.Seat
	// keyless is set for a seat of version 2, which connects to nothing.
	keyless bool
	// nonce goes in each message as its Ask.
	nonce string
	// run names this opening of the seat, and lastCommand is the id of its latest command.
	run         Run
	lastCommand int

	opened    time.Time
	lastHeard time.Time
	lastSent  time.Time
	// lastSyncedAgain is when syncAgain last did.
	lastSyncedAgain time.Time
	// lastAsked is when it last asked for pages.
	lastAsked time.Time
	// setAsideFailed is when the copy last had no room to set entries aside.
	setAsideFailed time.Time

	// hostLeft and tableClosed are what the host's last message said.
	hostLeft    bool
	tableClosed bool
	// behind is set while the table is known to be ahead of the copy.
	behind bool
	// lastStatus is the status, the problem and the stale range as last drawn.
	lastStatus string
}

// NewSeat connects to the table that a copy's session names.
func NewSeat(network wire.Network, c LocalCopy) *Seat {
	session := c.SeatSession()
	s := &Seat{
		Channel: wire.Channel{Network: network, Address: session.Address},
		copy:    c,
		door:    door.NewSeat(c.Secret(), session.Code, MaxHostMessage),
		keyless: session.IsKeyless(),
		run:     newRun(),
	}
	s.nonce, s.opened = string(wire.NewCode()), network.Clock.Now()
	s.pictures = newSeatPictures(s)
	s.whispers = seatCourier(s)
	if s.keyless {
		return s // It has no table to connect to, and keeps its commands until the player scans again.
	}
	s.Connect(wire.ForTable, MaxHostMessage, []string{toAll, s.door.Mailbox()}, s.Sync, s.open)
	s.Every(time.Second/2, s.tick)
	s.Every(whisper.Retry, s.whispers.SendWaiting)
	return s
}

// tick syncs once a heartbeat, and more often while the seat is waiting for something.
func (s *Seat) tick() {
	session, wait := s.copy.SeatSession(), wire.Heartbeat
	switch {
	case s.lacksRoom(wire.Heartbeat):
	case s.Status() == Seated && s.behind:
		wait = 0
	case s.Status() == Waiting || s.hostPresent() && (len(session.Moves) > 0 || s.Pick.Wanted != ""):
		wait = time.Second
	}
	if s.Since(s.lastSent) >= wait {
		s.Sync()
	}
	if !session.Stale.Empty() && s.Since(s.lastAsked) >= askInterval {
		s.askForPages()
	}
	s.pictures.readOn()
	if now := fmt.Sprint(s.Status(), s.Problem(), session.Stale); now != s.lastStatus {
		s.lastStatus = now
		s.Changed()
	}
}

// Sync tells the GM all that the seat has and wants.
func (s *Seat) Sync() {
	s.lastSent = s.Clock.Now()
	if s.door.ID() == "" {
		s.Send(nil) // That asks the GM to introduce itself, which every tab needs in order to listen.
		return
	}
	if !s.Connected() || !s.copy.Serves() {
		return
	}
	s.recordID()
	session := s.copy.SeatSession()
	msg := SeatMessage{
		Seat:     session.Seat,
		Ask:      s.nonce,
		State:    session.State,
		Last:     session.Last,
		Returned: session.Returned,
		Pick:     s.Pick.Wanted,
	}
	msg.Moves, msg.Notes = forSending(session.Moves), sumOf(s.heldNotes())
	msg.HasEntries = s.copy.Journal().Len() > 0 && !s.lacksRoom(wire.Heartbeat)
	if s.Status() == Waiting {
		if hero, has := campaign.Find(s.copy.State().Characters, session.Hero); has {
			session.Guest = HeroGuest(hero) // The table has forgotten the seat, which asks to join again.
		}
		msg.Guest, msg.Claim, msg.Moves = &session.Guest, claimOf(session.Former, session.Seat), nil
	}
	s.Send(format.JSON(msg))
}

// Bye tells the GM that the page is going away.
func (s *Seat) Bye() { s.Send(format.JSON(SeatMessage{Seat: s.door.ID(), Bye: true})) }

// May refuses what the seat cannot do now.
func (s *Seat) May(a engine.Action) error {
	session := s.copy.SeatSession()
	if session.Removed {
		return ErrRemoved
	}
	if err := Permit(s.copy.State(), session.Hero, a); err != nil || !NeedsGM(a) {
		return err
	}
	if s.Status() != Seated {
		return ErrNeedsGM
	}
	return unless(!slices.ContainsFunc(commands(session.Moves), awaitsGM), ErrBusy)
}

// Next gives the seat's next command, without sending it.
func (s *Seat) Next(a engine.Action) engine.Command {
	session := s.copy.SeatSession()
	hero, _ := campaign.Find(s.copy.State().Characters, session.Hero)
	at := journal.UnixTimeOf(s.Clock.Now())
	from, id := s.run.sender(session.Seat), max(session.Count, s.lastCommand)+1
	return engine.Command{From: from, ID: id, At: at, Action: a, Seated: true, By: hero.Name}
}

// Post keeps a command until it is acknowledged; each Sync sends it. The result is
// what the command would do to the player's copy, and has not done yet.
func (s *Seat) Post(r engine.Result) error {
	session, state := s.copy.SeatSession(), s.copy.State()
	move := Move{Command: format.SaveCommand(r.Command), Run: s.run, Saw: outcomeOf(r)}
	for _, edit := range r.Edits {
		if edit.Old == nil && ShowsAtOnce(r.Command.Action) {
			move.Shown = append(move.Shown, format.SaveEntry(*edit.New))
		}
	}
	move.Fight, move.Round = state.Fight.Ref.Number, state.Fight.Round
	if changesLatest(r.Command.Action) {
		move.Latest = state.LatestFor(session.Hero)
	}
	session.Count, session.Moves = move.ID, append(slices.Clip(session.Moves), move)
	if len(format.JSON(forSending(session.Moves))) > MaxSeatMessage-1024 {
		return ErrBacklog
	}
	s.lastCommand = move.ID
	s.copy.SetSeatSession(session)
	return nil
}

func commands(moves []Move) (all []engine.Command) {
	for _, move := range moves {
		if cmd, err := move.Open(); err == nil {
			all = append(all, cmd)
		}
	}
	return all
}

func awaitsGM(c engine.Command) bool { return !ShowsAtOnce(c.Action) }
