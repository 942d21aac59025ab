package builder

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/exchange/link"
	"yesand/app/play"
	"yesand/app/text"
	"yesand/app/text/tell"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/share"
	"yesand/app/ui/session"
	"yesand/rules"
	"yesand/rules/yesno"
)

const (
	plainDraft archive.DraftName = "builder"
	// invitationDraft holds the link that a hero is being built on, so that its
	// rules stay with that hero's draft.
	invitationDraft archive.DraftName = "invitation"
)

// startInvited opens the builder on an invitation, which has a draft of its own.
func (sc *Screen) startInvited(pasted string, blank yesno.Sheet) {
	var invitation link.Invitation
	p, err := link.Open(pasted)
	if err == nil {
		invitation, err = p.Invitation()
	}
	if err != nil {
		sc.start(plainDraft, blank)
		sc.linkErr = err
		return
	}
	sc.start(plainDraft.Of(rules.ID(p.Mark())), blank)
	sc.invitation, sc.options, sc.invited, sc.adopt = invitation, invitation.Options, true, true
	sc.S.Game.Drafts.Set(invitationDraft, p.Text)
}

// unfinishedInvitation gives the link on which a hero was begun and left, or "". An invitation that
// was only looked at does not count.
func (sc *Screen) unfinishedInvitation(blank yesno.Sheet) string {
	p, err := link.Open(sc.S.Game.Drafts.Get(invitationDraft))
	if err != nil {
		return ""
	}
	form := sc.S.Game.Drafts.Form()
	play.Declare(form, plainDraft.Of(rules.ID(p.Mark())), draft{Sheet: blank})
	if !form.Changed() {
		return ""
	}
	return p.Text
}

func (sc *Screen) invitationCard() app.UI {
	switch {
	case sc.linkErr != nil:
		instead := text.T("You can still build by your own story’s rules.")
		return kit.Problem(text.Sentences(text.Error(sc.linkErr), instead))
	case sc.unfinished != "":
		finish := kit.PlainLink(text.T("Finish that one"), share.Href(link.Builder, sc.unfinished))
		return kit.Div("notice", kit.P(text.T("You began another hero, for a GM’s table.")), finish)
	case !sc.invited:
		return kit.Nothing()
	}
	i := sc.invitation
	plays := text.T("Your GM plays with every optional rule.")
	if off := tell.PartsOff(sc.options); off != "" {
		plays = text.T("Your GM plays without %s.", off)
	}
	return kit.Card(
		kit.If(!i.OptionsOnly, app.H2().Text(text.T("You are invited to %s", text.Campaign(i.Campaign))).Dir("auto")),
		kit.If(i.Line != "", kit.P(i.Line).Class("note").Dir("auto")),
		kit.P(plays),
		kit.If(
			!sc.atDoor() && sc.options != sc.S.Game.State().Options,
			kit.Tick(text.T("Use these rules in my story"), "", &sc.adopt),
		),
	)
}

// atDoor reports whether the hero is for a live table, and so for no campaign of this device's.
func (sc *Screen) atDoor() bool { return sc.invited && sc.S.Game.Live.Joining() }

// knock takes the hero to that table.
func (sc *Screen) knock() {
	s := sc.S
	err := s.Game.Live.RequestSeatWithNewHero(sc.Sheet, sc.options)
	if s.Stage.Refused(err) {
		return
	}
	sc.leave()
	s.Stage.Swap(session.JoinPath)
}
