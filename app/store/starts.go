package store

import (
	"cmp"
	"math"
	"slices"

	"yesand/app/archive"
	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/rules"
)

// startsListed is how many starts of its journal a summary lists.
const startsListed = 6

// starts lists the whole journal and some shorter starts of it, each further from the end than the last by
// the same factor. One that would end within a page ends before it, so that no page is read.
func (b *PagedJournal) starts() (starts []archive.Start) {
	total := b.Len()
	for i := range startsListed {
		n := total + 1 - int(math.Pow(float64(total), float64(i)/startsListed))
		if n <= total-len(b.tail.lines) {
			n = b.pageStart(n)
		}
		if n > 0 && n <= total && (starts == nil || n < starts[len(starts)-1].Entries) {
			starts = append(starts, b.start(n))
		}
	}
	return starts
}

// pageStart gives the position of the first entry on the page that has a position, or in the tail.
func (b *PagedJournal) pageStart(position int) int {
	_, start := b.pagesBefore(position)
	return start
}

// pagesBefore counts the pages that end at or before a position, and the entries on them.
func (b *PagedJournal) pagesBefore(position int) (pages, entries int) {
	for _, p := range b.pages {
		if entries+p.Count > position {
			break
		}
		pages, entries = pages+1, entries+p.Count
	}
	return pages, entries
}

// start gives the first n entries, of which there must be as many. It reads only the page that they end within.
func (b *PagedJournal) start(n int) archive.Start {
	pages, whole := b.pagesBefore(n)
	var digest journal.Digest
	for _, p := range b.pages[:pages] {
		digest = digest.Then(b.digestOf(p), p.Count)
	}
	return archive.Start{Entries: n, Digest: digest.Then(b.between(whole, n).Digest(), n-whole)}
}

// digestOf is zero for a page that is known to be unreadable, so that no sound journal starts the same.
func (b *PagedJournal) digestOf(p *page) journal.Digest {
	if p.Digest == 0 {
		p.Digest, b.index = b.open(p).Digest(), nil // Version 2 stored none. The next save will.
	}
	if p.err != nil {
		return 0
	}
	return p.Digest
}

// DigestOldPages gives a digest to each page of a campaign that version 2 stored without one, and saves
// those. A summary would otherwise read the pages at every start, with no pause.
func (s *Store) DigestOldPages(id rules.ID, progress campaign.Progress) {
	g, err := s.Find(id)
	isOld := func(p *page) bool { return p.Digest == 0 && p.err == nil }
	if err != nil || !slices.ContainsFunc(g.Journal.pages, isOld) {
		return
	}
	digests, pages := map[string]journal.Digest{}, g.Journal.snapshot()
	for _, p := range pages.pages {
		if p.original.Digest == 0 {
			digests[p.Name] = pages.read(p, progress).Digest()
		}
	}
	s.Sync()
	if g, err = s.Find(id); err != nil {
		return
	}
	for _, p := range g.Journal.pages {
		p.Digest = cmp.Or(p.Digest, digests[p.Name])
	}
	g.Journal.index = nil
	s.Commit(g)
}

// between reads the entries from one position up to another, but for any that are unreadable.
func (b *PagedJournal) between(from, to int) (entries journal.Entries) {
	for position := from; position < to; position++ {
		if e, readable := b.At(position); readable {
			entries = append(entries, e)
		}
	}
	return entries
}

func (b *PagedJournal) startsWith(s archive.Start) bool {
	return s.Entries >= 0 && s.Entries <= b.Len() && b.start(s.Entries) == s
}

// firstPlaceOf gives the first position at which the journal has, or would put, any of some entries.
func (b *PagedJournal) firstPlaceOf(entries journal.Entries) int {
	first := b.Len()
	for i, e := range entries {
		if i == 0 {
			first = journal.PositionFor(b, e)
		}
		if position := b.Position(e.ID); position >= 0 {
			first = min(first, position)
		}
	}
	return first
}

// hasHeading reports whether any of some entries starts a scene.
func hasHeading(a, b journal.Entries) bool { return cmp.Or(a.FirstScene(), b.FirstScene()) > 0 }
