package journal

import (
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

const (
	// firstView entries are drawn on opening, and turn more at each turn of the
	// page. Past maxView the far end is dropped, so memory and the cost of a tap
	// do not grow with the journal.
	firstView = 12
	turn      = 50
	maxView   = 150
)

// reader is a window on the journal.
type reader struct {
	s    *session.Session
	pane browser.Element

	// from and to bound the positions shown. While following, to is the end.
	from, to  int
	following bool
	// unfolded holds the fights that the player has opened or closed.
	unfolded map[int]bool
	// seen is what was last drawn, to notice new play.
	seen struct {
		opened int
		last   campaign.EntryID
	}
}

func newReader(s *session.Session, pane browser.Element) *reader {
	r := &reader{s: s, pane: pane, unfolded: map[int]bool{}}
	r.toEnd()
	return r
}

func (r *reader) toEnd() {
	r.seen.opened = r.s.Store.Opened()
	if n := r.s.Book().Len(); !r.following || r.from > n {
		r.from = r.outOfFight(max(0, n-firstView))
	}
	r.following = true
	r.s.AfterDraw(r.pane.ScrollToEnd)
}

// follow keeps the window on the newest entry as play goes on.
func (r *reader) follow() {
	book := r.s.Book()
	n := book.Len()
	last, _ := book.At(n - 1)
	if r.seen.opened != r.s.Store.Opened() {
		r.following = false
		r.toEnd()
	} else if r.seen.last != 0 && last.ID > r.seen.last {
		r.toEnd()
	}
	r.seen.last = last.ID
	if r.following {
		if r.to = n; n-r.from > maxView {
			r.from = n - firstView
		}
	}
	r.to = min(r.to, n)
	r.from = max(0, min(r.from, r.to-firstView))
}

func (r *reader) earlier() {
	r.reveal(r.from)
	r.from = max(0, r.from-turn)
	if r.to-r.from > maxView {
		r.to, r.following = r.from+maxView, false
	}
}

func (r *reader) later() {
	r.reveal(r.to - 1)
	n := r.s.Book().Len()
	r.to = min(n, r.to+turn)
	r.from, r.following = max(r.from, r.to-maxView), r.to == n
}

// reveal scrolls to the entry at a position, once it is drawn.
func (r *reader) reveal(position int) {
	if e, ok := r.s.Book().At(position); ok {
		r.s.AfterDraw(element(e.ID).Focus)
		r.s.AfterDraw(element(e.ID).RevealAtTop)
	}
}

func (r *reader) node() *kit.Node {
	r.follow()
	book := r.s.Book()
	if book.Len() == 0 {
		return kit.Empty(kit.Book, "Your story starts here", "Every roll writes itself down. Add what happens in between, and it reads like a book.")
	}
	var entries []campaign.Entry
	for i := r.from; i < r.to; i++ {
		if e, ok := book.At(i); ok {
			entries = append(entries, e)
		}
	}
	return kit.Div("book",
		kit.If(r.from > 0, kit.Button("Earlier entries", r.earlier)),
		kit.Div("entries", r.blocks(entries)...),
		kit.If(r.to < book.Len(), kit.Buttons(kit.Button("Later entries", r.later), kit.Button("Newest", r.toEnd))),
	)
}
