package play

import (
	"yesand/app/adventure"
	"yesand/app/engine"
	"yesand/app/journal"
	"yesand/app/live"
	"yesand/app/picture"
)

// ShowReading puts what the GM has just read aloud on every device, if a live table is open. A picture
// that is on show stays beside it, for as long as it would have.
func (l *Live) ShowReading() {
	if l.Host == nil {
		return
	}
	anyWords := func(journal.Prose) bool { return true }
	shown, earlier := l.Showing().Picture.Hash, l.HostSession().Reading
	byItself := earlier == (live.Reading{}) || earlier.OverPicture
	l.putUp(shown, live.Reading{Words: l.lastTold(anyWords), Aloud: true, OverPicture: shown != "" && byItself})
}

// ShowHandout does the same for a handout, which engine.ShowHandout must have put in this scene.
func (l *Live) ShowHandout(h adventure.Handout) {
	written := journal.Prose(engine.HandoutText(h))
	itsWords := func(words journal.Prose) bool { return words == written }
	l.putUp(h.Picture.Hash, live.Reading{Words: l.lastTold(itsWords)})
}

// lastTold finds the newest prose of this scene that the GM chose to tell, and that matches. It gives 0 for none.
func (l *Live) lastTold(matches func(journal.Prose) bool) journal.EntryID {
	entries := l.g.Journal()
	for i := entries.Len() - 1; i >= 0; i-- {
		e, _ := entries.At(i)
		if journal.Is[journal.Scene](e) {
			break
		}
		if words, isProse := e.Body.(journal.Prose); isProse && e.Revealed && matches(words) {
			return e.ID
		}
	}
	return 0
}

func (l *Live) putUp(hash picture.Hash, reading live.Reading) {
	if l.Host == nil {
		return
	}
	reading.Scene, reading.Fights = l.g.State().Scene.Number, l.g.State().Fights
	l.ChangeHostSession(func(session *live.HostSession) {
		session.Show(hash)
		session.Reading = reading
	})
}

// ShownWords gives the Markdown that is on show, once the device has it.
func (l *Live) ShownWords() string {
	id := l.Showing().Words
	if id == 0 {
		return ""
	}
	e, _ := l.g.Journal().Entry(id)
	if l.Host != nil {
		e, _ = l.g.Journal().At(int(id) - 1)
	}
	if e.By != "" {
		return "" // A seat that is behind may have given the id to words of its own.
	}
	words, _ := e.Body.(journal.Prose)
	return string(words)
}
