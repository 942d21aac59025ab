package pairing

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/exchange/link"
	"yesand/app/pair"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/relay"
	"yesand/app/ui/session"
	"yesand/app/wire"
)

// offer is the dialog that shows a pairing code. To close it is to withdraw the code.
type offer struct {
	s *session.Session
	// pairing is nil until there is a code.
	pairing *pair.Pairing
	stories []archive.Listing
	closed  bool
}

// Offer opens that dialog. It makes a code at once, unless the player has yet to choose relays.
func Offer(s *session.Session) {
	if len(s.Game.Paired.Peers())+1 >= pair.MaxDevices {
		s.Stage.Refused(pair.ErrTooMany)
		return
	}
	o := &offer{s: s, stories: Stories(s)}
	s.Stage.Open(o.sheet)
	s.Stage.WhenClosed(o.close)
	s.AskHosting(o.start)
}

// start makes a code on the relays that the paired devices use, or else on this device's, if it has any.
func (o *offer) start() {
	relays := o.s.Game.Paired.Relays()
	if !o.s.Game.Paired.Paired() {
		relays = relay.Usable(o.s)
	}
	if !o.closed && len(relays) > 0 {
		o.makeCode(relays)
	}
}

func (o *offer) makeCode(relays wire.Relays) {
	o.withdraw()
	pairing, err := o.s.Game.Paired.Offer(Name(o.s), relays)
	if !o.s.Stage.Refused(err) {
		o.pairing = pairing
	}
}

func (o *offer) withdraw() {
	if o.pairing != nil {
		o.pairing.Cancel()
		o.pairing = nil
	}
}

func (o *offer) close() {
	o.closed = true
	o.withdraw()
}

func (o *offer) sheet() kit.Sheet {
	sheet := kit.Sheet{Title: text.T("Pair a device")}
	switch {
	case o.pairing == nil:
		sheet.Body = kit.Stack(WhatIsShared(), KeepSome(o.s, o.stories), o.starter(text.T("Make a code")), haveCode())
	case o.pairing.With() != "":
		sheet.Body = o.done()
	case errors.Is(o.pairing.Err(), pair.ErrCodeExpired):
		sheet.Body = kit.Stack(kit.Fault(o.pairing.Err()), o.starter(text.T("Make a new code")))
	default:
		sheet.Body = o.code()
	}
	return sheet
}

func (o *offer) starter(label string) app.UI {
	return &relay.Starter{Ref: o.s.Ref(), Label: label, Start: o.makeCode}
}

func haveCode() app.UI {
	return kit.PlainLink(text.T("I have a code from the other device"), session.DevicesPath)
}

func (o *offer) code() app.UI {
	how := text.N("On the other device, scan this, or type the code under Settings, “Paired devices”. "+
		"It works once, for %d minute.",
		"On the other device, scan this, or type the code under Settings, “Paired devices”. "+
			"It works once, for %d minutes.", int(pair.CodeLife/time.Minute))
	problem := o.pairing.Err()
	return kit.Stack(
		WhatIsShared(),
		kit.Fault(problem),
		&relay.Invitation{
			Ref:     o.s.Ref(),
			Label:   text.T("Pairing link"),
			Kind:    link.Pairing,
			Address: o.pairing.Address,
		},
		kit.Hint(how),
		KeepSome(o.s, o.stories),
		kit.If(problem != nil, o.starter(text.T("Make a new code"))),
		haveCode(),
	)
}

func (o *offer) done() app.UI {
	s := o.s
	next := text.T("From now on they keep in step by themselves. Leave both open until everything has crossed.")
	return kit.Stack(
		kit.Empty(kit.Devices, text.T("Paired with %s", o.pairing.With()), next).Role("status"),
		ThisDevice(s),
		kit.Primary(text.T("Done"), s.Stage.CloseAll),
	)
}

// ThisDevice shows the name that the others know this device by.
func ThisDevice(s *session.Session) app.UI {
	rename := kit.Plain(text.T("Rename"), func() { Rename(s) }).Label(text.T("Rename this device"))
	return kit.List(kit.Item(Name(s), text.T("This device"), rename))
}
