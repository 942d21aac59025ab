package play

import (
	"slices"

	"yesand/app/archive"
	"yesand/app/store"
	"yesand/app/wire"
)

// Relays is the player's choice of relays, and the logins that the device knows. All of it is private:
// a stored address names its relays, and their logins are added when it is dialled.
type Relays struct {
	g *Game
	// dial is the device's own, which knows no logins.
	dial wire.Dialer
	// unsaved is what storage would not take.
	unsaved *relayRecord
}

// RelayChoice is what the player has said about relays.
type RelayChoice struct {
	// Public is set once they have agreed to use the public ones.
	Public bool `json:"public,omitempty"`
	// Addresses names their own, as it was typed, with commas between several.
	Addresses string `json:"addresses,omitempty"`
	User      string `json:"user,omitempty"`
	Password  string `json:"password,omitempty"`
}

// Own gives the relays that the player has named.
func (c RelayChoice) Own() wire.Relays {
	relays := wire.ReadRelays(c.Addresses)
	for i := range relays {
		relays[i].User, relays[i].Password = c.User, c.Password
	}
	return relays
}

type relayRecord struct {
	Choice RelayChoice `json:"choice"`
	// Hosted are the logins with which this device started a table, and Lent those that it was given.
	// Where both have one for a relay, the lent one is the later.
	Hosted logins `json:"hosted,omitempty"`
	Lent   logins `json:"lent,omitempty"`
}

const (
	relaysName = "relays"
	// addressDraft is where version 2 kept the player's relay.
	addressDraft archive.DraftName = "relay"
)

func (r *Relays) record() relayRecord {
	if r.unsaved != nil {
		return *r.unsaved
	}
	return store.LoadPrivate[relayRecord](r.g.store, relaysName)
}

func (r *Relays) setRecord(kept relayRecord) {
	r.unsaved = nil
	if store.SetPrivate(r.g.store, relaysName, kept) != nil {
		r.unsaved = &kept
	}
}

// Choice gives the player's choice.
func (r *Relays) Choice() RelayChoice {
	choice := r.record().Choice
	if choice.Addresses == "" {
		choice.Addresses = r.g.Drafts.Get(addressDraft)
	}
	return choice
}

// Choose alters it.
func (r *Relays) Choose(alter func(*RelayChoice)) {
	kept := r.record()
	kept.Choice = r.Choice()
	alter(&kept.Choice)
	r.setRecord(kept)
	if r.g.Drafts.Get(addressDraft) != "" {
		r.g.Drafts.Set(addressDraft, "")
	}
}

// AsHosted adds the logins with which this device started its tables. It adds none that was only
// lent, so the result may go in a link.
func (r *Relays) AsHosted(relays wire.Relays) wire.Relays { return r.record().Hosted.addTo(relays) }

// host keeps the logins of a table that is started, and reports whether any has changed.
func (r *Relays) host(relays wire.Relays) (changed bool) {
	kept := r.record()
	changed = kept.Hosted.take(relays)
	superseded := kept.Lent.take(wire.RelaysAt(withLogins(relays).URLs()...))
	if changed || superseded {
		r.setRecord(kept)
	}
	return changed
}

// borrow keeps the logins that a link carried, and reports whether any has changed.
func (r *Relays) borrow(relays wire.Relays) (changed bool) {
	kept := r.record()
	if changed = kept.Lent.take(withLogins(relays)); changed {
		r.setRecord(kept)
	}
	return changed
}

func withLogins(relays wire.Relays) wire.Relays {
	return slices.DeleteFunc(slices.Clone(relays), func(relay wire.Relay) bool { return relay.User == "" })
}

// dialWithLatest is a wire.Dialer that adds the latest login for each relay that is given none.
func (r *Relays) dialWithLatest(relays wire.Relays, topics []string, l wire.Listener) wire.Conn {
	kept := r.record()
	return r.dial(kept.Hosted.addTo(kept.Lent.addTo(relays)), topics, l)
}

// dialBorrowing also keeps the logins that it is given.
func (r *Relays) dialBorrowing(relays wire.Relays, topics []string, l wire.Listener) wire.Conn {
	r.borrow(relays)
	return r.dialWithLatest(relays, topics, l)
}

// dialAsHost is for the device's own table, which uses the logins that its links carry.
func (r *Relays) dialAsHost(relays wire.Relays, topics []string, l wire.Listener) wire.Conn {
	return r.dialWithLatest(r.AsHosted(relays), topics, l)
}

// logins holds the latest relays that have a login, the newest last.
type logins []wire.Relay

func (known logins) index(relay wire.Relay) int {
	return slices.IndexFunc(known, func(other wire.Relay) bool { return other.URL == relay.URL })
}

// addTo gives relays with the known login for each that has none.
func (known logins) addTo(relays wire.Relays) wire.Relays {
	relays = slices.Clone(relays)
	for i, relay := range relays {
		if found := known.index(relay); found >= 0 && relay.User == "" {
			relays[i] = known[found]
		}
	}
	return relays
}

// take replaces the logins of some relays, and reports whether that changed any.
func (known *logins) take(relays wire.Relays) bool {
	const most = 20
	after := slices.Clone(*known)
	for _, relay := range relays {
		if slices.Contains(after, relay) {
			continue
		}
		if found := after.index(relay); found >= 0 {
			after = slices.Delete(after, found, found+1)
		}
		if relay.User != "" {
			after = append(after, relay)
		}
	}
	changed := !slices.Equal(after, *known)
	*known = after[max(0, len(after)-most):]
	return changed
}
