package store

import (
	"bytes"
	"slices"

	"yesand/app/campaign"
	"yesand/rules"
)

// bundleSize threads are stored in the head. More go in bundles of that many,
// beside the pages, so that a roll rewrites none but those that it changed.
const bundleSize = 25

// bundleMark starts a bundle's name, among the pages and in the head's index.
const bundleMark = "threads-"

// bundle is a run of threads. Like a page, it never changes.
type bundle struct {
	name    string
	threads []campaign.Thread
	// value is set until it is stored.
	value string
}

// rebundle gives the bundles that the game's threads now need.
func (g *Game) rebundle() (bundles []bundle) {
	threads := g.Campaign.State.Threads
	if len(threads) <= bundleSize {
		return nil
	}
	for run := range slices.Chunk(threads, bundleSize) {
		if i := len(bundles); i < len(g.bundles) && same(g.bundles[i].threads, run) {
			bundles = append(bundles, bundle{name: g.bundles[i].name, threads: run})
		} else {
			bundles = append(bundles, bundle{bundleMark + g.Book.newName(), run, pack(run)})
		}
	}
	return bundles
}

// same is quick for a run that no command has copied.
func same(a, b []campaign.Thread) bool {
	return len(a) == len(b) && (&a[0] == &b[0] || slices.Equal(a, b))
}

// keepBundles notes that they are stored, and which they replace.
func (g *Game) keepBundles(stored []bundle) {
	for i, old := range g.bundles {
		if i >= len(stored) || stored[i].name != old.name {
			g.Book.replaced = append(g.Book.replaced, old.name)
		}
	}
	g.bundles = stored
}

// cutBundles takes the bundles' names off the front of a head's index.
func cutBundles(index []byte) (names []string, pages []byte) {
	for bytes.HasPrefix(index, []byte(bundleMark)) {
		var name []byte
		name, index, _ = bytes.Cut(index, []byte(", "))
		names = append(names, string(name))
	}
	return names, index
}

// readBundles adds the threads of the named bundles to a campaign, and counts the
// bundles that are damaged.
func (s *Store) readBundles(at Slot, names []string, c *campaign.Campaign) (bundles []bundle, damaged int) {
	for _, name := range names {
		b := bundle{name: name}
		value, _ := s.storage.Get(at.pages() + name)
		if _, err := unpack(value, &b.threads); err != nil || len(b.threads) == 0 || rules.CheckEach(b.threads) != nil {
			damaged++
			continue
		}
		bundles, c.State.Threads = append(bundles, b), append(c.State.Threads, b.threads...)
	}
	return bundles, damaged
}
