package play

import (
	"errors"

	"yesand/app/engine"
	"yesand/app/live"
	"yesand/app/picture"
	"yesand/rules"
)

// ErrNoTable refuses to show a picture while no live table is open.
const ErrNoTable rules.Code = "play.noTable"

// Showing is what is on show at the table, if anything is.
func (l *Live) Showing() live.Showing {
	switch {
	case l.Host != nil:
		return l.Host.Showing()
	case l.Seat != nil && !l.Joining():
		return l.Seat.Showing
	}
	return live.Showing{}
}

// Show puts a public picture on every device at the table. It refuses any other with
// live.ErrSecretPicture.
func (l *Live) Show(hash picture.Hash) error {
	l.g.sync()
	if l.Host == nil {
		return ErrNoTable
	}
	if _, public := l.Host.PublicPicture(hash); !public {
		return live.ErrSecretPicture
	}
	l.ChangeHostSession(func(session *live.HostSession) { session.Show(hash) })
	return nil
}

// PublishAndShow shows a picture that players may not have, by first adding it to the journal. Whatever
// secret it belongs to stays one, and so does its description. Undo takes it back.
func (l *Live) PublishAndShow(p picture.Picture) error {
	if err := l.Show(p.Hash); !errors.Is(err, live.ErrSecretPicture) {
		return err
	}
	if err := l.g.Send(engine.AddPicture{Picture: p.Described("")}); err != nil {
		return err
	}
	return l.Show(p.Hash)
}

// TakeDown ends a show. What was shown stays wherever the story has it.
func (l *Live) TakeDown() {
	if l.Host != nil {
		l.ChangeHostSession(func(session *live.HostSession) { session.Show("") })
	}
}

// LookFor has a seat fetch a picture that is in sight, and that the device lacks, before others.
func (l *Live) LookFor(hash picture.Hash) {
	if l.Seat != nil {
		l.Seat.LookFor(hash)
	}
}

// Arrival says how a picture that the device lacks is coming along from another at the table.
func (l *Live) Arrival(hash picture.Hash) live.Arrival {
	switch {
	case l.Host != nil:
		return l.Host.Arrival(hash)
	case l.Seat != nil:
		return l.Seat.Arrival(hash)
	}
	return live.Arrival{}
}

func (h hostGame) Pictures() picture.Store { return h.g.Pictures() }
func (c seatCopy) Pictures() picture.Store { return c.g.Pictures() }
