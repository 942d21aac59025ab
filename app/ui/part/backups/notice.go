package backups

import (
	"errors"

	"yesand/app/browser"
	"yesand/app/store"
	"yesand/app/ui/kit"
	"yesand/app/ui/session"
	"yesand/rules"
)

// Notices are the banners about storage. Those that the player can do nothing
// more about can be dismissed until the next start.
type Notices struct {
	lostSeen, fullSeen, reminded bool
	// used is measured again only when the game has moved on a good way.
	used     int
	measured [2]int
}

func urgent(text string, buttons ...*kit.Node) *kit.Node {
	return kit.Banner(kit.P(text).Role("alert"), buttons...).Class("urgent")
}

func dismiss(seen *bool) *kit.Node { return kit.Button("Later", func() { *seen = true }) }

// Unsaved draws the banner that stands while play is not being saved.
func Unsaved(s *session.Session) *kit.Node {
	backUp := kit.Button("Back up now", func() { BackUp(s, true) })
	const held = " Play goes on, but only until this page closes."
	switch locked, failure := s.Store.Locked(), s.Store.Failure(); {
	case errors.Is(locked, store.ErrNewer):
		return urgent(
			"Not saved. Your campaigns were stored by a newer version of Yes, And, and are kept untouched. Go online and update to open them.",
			RawButton(s),
			kit.If(failure != nil, backUp),
		)
	case locked != nil:
		return urgent(
			"Not saved. The list of your campaigns is damaged; the campaigns are kept untouched.",
			RawButton(s),
			kit.If(failure != nil, backUp),
			kit.Primary("Find my campaigns", func() { s.Refused(s.Store.Rebuild()) }),
		)
	case browser.StorageBlocked():
		return urgent("Not saved. "+browser.ErrBlocked.Error()+held, backUp)
	case failure != nil:
		return urgent("Not saved. "+failure.Error()+held, backUp, kit.LinkButton("Make room", session.CampaignsPath))
	}
	return nil
}

// Node draws the most pressing other notice. calm says that the screen is one
// where a reminder would not be in the way.
func (n *Notices) Node(s *session.Session, calm bool) *kit.Node {
	if now := [2]int{s.Store.Opened(), s.Store.Game().Campaign.Revision / 10}; now != n.measured {
		n.used, n.measured = percentUsed(), now
	}
	backUp := kit.Button("Back up now", func() { BackUp(s, true) })
	switch {
	case s.Store.Unreadable() != nil:
		return urgent(
			"The campaign you last played cannot be opened. "+s.Store.Unreadable().
				Error()+
				" It is kept untouched, and this is a new one.",
			RawButton(s),
			kit.LinkButton("See campaigns", session.CampaignsPath),
		)
	case s.Recovered:
		return urgent(
			"Another tab saved while this one could not. Both are kept: this tab’s play is now “"+s.State().Name+"”.",
			kit.Button("Got it", func() { s.Recovered = false }),
		)
	case s.Book().Lost() > 0 && !n.lostSeen:
		return urgent(
			"A stored page is damaged, so "+rules.Count(
				s.Book().Lost(),
				"entry",
				"entries",
			)+" cannot be shown. The rest is whole, and the page is kept as it is.",
			RawButton(s),
			dismiss(&n.lostSeen),
		)
	case s.Store.Failure() != nil:
	case n.used >= nearlyFull && !n.fullSeen:
		return kit.Banner(kit.P(roomWarning(n.used)), backUp, dismiss(&n.fullSeen))
	case calm && !n.reminded && s.Store.SinceBackup() >= muchPlayed:
		return kit.Banner(kit.P(reminder(s)), backUp, dismiss(&n.reminded))
	}
	return nil
}
