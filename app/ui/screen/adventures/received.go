package adventures

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/adventure"
	"yesand/app/browser"
	"yesand/app/campaign"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// fileField is the picker of an adventure's file, which opens its preview.
func (sc *Screen) fileField() app.UI {
	return kit.FileField(text.T("Open an adventure"), func(e browser.Event) {
		if chosen := e.ChosenFile(); chosen != nil {
			sc.readFile(chosen)
		}
	})
}

func (sc *Screen) readFile(chosen *browser.Blob) {
	s := sc.S
	s.Busy(text.T("Reading the adventure…"), func(progress campaign.Progress) {
		received, err := s.Game.ReadAdventure(chosen.Name(), chosen, progress)
		if !s.Stage.Refused(err) {
			sc.received, sc.replace = received, false
			s.Stage.AfterDraw(previewID.Focus)
		}
	})
}

const previewID browser.Element = "received-adventure"

// preview shows only the title and the pitch, since whoever was sent an adventure may mean to play in it.
func (sc *Screen) preview() kit.Page {
	s, r := sc.S, sc.received
	busy := s.Work.Running()
	lacking := text.N("%d of its pictures is missing or damaged. If the file came out of a zip, open the zip.",
		"%d of its pictures are missing or damaged. If the file came out of a zip, open the zip.", r.Lacking)
	replace := kit.Tick(text.T("Replace mine of this title"), text.T("Otherwise both are kept."),
		&sc.replace)
	standing := r.Standing()
	return kit.Page{
		Title: text.T("A shared adventure"),
		Form:  true,
		Body: kit.Div("stack sealed",
			coverOf(r.Adventure),
			heading(r.Adventure),
			pitch(r.Adventure),
			kit.Div("secrets-note", kit.Lock.SVG(),
				kit.P(text.T("The rest is for the GM’s eyes. If you mean to play in it, stop here."))),
			kit.If(r.Lacking > 0, kit.Warning(lacking)),
			kit.If(standing == play.AlreadyHere, kit.Hint(text.T("You already have this adventure."))),
			kit.If(standing == play.OtherVersionHere, kit.Card(replace)),
		).ID(string(previewID)).TabIndex(-1),
		Dock: kit.Buttons(
			kit.Button(text.T("Cancel"), sc.cancel).Disabled(busy),
			kit.Button(text.T("Read it"), func() { sc.accept(sc.readAccepted) }).Disabled(busy),
			kit.Primary(text.T("Run it"), sc.run).Disabled(busy),
		),
	}
}

func (sc *Screen) cancel() {
	if !sc.fromLink() {
		sc.received = nil
		return
	}
	sc.leave(session.AllAdventuresHref)
}

// accept puts the received adventure among the player's own, and then goes on with it.
func (sc *Screen) accept(then func(adventure.Adventure)) {
	s, r := sc.S, sc.received
	s.Busy(text.T("Keeping the adventure…"), func(progress campaign.Progress) {
		kept, pictures, err := r.Accept(sc.replace, progress)
		if s.Stage.Refused(err) {
			return
		}
		then(kept)
		if problem := pictures.Problem(); problem != "" {
			s.Stage.ShowProblem(problem)
		}
	})
}

func (sc *Screen) readAccepted(a adventure.Adventure) { sc.leave(session.AdventureReadHref(a.ID)) }

func (sc *Screen) run() { sc.S.LeaveStory(func() { sc.accept(sc.runAccepted) }) }

func (sc *Screen) runAccepted(a adventure.Adventure) {
	if begin(sc.S, a) {
		sc.leave(session.AdventurePath)
	}
}

// leave ends the preview. Back does not return to a link's.
func (sc *Screen) leave(to string) {
	sc.received = nil
	if sc.fromLink() {
		sc.S.Stage.Swap(to)
	} else {
		sc.S.Stage.Go(to)
	}
}
