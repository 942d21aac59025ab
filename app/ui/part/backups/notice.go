package backups

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/archive"
	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
)

// Notices is what the banners about storage remember from one screen to the next. Those that the
// player can do nothing more about can be dismissed until the next start.
type Notices struct {
	missingSeen, lostSeen, fullSeen, reminded bool

	started bool
	// missing is looked for at the start, and from then on only while there is some.
	missing archive.Missing
	// percentUsed is measured again only when the game has moved on from measuredAt.
	percentUsed int
	measuredAt  gameStage
}

// gameStage changes with the open campaign, and with every tenth command.
type gameStage struct{ opened, tens int }

// inspectStorage measures storage and looks for losses, if it is time to.
func (n *Notices) inspectStorage(s *session.Session) {
	now := gameStage{s.Game.Opened(), s.Game.Revision() / 10}
	if !n.started || now != n.measuredAt {
		n.percentUsed, n.measuredAt = s.Game.Backups.PercentUsed(), now
	}
	if !n.started || n.missing.Any() && !n.missingSeen && !s.Stage.Covered() {
		n.missing = s.Game.Backups.Missing()
	}
	n.started = true
}

func urgent(notice string, buttons ...app.UI) app.UI {
	return kit.Banner(kit.P(notice).Role("alert"), buttons...).Class("urgent")
}

func later(seen *bool) app.UI { return kit.Button(text.T("Later"), func() { *seen = true }) }

func backUpNow(s *session.Session) app.UI {
	return kit.Button(text.T("Back up now"), func() { Everything(s) })
}

func makeRoom() app.UI { return kit.LinkButton(text.T("Make room"), session.CampaignsPath) }

// Unsaved is the banner that stands while play is not being saved.
type Unsaved struct {
	app.Compo
	session.Ref
}

// Render implements app.Composer.
func (u *Unsaved) Render() app.UI {
	s := u.S
	switch h := s.Game.Backups.Health(); {
	case errors.Is(h.Locked, archive.ErrNewer):
		notice := text.T("Not saved. Your stories were stored by a newer version of Yes, And, " +
			"and are kept untouched. Go online and update to open them.")
		return urgent(notice, RawButton(s), kit.If(h.Failure != nil, backUpNow(s)))
	case h.Locked != nil:
		notice := text.T("Not saved. The list of your stories is damaged; the stories are kept untouched.")
		find := kit.Primary(text.T("Find my stories"), func() { s.Stage.Refused(s.Game.Campaigns.Rebuild()) })
		return urgent(notice, RawButton(s), kit.If(h.Failure != nil, backUpNow(s)), find)
	case browser.StorageBlocked():
		return urgent(notSaved(browser.ErrBlocked), backUpNow(s))
	case h.Failure != nil:
		return urgent(notSaved(h.Failure), backUpNow(s), makeRoom())
	}
	return kit.Nothing()
}

func notSaved(cause error) string {
	return text.T("Not saved. %s Play goes on, but only until this page closes.", text.Error(cause))
}

// Notice is the most pressing other banner about storage.
type Notice struct {
	app.Compo
	session.Ref
	Notices *Notices
	// Calm says that the screen is one where a reminder would not be in the way.
	Calm bool
}

// OnInit implements app.Initializer.
func (n *Notice) OnInit() { n.Notices.inspectStorage(n.S) }

// OnUpdate implements app.Updater.
func (n *Notice) OnUpdate(app.Context) { n.Notices.inspectStorage(n.S) }

// Render implements app.Composer.
func (n *Notice) Render() app.UI {
	s, known := n.S, n.Notices
	switch h, open := s.Game.Backups.Health(), s.Game.Campaigns.Open(); {
	case known.missing.Any() && !known.missingSeen:
		seen := kit.Button(text.T("Got it"), func() {
			known.missingSeen = true
			s.Game.Backups.ForgetMissing()
		})
		return urgent(missingText(known.missing), kit.LinkButton(text.T("Go to backups"), session.SettingsPath), seen)
	case h.Unreadable != nil:
		notice := text.T("The story you last played cannot be opened. %s It is kept untouched, and this is a new one.",
			text.Error(h.Unreadable))
		return urgent(notice, RawButton(s), kit.LinkButton(text.T("See stories"), session.CampaignsPath))
	case h.Merged:
		notice := text.T("Another tab saved while this one could not. The play of both is in the story.")
		return urgent(notice, kit.Button(text.T("Got it"), s.Game.Backups.Acknowledge))
	case h.Recovered:
		notice := text.T(
			"Another tab saved while this one could not. Both are kept: this tab’s play is now “%s”.",
			open.Name,
		)
		return urgent(notice, kit.Button(text.T("Got it"), s.Game.Backups.Acknowledge))
	case s.Game.Journal().Lost() > 0 && !known.lostSeen:
		lost := text.N("A stored page is damaged, so %d entry cannot be shown.",
			"A stored page is damaged, so %d entries cannot be shown.", s.Game.Journal().Lost())
		notice := text.Sentences(lost, text.T("The rest is whole, and the page is kept as it is."))
		rescue := kit.Button(text.T("Rescue what can be read"), func() { Rescue(s, open.ID) })
		return urgent(notice, rescue, RawButton(s), later(&known.lostSeen))
	case h.Failure != nil:
		return kit.Nothing() // Unsaved gives the same advice.
	default:
		return n.advice(open)
	}
}

// advice suggests a backup, if storage is filling up or much play or preparation is in none.
func (n *Notice) advice(open archive.Listing) app.UI {
	s, known := n.S, n.Notices
	filling := known.percentUsed >= nearlyFull || n.Calm && known.percentUsed >= halfFull
	switch {
	case filling && !known.fullSeen:
		return kit.Banner(kit.P(roomWarning(known.percentUsed)), backUpNow(s), makeRoom(), later(&known.fullSeen))
	case known.reminded:
		return kit.Nothing()
	}
	notice := n.whyBackUp(open)
	if notice == "" {
		return kit.Nothing()
	}
	return kit.Banner(kit.P(notice), backUpNow(s), later(&known.reminded))
}

// whyBackUp gives the most pressing reason for a backup that suits this screen, or "".
func (n *Notice) whyBackUp(open archive.Listing) string {
	if open.BackedUp == 0 && open.SinceBackup >= worthKeeping && mayBeWiped() {
		return text.T("Safari wipes a site that you leave for 7 days, and this story is in no backup.")
	}
	if !n.Calm {
		return ""
	}
	if title, prepared := n.S.Game.Adventures.AtRisk(someWritten); prepared && mayBeWiped() {
		return text.T(
			"Safari wipes a site that you leave for 7 days, and no backup holds your latest work on “%s”.", title)
	}
	return reminder(n.S)
}

func mayBeWiped() bool { return browser.Wipes() && !browser.Installed() }

func missingText(m archive.Missing) string {
	sentences := []string{text.T("This browser has lost part of its storage.")}
	for _, gap := range m.Gaps {
		sentences = append(sentences, gap.String())
	}
	return text.Sentences(append(sentences,
		kit.When(m.Campaigns > 0, text.N("%d story cannot be opened.", "%d stories cannot be opened.", m.Campaigns)),
		kit.When(m.Tables > 0, text.N("%d table is gone.", "%d tables are gone.", m.Tables)),
		kit.When(m.Adventures > 0, text.N("%d adventure is gone.", "%d adventures are gone.", m.Adventures)),
		text.T("Restore a backup, if you have one."),
	)...)
}
