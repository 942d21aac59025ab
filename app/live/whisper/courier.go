package whisper

import (
	"slices"
	"time"

	"yesand/rules"
)

// Retry is how often a whisper is sent again while the other end is there and has not answered.
const Retry = 2 * time.Second

// Message is a whisper, or the receipt for one.
type Message struct {
	Whisper *Whisper `json:"whisper,omitempty"`
	// Stored is the id of a whisper that the sender of this message has saved.
	Stored rules.ID `json:"stored,omitempty"`
}

// Box is where a device keeps the threads of its table.
type Box interface {
	Threads() Threads
	// Keep stores a thread. If there is no room, it is kept in memory.
	Keep(Thread)
	// Save tries again to store whatever found no room, and reports whether all is stored.
	Save() bool
}

// Courier carries whispers between a Box and the other ends of its threads.
type Courier struct {
	Box
	// Reaches reports whether this tab may exchange whispers with a seat or the GM now.
	Reaches func(other rules.ID) bool
	// Send sends a message that only its addressee can read.
	Send func(to rules.ID, m Message)
}

// SendWaiting sends each thread's oldest whisper that waits. Call it at each Retry.
func (c Courier) SendWaiting() {
	c.Save()
	for _, thread := range c.Threads() {
		c.SendNext(thread.With)
	}
}

// SendNext sends one thread's oldest whisper that waits.
func (c Courier) SendNext(to rules.ID) {
	thread := c.Threads().With(to)
	if next := thread.nextToSend(); next >= 0 && c.Reaches(to) {
		c.Send(to, Message{Whisper: &thread.Lines[next].Whisper})
	}
}

// Take takes a message from a seat or the GM.
func (c Courier) Take(from rules.ID, m Message) {
	switch {
	case !c.Reaches(from):
	case m.Whisper == nil:
		c.takeReceipt(c.Threads().With(from), m.Stored)
	case m.Whisper.ID.Validate() == nil && m.Whisper.Validate() == nil:
		c.takeWhisper(c.Threads().With(from), *m.Whisper)
	}
}

// takeWhisper gives a receipt only for what is saved, so the sender keeps whatever a reload could lose.
func (c Courier) takeWhisper(thread Thread, w Whisper) {
	if !slices.Contains(thread.Heard, w.ID) {
		if thread.Count(Unread) >= MaxUnread {
			return
		}
		c.Keep(thread.hear(w))
	}
	if c.Save() {
		c.Send(thread.With, Message{Stored: w.ID})
	}
}

func (c Courier) takeReceipt(thread Thread, id rules.ID) {
	next := thread.nextToSend()
	if next < 0 || thread.Lines[next].ID != id {
		return
	}
	thread.Lines = slices.Clone(thread.Lines)
	thread.Lines[next].State = Delivered
	c.Keep(thread)
	c.SendNext(thread.With)
}
