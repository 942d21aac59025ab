package play

import (
	"yesand/app/live"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/rules"
)

// ErrCodeReplaced tells a GM that their table could not keep its code.
const ErrCodeReplaced rules.Code = "play.codeReplaced"

// secretName names the private value from which the device derives its keys for every live table.
const secretName = "live"

// Secret gives that value, which it makes the first time. One that storage refuses is kept in memory.
func (l *Live) Secret() wire.Secret {
	if stored := store.LoadPrivate[wire.Secret](l.g.store, secretName); !stored.IsZero() {
		l.unsavedSecret = wire.Secret{}
		return stored
	}
	if l.unsavedSecret.IsZero() {
		l.unsavedSecret = wire.NewSecret()
	}
	_ = store.SetPrivate(l.g.store, secretName, l.unsavedSecret) // retrySecret tries again.
	return l.unsavedSecret
}

// retrySecret stores a secret that found no room.
func (l *Live) retrySecret() {
	if !l.unsavedSecret.IsZero() {
		l.Secret()
	}
}

// receiverID names the device to the sender of a transfer. It outlasts a reload, and no other code has it.
func (l *Live) receiverID(code wire.Code) rules.ID {
	derived := l.Secret().Derive("yesand-receiver-" + string(code))
	return rules.ID(wire.CodeOf(derived[:]))
}

// NewCode gives the table another code, which everyone must scan.
func (l *Live) NewCode() {
	l.ChangeHostSession(func(session *live.HostSession) { session.NewCode(l.Secret()) })
}

// replaceKeylessCode gives a table from version 2 its keys, and with them a new code.
func (l *Live) replaceKeylessCode() {
	if session := l.HostSession(); session.IsKeyless(l.Secret()) {
		session.NewCode(l.Secret())
		l.setCampaignRecord(record{Host: session})
		l.g.device.Clock.After(0, func() { l.g.device.Changed(ErrCodeReplaced) }) // The page may still be starting.
	}
}
