package story

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/campaign/search"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

const (
	// firstView entries are drawn on opening, and turn more at each turn of the
	// page. Past maxView the far end is dropped, so memory and the cost of a tap
	// do not grow with the journal.
	firstView = 30
	turn      = 50
	maxView   = 150
	// A filter shows about a third of what it passes over.
	filterReach = 3
)

// Reader is a window on the journal.
type Reader struct {
	s      *session.Session
	pane   browser.Element
	filter search.Filter

	// from and to bound the positions shown. While following, to is the end.
	from, to  int
	following bool
	// unfolded holds the fights that the player has opened or closed.
	unfolded map[int]bool

	// entries are those in the window that was last read. A zero Entry stands for
	// a damaged page.
	entries []campaign.Entry
	read    window
	newest  campaign.EntryID
}

type window struct {
	opened, revision, from, to int
	filter                     search.Filter
}

// NewReader makes one that scrolls in a pane.
func NewReader(s *session.Session, pane browser.Element) *Reader {
	return &Reader{s: s, pane: pane, unfolded: map[int]bool{}}
}

func (r *Reader) reach(n int) int {
	if r.filter != search.Everything {
		return n * filterReach
	}
	return n
}

// ToEnd shows the newest entry.
func (r *Reader) ToEnd() {
	if !r.following {
		r.from = r.back(r.s.Journal().Len(), r.reach(firstView))
	}
	r.following = true
	r.s.AfterDraw(r.pane.ScrollToEnd)
}

// Jump shows the entry at a position.
func (r *Reader) Jump(position int) {
	n := r.s.Journal().Len()
	r.filter, r.from, r.to = search.Everything, max(0, position-3), min(n, position+turn)
	r.following = r.to == n
	if e, ok := r.s.Journal().At(position); ok {
		r.unfolded[e.Bout.Number] = true
	}
	r.reveal(position)
}

// Filter is the kind of entry shown.
func (r *Reader) Filter() search.Filter { return r.filter }

// SetFilter shows only one kind of entry.
func (r *Reader) SetFilter(f search.Filter) {
	if r.filter = f; r.following {
		r.following = false
		r.ToEnd()
	}
}

// Follow keeps the window on the newest entry as play goes on, and reads it if
// anything has changed.
func (r *Reader) Follow() {
	book := r.s.Journal()
	n := book.Len()
	if r.read.opened != r.s.Edition().Journal {
		if r.read.opened != 0 || r.to == 0 { // Unless a jump came before the first reading.
			r.following, r.newest, r.unfolded = false, 0, map[int]bool{}
			r.ToEnd()
		}
	} else if last, _ := book.At(n - 1); last.ID > r.newest {
		r.ToEnd()
	}
	last, _ := book.At(n - 1)
	r.newest = max(r.newest, last.ID)
	if r.following {
		if r.to = n; n-r.from > r.reach(maxView) {
			r.from = n - r.reach(turn)
		}
	}
	r.to = min(r.to, n)
	r.from = max(0, min(r.from, r.to-firstView))

	now := window{r.s.Edition().Journal, r.s.Edition().Revision, r.from, r.to, r.filter}
	if now == r.read {
		return
	}
	r.read, r.entries = now, nil
	for i, whole := r.from, true; i < r.to; i++ {
		e, ok := book.At(i)
		if ok && r.filter.Admits(e) || !ok && whole {
			r.entries = append(r.entries, e)
		}
		whole = ok
	}
}

func (r *Reader) earlier() {
	r.reveal(r.from)
	r.from = r.back(r.from, r.reach(turn))
	if r.to-r.from > r.reach(maxView) {
		r.to, r.following = r.from+r.reach(maxView), false
	}
}

func (r *Reader) later() {
	r.reveal(r.to)
	n := r.s.Journal().Len()
	r.to = min(n, r.to+r.reach(turn))
	r.from, r.following = max(r.from, r.to-r.reach(maxView)), r.to == n
}

// reveal scrolls to the first entry shown from a position on, once it is drawn.
func (r *Reader) reveal(position int) {
	for i := position; i < position+maxView; i++ {
		if e, ok := r.s.Journal().At(i); ok && r.filter.Admits(e) && (e.Bout.Number == 0 || r.unfolded[e.Bout.Number]) {
			r.s.AfterDraw(element(e.ID).Focus)
			r.s.AfterDraw(element(e.ID).RevealInMiddle)
			return
		}
	}
}

// Node draws the window.
func (r *Reader) Node() *kit.Node {
	n := r.s.Journal().Len()
	if n == 0 {
		return kit.Empty(
			kit.Book,
			"Your story starts here",
			"Every roll writes itself down. Add what happens in between, and it reads like a book.",
			kit.LinkButton("See a sample in Campaigns", session.CampaignsPath),
		)
	}
	return kit.Div("book",
		kit.If(r.from > 0, kit.Button("Earlier entries", r.earlier)),
		kit.Div("entries", r.blocks(r.entries)...),
		kit.If(len(r.entries) == 0, kit.Hint("Nothing of this kind in this stretch of the journal.")),
		kit.If(r.to < n, kit.Buttons(kit.Button("Later entries", r.later), kit.Button("Newest", r.ToEnd))),
	)
}
