package live

import (
	"slices"

	"yesand/app/campaign"
	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/rules"
)

// Why a picture has not come.
const (
	ErrPictureWithGM     rules.Code = "live.pictureWithGM"
	ErrPictureWithPlayer rules.Code = "live.pictureWithPlayer"
)

// maxInSight is how many of the pictures that were last looked for go before the rest.
const maxInSight = 24

// Arrival is how a picture that the device lacks is coming along.
type Arrival struct {
	// Expected is set if another device at the table should have it.
	Expected bool
	Percent  int
	// Problem says what keeps it, if anything does.
	Problem error
}

// seatPictures is a player's end of the table, as package chunk needs it. It fetches what the copy
// names, and serves the GM what the player has added.
type seatPictures struct {
	*Seat
	server  *chunk.Server
	fetcher *chunk.Fetcher

	inEntries copyPictures
	// inState are the pictures of the copy's state, as it was at stateRead.
	inState   []picture.Hash
	stateRead SyncState
	// inSight are those that the screen has missed, the latest first.
	inSight []picture.Hash
	// serving is whether this tab took the host's last message into the copy.
	serving bool
	// owedToGM is how many files the GM's device was waiting for then.
	owedToGM int
}

func newSeatPictures(s *Seat) *seatPictures {
	p := &seatPictures{Seat: s, inEntries: unreadCopy()}
	p.server = chunk.NewServer(s.Clock, s.copy.Pictures(), p)
	p.fetcher = chunk.NewFetcher(s.Clock, s.copy.Pictures(), p)
	return p
}

func (p *seatPictures) take(data []byte) {
	msg, err := chunk.Decode(data)
	switch {
	case err != nil:
	case !msg.IsRequest():
		p.fetcher.Take(msg)
	case p.copy.Serves():
		msg.From = toGM
		p.server.Take(msg)
	}
}

// follow is called after each message that the seat has taken from the host.
func (p *seatPictures) follow(msg HostMessage, serving, wasAway bool) {
	if !serving {
		p.inEntries = unreadCopy() // Another tab is changing the copy.
	}
	if wasAway || msg.Showing.Number != p.Showing.Number || msg.Owed < p.owedToGM {
		p.fetcher.Hurry()
	}
	p.Showing, p.owedToGM, p.serving = msg.Showing, msg.Owed, serving
	if msg.Closed {
		p.Showing = Showing{}
	}
	p.fetcher.Wake()
}

// readOn looks for pictures in some more of the entries that the copy had when it was opened.
func (p *seatPictures) readOn() {
	if p.serving && p.inEntries.unread > 0 {
		p.inEntries.readPage(p.copy.Journal())
		p.fetcher.Wake()
	}
}

func (p *seatPictures) ofState() []picture.Hash {
	if now := p.copy.SeatSession().State; now != p.stateRead {
		p.inState, p.stateRead = campaign.PicturesIn(p.copy.State()), now
	}
	return p.inState
}

// isNamed reports whether a picture is known to be the table's, or was whispered at it.
func (p *seatPictures) isNamed(hash picture.Hash) bool {
	_, inEntry := p.inEntries.first[hash]
	return inEntry || hash == p.Showing.Picture.Hash || slices.Contains(p.ofState(), hash) ||
		slices.Contains(p.whisperedPictures(), hash)
}

// Wanted implements chunk.Sink.
func (p *seatPictures) Wanted() []picture.Hash {
	if p.Closed() || p.Status() == Waiting {
		return nil
	}
	var shown []picture.Hash
	if !p.Showing.Picture.IsZero() {
		shown = append(shown, p.Showing.Picture.Hash)
	}
	return slices.Concat(shown, p.inSight, p.whisperedPictures(), p.ofState(), p.inEntries.newestFirst())
}

// MayAsk implements chunk.Sink. A picture in sight may be another story's, which is no business of the GM's.
func (p *seatPictures) MayAsk(hash picture.Hash) bool {
	return p.serving && p.isNamed(hash) && p.Status() == Seated
}

// Ask implements chunk.Sink.
func (p *seatPictures) Ask(request chunk.Message) { p.Send(request.Encode()) }

// Stored implements chunk.Sink.
func (p *seatPictures) Stored(hash picture.Hash) { p.inSight = withoutHash(p.inSight, hash) }

// Progressed implements chunk.Sink.
func (p *seatPictures) Progressed() { p.Changed() }

// MayServe implements chunk.Source. Nothing of the player's other stories is served.
func (p *seatPictures) MayServe(_ rules.ID, hash picture.Hash) bool {
	if p.Closed() || p.Status() == Waiting {
		return false
	}
	if p.isNamed(hash) {
		return true
	}
	session := p.copy.SeatSession()
	brought := slices.Concat(campaign.PicturesIn(session.Guest), campaign.PicturesIn(commands(session.Moves)))
	return slices.Contains(brought, hash)
}

// MayBroadcast implements chunk.Source.
func (p *seatPictures) MayBroadcast(picture.Hash) bool { return false }

// IsUrgent implements chunk.Source.
func (p *seatPictures) IsUrgent(picture.Hash) bool { return false }

// SendChunk implements chunk.Source.
func (p *seatPictures) SendChunk(_ rules.ID, m chunk.Message) { p.Send(m.Encode()) }

// LookFor has a picture that is in sight, and that the device lacks, fetched before others.
func (s *Seat) LookFor(hash picture.Hash) {
	p := s.pictures
	p.inSight = slices.Insert(withoutHash(p.inSight, hash), 0, hash)
	p.inSight = p.inSight[:min(len(p.inSight), maxInSight)]
	p.fetcher.Doubt(hash)
}

// Arrival says how a picture that the device lacks is coming along.
func (s *Seat) Arrival(hash picture.Hash) Arrival {
	p := s.pictures
	if s.Status() == Waiting || s.Removed() || p.inEntries.unread == 0 && !p.isNamed(hash) {
		return Arrival{}
	}
	if s.Status() == Away {
		return Arrival{Expected: true, Problem: ErrPictureWithGM}
	}
	percent, problem := p.fetcher.Progress(hash)
	return Arrival{Expected: true, Percent: percent, Problem: problem}
}

func withoutHash(hashes []picture.Hash, gone picture.Hash) []picture.Hash {
	return slices.DeleteFunc(hashes, func(hash picture.Hash) bool { return hash == gone })
}
