package pair

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"yesand/app/wire"
	"yesand/rules"
)

// membershipName is its name in the Vault.
const membershipName = "pair"

// membership is a device's keys, and whom it is paired with. Any tab may change it.
type membership struct {
	// Seed makes the device's key pair. It is new each time that a lone device is paired.
	Seed wire.Secret `json:"seed"`
	// Relays is no wire.Relays, whose JSON has no passwords.
	Relays []wire.Relay `json:"relays,omitempty"`
	Circle circle       `json:"circle,omitzero"`
}

// Paired reports whether the device is paired with any other.
func (s *Session) Paired() bool { return len(s.peers) > 0 }

// Name is what the others call this device. It is empty unless it is paired.
func (s *Session) Name() string { return s.Circle.nameOf(s.identity.Public) }

// Relays are where the paired devices meet.
func (s *Session) Relays() wire.Relays { return s.membership.Relays }

// Rename changes what the others call this device.
func (s *Session) Rename(name string) error {
	name, err := checkName(name)
	if err != nil {
		return err
	}
	s.loadMembership()
	me, paired := s.Circle.member(s.identity.Public)
	if !paired || me.Name == name || s.Name() == name {
		return nil
	}
	me.Name, me.Renames = name, me.Renames+1
	return s.setCircle(s.Circle.with(me))
}

// Unpair shuts another device out, by making a new secret for the rest. It deletes nothing.
func (s *Session) Unpair(id rules.ID) error {
	s.loadMembership()
	p := s.peers[id]
	if p == nil {
		return nil
	}
	tell := s.goodbye(p.Key, p.Key)
	if err := s.setCircle(s.Circle.without(p.Key)); err != nil {
		return err
	}
	tell()
	return nil
}

// Leave unpairs this device from all the others, which stay paired. It deletes nothing.
func (s *Session) Leave() error {
	s.loadMembership()
	if !s.Paired() {
		return nil
	}
	tell := s.goodbye(s.identity.Public, s.otherKeys()...)
	if err := s.setMembership(membership{}); err != nil {
		return err
	}
	tell()
	return nil
}

func (s *Session) otherKeys() (keys []wire.PublicKey) {
	for _, p := range s.listPeers() {
		keys = append(keys, p.Key)
	}
	return keys
}

// goodbye gives a function that tells some devices that one is unpaired. It has a connection of its own
// for a few seconds, since this device may have no other by then.
func (s *Session) goodbye(gone wire.PublicKey, to ...wire.PublicKey) func() {
	identity, relays, clock := s.identity, s.Relays(), s.device.Clock
	message := encode(notice{Circle: farewell(gone)})
	var readers circle
	for _, key := range to {
		readers.Members = append(readers.Members, member{Key: key})
	}
	return func() {
		const times, patience = 3, 10
		ignore := postListener{func(bool) {}, func(delivery) {}, func(rules.ID) {}}
		p := openPost(s.device.Dial, identity, relays, ignore)
		p.setKeys(readers)
		var say func(said, waited int)
		say = func(said, waited int) {
			if said == times || waited == patience {
				p.close()
				return
			}
			if p.up {
				p.sayGoodbye(message, said)
				said++
			}
			clock.After(time.Second, func() { say(said, waited+1) })
		}
		clock.After(gather, func() { say(0, 0) })
	}
}

// sayGoodbye sends a last notice to everyone. What is retained comes after the first, since some relays
// hang up over it.
func (p *post) sayGoodbye(message []byte, said int) {
	for _, id := range slices.Sorted(maps.Keys(p.shared)) {
		p.send(id, notices, message)
		switch said {
		case 1:
			p.leave(id, notices, message)
		case 2:
			p.clearFound(id, letters)
			p.withdraw(id)
		}
	}
}

// dismiss tells a device that writes to this one that it has been unpaired, if it has.
func (s *Session) dismiss(id rules.ID) {
	i := slices.IndexFunc(s.Circle.Removed, func(key wire.PublicKey) bool { return idOf(key) == id })
	if i < 0 || s.now().Sub(s.dismissed[id]).Abs() < wire.Timeout {
		return
	}
	s.dismissed[id] = s.now()
	s.goodbye(s.Circle.Removed[i], s.Circle.Removed[i])()
}

// readNotice takes in another device's version of the circle.
func (s *Session) readNotice(p *peer, d delivery) {
	n, err := readNotice(d.message)
	if err != nil {
		return
	}
	joined, post := s.Circle.join(n.Circle), s.post
	post.clearFound(p.id, notices)
	if !joined.has(p.Key) || !s.isPairedIn(joined) {
		post.clearFound(p.id, letters)
	}
	if s.setCircle(joined) == nil {
		p.Circle, p.noticeOwed = digestOf(n.Circle), p.noticeOwed || n.Asks
	}
}

func (s *Session) isPairedIn(c circle) bool { return c.has(s.identity.Public) && len(c.Members) > 1 }

// setCircle forgets everything if the circle leaves this device out, or alone.
func (s *Session) setCircle(c circle) error {
	if !s.isPairedIn(c) {
		return s.setMembership(membership{})
	}
	return s.setMembership(membership{s.Seed, s.membership.Relays, c})
}

func (s *Session) setMembership(m membership) error {
	var value []byte
	if !m.Seed.IsZero() {
		value = encode(m)
	}
	if string(value) == s.storedMembership {
		return nil
	}
	if err := s.device.Vault.Save(membershipName, value); err != nil {
		return err
	}
	if m.Seed.IsZero() {
		_ = s.device.Vault.Save(progressName, nil) // What stays is of devices that no key will name again.
	}
	s.loadMembership()
	s.device.Changed()
	return nil
}

// loadMembership takes up the stored membership, if it has changed.
func (s *Session) loadMembership() {
	value := s.device.Vault.Load(membershipName)
	if string(value) == s.storedMembership {
		return
	}
	var m membership
	if json.Unmarshal(value, &m) != nil {
		m = membership{}
	}
	if m.Seed != s.Seed {
		s.hangUp()
		s.endPairings()
		s.identity = m.Seed.Identity()
	}
	s.membership, s.storedMembership = m, string(value)
	s.enrolPeers()
	if s.post != nil {
		s.post.setKeys(s.Circle)
	}
	s.stepAfter(0)
}

// enrolPeers gives each other member a peer, and drops the rest.
func (s *Session) enrolPeers() {
	for id, p := range s.peers {
		if p.isMember = s.Circle.has(p.Key); !p.isMember {
			delete(s.peers, id)
		}
	}
	for _, m := range s.Circle.Members {
		if m.Key == s.identity.Public {
			continue
		}
		id := idOf(m.Key)
		if s.peers[id] == nil {
			s.peers[id] = &peer{id: id, isMember: true, fetching: map[rules.ID]parcel{}}
		}
		s.peers[id].member = m
		s.peers[id].greet()
	}
}
