package pair

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"yesand/app/wire"
	"yesand/rules"
)

const (
	// CodeLife is how long a pairing code works.
	CodeLife = 10 * time.Minute
	// linger is how long a code that has been used is still answered, in case an answer was lost.
	linger = time.Minute
	// The topics of the device that shows a code, and of one that was given it.
	offerer, accepter = "offer", "accept"
)

// Pairing is the meeting of two devices under a code. They swap public keys, and all else is sealed to those.
type Pairing struct {
	// Address is the code, and its relays.
	Address wire.Address

	s       *Session
	channel wire.Channel
	me      member
	began   time.Time
	// answer is what the offerer said to the device that it took.
	answer  introduction
	with    member
	refusal error
	// unanswered is set while an accepter has waited too long.
	unanswered bool
}

// Offer makes a code, and pairs with the first device that brings it. A device that is paired already
// keeps its relays, which need not be those of the code.
func (s *Session) Offer(name string, relays wire.Relays) (*Pairing, error) {
	p, err := s.newPairing(name, wire.Address{Code: wire.NewCode(), Relays: relays})
	if err != nil {
		return nil, err
	}
	p.connect(offerer, func() {}, p.answerKnock)
	return p, nil
}

// Accept pairs with the device that shows a code. Either may be paired already, but not both.
func (s *Session) Accept(name string, address wire.Address) (*Pairing, error) {
	p, err := s.newPairing(name, address)
	if err != nil {
		return nil, err
	}
	knock := func() { p.channel.Send(offerer, encode(p.introduce())) }
	p.connect(accepter, knock, p.takeAnswer)
	p.channel.Every(patience, func() {
		knock()
		p.unanswered = s.since(p.began) >= wire.Timeout
		s.device.Changed()
	})
	return p, nil
}

func (s *Session) newPairing(name string, address wire.Address) (*Pairing, error) {
	name, err := checkName(name)
	if err = cmp.Or(err, address.Relays.Check()); err != nil {
		return nil, err
	}
	s.loadMembership()
	switch {
	case len(s.Circle.Members) >= MaxDevices:
		err = ErrTooMany
	case s.Seed.IsZero():
		err = s.setMembership(membership{Seed: wire.NewSecret()})
	default:
		err = s.Rename(name)
	}
	if err != nil {
		return nil, err
	}
	me, paired := s.Circle.member(s.identity.Public)
	if !paired {
		me = member{Key: s.identity.Public, Name: name, Since: s.now().Unix()}
	}
	p := &Pairing{Address: address, s: s, me: me, began: s.now()}
	s.pairings = append(slices.DeleteFunc(s.pairings, func(old *Pairing) bool { return old.channel.Closed() }), p)
	return p, nil
}

func (p *Pairing) connect(topic string, greet func(), heard func(introduction)) {
	const limit = 4 * wire.MaxPiece
	p.channel = wire.Channel{Network: p.s.device.Network, Address: p.Address}
	p.channel.Connect(wire.ForPairing, limit, []string{topic}, greet, func(message []byte) {
		p.s.loadMembership()
		if other, err := readIntroduction(message); err == nil && !p.channel.Closed() {
			heard(other)
			p.s.device.Changed()
		}
	})
	p.s.device.Clock.After(CodeLife, p.expire)
}

// With is the other device's name, once the two are paired.
func (p *Pairing) With() string { return cmp.Or(p.s.Circle.nameOf(p.with.Key), p.with.Name) }

// Err says why the two are not paired, if anything is wrong.
func (p *Pairing) Err() error {
	switch {
	case p.isDone():
		return nil
	case p.refusal == nil && p.channel.Err() == nil && p.unanswered:
		return ErrNoAnswer
	}
	return cmp.Or(p.refusal, p.channel.Err())
}

// Cancel makes a code useless, or stops waiting for an answer. It does nothing once the two are paired.
func (p *Pairing) Cancel() {
	if !p.isDone() {
		p.channel.Close()
	}
}

// Ended reports whether the code has been refused, has expired or was cancelled, so that waiting is no use.
func (p *Pairing) Ended() bool { return !p.isDone() && p.channel.Closed() }

func (p *Pairing) isDone() bool { return !p.with.Key.IsZero() }

func (p *Pairing) expire() {
	if !p.channel.Closed() {
		p.refusal = ErrCodeExpired
		p.channel.Close()
		p.s.device.Changed()
	}
}

func (s *Session) endPairings() {
	for _, p := range s.pairings {
		p.expire()
	}
	s.pairings = nil
}

func (p *Pairing) introduce() introduction {
	return introduction{member: p.me, Others: p.s.otherKeys(), Relays: p.s.Relays()}
}

func (p *Pairing) answerKnock(other introduction) {
	refuse := func(why rules.Code) {
		p.channel.Send(accepter, encode(introduction{member: p.me, To: other.Key, Refusal: why}))
	}
	if p.isDone() {
		if other.Key == p.with.Key && p.s.Circle.has(other.Key) {
			p.channel.Send(accepter, encode(p.answer))
		} else {
			refuse(ErrCodeUsed)
		}
		return
	}
	if p.s.since(p.began) >= CodeLife {
		p.expire() // A page that was asleep has timers yet to ring.
		return
	}
	p.answer = p.introduce()
	p.answer.To = other.Key
	if p.refusal = p.admit(other); p.refusal == nil {
		p.channel.Send(accepter, encode(p.answer))
		p.s.device.Clock.After(linger, p.channel.Close)
		return
	}
	for _, why := range []rules.Code{ErrOwnCode, ErrBothPaired, ErrTooMany} {
		if errors.Is(p.refusal, why) {
			refuse(why)
			return
		}
	}
	refuse(ErrNotStored)
}

func (p *Pairing) takeAnswer(other introduction) {
	if other.To != p.me.Key {
		return
	}
	p.refusal = other.Refusal
	if len(other.Refusal) == 0 {
		p.refusal = p.admit(other)
	}
	p.channel.Close()
}

// admit pairs this device with another. The one that was paired already, or else the offerer, has the
// secret, and sends it in a notice.
func (p *Pairing) admit(other introduction) error {
	s := p.s
	isKnown := s.Circle.has(other.Key) || slices.Contains(other.Others, p.me.Key)
	switch {
	case other.Key == p.me.Key:
		return ErrOwnCode
	case slices.Contains(s.Circle.Removed, other.Key), !isKnown && s.Paired() && len(other.Others) > 0:
		return ErrBothPaired
	case !isKnown && len(s.peers)+len(other.Others)+2 > MaxDevices:
		return ErrTooMany
	}
	next := s.membership
	next.Circle = next.Circle.with(p.me).with(other.member)
	switch isOfferer := other.To.IsZero(); {
	case s.Paired():
	case len(other.Others) > 0:
		next.Relays = other.Relays
	case isOfferer:
		next.Relays, next.Circle.Secret = p.Address.Relays, wire.NewSecret()
	default:
		next.Relays = p.Address.Relays
	}
	if err := s.setMembership(next); err != nil {
		return err
	}
	p.with = other.member
	return nil
}
