package live

import (
	"errors"
	"slices"

	"yesand/app/format"
	"yesand/app/live/chunk"
	"yesand/app/live/whisper"
	"yesand/app/picture"
	"yesand/rules"
)

// IsDisplay reports whether a seat is no player's. Everyone looks at a display, so it has no whispers.
func (seat SeatInfo) IsDisplay() bool { return !seat.Player && seat.Hero == "" }

// hostWhispers is the GM's end of each seat's whispers. It fetches the pictures in them apart from
// those that seats owe, since they never become the table's.
type hostWhispers struct {
	whisper.Courier
	host    *Host
	fetcher *chunk.Fetcher
}

func newHostWhispers(h *Host) *hostWhispers {
	w := &hostWhispers{host: h}
	send := func(to rules.ID, m whisper.Message) { h.Send(string(to), format.JSON(HostMessage{Whisper: &m})) }
	reaches := func(seat rules.ID) bool { return w.isPresent(seat) && h.game.Serves() }
	w.Courier = whisper.Courier{Box: h.game.WhisperBox(), Reaches: reaches, Send: send}
	w.fetcher = chunk.NewFetcher(h.Clock, h.game.Pictures(), w)
	return w
}

// SendWhisper sends the next whisper that waits for a seat, if it is here.
func (h *Host) SendWhisper(to rules.ID) { h.whispers.SendNext(to) }

func (w *hostWhispers) isPresent(id rules.ID) bool {
	seat := findSeat(w.host.game.HostSession().Seats, id)
	return seat != nil && !seat.IsDisplay() && w.host.Here(id)
}

func (w *hostWhispers) tick() {
	w.SendWaiting()
	if len(w.Wanted()) > 0 {
		w.fetcher.Wake()
	}
}

func (w *hostWhispers) take(from rules.ID, m whisper.Message) {
	w.Take(from, m)
	w.fetcher.Wake()
	w.host.Changed()
}

// sentTo reports whether the GM has whispered a picture to a seat. One that the seat whispered does not
// count, or it could fetch a secret by naming its hash.
func (w *hostWhispers) sentTo(seat rules.ID, hash picture.Hash) bool {
	return slices.Contains(w.Threads().With(seat).Pictures(true), hash) && w.isPresent(seat)
}

// senderOf finds a seat that has whispered a picture: one that is here, if any is.
func (w *hostWhispers) senderOf(hash picture.Hash) (seat rules.ID, here bool) {
	for _, thread := range w.Threads() {
		if !here && slices.Contains(thread.Pictures(false), hash) {
			seat, here = thread.With, w.isPresent(thread.With)
		}
	}
	return seat, here
}

// arrival says how a picture that a seat has whispered is coming along.
func (w *hostWhispers) arrival(hash picture.Hash) Arrival {
	seat, here := w.senderOf(hash)
	percent, problem := w.fetcher.Progress(hash)
	if !here || errors.Is(problem, chunk.ErrNotSent) {
		problem = ErrPictureWithPlayer
	}
	if seat == "" {
		return Arrival{}
	}
	return Arrival{Expected: true, Percent: percent, Problem: problem}
}

// Wanted implements chunk.Sink.
func (w *hostWhispers) Wanted() (hashes []picture.Hash) {
	for _, thread := range w.Threads() {
		if sent := thread.Pictures(false); sent != nil && !w.host.Closed() && w.isPresent(thread.With) {
			hashes = append(hashes, sent...)
		}
	}
	return hashes
}

// MayAsk implements chunk.Sink.
func (w *hostWhispers) MayAsk(hash picture.Hash) bool { return w.host.pictures.MayAsk(hash) }

// Ask implements chunk.Sink.
func (w *hostWhispers) Ask(request chunk.Message) {
	if seat, here := w.senderOf(request.Hash); here {
		w.host.pictures.SendChunk(seat, request)
	}
}

// Stored implements chunk.Sink. Nobody else is told.
func (w *hostWhispers) Stored(picture.Hash) {}

// Progressed implements chunk.Sink.
func (w *hostWhispers) Progressed() { w.host.Changed() }

// seatCourier makes a player's end of their whispers.
func seatCourier(s *Seat) whisper.Courier {
	send := func(_ rules.ID, m whisper.Message) { s.Send(format.JSON(SeatMessage{Seat: s.door.ID(), Whisper: &m})) }
	reaches := func(other rules.ID) bool {
		return other == whisper.GM && s.Status() == Seated && s.copy.Serves() && !s.copy.Joining()
	}
	return whisper.Courier{Box: s.copy.WhisperBox(), Reaches: reaches, Send: send}
}

// SendWhisper sends the next whisper that waits for the GM, if they are here.
func (s *Seat) SendWhisper() { s.whispers.SendNext(whisper.GM) }

func (s *Seat) takeWhisper(m whisper.Message) {
	s.whispers.Take(whisper.GM, m)
	s.pictures.fetcher.Wake()
	s.Changed()
}

// whisperedPictures lists those that the GM and the player have sent each other.
func (s *Seat) whisperedPictures() []picture.Hash {
	if s.copy.Joining() {
		return nil // The open story may be another table's.
	}
	thread := s.whispers.Threads().With(whisper.GM)
	return slices.Concat(thread.Pictures(false), thread.Pictures(true))
}
