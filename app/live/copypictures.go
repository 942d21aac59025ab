package live

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sort"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/picture"
)

// copyPictures lists the pictures that the entries of a player's copy name. It notes each entry as it
// arrives, and reads those that were there before a page at a time, so that no tap waits for it.
type copyPictures struct {
	// first has the id of the first entry that names each picture.
	first map[picture.Hash]journal.EntryID
	// unread is the highest id that is still to be read.
	unread journal.EntryID
}

func unreadCopy() copyPictures {
	return copyPictures{first: map[picture.Hash]journal.EntryID{}, unread: math.MaxInt32}
}

func (c *copyPictures) note(entries ...journal.Entry) {
	for _, e := range entries {
		for _, hash := range campaign.PicturesIn(e) {
			c.first[hash] = min(e.ID, cmp.Or(c.first[hash], e.ID))
		}
	}
}

// forgetAfter drops the entries after one. The host sends those again.
func (c *copyPictures) forgetAfter(id journal.EntryID) {
	maps.DeleteFunc(c.first, func(_ picture.Hash, first journal.EntryID) bool { return first > id })
	c.unread = min(c.unread, id)
}

// readPage notes the newest entries that are unread. The ids in a copy rise.
func (c *copyPictures) readPage(entries journal.Reader) {
	end := sort.Search(entries.Len(), func(position int) bool {
		e, _ := entries.At(position)
		return e.ID > c.unread
	})
	start := max(0, end-entriesAtOnce)
	next := c.unread - 1
	for position := start; position < end; position++ {
		if e, readable := entries.At(position); readable {
			c.note(e)
			next = min(next, e.ID-1)
		}
	}
	c.unread = next
	if start == 0 {
		c.unread = 0
	}
}

func (c *copyPictures) newestFirst() []picture.Hash {
	return slices.SortedFunc(maps.Keys(c.first), func(a, b picture.Hash) int {
		return cmp.Or(cmp.Compare(c.first[b], c.first[a]), cmp.Compare(a, b))
	})
}
