package play

import (
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/store"
	"yesand/app/wire"
	"yesand/rules"
)

// Live is this tab's part in a live table, if the open campaign has one.
type Live struct {
	g *Game
	// Host is set for the GM, and Seat for a player or a display.
	Host *live.Host
	Seat *live.Seat
	// recordName names the stored record that Host or Seat was opened from.
	recordName string
	// cardSeq is the Seq of the roll on the card when news last came, so that it does not tumble again.
	cardSeq int

	record   store.Cached[record]
	joining  store.Cached[record]
	lease    store.Cached[lease]
	whispers whisperCache
	syncing  bool
	// unsavedSecret is the device's secret, while storage has no room for it.
	unsavedSecret wire.Secret
}

// record is what the device remembers of a campaign's table, under the campaign's
// id. Until a guest is let in, their session is under joinName.
type record struct {
	Host live.HostSession `json:"table,omitzero"`
	Seat live.SeatSession `json:"place,omitzero"`
	// Revision and Slot are those of the player's copy that the session goes with.
	// Version 2 stored no slot.
	Revision int        `json:"revision,omitempty"`
	Slot     store.Slot `json:"slot,omitempty"`
}

// Upgrade takes a record that was stored in an older format version to the current one.
func (r *record) Upgrade(version int) { r.Seat.Upgrade(version) }

// The other names that something is remembered under.
const joinName, leaseName, deviceName, builtName = "door", "tab", "device", "built"

// lease names the one tab that answers and listens. The tab last used takes it.
type lease struct {
	Tab rules.ID         `json:"tab"`
	At  journal.UnixTime `json:"at"`
}

func (l *Live) network() wire.Network {
	d := l.g.device
	changed := func() {
		l.g.Sentence.follow() // Someone else at the table may have changed the latest roll.
		d.Changed(nil)
	}
	return wire.Network{Dial: d.Dial, Clock: d.Clock, Changed: changed}
}

func (l *Live) campaignID() string { return string(l.g.store.Game().Campaign.ID) }

func (l *Live) campaignRecord() record { return store.LoadLive(l.g.store, l.campaignID(), &l.record) }

func (l *Live) setCampaignRecord(r record) { store.SetLive(l.g.store, l.campaignID(), &l.record, r) }

func (l *Live) joinRecord() record { return store.LoadLive(l.g.store, joinName, &l.joining) }

func (l *Live) forgetJoinRecord() {
	l.g.store.ForgetLive(joinName)
	l.joining = store.Cached[record]{}
}

// seat is the seat's session as it was last read. One drawing asks for it hundreds of times, and
// each look at storage is a call to JavaScript.
func (l *Live) seat() *live.SeatSession {
	return &store.CachedLive(l.g.store, l.campaignID(), &l.record).Seat
}

// Joining reports whether the device is asking to join a table.
func (l *Live) Joining() bool {
	return store.CachedLive(l.g.store, joinName, &l.joining).Seat.Code != ""
}

// Seated reports whether the open campaign is a player's copy of a table's.
func (l *Live) Seated() bool {
	session := l.seat()
	return session.Code != "" && session.Left == 0
}

// Status gives the tab's part in a table, or "" if it has none.
func (l *Live) Status() live.Status {
	switch {
	case l.Host != nil:
		return live.Hosting
	case l.Seat != nil && l.Seat.Removed():
		return live.Away // A guest who was turned away is not waiting.
	case l.Seat != nil:
		return l.Seat.Status()
	}
	return ""
}

// Problem says what keeps the table from play, if anything does.
func (l *Live) Problem() error {
	switch {
	case l.Host != nil:
		return l.Host.Problem()
	case l.Seat != nil:
		return l.Seat.Problem()
	}
	return nil
}

// syncConnection connects or hangs up as the records say, and has the host pass on any change.
func (l *Live) syncConnection() {
	l.retrySecret()
	store.RetryLive(l.g.store, &l.record)
	if l.syncing || l.g.device.Dial == nil {
		return
	}
	l.syncing = true
	defer func() { l.syncing = false }()
	r, under := l.campaignRecord(), l.campaignID()
	if status := l.joinRecord(); status.Seat.Code != "" {
		r, under = status, joinName
	}
	hosts, sits := r.Host.Code != "" && !r.Host.Closed, r.Seat.Code != "" && r.Seat.Left == 0
	if l.Host != nil && (!hosts || l.recordName != under || !l.Host.Equal(r.Host.Address)) {
		l.Host.Close()
		l.Host = nil
	}
	if l.Seat != nil && (!sits || l.recordName != under || !l.Seat.Equal(r.Seat.Address)) {
		l.Seat.Bye()
		l.Seat.Close()
		l.Seat = nil
	}
	l.recordName = under
	switch {
	case l.Host != nil:
		l.Host.Publish()
	case hosts:
		l.takeLease()
		l.replaceKeylessCode()
		network := l.network()
		network.Dial = l.g.Relays.dialAsHost
		l.Host = live.NewHost(network, hostGame{l})
	case sits && l.Seat == nil:
		l.takeLease()
		l.Seat = live.NewSeat(l.network(), seatCopy{l})
	}
}

// withoutSyncing runs do with syncConnection switched off, so that the connection does not change
// halfway.
func (l *Live) withoutSyncing(do func()) {
	was := l.syncing
	l.syncing = true
	do()
	l.syncing = was
}

// takeLease makes this the one tab that talks to the table.
func (l *Live) takeLease() {
	const renewal = 4
	now := journal.UnixTimeOf(l.g.Now())
	if held := store.LoadLive(l.g.store, leaseName, &l.lease); held.Tab != l.g.tab.id || now-held.At >= renewal {
		store.SetLive(l.g.store, leaseName, &l.lease, lease{l.g.tab.id, now})
	}
}

// serves reports whether this tab holds the lease. It takes the lease if its holder has fallen
// silent.
func (l *Live) serves() bool {
	const lapse = 15
	held := store.LoadLive(l.g.store, leaseName, &l.lease)
	if held.Tab != l.g.tab.id && journal.UnixTimeOf(l.g.Now())-held.At < lapse {
		return false
	}
	l.takeLease()
	return true
}

// PageShown takes the lease and checks the connection, when the page comes back into view.
func (l *Live) PageShown() {
	switch {
	case l.Host != nil:
		l.takeLease()
		l.Host.CheckConnection()
	case l.Seat != nil:
		l.takeLease()
		l.Seat.CheckConnection()
		l.Seat.Sync()
	}
}

// PageClosed says goodbye as the page closes, and leaves any other tab to serve.
func (l *Live) PageClosed() {
	if l.Status() == "" || !l.serves() {
		return
	}
	l.g.store.ForgetLive(leaseName)
	if l.Host != nil {
		l.Host.Bye()
	} else {
		l.Seat.Bye()
	}
}
