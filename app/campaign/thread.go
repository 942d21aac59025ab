package campaign

import (
	"cmp"
	"slices"
	"strings"

	"yesand/rules"
	"yesand/rules/dice"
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
	ID     rules.ID   `json:"id"`
	Kind   ThreadKind `json:"kind"`
	Name   string     `json:"name"`
	Note   string     `json:"note,omitempty"`
	Closed bool       `json:"closed,omitempty"`
	// A clock has Filled of its Segments.
	Filled   int `json:"filled,omitempty"`
	Segments int `json:"segments,omitempty"`
}

// Key is the thread's id.
func (th Thread) Key() rules.ID { return th.ID }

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
		rules.CheckRange("A clock’s segments", th.Segments, fewest, most),
		rules.CheckRange("A clock’s progress", th.Filled, 0, th.Segments),
	)
}

// Beat records how a thread stood after a change.
type Beat struct {
	Change BeatChange `json:"change"`
	Thread Thread     `json:"thread"`
}

// BeatChange is what became of a thread.
type BeatChange string

// The changes.
const (
	Opened   BeatChange = "added"
	Closed   BeatChange = "closed"
	Reopened BeatChange = "reopened"
	Ticked   BeatChange = "ticked"
)

// Validate refuses an unknown change.
func (b Beat) Validate() error {
	if !slices.Contains([]BeatChange{Opened, Closed, Reopened, Ticked}, b.Change) {
		return rules.Refusef("%.40q is not something that happens to a thread.", b.Change)
	}
	return b.Thread.Validate()
}

// ThreadsOf lists the open or the closed ones of a kind.
func (s State) ThreadsOf(kind ThreadKind, closed bool) []Thread {
	return slices.DeleteFunc(
		slices.Clone(s.Threads),
		func(th Thread) bool { return th.Kind != kind || th.Closed != closed },
	)
}

// SaveThread adds a thread or replaces the one with its id, and logs whatever
// that changes in the story.
type SaveThread struct {
	Thread Thread `json:"thread,omitzero"`
}

func (a SaveThread) apply(t *turn) error {
	th := a.Thread
	old, known := Find(t.Threads, th.ID)
	th.ID = t.id(th.ID)
	th.Name, th.Note = line(th.Name), strings.TrimSpace(th.Note)
	th.Filled = min(th.Filled, th.Segments)
	t.Threads = put(t.Threads, th)
	t.renameOwner(th.ID, th.Name)
	beat := Beat{Thread: th}
	switch beat.Thread.Note = ""; {
	case !known:
		beat.Change = Opened
	case th.Closed && !old.Closed:
		beat.Change = Closed
	case old.Closed && !th.Closed:
		beat.Change = Reopened
	case th.Filled != old.Filled || th.Segments != old.Segments:
		beat.Change = Ticked
	default:
		return nil
	}
	t.log(Entry{Body: beat})
	return nil
}

// TickClock moves a clock on, or back.
type TickClock struct {
	ID rules.ID `json:"id,omitzero"`
	By int      `json:"by,omitzero"`
}

func (a TickClock) apply(t *turn) error {
	clock, found := Find(t.Threads, a.ID)
	if !found {
		return ErrGone
	}
	clock.Filled += a.By
	return SaveThread{clock}.apply(t)
}

// DeleteThread forgets a thread. Its modifiers stay.
type DeleteThread struct {
	ID rules.ID `json:"id,omitzero"`
}

func (a DeleteThread) apply(t *turn) error { return remove(&t.Threads, a.ID) }

// PickThread picks an open one of a kind at random.
type PickThread struct {
	Kind ThreadKind `json:"kind,omitzero"`
}

func (a PickThread) apply(t *turn) error {
	var names []string
	for _, th := range t.ThreadsOf(a.Kind, false) {
		names = append(names, th.Name)
	}
	if names == nil {
		return rules.Refusef("There is no open %s to pick.", a.Kind)
	}
	roll, err := dice.Expression{{Count: 1, Sides: len(names), Times: 1}}.Roll(t.chance)
	if err == nil {
		t.logRoll(Entry{Body: Draw{Among: a.Kind, Roll: roll, Text: names[roll.Faces[0]-1]}})
	}
	return err
}
