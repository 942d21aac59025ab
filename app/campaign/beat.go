package campaign

import (
	"slices"

	"yesand/rules"
)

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
	Revealed BeatChange = "revealed"
)

// Validate refuses an unknown change.
func (b Beat) Validate() error {
	if !slices.Contains([]BeatChange{Opened, Closed, Reopened, Ticked, Revealed}, b.Change) {
		return rules.Refusef("%.40q is not something that happens to a thread.", b.Change)
	}
	return b.Thread.Validate()
}

// logBeat records whatever a change to a thread changes in the story.
func (t *turn) logBeat(old, th Thread) {
	beat := Beat{Thread: th.brief()}
	switch {
	case old.ID == "":
		beat.Change = Opened
	case th.Closed && !old.Closed:
		beat.Change = Closed
	case old.Closed && !th.Closed:
		beat.Change = Reopened
	case th.Filled != old.Filled || th.Segments != old.Segments:
		beat.Change = Ticked
	default:
		return
	}
	t.log(Entry{Body: beat})
}

// brief is as much of a thread as a beat records.
func (th Thread) brief() Thread {
	return Thread{
		ID: th.ID, Kind: th.Kind, Name: th.Name, Closed: th.Closed, Ending: th.Ending,
		Filled: th.Filled, Segments: th.Segments,
	}
}
