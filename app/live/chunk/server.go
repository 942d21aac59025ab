package chunk

import (
	"maps"
	"slices"
	"time"

	"yesand/app/picture"
	"yesand/app/wire"
	"yesand/rules"
)

const (
	// Interval is the time between a server's messages, to all its askers together.
	Interval = time.Second / 8
	// inFlight is how long a chunk is taken to be on its way. It is not sent again meanwhile.
	inFlight = time.Second
	// maxOpenFiles is how many files a server keeps in memory while they are being asked for.
	maxOpenFiles = 4
)

// Everyone is the addressee of a broadcast.
const Everyone rules.ID = ""

// Source is what a Server needs of its end of the table.
type Source interface {
	// MayServe reports whether a file may go to an asker now. It is asked before every chunk.
	MayServe(to rules.ID, hash picture.Hash) bool
	// MayBroadcast reports whether a file may go to those who have not asked for it.
	MayBroadcast(picture.Hash) bool
	// IsUrgent reports whether everyone is waiting for a file.
	IsUrgent(picture.Hash) bool
	SendChunk(to rules.ID, m Message)
}

// Server answers requests for files.
type Server struct {
	clock  wire.Clock
	store  Store
	source Source

	// queue holds what is left of each asker's latest request, in the order of their turns.
	queue []Message
	sent  map[delivery]time.Time
	files map[picture.Hash][]byte
	// running is set from the first request until the queue is empty.
	running bool
}

// delivery is one chunk, and where it went.
type delivery struct {
	to    rules.ID
	hash  picture.Hash
	index int
}

// NewServer makes a server of the files in a store.
func NewServer(clock wire.Clock, store Store, source Source) *Server {
	s := &Server{clock: clock, store: store, source: source}
	s.sent, s.files = map[delivery]time.Time{}, map[picture.Hash][]byte{}
	return s
}

// Take queues a request, in place of any earlier one from its sender.
func (s *Server) Take(request Message) {
	maps.DeleteFunc(s.sent, func(_ delivery, at time.Time) bool { return s.clock.Now().Sub(at).Abs() >= inFlight })
	request.Want = slices.DeleteFunc(slices.Clone(request.Want), func(index int) bool {
		_, toAsker := s.sent[delivery{request.From, request.Hash, index}]
		_, toEveryone := s.sent[delivery{Everyone, request.Hash, index}]
		return toAsker || toEveryone
	})
	if !request.IsRequest() {
		return
	}
	if i := slices.IndexFunc(s.queue, func(old Message) bool { return old.From == request.From }); i >= 0 {
		s.queue[i] = request
	} else {
		s.queue = append(s.queue, request)
	}
	if !s.running {
		s.running = true
		s.sendLater()
	}
}

// sendLater sends the next message after an interval. A hidden page's timers are slow, so one that
// rings late makes up for it, by a window at most.
func (s *Server) sendLater() {
	set := s.clock.Now()
	s.clock.After(Interval, func() {
		due := min(max(1, int(s.clock.Now().Sub(set)/Interval)), Window)
		for ; due > 0 && len(s.queue) > 0; due-- {
			s.sendNext()
		}
		if len(s.queue) > 0 {
			s.sendLater()
		} else {
			s.running = false
			clear(s.files)
		}
	})
}

// sendNext answers the request whose turn it is. An urgent one goes first.
func (s *Server) sendNext() {
	turn := max(0, slices.IndexFunc(s.queue, func(request Message) bool { return s.source.IsUrgent(request.Hash) }))
	request := s.queue[turn]
	s.queue = append(slices.Delete(s.queue, turn, turn+1), request)

	var file []byte
	if s.source.MayServe(request.From, request.Hash) {
		file = s.open(request.Hash)
	}
	// The picture may have become a secret while its file was being read.
	if file == nil || !s.source.MayServe(request.From, request.Hash) {
		s.strike(request.From, request.Hash, func(int) bool { return true })
		s.source.SendChunk(request.From, Message{Hash: request.Hash})
		return
	}
	index, count := request.Want[0], countChunks(len(file))
	to := s.addressee(request)
	s.strike(to, request.Hash, func(wanted int) bool { return wanted == index || wanted >= count })
	if index >= count {
		return
	}
	s.sent[delivery{to, request.Hash, index}] = s.clock.Now()
	data := file[index*Size : min((index+1)*Size, len(file))]
	s.source.SendChunk(to, Message{Hash: request.Hash, FileSize: len(file), Index: index, Data: data})
}

// open gives a file, or nil if the store cannot.
func (s *Server) open(hash picture.Hash) []byte {
	if file, isOpen := s.files[hash]; isOpen {
		return file
	}
	file, err := s.store.Get(hash)
	if err != nil {
		return nil
	}
	if len(s.files) >= maxOpenFiles {
		clear(s.files)
	}
	s.files[hash] = file
	return file
}

// addressee is Everyone if others want the file too. A seat that is catching up alone does not
// cost the other phones any data.
func (s *Server) addressee(request Message) rules.ID {
	alsoWants := func(other Message) bool { return other.Hash == request.Hash && other.From != request.From }
	wantedByMany := s.source.IsUrgent(request.Hash) || slices.ContainsFunc(s.queue, alsoWants)
	if wantedByMany && s.source.MayBroadcast(request.Hash) {
		return Everyone
	}
	return request.From
}

// strike takes the chunks of a file that are done off the requests of an addressee.
func (s *Server) strike(to rules.ID, hash picture.Hash, done func(index int) bool) {
	for i, request := range s.queue {
		if request.Hash == hash && (to == Everyone || to == request.From) {
			s.queue[i].Want = slices.DeleteFunc(request.Want, done)
		}
	}
	s.queue = slices.DeleteFunc(s.queue, func(request Message) bool { return !request.IsRequest() })
}
