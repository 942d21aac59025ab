// Package whisper is what the GM and one seat say to each other, and nobody else.
//
// Whispers are no part of a campaign, so nothing that shares, exports, restores or undoes one can
// reach them. Each end keeps its own Thread. A Courier sends the oldest whisper that waits until
// the other end says that it has stored it, so they arrive once and in order.
package whisper

import (
	"cmp"
	"slices"
	"strings"

	"yesand/app/journal"
	"yesand/app/picture"
	"yesand/rules"
)

// The limits of a thread.
const (
	// MaxText is the most characters in a whisper.
	MaxText = 2_000
	// MaxWaiting is how many can wait to be sent, and MaxUnread how many are taken before one is read.
	MaxWaiting = 20
	MaxUnread  = 50
	// MaxKept is how many a thread keeps. The oldest that has been delivered or read makes way.
	MaxKept = 100
)

// Why a whisper is refused.
const (
	ErrEmpty   rules.Code = "whisper.empty"
	ErrBacklog rules.Code = "whisper.backlog"
	ErrNoRoom  rules.Code = "whisper.noRoom"
	ErrNobody  rules.Code = "whisper.nobody"
)

// GM is the other end of a player's thread. No seat has so short an id.
const GM rules.ID = "gm"

// Content is what is whispered: a line, a picture or both.
type Content struct {
	Text    string          `json:"text,omitempty"`
	Picture picture.Picture `json:"picture,omitzero"`
}

// Validate refuses content that is empty or past the limits.
func (c Content) Validate() error {
	if strings.TrimSpace(c.Text) == "" && c.Picture.IsZero() {
		return ErrEmpty
	}
	return cmp.Or(rules.CheckLength("long.whisper", c.Text, MaxText), c.Picture.Validate())
}

// Whisper is some content as it travels.
type Whisper struct {
	ID rules.ID         `json:"id"`
	At journal.UnixTime `json:"at"`
	Content
}

// State is how a whisper stands on this device.
type State string

// A whisper of this device's is Waiting and then Delivered. One from the other end is Unread and then Read.
const (
	Waiting   State = "waiting"
	Delivered State = "delivered"
	Unread    State = "unread"
	Read      State = "read"
)

// Line is a whisper in a thread.
type Line struct {
	Whisper
	State State `json:"state"`
}

// Mine reports whether this device sent it.
func (l Line) Mine() bool { return l.State == Waiting || l.State == Delivered }

// Thread is the whispers between this device and one other, oldest first. Its methods change no
// thread, and give another.
type Thread struct {
	// With is a seat, or GM. A thread stays with its seat, whichever hero that has.
	With rules.ID `json:"with"`
	// Name is what that seat was last called, for when the table has forgotten it.
	Name  string `json:"name,omitempty"`
	Lines []Line `json:"lines,omitempty"`
	// Heard are the ids of the latest to arrive. They outlast their lines, so a late repeat brings none back.
	Heard []rules.ID `json:"heard,omitempty"`
}

// Count gives the number of lines in a state.
func (t Thread) Count(state State) (n int) {
	for _, line := range t.Lines {
		if line.State == state {
			n++
		}
	}
	return n
}

// Say adds a whisper that waits to be sent.
func (t Thread) Say(w Whisper) (Thread, error) {
	if err := w.Validate(); err != nil {
		return t, err
	}
	if t.Count(Waiting) >= MaxWaiting {
		return t, rules.Refuse(ErrBacklog, MaxWaiting)
	}
	return t.with(Line{w, Waiting}), nil
}

// MarkRead notes that all of the thread has been seen.
func (t Thread) MarkRead() Thread {
	t.Lines = slices.Clone(t.Lines)
	for i, line := range t.Lines {
		if line.State == Unread {
			t.Lines[i].State = Read
		}
	}
	return t
}

// Pictures lists those that this device sent, or else those that it was sent, the newest first.
func (t Thread) Pictures(mine bool) (hashes []picture.Hash) {
	for _, line := range slices.Backward(t.Lines) {
		if line.Mine() == mine && !line.Picture.IsZero() {
			hashes = append(hashes, line.Picture.Hash)
		}
	}
	return hashes
}

func (t Thread) hear(w Whisper) Thread {
	t.Heard = slices.Concat(t.Heard[max(0, len(t.Heard)-MaxUnread):], []rules.ID{w.ID})
	return t.with(Line{w, Unread})
}

func (t Thread) with(line Line) Thread {
	t.Lines = slices.Concat(t.Lines, []Line{line})
	settled := func(l Line) bool { return l.State == Delivered || l.State == Read }
	if oldest := slices.IndexFunc(t.Lines, settled); len(t.Lines) > MaxKept && oldest >= 0 {
		t.Lines = slices.Delete(t.Lines, oldest, oldest+1)
	}
	return t
}

// nextToSend gives the place of the oldest line that waits, or -1.
func (t Thread) nextToSend() int {
	return slices.IndexFunc(t.Lines, func(l Line) bool { return l.State == Waiting })
}

// Threads are all that a device has for one campaign.
type Threads []Thread

// With gives the thread with a seat or the GM, which may be empty.
func (all Threads) With(other rules.ID) Thread {
	if i := slices.IndexFunc(all, func(t Thread) bool { return t.With == other }); i >= 0 {
		return all[i]
	}
	return Thread{With: other}
}

// Put gives the threads with one of them replaced or added.
func (all Threads) Put(thread Thread) Threads {
	i := slices.IndexFunc(all, func(t Thread) bool { return t.With == thread.With })
	if i < 0 {
		return slices.Concat(all, Threads{thread})
	}
	return slices.Concat(all[:i], Threads{thread}, all[i+1:])
}
