package live

import (
	"errors"
	"slices"

	"yesand/app/campaign"
	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/rules"
)

// hostPictures is the GM's end of the table, as package chunk needs it. It serves the public
// pictures, and fetches those that seats owe.
type hostPictures struct {
	*Host
	server  *chunk.Server
	fetcher *chunk.Fetcher
}

func newHostPictures(h *Host) *hostPictures {
	p := &hostPictures{Host: h}
	p.server = chunk.NewServer(h.Clock, h.game.Pictures(), p)
	p.fetcher = chunk.NewFetcher(h.Clock, h.game.Pictures(), p)
	p.fetcher.Always = true
	return p
}

func (p *hostPictures) take(from rules.ID, data []byte) {
	msg, err := chunk.Decode(data)
	switch {
	case err != nil, !p.isSeated(from):
	case !msg.IsRequest():
		p.fetcher.Take(msg)
		p.whispers.fetcher.Take(msg)
	case p.game.Serves():
		msg.From = from
		p.server.Take(msg)
	}
}

func (p *hostPictures) isSeated(seat rules.ID) bool {
	return findSeat(p.game.HostSession().Seats, seat) != nil
}

// MayServe implements chunk.Source.
func (p *hostPictures) MayServe(to rules.ID, hash picture.Hash) bool {
	if p.Closed() || !p.game.Serves() || !p.isSeated(to) {
		return false
	}
	return p.MayBroadcast(hash) || p.whispers.sentTo(to, hash)
}

// MayBroadcast implements chunk.Source. A picture that is public only on a seat's word stays back until
// its file has come, unless the GM shows it.
func (p *hostPictures) MayBroadcast(hash picture.Hash) bool {
	return p.isPublic(hash) && (!p.game.HostSession().isOwed(hash) || p.IsUrgent(hash))
}

// IsUrgent implements chunk.Source.
func (p *hostPictures) IsUrgent(hash picture.Hash) bool { return hash == p.game.HostSession().Shown }

// SendChunk implements chunk.Source.
func (p *hostPictures) SendChunk(to rules.ID, m chunk.Message) {
	if to == chunk.Everyone {
		to = toAll
	}
	p.Send(string(to), m.Encode())
}

// Wanted implements chunk.Sink.
func (p *hostPictures) Wanted() (hashes []picture.Hash) {
	if p.Closed() {
		return nil
	}
	for _, owed := range p.game.HostSession().Owed {
		if p.Here(owed.Seat) && p.isPublic(owed.Hash) {
			hashes = append(hashes, owed.Hash)
		}
	}
	return hashes
}

// MayAsk implements chunk.Sink.
func (p *hostPictures) MayAsk(picture.Hash) bool { return p.Connected() && p.game.Serves() }

// Ask implements chunk.Sink.
func (p *hostPictures) Ask(request chunk.Message) {
	for _, owed := range p.game.HostSession().Owed {
		if owed.Hash == request.Hash && p.Here(owed.Seat) {
			p.Send(string(owed.Seat), request.Encode())
			return
		}
	}
}

// Stored implements chunk.Sink. The seats are told, as they may have been refused the file.
func (p *hostPictures) Stored(hash picture.Hash) {
	if p.Closed() || !p.game.Serves() {
		p.fetcher.Doubt(hash) // It is still owed, unless the tab that serves has it too.
		return
	}
	session := p.game.HostSession()
	session.Owed = campaign.Without(session.Owed, func(owed OwedPicture) bool { return owed.Hash == hash })
	session.SeatsVersion++
	p.game.SetHostSession(session)
	p.Publish()
}

// Progressed implements chunk.Sink.
func (p *hostPictures) Progressed() { p.Changed() }

// Arrival says how a picture that the GM's device lacks is coming along.
func (h *Host) Arrival(hash picture.Hash) Arrival {
	if !h.game.HostSession().isOwed(hash) {
		return h.whispers.arrival(hash)
	}
	if !slices.Contains(h.pictures.Wanted(), hash) {
		return Arrival{Expected: true, Problem: ErrPictureWithPlayer}
	}
	percent, problem := h.pictures.fetcher.Progress(hash)
	if errors.Is(problem, chunk.ErrNotSent) {
		problem = ErrPictureWithPlayer
	}
	return Arrival{Expected: true, Percent: percent, Problem: problem}
}
