package live

import (
	"fmt"
	"slices"
	"time"

	"yesand/app/campaign"
	"yesand/app/format"
	"yesand/rules"
	"yesand/rules/yesno"
)

// Place is what a player's device remembers of its seat.
type Place struct {
	Address
	Seat  rules.ID `json:"seat"`
	Guest Guest    `json:"guest"`
	// Hero is the seat's, once it has been let in with one.
	Hero rules.ID `json:"hero,omitempty"`
	Have Have     `json:"have,omitzero"`
	// Stale is the stretch of the story that is missing, or may be out of date.
	Stale Stretch `json:"stale,omitzero"`
	// Count is the id of its last command, and Moves those not yet acknowledged.
	Count int    `json:"count,omitempty"`
	Moves []Move `json:"moves,omitempty"`
	// Left is the revision of the player's copy when they left the table.
	Left int `json:"left,omitempty"`
}

// Copy is the player's own copy of the game, as a seat needs it.
type Copy interface {
	// Serves catches up with other tabs, and reports whether this is the one to listen.
	Serves() bool
	Place() Place
	SetPlace(Place)
	// Enter opens the device's copy of a GM's campaign, or starts one.
	Enter(campaign.Campaign)
	State() campaign.State
	// Show takes a view, and the entries from a place on. The commands are then run on it.
	Show(s campaign.State, story Stretch, entries campaign.Entries, unconfirmed []campaign.Command)
	// Mend replaces the entries of a stretch.
	Mend(story Stretch, entries campaign.Entries)
	// Refused hears that the GM's device would not apply a command.
	Refused(campaign.Command, rules.Refusal)
}

// Standing is how a device stands with a table.
type Standing string

// The standings.
const (
	Hosting Standing = "hosting"
	Waiting Standing = "waiting"
	Seated  Standing = "seated"
	// Away is a seat that cannot reach its GM.
	Away Standing = "away"
)

// What keeps a seat from its table.
const (
	ErrNoAnswer rules.Refusal = "No table answers to this code. " +
		"Check the code, and that the GM has the table open on their screen."
	ErrFull    rules.Refusal = "This table is full: it has 12 seats. Ask the GM to remove one."
	ErrRemoved rules.Refusal = "The GM has removed this seat. Ask them to let you back in, or leave the table."
	ErrAway    rules.Refusal = "The GM is away. Your rolls and writing wait here, and are sent when they are back."
	ErrClosed  rules.Refusal = "The GM has closed the table, or given it a new code. " +
		"Play goes on when they open it again, or when you join with the new code."
	ErrNeedsGM rules.Refusal = "That needs the GM, who is away. Try again when they are back."
	ErrBusy    rules.Refusal = "Your last tap is still on its way to the GM."
	ErrBacklog rules.Refusal = "Too much is waiting for the GM. Nothing more can be sent until they are back."
)

// Seat is a player's end of a table.
type Seat struct {
	wire
	copy Copy
	ask  string
	// Door is the table's last answer while the device has no seat.
	Door *Door
	// Seats are everyone at the table.
	Seats []Chair
	// Outlook is what the fight's pending result would do.
	Outlook []yesno.Event

	// heard and said are when the GM last was heard and was spoken to.
	opened, heard, said time.Time
	// behind is set while the table is known to be ahead of the copy.
	gone, shut, behind bool
	// drawn is the standing and the trouble that were last drawn.
	drawn string
}

// NewSeat goes to the table of a copy's place.
func NewSeat(n Network, c Copy) *Seat {
	p := c.Place()
	s := &Seat{wire: wire{Network: n, Address: p.Address}, copy: c, ask: string(NewCode()), opened: n.Clock.Now()}
	s.connect(forTable, MaxNews, []string{toAll, string(p.Seat)}, s.Hello, s.hear)
	s.every(time.Second/2, s.tick)
	return s
}

// Standing says how the seat stands.
func (s *Seat) Standing() Standing {
	switch {
	case s.copy.Place().Have.Epoch == "" || s.Door != nil && !s.Door.Removed:
		return Waiting
	case s.answered() && s.Door == nil:
		return Seated
	}
	return Away
}

func (s *Seat) answered() bool { return s.up && !s.gone && s.since(s.heard) < patience }

// Trouble says what keeps the seat from playing, and what to do, if anything does.
func (s *Seat) Trouble() error {
	const grace = 4 * time.Second
	switch {
	case s.Door != nil && s.Door.Removed:
		return ErrRemoved
	case s.trouble() != nil:
		return s.trouble()
	case s.answered() && s.Door != nil && s.Door.Full:
		return ErrFull
	case s.answered() || !s.gone && s.since(s.opened) < grace:
		return nil
	case s.shut:
		return ErrClosed
	case s.Standing() == Waiting:
		return ErrNoAnswer
	}
	return ErrAway
}

// tick says hello more often while the seat is waiting for something.
func (s *Seat) tick() {
	p, wait := s.copy.Place(), beat
	switch {
	case s.Standing() == Seated && (s.behind || !p.Stale.empty()):
		wait = 0
	case s.Standing() == Waiting || s.answered() && len(p.Moves) > 0:
		wait = time.Second
	}
	if s.since(s.said) >= wait {
		s.Hello()
	}
	if now := fmt.Sprint(s.Standing(), s.Trouble()); now != s.drawn {
		s.drawn = now
		s.Changed()
	}
}

// Hello tells the GM all that the seat has and wants.
func (s *Seat) Hello() {
	if s.said = s.Clock.Now(); !s.up || !s.copy.Serves() {
		return
	}
	p := s.copy.Place()
	hello := Hello{Seat: p.Seat, Ask: s.ask, Have: p.Have, Moves: p.Moves}
	if len(p.Moves) == 0 {
		hello.Want = p.Stale
	}
	if s.Standing() == Waiting {
		if hero, has := campaign.Find(s.copy.State().Characters, p.Hero); has {
			p.Guest = HeroGuest(hero) // The table has forgotten the seat, which knocks again.
		}
		hello.Guest, hello.Moves = &p.Guest, nil
	}
	s.send(toGM, format.JSON(hello))
}

// Bye tells the GM that the page is going away.
func (s *Seat) Bye() { s.send(toGM, format.JSON(Hello{Seat: s.copy.Place().Seat, Bye: true})) }

// May refuses what the seat cannot do now.
func (s *Seat) May(a campaign.Action) error {
	p := s.copy.Place()
	if s.Door != nil && s.Door.Removed {
		return ErrRemoved
	}
	if err := Permit(s.copy.State(), p.Hero, a); err != nil || !NeedsGM(a) {
		return err
	}
	if s.Standing() != Seated {
		return ErrNeedsGM
	}
	return unless(!slices.ContainsFunc(commands(p.Moves), unshown), ErrBusy)
}

// Next gives the seat's next command.
func (s *Seat) Next(a campaign.Action) campaign.Command {
	p := s.copy.Place()
	hero, _ := campaign.Find(s.copy.State().Characters, p.Hero)
	at := campaign.MomentOf(s.Clock.Now())
	return campaign.Command{From: p.Seat, ID: p.Count + 1, At: at, Action: a, Seated: true, By: hero.Name}
}

// Post keeps a command until it is acknowledged, and sends it. The result is what
// the command would do to the player's copy, and has not done yet.
func (s *Seat) Post(r campaign.Result) error {
	p, f := s.copy.Place(), s.copy.State().Fight
	move := Move{Command: format.SaveCommand(r.Command), Saw: saw(r), Fight: f.Bout.Number, Round: f.Round}
	p.Count, p.Moves = move.ID, append(slices.Clip(p.Moves), move)
	if len(format.JSON(p.Moves)) > MaxHello-1024 {
		return ErrBacklog
	}
	s.copy.SetPlace(p)
	s.Hello()
	return nil
}

func commands(moves []Move) (all []campaign.Command) {
	for _, move := range moves {
		if cmd, err := move.Open(); err == nil {
			all = append(all, cmd)
		}
	}
	return all
}

func unshown(c campaign.Command) bool { return !ShowsAtOnce(c.Action) }
