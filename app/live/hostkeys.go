package live

import (
	"yesand/app/wire"
	"yesand/app/wire/door"
)

// NewCode shuts out the table's code. The GM's keys stay, and so do the seats.
func (session *HostSession) NewCode(device wire.Secret) {
	if session.Keys.Table == "" {
		session.Keys.Table = door.NewLabel()
	}
	session.Keys.Salt = door.NewLabel()
	session.Code = session.Keys.Code(device)
	session.replaceGroupKey()
}

// IsKeyless reports whether the table's code proves no key that the device has, as in version 2.
func (session HostSession) IsKeyless(device wire.Secret) bool {
	return session.Code != session.Keys.Code(device)
}

// replaceGroupKey is called when a seat comes or goes, so that it can read no broadcast from before
// or after its time.
func (session *HostSession) replaceGroupKey() { session.Keys.Group = door.NewLabel() }
