// Package campaigns is the shelf of all campaigns.
package campaigns

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/engine"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/portrait"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/session"
)

// Screen shows each campaign as a cover.
type Screen struct {
	app.Compo
	session.Visit

	list []archive.Listing
}

// Open makes the screen.
func Open(v session.Visit) app.Composer { return &Screen{Visit: v} }

// OnInit implements app.Initializer.
func (sc *Screen) OnInit() { sc.listCampaigns() }

// OnUpdate implements app.Updater.
func (sc *Screen) OnUpdate(app.Context) { sc.listCampaigns() }

func (sc *Screen) listCampaigns() {
	if !sc.S.Stage.Covered() { // Listing reads every campaign's head: too much for each keystroke in a dialog.
		sc.list = sc.S.Game.Campaigns.List()
	}
}

// Render implements app.Composer.
func (sc *Screen) Render() app.UI {
	shelf := archive.Shelve(sc.list, sc.S.Game.Campaigns.Open().ID)
	deleted := kit.LinkOption(kit.Bin, text.T("Recently deleted"), text.T("Deleted stories still take up room"),
		session.DeletedPath)
	return sc.S.Page(kit.Page{
		Title:    text.T("Stories"),
		Form:     true,
		Subtitle: sc.subtitle(len(shelf)),
		Tools:    []app.UI{kit.Plain(text.T("New story"), sc.create)},
		Body: kit.Stack(
			app.Ul().Class("shelf").Body(kit.Each(shelf, sc.volume)...),
			kit.Div("actions",
				kit.Plain(text.T("Read a sample"), sc.sample),
				journalField(sc.S).Class("worded"),
				kit.Plain(text.T("Pair a device"), func() { pairing.Offer(sc.S) }),
			),
			kit.If(len(shelf) < len(sc.list), kit.List(deleted)),
		),
		Dock: kit.Buttons(
			kit.Button(text.T("Save and share"), func() { saving.Open(sc.S) }),
			kit.LinkButton(text.T("Deal me a story"), session.DealHref).Class("primary"),
		),
	})
}

// subtitle says how the paired devices stand, if there are any.
func (sc *Screen) subtitle(stories int) app.UI {
	if peers := sc.S.Game.Paired.Peers(); len(peers) > 0 {
		return pairing.Mark(sc.S, peers)
	}
	return kit.Span("", text.N("%d story on this device", "%d stories on this device", stories))
}

func (sc *Screen) menu(l archive.Listing) kit.Dialog {
	s := sc.S
	rename := func() {
		sc.askName(text.T("Rename story"), text.T("Rename"), l, func(name string) {
			s.Stage.Refused(s.Game.Campaigns.Rename(l.ID, name))
		})
	}
	bin := func() {
		wasOpen := l.ID == s.Game.Campaigns.Open().ID
		s.Game.Campaigns.Delete(l.ID)
		s.Stage.Close()
		s.Stage.SayUndoable(text.T("“%s” deleted.", l.Name), func() {
			if !s.Stage.Refused(s.Game.Campaigns.Recover(l)) && wasOpen {
				s.Stage.Refused(s.Game.Campaigns.Switch(l.ID))
			}
		})
	}
	remove := func() { s.LeaveStoryIf(l.ID == s.Game.Campaigns.Open().ID, bin) }
	damaged := errors.Is(l.Err, archive.ErrDamaged) || l.Missing > 0
	editCover := func() { portrait.EditCover(s, l) }
	mayChange := l.ID != s.Game.Campaigns.Open().ID || s.May(engine.SetCover{})
	rescue := func() { backups.Rescue(s, l.ID) }
	return func() kit.Sheet {
		read := kit.LinkButton(text.T("Read it"), s.BookHref(session.ReadPath, session.BookChoice{Story: l.ID}))
		return kit.Sheet{Title: l.Name, Body: kit.Stack(
			kit.Hint(sc.details(l)),
			kit.If(l.Err == nil && l.Entries > 0, read),
			kit.If(l.Err == nil, kit.Button(text.T("Rename"), rename)),
			kit.If(l.Err == nil && mayChange, kit.Button(text.T("Change the cover"), editCover)),
			kit.If(l.Err == nil, kit.Button(text.T("Save and share"), func() { saving.OpenFor(s, l) })),
			kit.If(l.Err == nil, pairing.KeepHere(s, l)),
			kit.If(damaged, kit.Primary(text.T("Rescue what can be read"), rescue)),
			kit.If(l.Err != nil, backups.RawButton(s)),
			kit.If(s.Game.Campaigns.Stored(l.ID), kit.Danger(text.T("Delete"), remove)),
		)}
	}
}

const nameDraft archive.DraftName = "campaign"

// askName edits the name of a campaign, which is new if it has no id.
func (sc *Screen) askName(title, verb string, l archive.Listing, done func(name string)) {
	s := sc.S
	editor := session.Editor{Title: title, Form: s.Game.Drafts.Form(), Verb: verb}
	name := play.Declare(editor.Form, nameDraft.Of(l.ID), l.Name)
	editor.Save = func() {
		typed := strings.TrimSpace(name.Get())
		if !s.Stage.Refused(s.Game.Campaigns.CheckName(l.ID, typed)) {
			s.Finish(editor.Form)()
			done(typed)
		}
	}
	s.Stage.Open(func() kit.Sheet {
		return s.Edit(editor,
			&kit.Field{Label: text.T("Story name"), Value: session.Bind(name), First: true},
			kit.If(l.ID == "", kit.PlainLink(text.T("Or run an adventure"), session.AllAdventuresHref)),
		)
	})
}

func (sc *Screen) create() {
	sc.askName(text.T("New story"), text.T("Create"), archive.Listing{}, func(name string) {
		sc.S.LeaveStory(func() {
			if !sc.S.Stage.Refused(sc.S.Game.Campaigns.Create(name)) {
				sc.S.Stage.Go(session.PlayPath)
			}
		})
	})
}

func (sc *Screen) sample() {
	stories := sc.S.Game.Campaigns
	sc.S.LeaveStoryIf(!stories.SampleIsOpen(), func() {
		if !sc.S.Stage.Refused(stories.Sample()) {
			sc.S.Stage.Go(session.JournalPath)
		}
	})
}
