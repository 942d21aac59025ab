package play

import (
	"slices"

	"yesand/app/merge"
	"yesand/app/pair"
	"yesand/app/reconcile"
	"yesand/app/store"
	"yesand/rules"
)

// source is the paired device from which an author's changes first came. No stamp says that.
type source struct {
	Author merge.Author `json:"author"`
	Device rules.ID     `json:"device"`
}

const (
	sourcesName = "pair-sources"
	// maxSources is how many are remembered, of the latest.
	maxSources = 300
)

// noteSources remembers that a device brought the changes between two vectors.
func (p *Paired) noteSources(device rules.ID, before, after merge.Vector) {
	known := store.LoadLive(p.g.store, sourcesName, &p.sources)
	all := slices.Clone(known)
	for _, serial := range slices.Sorted(slices.Values(after)) {
		if !before.Has(serial) && sourceOf(known, serial.Author()) == "" {
			all = append(all, source{serial.Author(), device})
		}
	}
	if len(all) > len(known) {
		store.SetLive(p.g.store, sourcesName, &p.sources, all[max(0, len(all)-maxSources):])
	}
}

func sourceOf(known []source, author merge.Author) rules.ID {
	if i := slices.IndexFunc(known, func(s source) bool { return s.Author == author }); i >= 0 {
		return known[i].Device
	}
	return ""
}

// WithDevices says of a conflict's two versions which devices they came from, if that tells them apart.
func (p *Paired) WithDevices(c reconcile.Conflict) reconcile.Conflict {
	known := store.LoadLive(p.g.store, sourcesName, &p.sources)
	if sourceOf(known, c.InUse.Author) == sourceOf(known, c.Other.Author) {
		return c
	}
	peers := p.Peers()
	for _, v := range [...]*reconcile.Version{&c.InUse, &c.Other} {
		device := sourceOf(known, v.Author)
		v.Here = device == "" && v.Author != 0
		if i := slices.IndexFunc(peers, func(peer pair.Peer) bool { return peer.ID == device }); i >= 0 {
			v.Device = peers[i].Name
		}
	}
	return c
}
