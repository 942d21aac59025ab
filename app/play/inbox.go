package play

import (
	"yesand/app/transfer"
	"yesand/app/wire"
)

// Spool keeps one large value through a reload, outside the campaigns' storage. Its methods wait
// for the disk, so they are called only from a timer.
type Spool interface {
	Put(data []byte) error
	// Get gives nil if there is nothing.
	Get() []byte
	Clear()
}

// Inbox receives a campaign from another device, and holds it until it is restored or discarded.
type Inbox struct {
	g *Game
	// receiver is that of the latest transfer.
	receiver *transfer.Receiver
	packed   []byte
}

// open takes up a campaign that arrived before a reload.
func (in *Inbox) open() {
	d := in.g.device
	if d.Spool == nil {
		return
	}
	d.Clock.After(0, func() {
		if kept := d.Spool.Get(); kept != nil && in.packed == nil {
			in.packed = kept
			d.Changed(nil)
		}
	})
}

// Fetch starts receiving. The device asks under its lasting id, so the code still serves it after a reload.
func (in *Inbox) Fetch(at wire.Address) error {
	if err := at.Relays.Check(); err != nil {
		return err
	}
	in.Stop()
	l := in.g.Live
	in.receiver = transfer.NewReceiver(l.network(), at, l.receiverID(at.Code), maxTransfer, in.arrived)
	return nil
}

// arrived tells the sender once the campaign is spooled. If it cannot be, the sender hears only
// when it has been restored.
func (in *Inbox) arrived(packed []byte) {
	d, receiver := in.g.device, in.receiver
	d.Clock.After(0, func() {
		if d.Spool != nil && d.Spool.Put(packed) == nil {
			receiver.Confirm()
		}
		in.packed = packed
		d.Changed(nil)
	})
}

// Receiver is that of the transfer under way, or nil.
func (in *Inbox) Receiver() *transfer.Receiver {
	if in.receiver == nil || in.packed != nil {
		return nil
	}
	return in.receiver
}

// Stop gives up a transfer that is under way.
func (in *Inbox) Stop() {
	if receiver := in.Receiver(); receiver != nil {
		receiver.Close()
		in.receiver = nil
	}
}

// Waiting is the campaign that has arrived, for Backups.ReadSent, or nil.
func (in *Inbox) Waiting() []byte { return in.packed }

// Discard drops that campaign.
func (in *Inbox) Discard() {
	if in.packed == nil {
		return
	}
	if in.receiver != nil {
		in.receiver.Leave()
	}
	in.receiver, in.packed = nil, nil
	if d := in.g.device; d.Spool != nil {
		d.Clock.After(0, d.Spool.Clear)
	}
}

// restored empties the inbox once its campaign is among the others.
func (in *Inbox) restored() {
	if in.receiver != nil && in.packed != nil {
		in.receiver.Confirm()
	}
	in.Discard()
}
