package live

import (
	"slices"
	"time"

	"yesand/app/campaign"
)

// hear takes the GM's news. Any that is older than what the seat has is ignored.
func (s *Seat) hear(message []byte) {
	n, err := ReadNews(message)
	if err != nil {
		return
	}
	serves, p, asked := s.copy.Serves(), s.copy.Place(), n.Ask == s.ask
	mine := chair(n.Seats, p.Seat)
	sameEpoch := n.Have.Epoch == p.Have.Epoch
	afresh := asked && n.View != nil && n.View.Since == 0 && !sameEpoch
	switch {
	case n.Door != nil && asked:
		s.Door, s.Seats = n.Door, nil
		s.note(n)
		return
	case n.Door != nil, sameEpoch && n.Have.before(p.Have):
		return
	case mine == nil || !sameEpoch && !afresh:
		// Only an answer to the seat's own question can be trusted to be of now.
		if !n.Bye && (mine != nil || s.since(s.said) > time.Second/4) {
			s.Hello()
		}
		return
	}
	wasAway := !s.answered()
	s.Door, s.Seats = nil, n.Seats
	if serves {
		s.follow(n, *mine, afresh)
	}
	s.note(n)
	// What an answer did not mend waits for the next tick, so that no fault can loop.
	s.behind = s.copy.Place().Have != n.Have
	if serves && !n.Bye && !asked && (s.behind || wasAway) {
		s.Hello()
	}
}

// note records that the GM has been heard.
func (s *Seat) note(n News) {
	s.heard, s.gone, s.shut, s.mismatch = s.Clock.Now(), n.Bye, n.Closed, nil
	s.Changed()
}

func (s *Seat) follow(n News, mine Chair, afresh bool) {
	p := s.copy.Place()
	if n.Story == nil || n.Story.To > n.Have.Length {
		return
	}
	entries, err := n.Story.open()
	switch {
	case err != nil:
	case n.View == nil:
		if n.Have == p.Have && n.Story.To >= p.Stale.To && n.Story.From < p.Stale.To {
			s.copy.Mend(n.Story.Stretch, entries)
			p.Stale.To = n.Story.From
			s.copy.SetPlace(p)
		}
	case afresh || n.View.Since <= p.Have.Revision && n.Have != p.Have:
		s.show(n, mine, entries, afresh)
	}
}

// show puts a view in the player's copy, under the commands that it does not hold yet.
func (s *Seat) show(n News, mine Chair, entries campaign.Entries, afresh bool) {
	if !s.party.putBack(n) {
		return
	}
	lore := loreOf(s.copy.State())
	if n.View.Lore != nil {
		lore = *n.View.Lore
	} else if n.Have.Lore != s.copy.Place().Have.Lore {
		return
	}
	c, err := n.View.open(lore)
	if err != nil || n.Story.To != n.Have.Length {
		return
	}
	if afresh {
		s.ask = string(NewCode())
		s.copy.Enter(c)
	}
	p := s.copy.Place()
	if afresh {
		p.Stale = Stretch{}
	}
	p.Stale = p.Stale.with(Stretch{max(0, min(n.View.Touched, p.Have.Length)), n.Story.From})
	s.acknowledge(&p, mine)
	p.Have, p.Hero, c.State.Active = n.Have, mine.Hero, mine.Hero
	p.Outlook, s.party = n.View.Outlook, partyOf(n)
	unconfirmed := slices.DeleteFunc(commands(p.Moves), func(c campaign.Command) bool {
		return c.ID <= mine.Applied || unshown(c)
	})
	s.copy.Show(c.State, n.Story.Stretch, entries, unconfirmed)
	s.copy.SetPlace(p)
}

// acknowledge drops the moves that the GM's device has dealt with.
func (s *Seat) acknowledge(p *Place, mine Chair) {
	for _, cmd := range commands(p.Moves) {
		if i := slices.IndexFunc(mine.Refused, func(r Refusal) bool { return r.ID == cmd.ID }); i >= 0 {
			s.copy.Refused(cmd, mine.Refused[i].Why)
		}
	}
	p.Count = max(p.Count, mine.Done, mine.Applied)
	p.Moves = slices.Concat(slices.DeleteFunc(slices.Clone(p.Moves), func(m Move) bool { return m.ID <= mine.Done }))
}
