package pair

import (
	"maps"
	"slices"
	"time"

	"yesand/app/live/chunk"
	"yesand/app/picture"
	"yesand/rules"
)

// files moves pictures and large parcels, in chunks, between devices that are both open. It is the
// store, the source and the sink of package chunk.
type files struct {
	s       *Session
	post    *post
	fetcher *chunk.Fetcher
	server  *chunk.Server

	// named has whether each picture that the records name is stored, and missing lists those that are not.
	named   map[picture.Hash]bool
	missing []picture.Hash
	// fetched has the parcels that have come, until a step takes them.
	fetched map[picture.Hash][]byte
	// refusals counts those that have come. Each turns the asking to another device.
	refusals int
}

func newFiles(s *Session, post *post) *files {
	f := &files{s: s, post: post, fetched: map[picture.Hash][]byte{}}
	f.fetcher, f.server = chunk.NewFetcher(s.device.Clock, f, f), chunk.NewServer(s.device.Clock, f, f)
	f.fetcher.Check = f.check
	return f
}

// surveyPictures finds which pictures are stored, and gives the changes to the device's holdings.
func (f *files) surveyPictures() holdings {
	named, found := map[picture.Hash]bool{}, holdings{}
	var missing []picture.Hash
	for _, hash := range f.s.device.Library.Pictures() {
		stored := f.named[hash]
		if !stored {
			stored, _ = f.s.device.Pictures.Has(hash) // A store that cannot answer has nothing to give.
		}
		named[hash], found[pictureID(hash)] = stored, holding{Picture: pictureStored}
		if !stored {
			missing, found[pictureID(hash)] = append(missing, hash), holding{Picture: pictureMissing}
		}
	}
	for id, old := range f.s.mine.Has {
		if old.Picture != "" && found[id].Picture == "" {
			found[id] = holding{}
		}
	}
	f.named, f.missing = named, missing
	return found
}

// takeFetched merges the parcels that have come, and stops fetching those that are no longer wanted.
func (f *files) takeFetched() {
	for _, p := range f.s.listPeers() {
		for _, id := range slices.Sorted(maps.Keys(p.fetching)) {
			parcel := p.fetching[id]
			if parcel.data = f.fetched[parcel.Hash]; parcel.data != nil {
				delete(f.fetched, parcel.Hash)
				f.fetcher.Doubt(parcel.Hash)
				f.s.take(p, parcel)
			}
			if parcel.data != nil || !f.s.wants(parcel) || !f.s.mine.Has[id].lacks(p.Has[id], f.s.device.Library) {
				delete(p.fetching, id)
			}
		}
	}
	maps.DeleteFunc(f.fetched, func(hash picture.Hash, _ []byte) bool { return !f.isParcel(hash) })
}

func (f *files) receive(from *peer, message []byte) {
	m, err := chunk.Decode(message)
	switch {
	case err != nil:
	case m.IsRequest():
		m.From = from.id
		f.server.Take(m)
	default:
		if len(m.Data) == 0 {
			f.refusals++
		}
		f.fetcher.Take(m)
	}
}

// problem is why pictures cannot be stored, if they cannot.
func (f *files) problem() error {
	_, why := f.fetcher.Progress("") // With no file named, only the store's own problem is told.
	return why
}

// offers reports whether a device has a file for this one.
func (p *peer) offers(hash picture.Hash) bool {
	return p.Has[pictureID(hash)].Picture == pictureStored || p.offersParcel(hash)
}

func (p *peer) offersParcel(hash picture.Hash) bool {
	for _, one := range p.fetching {
		if one.Hash == hash {
			return true
		}
	}
	return false
}

func (f *files) isParcel(hash picture.Hash) bool {
	return slices.ContainsFunc(f.s.listPeers(), func(p *peer) bool { return p.offersParcel(hash) })
}

// parcelFor gives the data of a parcel that is packed for a device, if one has a hash.
func parcelFor(p *peer, hash picture.Hash) []byte {
	for _, one := range p.packed {
		if one.Hash == hash {
			return one.data
		}
	}
	return nil
}

// holders lists the open devices that have a file.
func (f *files) holders(hash picture.Hash) []*peer {
	return slices.DeleteFunc(f.s.listPeers(), func(p *peer) bool { return !p.Open || !p.offers(hash) })
}

// Wanted implements chunk.Sink. A file is forgotten, with what has come of it, once no device that has it
// has been heard for a while.
func (f *files) Wanted() (wanted []picture.Hash) {
	const while = 2 * time.Minute
	recent := slices.DeleteFunc(f.s.listPeers(), func(p *peer) bool {
		return f.post.closed || f.s.since(time.Unix(p.LastHeard, 0)) > while
	})
	for _, p := range recent {
		for _, id := range slices.Sorted(maps.Keys(p.fetching)) {
			wanted = append(wanted, p.fetching[id].Hash)
		}
	}
	for _, hash := range f.missing {
		if slices.ContainsFunc(recent, func(p *peer) bool { return p.offers(hash) }) {
			wanted = append(wanted, hash)
		}
	}
	return wanted
}

// MayAsk implements chunk.Sink.
func (f *files) MayAsk(hash picture.Hash) bool { return f.post.up && len(f.holders(hash)) > 0 }

// Ask implements chunk.Sink.
func (f *files) Ask(m chunk.Message) {
	holders := f.holders(m.Hash)
	latest := slices.MaxFunc(holders, func(a, b *peer) int { return int(a.LastHeard - b.LastHeard) })
	if _, problem := f.fetcher.Progress(m.Hash); problem != nil {
		latest = holders[f.refusals%len(holders)]
	}
	f.post.send(latest.id, letters, m.Encode())
}

// Stored implements chunk.Sink.
func (f *files) Stored(hash picture.Hash) {
	if f.fetched[hash] == nil {
		f.s.device.Library.PictureStored(hash)
	}
	f.s.stepAfter(0)
}

// Progressed implements chunk.Sink.
func (f *files) Progressed() { f.s.device.Changed() }

// MayServe implements chunk.Source.
func (f *files) MayServe(to rules.ID, hash picture.Hash) bool {
	p := f.s.peers[to]
	return p != nil && (f.named[hash] || parcelFor(p, hash) != nil)
}

// IsUrgent implements chunk.Source.
func (*files) IsUrgent(picture.Hash) bool { return false }

// MayBroadcast implements chunk.Source. Each device has a key of its own.
func (*files) MayBroadcast(picture.Hash) bool { return false }

// SendChunk implements chunk.Source.
func (f *files) SendChunk(to rules.ID, m chunk.Message) { f.post.send(to, letters, m.Encode()) }

// Get implements chunk.Store.
func (f *files) Get(hash picture.Hash) ([]byte, error) {
	for _, p := range f.s.peers {
		if data := parcelFor(p, hash); data != nil {
			return data, nil
		}
	}
	file, err := f.s.device.Pictures.Get(hash)
	if err != nil {
		delete(f.named, hash) // The next survey asks the store again.
		f.s.stepAfter(0)
	}
	return file, err
}

// Has implements chunk.Store.
func (f *files) Has(hash picture.Hash) (bool, error) {
	if f.isParcel(hash) {
		return f.fetched[hash] != nil, nil
	}
	return f.s.device.Pictures.Has(hash)
}

// Put implements chunk.Store.
func (f *files) Put(hash picture.Hash, file []byte) error {
	if f.isParcel(hash) {
		f.fetched[hash] = file
		return nil
	}
	return f.s.device.Pictures.Put(hash, file)
}

func (f *files) check(hash picture.Hash, file []byte) error {
	if f.isParcel(hash) && picture.HashOf(file) == hash {
		return nil
	}
	return picture.CheckFile(hash, file)
}
