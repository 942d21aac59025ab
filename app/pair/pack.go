package pair

import (
	"maps"
	"slices"

	"yesand/app/deflate"
	"yesand/app/picture"
	"yesand/rules"
)

// packed is a parcel that waits to be taken, or why there is none.
type packed struct {
	parcel
	problem error
}

// pack makes a parcel of each record that a device lacks, unless it could not be sent now.
func (s *Session) pack(p *peer) {
	if p.Sum == "" || s.post == nil || !s.post.up {
		return
	}
	mine, theirs, next := s.mine.Has, p.Has, map[rules.ID]packed{}
	for _, id := range theirs.lacks(mine, s.device.Library) {
		from, made := digestOf(mine[id].Summary), digestOf(theirs[id].Summary)
		old := p.packed[id]
		if old.For == made && (old.From == from || p.mustKeep(old.parcel)) {
			next[id] = old
			continue
		}
		data, err := s.deflateChanges(id, theirs[id].Summary)
		next[id] = packed{parcel{ID: id, From: from, For: made, Hash: picture.HashOf(data), data: data}, err}
	}
	p.packed = next
}

// mustKeep reports whether a large parcel should go as it is, though its record has changed since.
// Packing it again for every roll would be slow, and its fetching would never end.
func (p *peer) mustKeep(old parcel) bool {
	isLarge := len(old.data) > MaxLeft || p.Open && len(old.data) > maxEnclosed
	return isLarge && !p.Has[old.ID].hasTaken(old.From)
}

func (s *Session) deflateChanges(id rules.ID, theirs Summary) ([]byte, error) {
	changes, err := s.device.Library.Changes(id, theirs)
	if err != nil {
		return nil, err
	}
	data := deflate.Pack(changes, nil)
	if len(changes) > maxChanges || len(data) > picture.MaxStoredBytes {
		return nil, ErrTooLarge
	}
	return data, nil
}

// parcels lists those that the device would take now, the smallest first.
func (p *peer) parcels() (parcels []parcel) {
	for _, id := range slices.Sorted(maps.Keys(p.packed)) {
		if one := p.packed[id]; one.problem == nil && !p.Has[id].Failed {
			parcels = append(parcels, one.parcel)
		}
	}
	slices.SortStableFunc(parcels, func(a, b parcel) int { return len(a.data) - len(b.data) })
	return parcels
}

// enclose gives the first parcels, as many as fit in some bytes.
func enclose(parcels []parcel, room int) (enclosed []parcel) {
	for _, p := range parcels {
		if room -= len(encode(p)) + len(p.data); room < 0 {
			break
		}
		enclosed = append(enclosed, p.enclosed())
	}
	return enclosed
}

// forOpenDevice encloses what fits in a letter, and names what never would. The rest follow in later letters.
func forOpenDevice(parcels []parcel) []parcel {
	const labels = 1 << 10
	sent := enclose(parcels, maxEnclosed+labels)
	for _, p := range parcels[len(sent):] {
		if len(p.data) > maxEnclosed {
			sent = append(sent, p.named())
		}
	}
	return sent
}
