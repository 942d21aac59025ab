package campaign

import (
	"cmp"
	"slices"

	"yesand/rules"
)

// ThreadKind says what is being kept track of.
type ThreadKind string

// The kinds.
const (
	Plot   ThreadKind = "thread"
	Person ThreadKind = "person"
	Place  ThreadKind = "place"
	Clock  ThreadKind = "clock"
)

// ThreadKinds lists them.
var ThreadKinds = [...]ThreadKind{Plot, Person, Place, Clock}

// Validate refuses an unknown kind.
func (k ThreadKind) Validate() error {
	if !slices.Contains(ThreadKinds[:], k) {
		return rules.Refusef("%.40q is not something to keep track of.", k)
	}
	return nil
}

// Title names one of the kind.
func (k ThreadKind) Title() string { return rules.Capital(string(k)) }

// Plural heads a list of the kind.
func (k ThreadKind) Plural() string {
	return map[ThreadKind]string{Plot: "Threads", Person: "People", Place: "Places", Clock: "Clocks"}[k]
}

// Owns reports whether modifiers can belong to one of the kind.
func (k ThreadKind) Owns() bool { return k == Person || k == Place }

// The sizes of a clock.
const (
	DefaultSegments = 6
	MinSegments     = 2
	MaxSegments     = 24
)

// Thread is a loose end of the story, a person, a place or a progress clock.
type Thread struct {
	ID   rules.ID   `json:"id"`
	Kind ThreadKind `json:"kind"`
	Name string     `json:"name"`
	Note string     `json:"note,omitempty"`
	// Aliases are other names for it, with commas between.
	Aliases string `json:"aliases,omitempty"`
	Closed  bool   `json:"closed,omitempty"`
	// Ending is how it ended, if it is closed and the player said.
	Ending string `json:"ending,omitempty"`
	// Since is the scene that it was added in.
	Since int      `json:"since,omitempty"`
	Seen  Sighting `json:"seen,omitzero"`
	// Secret keeps it for the GM alone.
	Secret bool `json:"secret,omitempty"`
	// Pinned keeps a clock in sight during play.
	Pinned bool `json:"pinned,omitempty"`
	// A clock has Filled of its Segments.
	Filled   int `json:"filled,omitempty"`
	Segments int `json:"segments,omitempty"`
	// Over are the ticks that it had no room for when it was made smaller.
	Over int `json:"over,omitempty"`
}

// Key is the thread's id.
func (th Thread) Key() rules.ID { return th.ID }

// Full reports whether it is a clock that has run out.
func (th Thread) Full() bool { return th.Kind == Clock && th.Filled == th.Segments }

// Validate refuses a thread with no name or kind, and an impossible clock.
func (th Thread) Validate() error {
	fewest, most := 0, 0
	if th.Kind == Clock {
		fewest, most = MinSegments, MaxSegments
	}
	return cmp.Or(
		th.Kind.Validate(),
		rules.CheckName("A "+string(th.Kind), th.Name),
		rules.CheckLength("A note", th.Note, rules.MaxProse),
		rules.CheckLength("A list of other names", th.Aliases, rules.MaxQuestion),
		rules.CheckLength("An ending", th.Ending, rules.MaxQuestion),
		rules.CheckRange("A clock’s segments", th.Segments, fewest, most),
		rules.CheckRange("A clock’s progress", th.Filled, 0, th.Segments),
		rules.CheckRange("A clock’s spare ticks", th.Over, 0, most),
	)
}

// ThreadsOf lists the open or the closed ones of a kind.
func (s State) ThreadsOf(kind ThreadKind, closed bool) (threads []Thread) {
	for i := range s.Threads {
		if th := &s.Threads[i]; th.Kind == kind && th.Closed == closed {
			threads = append(threads, *th)
		}
	}
	return threads
}

// ownThreads gives the turn a copy of the threads that it may alter. Most turns
// leave them alone, and so cost the same however many there are.
func (t *turn) ownThreads() *[]Thread {
	if !t.threadsCopied {
		t.Threads, t.threadsCopied = slices.Clone(t.Threads), true
	}
	return &t.Threads
}
