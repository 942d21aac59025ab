package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"yesand/app/browser"
	"yesand/app/text"
	"yesand/app/ui/kit"
	"yesand/app/ui/part/backups"
	"yesand/app/ui/part/pairing"
	"yesand/app/ui/part/saving"
	"yesand/app/ui/part/seats"
	"yesand/app/ui/part/show"
	"yesand/app/ui/session"
)

// updateOffer is how the player has answered the offer of a new version.
type updateOffer struct {
	// declined hides the offer until the next start.
	declined bool
	// warned is set once the player knows that updating would lose unsaved play.
	warned bool
}

// banners are the notices that stand on every screen until their cause is gone.
func (sh *shell) banners() app.UI {
	ref := sh.s.Ref()
	return kit.Div("banners",
		&backups.Unsaved{Ref: ref},
		&seats.Called{Ref: ref, Picked: &sh.liveTable.picked},
		&seats.Banner{Ref: ref, Path: sh.route.Path},
		kit.If(sh.route.Path != session.DisplayPath, &show.Banner{Ref: ref, Window: &sh.liveTable.window}),
		&seats.SetAside{Ref: ref},
		pairing.Displaced(sh.s),
		&backups.Notice{Ref: ref, Notices: &sh.notices, Calm: sh.calm()},
		&saving.Notice{Ref: ref, Notices: &sh.savingNotices, Path: sh.route.Path},
		sh.conflictsBanner(),
		sh.updateBanner(),
		sh.languageBanner(),
	)
}

// calm reports whether a reminder would not be in the way on this screen. Of the editor's, that is the
// list of parts.
func (sh *shell) calm() bool {
	switch sh.route.Path {
	case session.JournalPath, session.MorePath, session.AdventureReadPath:
		return true
	case session.AdventureEditPath:
		_, part := session.AdventurePartOf(sh.fragment)
		_, _, isHero := session.ReadyHeroOf(sh.fragment)
		return part == "" && !isHero
	}
	return false
}

// conflictsBanner leads to the versions that a merge has kept.
func (sh *shell) conflictsBanner() app.UI {
	if sh.conflictsPutOff || sh.route.Path == session.MergedPath || !sh.s.Game.Conflicts.Any() {
		return kit.Nothing()
	}
	return kit.Banner(kit.P(text.T("Something was changed on two devices. Both versions are kept.")),
		kit.Button(text.T("Later"), func() { sh.conflictsPutOff = true }),
		kit.LinkButton(text.T("See both"), session.MergedPath),
	)
}

func (sh *shell) languageBanner() app.UI {
	offered := sh.offeredLanguage
	if offered.Tag == "" {
		return kit.Nothing()
	}
	return kit.Banner(kit.P(text.T("The app now speaks your browser’s language. Your stories stay as you wrote them.")),
		kit.Button(text.T("Keep English"), func() { sh.offeredLanguage = browser.Language{} }),
		kit.Primary(offered.Name, func() { sh.s.SetLanguage(offered.Tag) }).Attr("lang", offered.Tag),
	)
}

func (sh *shell) updateBanner() app.UI {
	if sh.update.declined || !browser.UpdateReady() {
		return kit.Nothing()
	}
	return kit.Banner(kit.P(text.T("A new version is ready. Your story and drafts are kept.")),
		kit.Button(text.T("Later"), func() { sh.update.declined = true }),
		kit.Primary(text.T("Update"), sh.acceptUpdate),
	)
}

func (sh *shell) acceptUpdate() {
	unsaved := sh.s.Game.Backups.Retry()
	if unsaved != nil && !sh.update.warned {
		sh.update.warned = true
		sh.s.Stage.ShowProblem(
			text.T("Updating reloads the app, and some play is not saved. Back it up first, then tap Update again."))
		return
	}
	browser.Update()
}
