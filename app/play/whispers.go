package play

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"yesand/app/campaign"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/live/whisper"
	"yesand/app/store"
	"yesand/rules"
)

// Whispers are those of the open campaign's table. They and their drafts are stored beside the table's
// record, and so are in no backup.
type Whispers struct{ l *Live }

// whisperCache is the whispers and their drafts, as they were last read.
type whisperCache struct {
	threads store.Cached[whisper.Threads]
	drafts  store.Cached[map[rules.ID]whisper.Content]
}

// Confidant is someone with whom this device can whisper, or once did.
type Confidant struct {
	whisper.Thread
	// Open is set if they can be sent a whisper, and Here if it would arrive now.
	Open, Here bool
	// Watching is set for a player who has no hero.
	Watching bool
}

// Whispers gives the open campaign's.
func (l *Live) Whispers() Whispers { return Whispers{l} }

// Confidants lists the GM for a player, and the players for the GM. After them come any whose seats are gone.
func (w Whispers) Confidants() (all []Confidant) {
	l, threads := w.l, w.box().Threads()
	if l.IsDisplay() && !l.isPlayersSeat() {
		return nil
	}
	if l.Seated() {
		here := l.Status() == live.Seated
		all = append(all, Confidant{Thread: threads.With(whisper.GM), Open: !l.Removed(), Here: here})
	}
	for _, seat := range l.HostSession().Seats {
		if !seat.IsDisplay() {
			hero, plays := campaign.Find(l.g.State().Characters, seat.Hero)
			thread, here := threads.With(seat.ID), l.Host != nil && l.Host.Here(seat.ID)
			thread.Name = cmp.Or(hero.Name, seat.Name)
			all = append(all, Confidant{Thread: thread, Open: true, Here: here, Watching: !plays})
		}
	}
	for _, thread := range threads {
		listed := slices.ContainsFunc(all, func(c Confidant) bool { return c.With == thread.With })
		if !listed && len(thread.Lines) > 0 {
			all = append(all, Confidant{Thread: thread})
		}
	}
	return all
}

// isPlayersSeat reports whether the table says so. A display's seat is one once it has been handed a hero.
func (l *Live) isPlayersSeat() bool {
	isMine := func(seat live.SeatInfo) bool { return seat.ID == l.seat().Seat && !seat.IsDisplay() }
	return slices.ContainsFunc(l.Seats(), isMine)
}

// With gives one of the Confidants. Anyone else has an empty thread that is not open.
func (w Whispers) With(other rules.ID) Confidant {
	for _, c := range w.Confidants() {
		if c.With == other {
			return c
		}
	}
	return Confidant{Thread: whisper.Thread{With: other}}
}

// Send whispers to a seat or the GM. It waits on this device until they are there.
func (w Whispers) Send(to rules.ID, content whisper.Content) error {
	l, confidant := w.l, w.With(to)
	if !confidant.Open {
		return whisper.ErrNobody
	}
	content.Text = strings.TrimSpace(content.Text)
	said := whisper.Whisper{ID: l.g.device.NewID(), At: journal.UnixTimeOf(l.g.Now()), Content: content}
	thread, err := confidant.Say(said)
	if err != nil {
		return err
	}
	l.takeLease()
	w.box().Keep(thread)
	if !w.box().Save() {
		w.box().Keep(confidant.Thread)
		return whisper.ErrNoRoom
	}
	if l.Host != nil {
		l.Host.SendWhisper(to)
	} else if l.Seat != nil {
		l.Seat.SendWhisper()
	}
	return nil
}

// MarkRead notes that a thread has been seen, and reports whether any of it was new.
func (w Whispers) MarkRead(other rules.ID) bool {
	thread := w.With(other).Thread
	if thread.Count(whisper.Unread) == 0 {
		return false
	}
	w.box().Keep(thread.MarkRead())
	return true
}

// Delete drops a thread's whispers from this device, with any that wait. The other end keeps its own.
func (w Whispers) Delete(other rules.ID) {
	thread := w.box().Threads().With(other)
	thread.Lines = nil
	w.box().Keep(thread)
}

// Draft gives what is being written to a seat or the GM.
func (w Whispers) Draft(to rules.ID) whisper.Content { return w.drafts()[to] }

// SetDraft keeps that through reloads.
func (w Whispers) SetDraft(to rules.ID, content whisper.Content) {
	drafts := map[rules.ID]whisper.Content{}
	maps.Copy(drafts, w.drafts())
	drafts[to] = content
	if content == (whisper.Content{}) {
		delete(drafts, to)
	}
	store.SetLive(w.l.g.store, w.draftsName(), &w.l.whispers.drafts, drafts)
}

// AddToDraft puts something of the story in a draft, after any words that are there. A picture keeps
// only a description that players may read.
func (w Whispers) AddToDraft(to rules.ID, more whisper.Content) {
	draft := w.Draft(to)
	if !strings.Contains(draft.Text, more.Text) {
		draft.Text = strings.TrimSpace(draft.Text + "\n\n" + more.Text)
	}
	if !more.Picture.IsZero() {
		draft.Picture = more.Picture.Described("")
	}
	if host := w.l.Host; host != nil && !more.Picture.IsZero() {
		public, _ := host.PublicPicture(more.Picture.Hash)
		draft.Picture.Description = public.Description
	}
	w.SetDraft(to, draft)
}

func (w Whispers) drafts() map[rules.ID]whisper.Content {
	return store.LoadLive(w.l.g.store, w.draftsName(), &w.l.whispers.drafts)
}

func (w Whispers) draftsName() string { return store.LivePart(w.l.campaignID(), "whisper-drafts") }

func (w Whispers) box() whisperBox { return whisperBox(w) }

// whisperBox implements whisper.Box.
type whisperBox struct{ l *Live }

func (h hostGame) WhisperBox() whisper.Box { return whisperBox{h.Live} }
func (c seatCopy) WhisperBox() whisper.Box { return whisperBox{c.Live} }

func (b whisperBox) name() string { return store.LivePart(b.l.campaignID(), "whispers") }

func (b whisperBox) Threads() whisper.Threads {
	return store.LoadLive(b.l.g.store, b.name(), &b.l.whispers.threads)
}

func (b whisperBox) Keep(thread whisper.Thread) {
	thread.Name = cmp.Or(Whispers(b).With(thread.With).Name, thread.Name)
	store.SetLive(b.l.g.store, b.name(), &b.l.whispers.threads, b.Threads().Put(thread))
}

func (b whisperBox) Save() bool {
	store.RetryLive(b.l.g.store, &b.l.whispers.threads)
	return !b.l.whispers.threads.Unsaved()
}
