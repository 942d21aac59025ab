package link

import (
	"cmp"

	"yesand/app/wire"
	"yesand/rules"
)

// ErrOldTable refuses an invitation to a table of version 2, whose code proves no GM.
const ErrOldTable rules.Code = "link.oldTable"

// ForAddress makes the payload that leads to a live table or a transfer. A single relay that
// wants no login is written as its address alone.
func ForAddress(kind Kind, at wire.Address) (string, error) {
	var w writer
	w.text(string(at.Code))
	for _, relay := range at.Relays {
		w.text(relay.URL)
		if len(at.Relays) > 1 || relay.User != "" {
			w.text(relay.User)
			w.text(relay.Password)
		}
	}
	return pack(kind, w)
}

// Address reads the address of a live table or a transfer.
func (p Payload) Address(kind Kind) (wire.Address, error) {
	if kind == Join && p.Kind == Join && p.version < 3 {
		return wire.Address{}, ErrOldTable
	}
	r := p.read(kind)
	code, codeErr := wire.ReadCode(r.text())
	at := wire.Address{Code: code}
	for len(r.rest) > 0 && len(at.Relays) <= wire.MaxRelays {
		relay := wire.Relay{URL: r.text()}
		if len(r.rest) > 0 {
			relay.User, relay.Password = r.text(), r.text()
		}
		at.Relays = append(at.Relays, relay)
	}
	return at, cmp.Or(r.end(), codeErr, at.Relays.Check())
}
